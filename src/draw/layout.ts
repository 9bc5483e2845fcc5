import { InputError, show } from '../grid/checks.js';
import { boardOf } from '../grid/grid.js';
import type { Shape } from '../grid/shape.js';
import type { Point } from '../grid/types.js';
import type { Scene } from './scene.js';

const USUAL_SIZE = 1024;
const LARGEST_USUAL_CELL = 32;
const SIZES = { least: 64, most: 8192 };
/** In a hexagon 1 wide between its flat sides: from the centre to a corner, and from one line to the next. */
const RADIUS = 1 / Math.sqrt(3);
const LINE_PITCH = 1.5 * RADIUS;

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
    const longer = Math.max(extent.x, extent.y);
    this.cell = size === undefined ? usualCell(longer, mostPixels) : checkSize(size) / longer;
    this.width = Math.max(1, Math.round(extent.x * this.cell));
    this.height = Math.max(1, Math.round(extent.y * this.cell));
    this.zoom = Math.max(1, (longer * this.cell) / USUAL_SIZE);
    this.corners = cellCorners(this.shape, this.cell);
  }

  /** The point may be off the grid. */
  centre({ x, y }: Point): Point {
    const { shape, cell } = this;
    if (shape.staggersRows) {
      return { x: ((shape.across(x, y) + 1) / 2) * cell, y: (RADIUS + y * LINE_PITCH) * cell };
    }
    if (shape.staggersColumns) {
      return { x: (RADIUS + x * LINE_PITCH) * cell, y: ((shape.down(x, y) + 1) / 2) * cell };
    }
    return { x: (x + 0.5) * cell, y: (y + 0.5) * cell };
  }

  /** The corners of a cell, or of one `scale` times as large in its place. */
  outline(point: Point, scale = 1): Point[] {
    const centre = this.centre(point);
    return this.corners.map(({ x, y }) => ({ x: centre.x + x * scale, y: centre.y + y * scale }));
  }
}

/** The width and height of the map, in cells. */
function extentOf({ width, height, staggersRows, staggersColumns }: Shape): Point {
  const acrossLines = (lines: number): number => (lines - 1) * LINE_PITCH + 2 * RADIUS;
  if (staggersRows) return { x: width + 0.5, y: acrossLines(height) };
  if (staggersColumns) return { x: acrossLines(width), y: height + 0.5 };
  return { x: width, y: height };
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

function cellCorners({ moves, staggersColumns }: Shape, cell: number): Point[] {
  const sides = moves === 6 ? 6 : 4;
  const radius = cell / 2 / Math.cos(Math.PI / sides);
  const first = staggersColumns ? 0 : Math.PI / sides;
  return Array.from({ length: sides }, (_, corner) => {
    const angle = first + (2 * Math.PI * corner) / sides;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}
