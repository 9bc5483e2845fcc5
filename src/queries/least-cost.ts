import type { Job } from '../base/job.js';
import { checkOptions } from '../base/options.js';
import type { Board } from '../grid/board.js';
import { boardOf, type Grid } from '../grid/grid.js';
import { sourcesIn } from '../grid/places.js';
import type { Place } from '../grid/types.js';
import { findCost, type Settings } from '../search/run.js';
import { TRIP_OPTIONS, type TripOptions } from './options.js';
import { withinReach } from './reach.js';
import { answer } from './task.js';
import { type Trip, tripQuestionOf } from './trip.js';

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
  return answer(tripQuestionOf(ground, from, to, options, findLeast));
}

function* findLeast(board: Board, settings: Settings, { from, to, reach }: Trip): Job<number> {
  return yield* findCost(board, sourcesIn(board, from), yield* withinReach(board, to, reach), settings);
}
