import type { Board } from '../grid/board.js';
import type { Point } from '../grid/types.js';
import { perBoard } from '../search/memory/workspace.js';
import { StepsByWay, type Way } from '../steps/steps.js';
import { stepsAreUniform } from '../steps/traits.js';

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

const stepsOf = /* @__PURE__ */ perBoard((board) => new StepsByWay(board));

/** Adds up a walk over `cells`. One that comes from outside pays for its first cell too. */
export function describeRoute(
  board: Board,
  cells: readonly number[],
  fromOutside: boolean,
  way: Way = 'forwards',
): Route {
  const { shape } = board;
  const steps = stepsOf(board).going(way);
  const path = cells.map((cell) => shape.point(cell));
  const opened: Point[] = [];
  let toll = 0;
  let travel = 0;
  let length = 0;
  for (let index = fromOutside ? 0 : 1; index < cells.length && board.census.tolled > 0; index++) {
    if (board.toll(cells[index]) === 0) continue;
    toll += board.toll(cells[index]);
    opened.push(shape.point(cells[index]));
  }
  const uniform = stepsAreUniform(board);
  for (let index = 1, step = 0; index < cells.length; index++) {
    const repeated =
      uniform && index > 1 && cells[index] - cells[index - 1] === cells[index - 1] - cells[index - 2];
    if (!repeated) step = steps.find(cells[index - 1], cells[index]);
    travel += steps.travels[step];
    length += steps.lengths[step];
  }
  return { cost: toll + travel, toll, travel, length, path, opened, partial: false };
}
