import { complete, inSlices, type Job, QUANTUM } from '../base/job.js';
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
export function* addUp(
  board: Board,
  cells: readonly number[],
  fromOutside: boolean,
  way: Way = 'forwards',
): Job<Route> {
  const { shape, footprints } = board;
  const steps = stepsOf(board).going(way);
  const uniform = stepsAreUniform(board);
  const found: Route = { cost: 0, toll: 0, travel: 0, length: 0, path: [], opened: [], partial: false };
  const enter = (cell: number, direction?: number): void => {
    if (board.census.tolled === 0 || board.toll(cell) === 0) return;
    const opened: number[] = footprints === null ? [cell] : [];
    found.toll += footprints?.toll(cell, direction, opened) ?? board.toll(cell);
    for (const paid of opened) found.opened.push(shape.point(paid));
  };
  found.path.push(shape.point(cells[0]));
  if (fromOutside) enter(cells[0]);
  yield* inSlices(cells.length - 1, QUANTUM, (from, to) => {
    let { travel, length } = found;
    for (let index = from, step = 0; index < to; index++) {
      const next = cells[index + 1];
      const repeated = uniform && index > from && next - cells[index] === cells[index] - cells[index - 1];
      if (!repeated) step = steps.find(cells[index], next);
      travel += steps.travels[step];
      length += steps.lengths[step];
      found.path.push(shape.point(next));
      enter(next, steps.slots[step]);
    }
    found.travel = travel;
    found.length = length;
  });
  found.cost = found.toll + found.travel;
  return found;
}

/** The same at once. */
export function describeRoute(
  board: Board,
  cells: readonly number[],
  fromOutside: boolean,
  way?: Way,
): Route {
  return complete(addUp(board, cells, fromOutside, way));
}
