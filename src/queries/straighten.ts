import { checkCost, InputError, show } from '../base/checks.js';
import { tieLimit } from '../base/ties.js';
import { boardOf, type Grid } from '../grid/grid.js';
import type { Point } from '../grid/types.js';
import type { View } from '../grid/view.js';
import { pull } from '../walk/pull.js';
import type { Route } from './describe-route.js';

/** A route as straight lines. */
export interface Straightened {
  /** Some of the route's cells, with both its ends. A line runs from the centre of each to that of the next. */
  points: Point[];
  /** The route's tolls, and the friction along the lines. */
  cost: number;
  length: number;
}

/**
 * Straight lines between some of a route's cells, never dearer than the route. A line keeps to the corner rule, and
 * enters no solid cell and no toll but those that the route opened. Links, climbs and wrapped steps stay as they are.
 * The lines are good, but not always the cheapest that there are.
 *
 * For square cells without elevation. About O(n log n) for a route of n cells.
 *
 * @example
 * const grid = new Grid({ width: 5, height: 4, friction: 1, moves: 8 });
 * straighten(grid, route(grid, { x: 0, y: 0 }, { x: 4, y: 3 })).cost; // 5
 */
export function straighten(grid: Grid, route: Route): Straightened {
  const board = boardOf(grid);
  checkStraightens(board);
  if (!Array.isArray(route?.path) || route.path.length === 0) {
    throw new InputError(`route must be what route() returns where there is a way, got ${show(route)}`);
  }
  const cells = route.path.map((point) => board.shape.cellAt(point, 'a point of the route'));
  const pulled = pull(board, cells, 'forwards');
  const cost = checkCost("the route's toll", route.toll) + pulled.travel;
  // A line that is the route itself may add up a last bit higher.
  const tied = cost > route.cost && cost <= tieLimit(route.cost);
  return {
    points: pulled.cells.map((cell) => board.shape.point(cell)),
    cost: tied ? route.cost : cost,
    length: pulled.length,
  };
}

/** Throws unless lines have a meaning on the board. */
export function checkStraightens({ shape }: View): void {
  if (shape.rules.slope !== undefined)
    throw new InputError([{ option: 'straighten' }, ' is for a grid without elevation']);
  // A raster's header may round its two sides differently.
  const square = shape.lengthsPerRow === 0 && Math.abs(shape.leastWidth / shape.leastHeight - 1) < 1e-6;
  if (shape.moves === 6 || !square)
    throw new InputError([{ option: 'straighten' }, ' is for square cells of one size']);
}
