import type { Job } from '../base/job.js';
import { checkOptions } from '../base/options.js';
import { boardOf, type Grid } from '../grid/grid.js';
import { cellsIn, openAmong, sourcesIn } from '../grid/places.js';
import type { Place } from '../grid/types.js';
import type { Workspace } from '../search/memory/workspace.js';
import { findPath } from '../walk/trip.js';
import { type Call, type Trip, tripCall, viewOf } from './call.js';
import { toClosest } from './closest.js';
import { addUp, type Route } from './describe-route.js';
import { TRIP_OPTIONS, type TripOptions } from './options.js';
import { withinReach } from './reach.js';
import { withWayOut } from './step-out.js';
import { type Startable, withStart } from './task.js';

/** The options of `route`. */
export interface RouteOptions extends TripOptions {
  /** If the target cannot be reached, go to the reachable cell nearest to it, and mark the route `partial`. From a solid cell, step out. */
  closest?: boolean | undefined;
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
export const route: Startable<Arguments, Route | null> = /* @__PURE__ */ withStart(check);

type Arguments = [grid: Grid, from: Place, to: Place, options?: RouteOptions];

function check(isTask: boolean, ...[grid, from, to, options = {}]: Arguments): Call<Route | null> {
  const board = isTask ? boardOf(grid).snapshot() : boardOf(grid);
  checkOptions('route', options, ROUTE_OPTIONS);
  return tripCall(board, from, to, options, options.closest ? findClosest : findRoute);
}

export function* findRoute(workspace: Workspace, trip: Trip): Job<Route | null> {
  const { view } = workspace;
  const { to, reach } = trip;
  return yield* routeTo(
    workspace,
    trip,
    reach === 0 ? openAmong(view, cellsIn(view, to)) : yield* withinReach(view, to, reach),
  );
}

function* routeTo(
  workspace: Workspace,
  { from, settings }: Trip,
  targets: readonly number[],
): Job<Route | null> {
  const sources = sourcesIn(workspace.view, from);
  const { turns } = settings;
  const path = yield* findPath(workspace, sources, targets, settings);
  const found = path && (yield* addUp(workspace.steps('forwards'), path, from === 'outside'));
  return found && turns ? { ...found, ...turns.walked, cost: found.toll + turns.walked.travel } : found;
}

export function* findClosest(workspace: Workspace, trip: Trip): Job<Route | null> {
  const { view } = workspace;
  const { from, to, settings } = trip;
  const isBuried = from !== 'outside' && openAmong(view, from).length === 0;
  if (isBuried) {
    workspace.view = viewOf(yield* withWayOut(trip.board, from, trip.sight.size), trip.sight);
    // Landmarks know nothing of the way out.
    settings.guide = null;
  }
  const found = yield* findRoute(workspace, trip);
  if (found !== null) return found;
  const sources = sourcesIn(workspace.view, from);
  const way = yield* toClosest(workspace, view, sources, cellsIn(view, to), settings, (ends) =>
    routeTo(workspace, trip, ends),
  );
  return way && { ...way, partial: true };
}
