import { complete, type Job, QUANTUM } from '../base/job.js';
import { IN_PAGE } from '../grid/codes.js';
import { DX, DY } from '../grid/directions.js';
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
  const opened: number[] = [];
  const toll = fromOutside ? view.entryToll(cells[0], undefined, opened) : 0;
  const path = new Array<Point>(cells.length);
  path[0] = view.shape.point(cells[0]);
  const found: Route = { cost: 0, toll, travel: 0, length: 0, path, opened: [], partial: false };
  for (let first = 1; first < cells.length; first += STEPS_PER_PAUSE) {
    if (first > 1) yield;
    addSteps(found, steps, cells, first, opened);
  }
  found.cost = found.toll + found.travel;
  for (const cell of opened) found.opened.push(view.shape.point(cell));
  return found;
}

const STEPS_PER_PAUSE = 8 * QUANTUM;

/** Adds the steps into some cells, from the one of rank `first` on. */
function addSteps(
  found: Route,
  steps: GridSteps,
  cells: readonly number[],
  first: number,
  opened: number[],
): void {
  const { view } = steps;
  const { shape } = view;
  const { lengths, offsets } = shape;
  const tolled = view.census.tolled > 0;
  const uniform = stepsAreUniform(view) && shape.moves !== 6 && shape.moves !== 16 && !shape.hasFloors;
  const friction = view.ground.leastFriction;
  const { path } = found;
  let { toll, travel, length } = found;
  for (let rank = first, slot = 0; rank < Math.min(cells.length, first + STEPS_PER_PAUSE); rank++) {
    const cell = cells[rank];
    const before = cells[rank - 1];
    if (uniform) {
      if (before + offsets[8 * (before & IN_PAGE) + slot] !== cell) slot = shape.directionTo(before, cell);
      travel += lengths[slot] * friction;
      length += lengths[slot];
      path[rank] = { x: path[rank - 1].x + DX[slot], y: path[rank - 1].y + DY[slot] };
    } else {
      const step = steps.find(before, cell);
      slot = steps.slots[step];
      travel += steps.travels[step];
      length += steps.lengths[step];
      path[rank] = shape.point(cell);
    }
    if (tolled) toll += view.entryToll(cell, slot, opened);
  }
  found.toll = toll;
  found.travel = travel;
  found.length = length;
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
