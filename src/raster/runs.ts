import type { RasterWindow } from '../geo/types.js';
import { partsOf, wholeOf } from '../geo/window.js';

/** The most columns and rows that are read at once. */
const COLUMNS = 2 ** 14;
const ROWS = 2 ** 8;

/** A window's values, row-major. */
export type ReadValues = (window: RasterWindow) => ArrayLike<number>;

/**
 * Visits every row of a raster, from the top, with its runs of equal values other than 0 and Infinity. Each three numbers
 * are a run: its value, its first column, and the column after its last.
 */
export function forEachRowOfRuns(
  size: { width: number; height: number },
  read: ReadValues,
  visit: (y: number, runs: readonly number[]) => void,
): void {
  for (const band of partsOf(wholeOf(size), size.width, ROWS)) {
    const rows = Array.from({ length: band.height }, (): number[] => []);
    for (const window of partsOf(band, COLUMNS, ROWS)) {
      const values = read(window);
      for (const [row, runs] of rows.entries()) addRuns(runs, values, row * window.width, window);
    }
    for (const [row, runs] of rows.entries()) visit(band.y + row, runs);
  }
}

/** Adds those of the window's row that starts at `values[first]`. One may go on from the window before. */
function addRuns(runs: number[], values: ArrayLike<number>, first: number, { x, width }: RasterWindow): void {
  for (let left = 0, right = 1; left < width; left = right++) {
    const value = values[first + left];
    while (right < width && values[first + right] === value) right++;
    if (value === 0 || value === Infinity) continue;
    const goesOn = left === 0 && runs.at(-1) === x && runs.at(-3) === value;
    if (goesOn) runs[runs.length - 1] = x + right;
    else runs.push(value, x + left, x + right);
  }
}
