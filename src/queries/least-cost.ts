import type { Job } from '../base/job.js';
import { checkOptions } from '../base/options.js';
import { boardOf, type Grid } from '../grid/grid.js';
import { cellsIn, openAmong, sourcesIn } from '../grid/places.js';
import type { Place } from '../grid/types.js';
import type { Workspace } from '../search/memory/workspace.js';
import { findCost } from '../walk/trip.js';
import { answer, type Trip, tripCall } from './call.js';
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
  return answer(tripCall(board, from, to, options, findLeast));
}

function* findLeast(workspace: Workspace, { from, to, reach, settings }: Trip): Job<number> {
  const { view } = workspace;
  const targets = reach === 0 ? openAmong(view, cellsIn(view, to)) : yield* withinReach(view, to, reach);
  return yield* findCost(workspace, sourcesIn(view, from), targets, settings);
}
