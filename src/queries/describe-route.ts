import { complete, type Job, QUANTUM } from '../base/job.js';
import type { Point } from '../grid/types.js';
import type { View } from '../grid/view.js';
import { withWorkspace } from '../search/memory/workspace.js';
import type { GridSteps, Way } from '../steps/steps.js';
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

/** Adds up a walk over `cells`. One that comes from outside pays for its first cell too. */
export function* addUp(steps: GridSteps, cells: readonly number[], fromOutside: boolean): Job<Route> {
  const { view } = steps;
  const { shape } = view;
  const tolled = view.census.tolled > 0;
  const uniform = stepsAreUniform(view);
  const opened: number[] = [];
  const path = [shape.point(cells[0])];
  let toll = fromOutside ? view.entryToll(cells[0], undefined, opened) : 0;
  let travel = 0;
  let length = 0;
  for (let rank = 1, step = -1; rank < cells.length; rank++) {
    const cell = cells[rank];
    const repeated = uniform && step >= 0 && shape.step(cells[rank - 1], steps.slots[step]) === cell;
    if (!repeated) step = steps.find(cells[rank - 1], cell);
    travel += steps.travels[step];
    length += steps.lengths[step];
    if (tolled) toll += view.entryToll(cell, steps.slots[step], opened);
    path.push(shape.point(cell));
    if (rank % (4 * QUANTUM) === 0) yield;
  }
  return {
    cost: toll + travel,
    toll,
    travel,
    length,
    path,
    opened: opened.map((cell) => shape.point(cell)),
    partial: false,
  };
}

/** The same at once. */
export function describeRoute(
  view: View,
  cells: readonly number[],
  fromOutside: boolean,
  way: Way = 'forwards',
): Route {
  return withWorkspace(view, (workspace) => complete(addUp(workspace.steps(way), cells, fromOutside)));
}
