import { boardOf, type Grid } from '../grid/grid.js';
import { checkOptions } from '../grid/options.js';
import { allCellsOf, sourcesOf } from '../grid/places.js';
import type { Place } from '../grid/types.js';
import { searchPath } from '../search/run.js';
import { avoiding } from './avoid.js';
import { closestPath } from './closest.js';
import { describeRoute, type Route } from './describe-route.js';
import { TRIP_OPTIONS, type TripOptions } from './options.js';
import { withinReach } from './reach.js';

/** The options of `route`. */
export interface RouteOptions extends TripOptions {
  /** If the target cannot be reached, go to the reachable cell nearest to it, and mark the route `partial`. */
  closest?: boolean;
}

const ROUTE_OPTIONS = /* @__PURE__ */ TRIP_OPTIONS.concat('closest');

/**
 * The cheapest route from `from` to `to`, and among the cheapest a shortest walk.
 * Returns null when there is no way through.
 *
 * O(cells explored) when every step costs 0 or 1, otherwise at most a logarithm more.
 *
 * @example
 * const { grid } = parseMap('.#.');
 * route(grid, { x: 0, y: 0 }, { x: 2, y: 0 })?.opened; // [{ x: 1, y: 0 }]
 */
export function route(grid: Grid, from: Place, to: Place, options: RouteOptions = {}): Route | null {
  const board = boardOf(grid);
  checkOptions('route', options, ROUTE_OPTIONS);
  return avoiding(board, options, { from, to }, (settings) => {
    const sources = sourcesOf(board, from, 'from');
    const path = searchPath(board, sources, withinReach(board, to, options.reach), settings);
    if (path !== null) return describeRoute(board, path, from === 'outside');
    const near = options.closest ? closestPath(board, sources, allCellsOf(board, to, 'to'), settings) : null;
    return near && { ...describeRoute(board, near, from === 'outside'), partial: true };
  });
}
