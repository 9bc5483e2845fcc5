import { SOLID } from '../grid/codes.js';
import { DX, DY, EAST, FIRST_DIAGONAL, NORTH, SOUTH, WEST } from '../grid/directions.js';
import type { View } from '../grid/view.js';
import { isFloor } from '../steps/formula.js';
import { type GridSteps, LINK_SLOT } from '../steps/steps.js';
import { stepsAreUniform } from '../steps/traits.js';

/** Steps that can stand in for each other in a walk. */
export interface StepType {
  /** A direction. Between two lines of hexagons it is always a diagonal, whichever line the step leaves. */
  heading: number;
  cost: number;
  length: number;
  /** Of a cell that such a step enters. */
  code: number;
}

const DIAGONALS = [4, 5, 6, 7];

/** Sorts the steps of one walk into types, and says where else a step of a type can be taken. */
export class StepTypes {
  /** By heading. A type is the same object for as long as no other with its heading comes between. */
  private readonly latest: (StepType | null)[] = [];
  /** Whether a heading is always the same direction and never wraps, and whether besides a step costs by its heading and the cell that it enters. */
  private readonly regular: boolean;
  private readonly uniform: boolean;

  private readonly view: View;

  constructor(private readonly steps: GridSteps) {
    const { view } = steps;
    this.view = view;
    const { moves, rules, directions } = view.shape;
    this.regular = (moves === 4 || moves === 8) && rules.wrap === 'none';
    this.uniform = this.regular && stepsAreUniform(view) && view.census.wide === 0;
    for (let heading = 0; heading < directions; heading++) this.latest.push(null);
  }

  /** Of the step from `cell` to `next`, which must be one. */
  of(cell: number, next: number): StepType {
    const { steps, latest } = this;
    const code = this.view.code(next);
    if (this.uniform) {
      const last = latest[this.view.shape.directionTo(cell, next)];
      if (last !== null && last.code === code) return last;
    }
    const step = steps.find(cell, next);
    const cost = steps.costs[step];
    const length = steps.lengths[step];
    if (steps.slots[step] === LINK_SLOT) return { heading: LINK_SLOT, cost, length, code };
    const heading = this.headingOf(cell, steps.slots[step]);
    const last = latest[heading];
    if (last !== null && last.cost === cost && last.length === length) return last;
    const type = { heading, cost, length, code };
    latest[heading] = type;
    return type;
  }

  /** How many of a walk's steps from `start` on are plainly of the `type` of the first, from 1 to `most`. */
  alike(path: readonly number[], start: number, type: StepType, most: number): number {
    if (!this.uniform) return 1;
    const { view } = this;
    const last = Math.min(start + most, path.length - 1);
    let end = start + 1;
    while (
      end < last &&
      view.shape.step(path[end], type.heading) === path[end + 1] &&
      view.code(path[end + 1]) === type.code
    )
      end++;
    return end - start;
  }

  /** Whether a step of that type leaves the open `cell`. */
  allows(cell: number, type: StepType): boolean {
    if (type.heading === LINK_SLOT) return false;
    const { steps, view } = this;
    const next = this.next(cell, type);
    const code = view.code(next);
    if (code >= SOLID) return false;
    if (this.uniform && code === type.code) {
      if (type.heading < FIRST_DIAGONAL) return true;
      const across = view.shape.offsetAcross(cell, DX[type.heading]);
      if (isFloor(view.code(cell + across) | view.code(next - across))) return true;
    }
    const step = steps.find(cell, next);
    return step >= 0 && steps.costs[step] === type.cost && steps.lengths[step] === type.length;
  }

  next(cell: number, { heading }: StepType): number {
    return this.neighbour(cell, heading);
  }

  previous(cell: number, { heading }: StepType): number {
    return this.neighbour(cell, heading ^ 1);
  }

  private neighbour(cell: number, heading: number): number {
    const { shape } = this.view;
    if (this.regular) return shape.step(cell, heading);
    if (this.has(cell, heading)) return shape.neighbour(cell, heading);
    // A hexagon makes up for the diagonals that it lacks with its straight steps to the next lines.
    const upright = DY[heading] > 0 ? SOUTH : NORTH;
    const level = DX[heading] > 0 ? EAST : WEST;
    return shape.neighbour(cell, shape.staggersRows ? upright : level);
  }

  private headingOf(cell: number, direction: number): number {
    const { moves, staggersRows } = this.view.shape;
    const crossing = staggersRows ? DY : DX;
    if (moves !== 6 || direction >= FIRST_DIAGONAL || crossing[direction] === 0) return direction;
    return DIAGONALS.find(
      (diagonal) => crossing[diagonal] === crossing[direction] && !this.has(cell, diagonal),
    ) as number;
  }

  private has(cell: number, direction: number): boolean {
    const { shape } = this.view;
    return (shape.directionsAt(shape.x(cell), shape.y(cell)) & (1 << direction)) !== 0;
  }
}
