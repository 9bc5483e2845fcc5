import { InputError, show } from '../base/checks.js';
import { boardOf } from '../grid/grid.js';
import type { Shape } from '../grid/shape.js';
import type { Point } from '../grid/types.js';
import { cellCentre, cellCorners, extentOf } from './geometry.js';
import type { Scene } from './scene.js';

const USUAL_SIZE = 1024;
const LARGEST_USUAL_CELL = 32;
const SIZES = { least: 64, most: 8192 };

/** Where a grid's cells are in a picture, in pixels from the top left of the map. */
export class Layout {
  readonly shape: Shape;
  readonly width: number;
  readonly height: number;
  /** From the centre of a cell to that of the next. */
  readonly cell: number;
  /** Marks and text are this many times their usual size, so that they read when a large picture is shrunk. */
  readonly zoom: number;
  /** The corners of a cell from its centre, clockwise. */
  readonly corners: readonly Point[];

  /** Unless the scene has a size, the map is about a screen wide, or a pixel a cell up to `mostPixels`. */
  constructor({ grid, size }: Scene, mostPixels: number) {
    this.shape = boardOf(grid).shape;
    const extent = extentOf(this.shape);
    const longer = Math.max(extent.width, extent.height);
    this.cell = size === undefined ? usualCell(longer, mostPixels) : checkSize(size) / longer;
    this.width = Math.max(1, Math.round(extent.width * this.cell));
    this.height = Math.max(1, Math.round(extent.height * this.cell));
    this.zoom = Math.max(1, (longer * this.cell) / USUAL_SIZE);
    this.corners = cellCorners(this.shape, this.cell);
  }

  /** The point may be off the grid. */
  centre(point: Point): Point {
    const { x, y } = cellCentre(this.shape, point);
    return { x: x * this.cell, y: y * this.cell };
  }

  /** The corners of a cell, or of one `scale` times as large in its place. */
  outline(point: Point, scale = 1): Point[] {
    const centre = this.centre(point);
    return this.corners.map(({ x, y }) => ({ x: centre.x + x * scale, y: centre.y + y * scale }));
  }
}

/** A whole number of pixels to a cell, or of cells to a pixel. */
function usualCell(cells: number, mostPixels: number): number {
  if (cells > USUAL_SIZE) return 1 / Math.ceil(cells / mostPixels);
  return Math.min(LARGEST_USUAL_CELL, Math.floor(USUAL_SIZE / cells));
}

function checkSize(size: number): number {
  if (Number.isInteger(size) && size >= SIZES.least && size <= SIZES.most) return size;
  throw new InputError(
    `the size of a picture must be a whole number from ${SIZES.least} to ${SIZES.most}, got ${show(size)}`,
  );
}
