import { boardOf, type Grid } from '../grid/grid.js';
import { checkOptions } from '../grid/options.js';
import { readPlace, sourcesIn } from '../grid/places.js';
import type { Place } from '../grid/types.js';
import { findCost } from '../search/run.js';
import { TRIP_OPTIONS, type TripOptions } from './options.js';
import { tripQuestionOf } from './question.js';
import { checkReach, withinReach } from './reach.js';
import { answer } from './task.js';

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
  const ground = boardOf(grid);
  checkOptions('leastCost', options, TRIP_OPTIONS);
  const start = readPlace(ground, from, 'from');
  const end = readPlace(ground, to, 'to');
  const reach = checkReach(options.reach);
  return answer(
    tripQuestionOf(ground, options, [start, end], function* (board, settings) {
      return yield* findCost(board, sourcesIn(board, start), yield* withinReach(board, end, reach), settings);
    }),
  );
}
