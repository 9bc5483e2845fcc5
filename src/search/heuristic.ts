import type { Board } from '../grid/board.js';
import { WalkingDistance } from '../steps/distance.js';
import { leastRate } from '../steps/traits.js';

/** A*'s heuristic: the walk to the targets over an empty grid, at the least that a unit of length can cost. */
export class Heuristic {
  constructor(
    readonly distance: WalkingDistance,
    private readonly rate: number,
  ) {}

  at(cell: number): number {
    return this.rate * this.distance.fromCell(cell);
  }

  from(x: number, y: number): number {
    return this.rate * this.distance.from(x, y);
  }
}

/** Null where it would be 0 everywhere. */
export function heuristicFor(board: Board, targets: readonly number[]): Heuristic | null {
  const rate = targets.length > 0 ? leastRate(board) : 0;
  return rate > 0 ? new Heuristic(new WalkingDistance(board, targets), rate) : null;
}
