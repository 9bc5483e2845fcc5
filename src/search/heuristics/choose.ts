import type { View } from '../../grid/view.js';
import { leastRate } from '../../steps/traits.js';
import type { Heuristic, Query } from '../search.js';
import { DistanceHeuristic } from './heuristic.js';
import { RingHeuristic } from './rings.js';
import { WalkingDistance } from './walking-distance.js';

/** Beyond this many steps, the rings take too long to read and too often meet cheap ground. */
const MOST_RINGS = 16;

/** How many steps a trip between two cells has, if it is that short. Otherwise Infinity. */
export function shortTripOf({ shape }: View, { sources, targets }: Query): number {
  if (sources.cells.length !== 1 || targets.length !== 1) return Infinity;
  const across = Math.abs(shape.x(sources.cells[0]) - shape.x(targets[0]));
  const down = Math.abs(shape.y(sources.cells[0]) - shape.y(targets[0]));
  return Math.max(across, down) <= MOST_RINGS ? Math.max(across, down) : Infinity;
}

/** The best heuristic for a query. Null where it would be 0 everywhere. */
export function heuristicFor(view: View, query: Query): Heuristic | null {
  const { sources, targets, bound } = query;
  const rate = targets.length > 0 ? leastRate(view) : 0;
  if (rate === 0 && bound === null) return null;
  const { shape, ground } = view;
  const rings = shortTripOf(view, query);
  const crossesRings =
    (shape.moves === 4 || shape.moves === 8) && shape.rules.wrap === 'none' && !view.hasLeaps;
  if (bound === null && rings < Infinity && crossesRings && view.friction(targets[0]) > ground.leastFriction)
    return new RingHeuristic(view, targets[0], rings);
  const distance = new WalkingDistance(view, targets);
  const plain = new DistanceHeuristic(distance, rate, view.census.leastClimb);
  if (bound === null) return plain;
  // Over open ground the landmarks know no more, and are slower to ask.
  const [source] = sources.cells;
  return bound.at(source, Infinity) < 1.01 * plain.at(source)
    ? plain
    : new DistanceHeuristic(distance, rate, view.census.leastClimb, bound);
}
