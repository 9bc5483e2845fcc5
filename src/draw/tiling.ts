import type { Point } from '../grid/types.js';
import { cornersOf } from './box.js';
import type { Layout } from './layout.js';

/** Below this many pixels, a hexagon cannot be told from a rectangle. */
const LEAST_HEXAGON = 4;

/**
 * The step over each side of a tile, in the order of its corners. For hexagons it is in the shape's `across`
 * and `down`.
 */
type Sides = readonly (readonly [number, number])[];
const RECTANGLE: Sides = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const HEXAGON_IN_A_ROW: Sides = [
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
  [1, -1],
  [2, 0],
];
const HEXAGON_IN_A_COLUMN: Sides = [
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
  [0, -2],
  [1, -1],
];

/** The patches of one colour that cover a map: its cells or, where those are too many, a sample of them. */
export class Tiling {
  readonly columns: number;
  readonly rows: number;
  /** Tiles are numbered row-major, up to this. */
  readonly count: number;
  /** Whether the tiles are the grid's hexagons. If not, they are rectangles of `width` by `height` pixels. */
  readonly hexagonal: boolean;
  readonly width: number;
  readonly height: number;
  readonly sides: Sides;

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
    const hexagon = shape.staggersRows ? HEXAGON_IN_A_ROW : HEXAGON_IN_A_COLUMN;
    this.sides = this.hexagonal ? hexagon : RECTANGLE;
    this.count = this.columns * this.rows;
    this.width = layout.width / this.columns;
    this.height = layout.height / this.rows;
  }

  /** Visits each tile with the cell that it shows, which is the one at its centre. */
  forEach(visit: (tile: number, x: number, y: number) => void): void {
    const { columns, rows } = this;
    const { width, height } = this.layout.shape;
    const xs = Int32Array.from({ length: columns }, (_, column) => ((column + 0.5) * width) / columns);
    for (let row = 0; row < rows; row++) {
      const y = Math.floor(((row + 0.5) * height) / rows);
      for (let column = 0; column < columns; column++) visit(row * columns + column, xs[column], y);
    }
  }

  /** The tile that holds the centre of the cell at a row-major index. */
  tileOf(index: number): number {
    const { width, height } = this.layout.shape;
    const y = Math.floor(index / width);
    const column = Math.floor(((index - y * width + 0.5) * this.columns) / width);
    return Math.floor(((y + 0.5) * this.rows) / height) * this.columns + column;
  }

  /** The tile over one of `sides`, or undefined at the edge of the map. */
  beside(column: number, row: number, side: number): number | undefined {
    const { shape } = this.layout;
    const [across, down] = this.sides[side];
    const x =
      this.hexagonal && shape.staggersRows ? (shape.across(column, row) + across) >> 1 : column + across;
    const y = this.hexagonal && shape.staggersColumns ? (shape.down(column, row) + down) >> 1 : row + down;
    return x >= 0 && y >= 0 && x < this.columns && y < this.rows ? y * this.columns + x : undefined;
  }

  centre(tile: number): Point {
    const x = tile % this.columns;
    const y = Math.floor(tile / this.columns);
    return this.hexagonal
      ? this.layout.centre({ x, y })
      : { x: (x + 0.5) * this.width, y: (y + 0.5) * this.height };
  }

  /** The corners of a tile, clockwise. */
  outline(column: number, row: number): Point[] {
    if (this.hexagonal) return this.layout.outline({ x: column, y: row });
    const { width, height } = this;
    return cornersOf({ left: column * width, top: row * height, width, height });
  }
}
