// A walk that is as short as it could be on an empty grid, and all on the cheapest ground, is the best without any search.
// Over open ground it is found in time by its length, where a search would cover all the ways that tie with it.

import { type Job, QUANTUM } from '../base/job.js';
import { rounding } from '../base/ties.js';
import { inReadingOrder } from '../grid/places.js';
import type { View } from '../grid/view.js';
import { WalkingDistance } from '../search/heuristics/walking-distance.js';
import type { Workspace } from '../search/memory/workspace.js';
import type { Query } from '../search/search.js';
import { leastRate } from '../steps/traits.js';
import { type BestWays, FirstWalk } from './first-walk.js';

/** A beeline of so many steps may visit three times as many cells, and this many more, before a search takes over. */
const SPARE_VISITS = 64;

/** Whether a trip begins on the cheapest ground, without which it has no beeline. */
export function mayHaveBeeline(view: View, { sources, targets }: Query): boolean {
  if (sources.cells.length !== 1 || targets.length === 0 || view.shape.rules.slope !== undefined)
    return false;
  // Of several targets on floors, the nearest need not be the cheapest.
  if (view.shape.depth > 1 && (targets.length > 1 || view.census.leastClimb === Infinity)) return false;
  return view.friction(sources.cells[0]) === view.ground.leastFriction;
}

/** The first walk and its cost, if it is a beeline that is soon found. */
export function* beeline(
  workspace: Workspace,
  { sources, targets, limit, way }: Query,
): Job<{ path: number[]; cost: number } | null> {
  const { view } = workspace;
  const { shape } = view;
  const distance = new WalkingDistance(view, sources.cells);
  let least = Infinity;
  for (const cell of targets) least = Math.min(least, distance.fromCell(cell));
  const ways = new Beelines(sources.cells[0], distance, least, leastRate(view), view.census.leastClimb);
  const ends = inReadingOrder(
    shape,
    targets.filter((cell) => ways.mayPass(cell, 0)),
  );
  const walk = new FirstWalk(workspace, way, ways, ends);
  let visits =
    SPARE_VISITS +
    3 * Math.min(least / Math.min(shape.leastWidth, shape.leastHeight), shape.width + shape.height);
  for (; !walk.advance(Math.min(visits, 2 * QUANTUM)); yield) {
    visits -= 2 * QUANTUM;
    if (visits <= 0) return null;
  }
  if (walk.cells.length === 0) return null;
  const path = walk.cells.reverse();
  // Added up as a search would.
  const steps = workspace.steps(way);
  let [cost] = sources.costs;
  for (let rank = 1; rank < path.length; rank++) cost += steps.costs[steps.find(path[rank - 1], path[rank])];
  return cost <= limit ? { path, cost } : null;
}

class Beelines implements BestWays {
  /** Only rounding, so that no cheaper way is passed over. */
  readonly slack: number;
  private readonly shortest: number;

  constructor(
    private readonly source: number,
    private readonly distance: WalkingDistance,
    length: number,
    private readonly rate: number,
    private readonly climb: number,
  ) {
    this.slack = rounding(rate * length);
    this.shortest = length + rounding(length);
  }

  costTo(cell: number): number {
    return this.distance.priced(cell, this.rate, this.climb);
  }

  mayPass(cell: number, length: number): boolean {
    return length + this.distance.fromCell(cell) <= this.shortest;
  }

  mayEnd(cell: number): boolean {
    return cell === this.source;
  }
}
