import { INFINITE_TOLL } from '../../../grid/codes.js';
import { CORNERS, SLOPES } from '../../../grid/rules.js';
import type { Slope } from '../../../grid/types.js';
import type { View } from '../../../grid/view.js';
import type { Way } from '../../../steps/steps.js';
import { evenFloorTravel, leastRate } from '../../../steps/traits.js';
import type { Query } from '../../search.js';

/** As `FAR` in kernel/tiles/whole.ts. */
const MOST_WHOLE = 0x7fffffff;

/** The travel of every step, if the kernel can answer the query in 32-bit whole numbers. Otherwise -1. */
export function wholeTravelOf(view: View, { way, sources }: Query): number {
  const { shape, census } = view;
  const travel = evenFloorTravel(view);
  if (
    shape.moves !== 4 ||
    census.wide + census.links + census.fractionalLeaps > 0 ||
    !Number.isInteger(travel)
  )
    return -1;
  if (way === 'backwards' && census.tolled > 0) return -1;
  const room =
    MOST_WHOLE - census.open * (travel + census.mostClimb + (census.heavy > 0 ? INFINITE_TOLL : 1));
  return room > 0 && sources.costs.every((cost) => Number.isInteger(cost) && cost >= 0 && cost < room)
    ? travel
    : -1;
}

/** What kernel/tiles/settings.ts reads, in its order. */
export function kernelSettings(view: View, way: Way, limit: number, wholeTravel: number): number[] {
  const { directions, moves, rules, segments } = view.shape;
  return [
    directions,
    Number(moves === 6),
    CORNERS.indexOf(rules.corners),
    segments.length > 0 ? SLOPES.length : SLOPES.indexOf(rules.slope as Slope),
    Number(rules.charge === 'entered'),
    Number(way === 'backwards'),
    Number(way === 'both'),
    // The base is NaN where every cell has a friction of its own.
    view.census.baseFriction || 0,
    wholeTravel < 0 ? limit : Math.min(limit, MOST_WHOLE - 1),
    wholeTravel,
    view.size,
    Number(leastRate(view) === 0),
    rules.maxGrade ?? Infinity,
    rules.levelKind ?? -1,
    segments.length,
  ];
}
