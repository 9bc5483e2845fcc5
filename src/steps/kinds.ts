import type { Board } from '../grid/board.js';
import { DX, DY, EAST, FIRST_DIAGONAL, NORTH, SOUTH, WEST } from '../grid/directions.js';
import { isFloor } from './formula.js';
import { type GridSteps, LINK_SLOT } from './steps.js';
import { stepsAreUniform } from './traits.js';

/** Steps that can stand in for each other in a walk. */
export interface Kind {
  /** A direction. Between two lines of hexagons it is always a diagonal, whichever line the step leaves. */
  heading: number;
  cost: number;
  length: number;
  /** Of a cell that such a step enters. */
  code: number;
}

const DIAGONALS = [4, 5, 6, 7];

/** Sorts the steps of one walk into kinds, and says where else a step of a kind can be taken. */
export class Kinds {
  /** By heading. A kind is the same object for as long as no other with its heading comes between. */
  private readonly latest: (Kind | null)[] = [];
  /** Whether a neighbour is always at an offset, and whether besides a step costs by its heading and the cell that it enters. */
  private readonly regular: boolean;
  private readonly uniform: boolean;

  constructor(
    private readonly board: Board,
    private readonly steps: GridSteps,
  ) {
    const { moves, rules, directions } = board.shape;
    this.regular = (moves === 4 || moves === 8) && rules.wrap === 'none';
    this.uniform = this.regular && stepsAreUniform(board) && board.census.wide === 0;
    for (let heading = 0; heading < directions; heading++) this.latest.push(null);
  }

  /** Of the step from `cell` to `next`, which must be one. */
  of(cell: number, next: number): Kind {
    const { steps, latest } = this;
    const { codes, shape } = this.board;
    const code = codes[next];
    if (this.uniform) {
      let heading = 0;
      while (cell + shape.offsets[heading] !== next) heading++;
      const last = latest[heading];
      if (last !== null && last.code === code) return last;
    }
    const step = steps.find(cell, next);
    const cost = steps.costs[step];
    const length = steps.lengths[step];
    if (steps.slots[step] === LINK_SLOT) return { heading: LINK_SLOT, cost, length, code };
    const heading = this.headingOf(cell, steps.slots[step]);
    const last = latest[heading];
    if (last !== null && last.cost === cost && last.length === length) return last;
    const kind = { heading, cost, length, code };
    latest[heading] = kind;
    return kind;
  }

  /** How many of a walk's steps from `start` on are plainly of one kind, from 1 to `most`. */
  alike(path: readonly number[], start: number, most: number): number {
    if (!this.uniform) return 1;
    const { codes } = this.board;
    const offset = path[start + 1] - path[start];
    const code = codes[path[start + 1]];
    const last = Math.min(start + most, path.length - 1);
    let end = start + 1;
    while (end < last && path[end + 1] - path[end] === offset && codes[path[end + 1]] === code) end++;
    return end - start;
  }

  /** Whether a step of that kind leaves the open `cell`. */
  allows(cell: number, kind: Kind): boolean {
    if (kind.heading === LINK_SLOT) return false;
    const { steps } = this;
    const { codes } = this.board;
    const next = this.next(cell, kind);
    if (!this.board.isOpen(next)) return false;
    if (this.uniform && codes[next] === kind.code) {
      const across = DX[kind.heading];
      if (kind.heading < FIRST_DIAGONAL || isFloor(codes[cell + across] | codes[next - across])) return true;
    }
    const step = steps.find(cell, next);
    return step >= 0 && steps.costs[step] === kind.cost && steps.lengths[step] === kind.length;
  }

  next(cell: number, { heading }: Kind): number {
    return this.neighbour(cell, heading);
  }

  previous(cell: number, { heading }: Kind): number {
    return this.neighbour(cell, heading ^ 1);
  }

  private neighbour(cell: number, heading: number): number {
    const { shape } = this.board;
    if (this.regular) return cell + shape.offsets[heading];
    if (this.has(cell, heading)) return shape.neighbour(cell, heading);
    // A hexagon makes up for the diagonals that it lacks with its straight steps to the next lines.
    const upright = DY[heading] > 0 ? SOUTH : NORTH;
    const level = DX[heading] > 0 ? EAST : WEST;
    return shape.neighbour(cell, shape.staggersRows ? upright : level);
  }

  private headingOf(cell: number, direction: number): number {
    const { moves, staggersRows } = this.board.shape;
    const crossing = staggersRows ? DY : DX;
    if (moves !== 6 || direction >= FIRST_DIAGONAL || crossing[direction] === 0) return direction;
    return DIAGONALS.find(
      (diagonal) => crossing[diagonal] === crossing[direction] && !this.has(cell, diagonal),
    ) as number;
  }

  private has(cell: number, direction: number): boolean {
    const { shape } = this.board;
    return (shape.directionsAt(shape.x(cell), shape.y(cell)) & (1 << direction)) !== 0;
  }
}
