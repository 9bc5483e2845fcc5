import { boardOf, type Grid } from '../grid/grid.js';
import { checkOptions } from '../grid/options.js';
import { sourcesOf } from '../grid/places.js';
import type { Place } from '../grid/types.js';
import { searchCost } from '../search/run.js';
import { avoiding } from './avoid.js';
import { TRIP_OPTIONS, type TripOptions } from './options.js';
import { withinReach } from './reach.js';

/**
 * The cost of the cheapest route from `from` to `to`, or Infinity when there is no way through.
 * Quicker than `route`, since it finds no walk.
 *
 * O(cells explored) when every step costs 0 or 1, otherwise at most a logarithm more.
 *
 * @example
 * const { grid } = parseMap('.#.');
 * leastCost(grid, { x: 0, y: 0 }, { x: 2, y: 0 }); // 1
 */
export function leastCost(grid: Grid, from: Place, to: Place, options: TripOptions = {}): number {
  const board = boardOf(grid);
  checkOptions('leastCost', options, TRIP_OPTIONS);
  return avoiding(board, options, { from, to }, (settings) =>
    searchCost(board, sourcesOf(board, from, 'from'), withinReach(board, to, options.reach), settings),
  );
}
