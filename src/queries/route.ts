import type { Job } from '../base/job.js';
import { checkOptions } from '../base/options.js';
import { boardOf, type Grid } from '../grid/grid.js';
import { cellsIn, openAmong, sourcesIn } from '../grid/places.js';
import type { Place } from '../grid/types.js';
import type { Workspace } from '../search/memory/workspace.js';
import { findCost, findPath } from '../walk/trip.js';
import { type Call, type Trip, tripCall, viewOf } from './call.js';
import { closestPath } from './closest.js';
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

function* findRoute(workspace: Workspace, { from, to, reach, settings }: Trip): Job<Route | null> {
  const { view } = workspace;
  const targets = reach === 0 ? openAmong(view, cellsIn(view, to)) : yield* withinReach(view, to, reach);
  const path = yield* findPath(workspace, sourcesIn(view, from), targets, settings);
  return path && (yield* addUp(workspace.steps('forwards'), path, from === 'outside'));
}

function* findClosest(workspace: Workspace, trip: Trip): Job<Route | null> {
  const { view } = workspace;
  const { from, to, settings } = trip;
  if (from !== 'outside' && openAmong(view, from).length === 0) return yield* stepOut(workspace, from, trip);
  const found = yield* findRoute(workspace, trip);
  if (found !== null) return found;
  const path = yield* closestPath(workspace, sourcesIn(view, from), cellsIn(view, to), settings);
  return path && { ...(yield* addUp(workspace.steps('forwards'), path, from === 'outside')), partial: true };
}

/** `findClosest` from solid cells. It ends on one of those only if that is its target. */
function* stepOut(workspace: Workspace, starts: readonly number[], trip: Trip): Job<Route | null> {
  const { view } = workspace;
  const { fork, exits } = yield* withWayOut(trip.board, starts, trip.sight.size);
  const opened = viewOf(fork, trip.sight);
  // Landmarks know nothing of the way out.
  const settings = { ...trip.settings, guide: null };
  workspace.view = opened;
  const found = yield* findRoute(workspace, { ...trip, settings });
  if (found !== null) return found;
  const cells = openAmong(view, exits);
  const costs: number[] = [];
  for (const exit of cells)
    costs.push(yield* findCost(workspace, sourcesIn(opened, starts), [exit], settings));
  const reached = {
    cells: cells.filter((_, rank) => costs[rank] < Infinity),
    costs: costs.filter(Number.isFinite),
  };
  workspace.view = view;
  const end = (yield* closestPath(workspace, reached, cellsIn(view, trip.to), settings))?.slice(-1) ?? [];
  workspace.view = opened;
  const nearest = yield* findRoute(workspace, { ...trip, to: end, reach: 0, settings });
  return nearest && { ...nearest, partial: true };
}
