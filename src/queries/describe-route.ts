import type { Board } from '../grid/board.js';
import type { Point } from '../grid/types.js';

/** A way from one place to another, and what it costs. */
export interface Route {
  /** `toll + travel`. */
  cost: number;
  /** The tolls paid. */
  toll: number;
  /** What friction cost. */
  travel: number;
  /** The distance walked, in units of `cellSize`. */
  length: number;
  /** Every cell on the way, both ends included. */
  path: Point[];
  /** The cells whose toll was paid, in order. */
  opened: Point[];
  /** True when, under `closest`, it stops short of the target. */
  partial: boolean;
}

/** Adds up a walk over `cells`. One that comes from outside pays for its first cell too. */
export function describeRoute(board: Board, cells: readonly number[], fromOutside: boolean): Route {
  const { shape } = board;
  const route: Route = { cost: 0, toll: 0, travel: 0, length: 0, path: [], opened: [], partial: false };
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    route.path.push(shape.point(cell));
    if ((index > 0 || fromOutside) && board.toll(cell) > 0) {
      route.toll += board.toll(cell);
      route.opened.push(shape.point(cell));
    }
    if (index === 0) continue;
    const direction = shape.direction(cell, cells[index - 1]);
    route.travel += board.travel(cell, direction);
    route.length += shape.length(cell, direction);
  }
  route.cost = route.toll + route.travel;
  return route;
}
