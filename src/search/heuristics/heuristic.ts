import type { Heuristic } from '../search.js';
import type { WalkingDistance } from './walking-distance.js';

/**
 * The walk to the targets over an empty grid, at the least that a unit of length can cost, and a climb.
 * Where the landmarks' bound is higher, it is that.
 */
export class DistanceHeuristic implements Heuristic {
  constructor(
    private readonly distance: WalkingDistance,
    private readonly rate: number,
    private readonly climb: number,
    private readonly bound: Heuristic | null = null,
  ) {}

  at(cell: number, enough = Infinity): number {
    const bound = this.bound === null ? 0 : this.bound.at(cell, enough);
    return bound >= enough ? bound : Math.max(bound, this.distance.priced(cell, this.rate, this.climb));
  }
}
