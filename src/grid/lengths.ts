import { InputError, show } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import { DX, DY, FIRST_DIAGONAL } from './directions.js';
import type { CellSize } from './types.js';

/** Between these, the square of any distance on a grid is a finite number above 0. */
const SMALLEST_CELL = 1e-100;
const LARGEST_CELL = 1e100;

/** Checks a caller's `cellSize`, and gives one size for all rows or one for each. */
export function readSizes(cellSize: CellSize, axis: 'x' | 'y', rows: number): number[] {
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

/**
 * The length of a step in each of `directions`, for each row that has sizes of its own. A step between two rows
 * takes the mean of their sizes, so it is as long one way as the other.
 *
 * `diagonal` is a diagonal's length in straight steps, where that is not the straight line's.
 */
export function stepLengths(
  widths: number[],
  heights: number[],
  directions: number,
  diagonal?: number,
): Float64Array {
  // The rows go round, as on a grid that wraps. On any other, no step leaves them.
  const at = (sizes: number[], row: number): number => sizes[(row + 2 * sizes.length) % sizes.length];
  const lengths = new Float64Array(directions * Math.max(widths.length, heights.length));
  for (let index = 0; index < lengths.length; index++) {
    const row = Math.floor(index / directions);
    const direction = index % directions;
    const other = row + DY[direction];
    const across = (DX[direction] * (at(widths, row) + at(widths, other))) / 2;
    const down = (DY[direction] * (at(heights, row) + at(heights, other))) / 2;
    const given = diagonal !== undefined && direction >= FIRST_DIAGONAL;
    lengths[index] = given ? diagonal * widths[0] : straightLine(across, down);
  }
  return lengths;
}

/** Runtimes round `Math.hypot` each in their own way, but all round a square root alike. */
export function straightLine(across: number, down: number): number {
  return Math.sqrt(across * across + down * down);
}
