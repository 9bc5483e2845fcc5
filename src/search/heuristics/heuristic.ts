import type { View } from '../../grid/view.js';
import { leastRate } from '../../steps/traits.js';
import type { Bound, Query } from '../search.js';
import { WalkingDistance } from './walking-distance.js';

/**
 * A*'s heuristic: the walk to the targets over an empty grid, at the least that a unit of length can cost.
 * Where the landmarks' bound is higher, it is that.
 */
export class Heuristic {
  constructor(
    readonly distance: WalkingDistance,
    private readonly rate: number,
    private readonly bound: Bound | null = null,
  ) {}

  /** Where it is `enough` or more, it may give any number that is too. */
  at(cell: number, enough = Infinity): number {
    const bound = this.bound === null ? 0 : this.bound.at(cell, enough);
    return bound >= enough ? bound : Math.max(bound, this.rate * this.distance.fromCell(cell));
  }
}

/** Null where it would be 0 everywhere. */
export function heuristicFor(view: View, { sources, targets, bound }: Query): Heuristic | null {
  const rate = targets.length > 0 ? leastRate(view) : 0;
  if (rate === 0 && bound === null) return null;
  const distance = new WalkingDistance(view, targets);
  const plain = new Heuristic(distance, rate);
  if (bound === null) return plain;
  // Over open ground the landmarks know no more, and are slower to ask.
  const [source] = sources.cells;
  return bound.at(source, Infinity) < 1.01 * plain.at(source) ? plain : new Heuristic(distance, rate, bound);
}
