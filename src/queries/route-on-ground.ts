import { boardOf, type Grid } from '../grid/grid.js';
import type { Place } from '../grid/types.js';
import { GroundTurns } from '../search/engines/turns/ground-turns.js';
import { answer, tripCall } from './call.js';
import type { Route } from './describe-route.js';
import { findClosest, findRoute, type RouteOptions } from './route.js';

/** `route` with no turn over `sharpest` degrees on the ground. A function for `turn` gets the angles of a drawing with square cells. */
export function routeOnGround(
  grid: Grid,
  from: Place,
  to: Place,
  options: Omit<RouteOptions, 'heading'> & { turn: number },
  sharpest: number,
): Route | null {
  const board = boardOf(grid);
  const find = options.closest ? findClosest : findRoute;
  return answer(
    tripCall(board, from, to, options, (workspace, trip) => {
      trip.settings.turns = new GroundTurns(board, options.turn, sharpest);
      return find(workspace, trip);
    }),
  );
}
