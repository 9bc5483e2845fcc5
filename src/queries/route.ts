import { boardOf, type Grid } from '../grid/grid.js';
import { checkOptions } from '../grid/options.js';
import { cellsIn, readPlace, sourcesIn } from '../grid/places.js';
import type { Place } from '../grid/types.js';
import { findPath } from '../search/run.js';
import { closestPath } from './closest.js';
import { addUp, type Route } from './describe-route.js';
import { TRIP_OPTIONS, type TripOptions } from './options.js';
import { type Question, tripQuestionOf } from './question.js';
import { checkReach, withinReach } from './reach.js';
import { type Startable, withStart } from './task.js';

/** The options of `route`. */
export interface RouteOptions extends TripOptions {
  /** If the target cannot be reached, go to the reachable cell nearest to it, and mark the route `partial`. */
  closest?: boolean;
}

const ROUTE_OPTIONS = /* @__PURE__ */ TRIP_OPTIONS.concat('closest');

/**
 * The cheapest route from `from` to `to`, and among the cheapest a shortest walk.
 * Returns null when there is no way through. `route.start` takes the same arguments, and gives a task that works in slices.
 *
 * O(cells explored) when every step costs 0 or 1, otherwise at most a logarithm more.
 *
 * @example
 * const { grid } = parseMap('.#.');
 * route(grid, { x: 0, y: 0 }, { x: 2, y: 0 })?.opened; // [{ x: 1, y: 0 }]
 */
export const route: Startable<Arguments, Route | null> = /* @__PURE__ */ withStart(ask);

type Arguments = [grid: Grid, from: Place, to: Place, options?: RouteOptions];

function ask(...[grid, from, to, options = {}]: Arguments): Question<Route | null> {
  const ground = boardOf(grid);
  checkOptions('route', options, ROUTE_OPTIONS);
  const start = readPlace(ground, from, 'from');
  const end = readPlace(ground, to, 'to');
  const reach = checkReach(options.reach);
  const { closest } = options;
  return tripQuestionOf(ground, options, [start, end], function* (board, settings) {
    const sources = sourcesIn(board, start);
    const path = yield* findPath(board, sources, yield* withinReach(board, end, reach), settings);
    if (path !== null) return yield* addUp(board, path, start === 'outside');
    const near = closest ? yield* closestPath(board, sources, cellsIn(board, end), settings) : null;
    return near && { ...(yield* addUp(board, near, start === 'outside')), partial: true };
  });
}
