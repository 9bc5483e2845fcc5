import type { Job } from '../base/job.js';
import { checkOptions } from '../base/options.js';
import type { Board } from '../grid/board.js';
import { boardOf, type Grid } from '../grid/grid.js';
import { cellsIn, sourcesIn } from '../grid/places.js';
import type { Place } from '../grid/types.js';
import { findPath, type Settings } from '../search/run.js';
import { closestPath } from './closest.js';
import { addUp, type Route } from './describe-route.js';
import { TRIP_OPTIONS, type TripOptions } from './options.js';
import type { Question } from './question.js';
import { withinReach } from './reach.js';
import { type Startable, withStart } from './task.js';
import { type Trip, tripQuestionOf } from './trip.js';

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
  return tripQuestionOf(ground, from, to, options, options.closest ? findClosest : findRoute);
}

function* findRoute(board: Board, settings: Settings, { from, to, reach }: Trip): Job<Route | null> {
  const path = yield* findPath(board, sourcesIn(board, from), yield* withinReach(board, to, reach), settings);
  return path && (yield* addUp(board, path, from === 'outside'));
}

function* findClosest(board: Board, settings: Settings, trip: Trip): Job<Route | null> {
  const found = yield* findRoute(board, settings, trip);
  if (found !== null) return found;
  const path = yield* closestPath(board, sourcesIn(board, trip.from), cellsIn(board, trip.to), settings);
  return path && { ...(yield* addUp(board, path, trip.from === 'outside')), partial: true };
}
