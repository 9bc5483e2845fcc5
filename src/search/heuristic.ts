import type { Board } from '../grid/board.js';
import { WalkingDistance } from '../steps/distance.js';
import { leastRate } from '../steps/traits.js';
import type { Query } from './search.js';

/** No way from a cell to the targets costs less. It may drop by more than a step costs, so a cell may be opened again. */
export interface Bound {
  /** Where it is `enough` or more, it may give any number that is too. */
  from(x: number, y: number, enough: number): number;
}

/**
 * A*'s heuristic: the walk to the targets over an empty grid, at the least that a unit of length can cost.
 * Where the landmarks' bound is higher, it is that.
 */
export class Heuristic {
  constructor(
    readonly distance: WalkingDistance,
    private readonly rate: number,
    private readonly bound?: Bound,
  ) {}

  at(cell: number): number {
    const { shape } = this.distance;
    const y = shape.y(cell);
    return this.from(cell - shape.cell(0, y), y);
  }

  /** Where it is `enough` or more, it may give any number that is too. */
  from(x: number, y: number, enough = Infinity): number {
    const bound = this.bound === undefined ? 0 : this.bound.from(x, y, enough);
    return bound >= enough ? bound : Math.max(bound, this.rate * this.distance.from(x, y));
  }
}

/** Null where it would be 0 everywhere. */
export function heuristicFor(board: Board, { sources, targets, bound }: Query): Heuristic | null {
  const rate = targets.length > 0 ? leastRate(board) : 0;
  if (rate === 0 && bound === undefined) return null;
  const distance = new WalkingDistance(board, targets);
  const plain = new Heuristic(distance, rate);
  if (bound === undefined) return plain;
  // Over open ground the landmarks know no more, and are slower to ask.
  const { x, y } = board.shape.point(sources.cells[0]);
  return bound.from(x, y, Infinity) < 1.01 * plain.from(x, y) ? plain : new Heuristic(distance, rate, bound);
}
