import { checkOptions } from '../base/options.js';
import { boardOf, type Grid } from '../grid/grid.js';
import { cellsOf, freeSources, sourcesOf } from '../grid/places.js';
import type { Place, Point } from '../grid/types.js';
import { searchAll } from '../search/all-costs.js';
import type { Settings } from '../search/driver.js';
import { arrayOf } from '../search/search.js';
import { type SearchOptions, settingsOf } from './options.js';

/** What it costs to go between two places by way of each cell. It answers for the grid as it was. */
export interface Corridor {
  /** The least cost between the two places; Infinity when there is no way through. */
  cost: number;
  /** The least cost to `point` plus the least cost onward from it; Infinity where either is. */
  at(point: Point): number;
  /** A new row-major array of all those sums. */
  toArray(): Float64Array;
}

/**
 * For every cell, the cost of the cheapest way from `from` to `to` that passes through it.
 * The cells where that equals `cost` lie on a cheapest route.
 *
 * It takes the time of two fields.
 *
 * @example
 * const { grid } = parseMap('...\n.#.');
 * corridor(grid, { x: 0, y: 0 }, { x: 2, y: 0 }).at({ x: 1, y: 1 }); // 1
 */
export function corridor(
  grid: Grid,
  from: Place,
  to: Place,
  options: Pick<SearchOptions, 'onProgress'> = {},
): Corridor {
  const board = boardOf(grid);
  const { shape } = board;
  checkOptions('corridor', options, ['onProgress']);
  const settings = settingsOf(board, options);
  const half = (before: number): Settings => ({
    ...settings,
    onProgress: (share) => settings.onProgress(before + share / 2),
  });
  const sources = sourcesOf(board, from, 'from');
  const targets = cellsOf(board, to, 'to');
  const sums = arrayOf(searchAll(board, sources, half(0)), shape);
  const cost = targets.reduce((least, cell) => Math.min(least, sums[shape.index(cell)]), Infinity);

  const onward = searchAll(board, freeSources(targets), { ...half(0.5), way: 'backwards' });
  const row = new Float64Array(shape.width);
  for (let y = 0, index = 0; y < shape.lines; y++) {
    onward.readRows(y, y + 1, row, 0);
    for (let x = 0; x < shape.width; x++, index++) sums[index] = Math.max(cost, sums[index] + row[x]);
  }
  return {
    cost,
    at: (point) => sums[shape.index(shape.cellAt(point))],
    toArray: () => sums.slice(),
  };
}
