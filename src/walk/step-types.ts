import { IN_PAGE, SOLID, TOLL_BITS } from '../grid/codes.js';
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
  private readonly friction: number;
  private readonly offsets: Int32Array;

  constructor(private readonly steps: GridSteps) {
    const { view } = steps;
    this.view = view;
    this.friction = view.ground.leastFriction;
    this.offsets = view.shape.offsets;
    const { moves, rules, directions } = view.shape;
    this.regular = (moves === 4 || moves === 8) && rules.wrap === 'none';
    this.uniform = this.regular && stepsAreUniform(view) && view.census.wide === 0;
    for (let heading = 0; heading < directions; heading++) this.latest.push(null);
  }

  /** Of the step from `cell` to `next`, which must be one. */
  of(cell: number, next: number): StepType {
    const { steps, view } = this;
    const code = view.code(next);
    if (this.uniform) {
      const heading = view.shape.directionTo(cell, next);
      const length = view.shape.lengths[heading];
      return this.typeOf(heading, (code & TOLL_BITS) + length * this.friction, length, code);
    }
    const step = steps.find(cell, next);
    const cost = steps.costs[step];
    const length = steps.lengths[step];
    if (steps.slots[step] >= LINK_SLOT) return { heading: LINK_SLOT, cost, length, code };
    return this.typeOf(this.headingOf(cell, steps.slots[step]), cost, length, code);
  }

  private typeOf(heading: number, cost: number, length: number, code: number): StepType {
    const { latest } = this;
    const last = latest[heading];
    if (last !== null && last.cost === cost && last.length === length) return last;
    const type = { heading, cost, length, code };
    latest[heading] = type;
    return type;
  }

  /** How many of a walk's steps from `start` on are plainly of the `type` of the first, from 1 to `most`. */
  alike(path: readonly number[], start: number, type: StepType, most: number): number {
    if (!this.uniform) return 1;
    const { view, offsets } = this;
    const { heading } = type;
    const tolled = view.census.tolled > 0;
    const last = Math.min(start + most, path.length - 1);
    let end = start + 1;
    for (; end < last && path[end] + offsets[8 * (path[end] & IN_PAGE) + heading] === path[end + 1]; end++) {
      if (tolled && view.toll(path[end + 1]) !== (type.code & TOLL_BITS)) break;
    }
    return end - start;
  }

  /** Where `count` steps of a type lead from the open `start`, or -1 if there are not so many. */
  follow(start: number, type: StepType, count: number): number {
    let cell = start;
    for (let taken = 0; taken < count; taken++) {
      const next = this.next(cell, type);
      if (!this.allows(cell, next, type)) return -1;
      cell = next;
    }
    return cell;
  }

  private allows(cell: number, next: number, type: StepType): boolean {
    if (type.heading === LINK_SLOT) return false;
    const { steps, view } = this;
    const code = view.code(next);
    if (code >= SOLID || (this.uniform && (code & TOLL_BITS) !== (type.code & TOLL_BITS))) return false;
    if (this.uniform) {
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
    if (this.regular) return cell + this.offsets[8 * (cell & IN_PAGE) + heading];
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
