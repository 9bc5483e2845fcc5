import { checkChoice, checkSize, InputError, show } from './checks.js';
import { checkOptions } from './options.js';
import { Strips } from './strips.js';
import type { CellSize, Corners, GridOptions, Moves, Point } from './types.js';

/** Directions 0 to 3 are straight and 4 to 7 diagonal. The opposite of `d` is `d ^ 1`. */
export const DX: readonly number[] = [1, -1, 0, 0, 1, -1, -1, 1];
export const DY: readonly number[] = [0, 0, 1, -1, 1, -1, 1, -1];

export const SOUTH = 2;
export const NORTH = 3;

export const CORNERS: readonly Corners[] = ['avoid', 'cut', 'squeeze'];

/** Between these, the square of any distance on a grid is a finite number above 0. */
const SMALLEST_CELL = 1e-100;
const LARGEST_CELL = 1e100;

/**
 * What never changes about a grid: its size, its moves and their lengths.
 *
 * A cell is an index into rows that have a ring of solid cells around them, so a neighbour is
 * `cell + offsets[direction]` with no bounds check.
 */
export class Shape {
  readonly width: number;
  readonly height: number;
  readonly moves: Moves;
  readonly corners: Corners;
  /** Cells in a row, the ring included. */
  readonly stride: number;
  /** Cells in all, the ring included. */
  readonly size: number;
  readonly strips: Strips;
  readonly offsets: readonly number[];
  /** The length of a step from row `y` is `lengths[y * lengthsPerRow + direction]`. */
  readonly lengths: Float64Array;
  /** 8, or 0 where every row has the same lengths. */
  readonly lengthsPerRow: number;
  /** The least width and height of any cell. */
  readonly leastWidth: number;
  readonly leastHeight: number;
  /** Whether every step is a whole number long. */
  readonly whole: boolean;

  constructor({ width, height, moves = 4, corners = 'avoid', cellSize = 1 }: GridOptions) {
    checkSize(width, height);
    this.width = width;
    this.height = height;
    this.moves = checkChoice<Moves>('moves', moves, [4, 8]);
    this.corners = checkChoice<Corners>('corners', corners, CORNERS);
    this.stride = width + 2;
    this.size = this.stride * (height + 2);
    this.strips = new Strips(this.stride, height + 2);
    this.offsets = DX.map((dx, direction) => dx + DY[direction] * this.stride);

    const widths = readSizes(cellSize, 'x', height);
    const heights = readSizes(cellSize, 'y', height);
    this.leastWidth = widths.reduce((a, b) => Math.min(a, b));
    this.leastHeight = heights.reduce((a, b) => Math.min(a, b));
    this.lengths = stepLengths(widths, heights);
    this.lengthsPerRow = this.lengths.length > 8 ? 8 : 0;
    this.whole = this.lengths.every((length, index) => index % 8 >= moves || Number.isInteger(length));
  }

  /** Whether all cells are squares of one size. */
  get square(): boolean {
    return this.lengthsPerRow === 0 && this.leastWidth === this.leastHeight;
  }

  cell(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  x(cell: number): number {
    return (cell % this.stride) - 1;
  }

  y(cell: number): number {
    return ((cell / this.stride) | 0) - 1;
  }

  /** Where `cell` is in a caller's row-major array. */
  index(cell: number): number {
    return this.y(cell) * this.width + this.x(cell);
  }

  point(cell: number): Point {
    const y = this.y(cell);
    return { x: cell - this.cell(0, y), y };
  }

  /** The cell at a caller's point. Throws, calling the point `name`, unless it is whole and on the grid. */
  cellAt(point: Point, name = 'point'): number {
    if (typeof point !== 'object' || point === null) {
      throw new InputError(`${name} must be { x, y }, got ${show(point)}`);
    }
    const { x, y } = point;
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      throw new InputError(`${name} must have a whole x and y, got ${show(x)},${show(y)}`);
    }
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) {
      throw new InputError(`${name} ${x},${y} is off the ${this.width} x ${this.height} grid`);
    }
    return this.cell(x, y);
  }

  /** The length of the step from `cell` in `direction`. */
  length(cell: number, direction: number): number {
    return this.lengths[this.lengthsPerRow === 0 ? direction : this.y(cell) * 8 + direction];
  }
}

/** One size for all rows, or one for each. */
function readSizes(cellSize: CellSize, axis: 'x' | 'y', rows: number): number[] {
  const square = typeof cellSize !== 'object' || cellSize === null;
  if (!square) checkOptions('cellSize', cellSize, ['x', 'y']);
  const name = square ? 'cellSize' : `cellSize.${axis}`;
  const given = square ? cellSize : cellSize[axis];
  const byRow = typeof given === 'object' && given !== null;
  if (byRow && given.length !== rows) {
    throw new InputError(`${name} must have ${rows} values, one for each row, got ${given.length}`);
  }
  return (byRow ? Array.from(given) : [given]).map((size, row) => {
    const what = byRow ? `${name} at row ${row}` : name;
    if (!(Number.isFinite(size) && size > 0)) {
      throw new InputError(`${what} must be finite and above 0, got ${show(size)}`);
    }
    if (size < SMALLEST_CELL || size > LARGEST_CELL) {
      throw new InputError(`${what} must be from ${SMALLEST_CELL} to ${LARGEST_CELL}, got ${size}`);
    }
    return size;
  });
}

/** A step between two rows takes the mean of their sizes, so it is as long one way as the other. */
function stepLengths(widths: number[], heights: number[]): Float64Array {
  const at = (sizes: number[], row: number): number => sizes[Math.max(0, Math.min(row, sizes.length - 1))];
  const lengths = new Float64Array(8 * Math.max(widths.length, heights.length));
  for (let index = 0; index < lengths.length; index++) {
    const row = index >> 3;
    const direction = index & 7;
    const other = row + DY[direction];
    lengths[index] = Math.hypot(
      (DX[direction] * (at(widths, row) + at(widths, other))) / 2,
      (DY[direction] * (at(heights, row) + at(heights, other))) / 2,
    );
  }
  return lengths;
}
