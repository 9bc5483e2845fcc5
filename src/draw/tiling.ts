import type { Point } from '../grid/types.js';
import { cornersOf } from './figures.js';
import type { Layout } from './layout.js';

/** Below this many pixels, a hexagon cannot be told from a rectangle. */
const LEAST_HEXAGON = 4;

/** The patches of one colour that cover a map: its cells or, where those are too many, a sample of them. */
export class Tiling {
  readonly columns: number;
  readonly rows: number;
  /** Whether the tiles are the grid's hexagons. If not, they are rectangles of `width` by `height` pixels. */
  readonly hexagonal: boolean;
  readonly width: number;
  readonly height: number;

  /** No tile is smaller than a pixel, and no side has more than `mostTiles`. */
  constructor(
    readonly layout: Layout,
    mostTiles: number,
  ) {
    const { shape } = layout;
    const share = Math.min(1, mostTiles / Math.max(shape.width, shape.height));
    this.columns = Math.min(layout.width, Math.ceil(shape.width * share));
    this.rows = Math.min(layout.height, Math.ceil(shape.height * share));
    this.hexagonal = shape.moves === 6 && share === 1 && layout.cell >= LEAST_HEXAGON;
    this.width = layout.width / this.columns;
    this.height = layout.height / this.rows;
  }

  /** The column of the cell that a tile shows. */
  x(column: number): number {
    return Math.floor(((column + 0.5) * this.layout.shape.width) / this.columns);
  }

  y(row: number): number {
    return Math.floor(((row + 0.5) * this.layout.shape.height) / this.rows);
  }

  /** The corners of a tile, clockwise. */
  outline(column: number, row: number): Point[] {
    if (this.hexagonal) return this.layout.outline({ x: column, y: row });
    const { width, height } = this;
    return cornersOf({ left: column * width, top: row * height, width, height });
  }
}
