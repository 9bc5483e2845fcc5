import type { Board } from '../grid/board.js';
import type { Point } from '../grid/types.js';
import { perBoard } from '../search/memory/workspace.js';
import { GridSteps } from '../steps/steps.js';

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

const stepsOf = /* @__PURE__ */ perBoard((board) => new GridSteps(board));

/** Adds up a walk over `cells`. One that comes from outside pays for its first cell too. */
export function describeRoute(board: Board, cells: readonly number[], fromOutside: boolean): Route {
  const { shape } = board;
  const steps = stepsOf(board);
  const route: Route = { cost: 0, toll: 0, travel: 0, length: 0, path: [], opened: [], partial: false };
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    route.path.push(shape.point(cell));
    if ((index > 0 || fromOutside) && board.toll(cell) > 0) {
      route.toll += board.toll(cell);
      route.opened.push(shape.point(cell));
    }
    if (index === 0) continue;
    const step = steps.find(cells[index - 1], cell);
    route.travel += steps.travels[step];
    route.length += steps.lengths[step];
  }
  route.cost = route.toll + route.travel;
  return route;
}
