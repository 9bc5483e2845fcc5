import { rounding } from '../../base/ties.js';
import type { Sources } from '../../grid/places.js';
import type { View } from '../../grid/view.js';
import { PagedIntegers } from '../../search/memory/paged-integers.js';
import type { Costs } from '../../search/search.js';
import { type Filter, GridSteps, opposite, type Way } from '../../steps/steps.js';
import { leastRate } from '../../steps/traits.js';
import { CheapestTree } from '../../walk/tree.js';

/** One end of a trip: the least costs between it and every cell, and all the ways that account for them. */
export class Side implements Filter {
  readonly costs: Costs;
  readonly #roots: Set<number>;
  readonly #tree: CheapestTree;
  readonly #steps: GridSteps;
  /** Each cell's depth in the tree plus 1, where it is known. Null unless there is free floor, where costs alone do not lead back. */
  readonly #depths: PagedIntegers | null;
  /** The cost of the cell whose parent is being looked for. */
  #here = Infinity;

  constructor(view: View, costs: Costs, sources: Sources, way: Way) {
    this.costs = costs;
    this.#roots = new Set(sources.cells);
    this.#tree = new CheapestTree(view, costs, sources, way);
    this.#steps = new GridSteps(view, opposite(way));
    this.#depths = leastRate(view) === 0 ? new PagedIntegers(view.shape) : null;
  }

  /** Whether `cell` is one of this end's own. */
  has(cell: number): boolean {
    return this.#roots.has(cell);
  }

  /** What breaks a tie in cost: on a grid with free floor, the steps between this end and `cell`. Elsewhere 0. */
  stepsTo(cell: number): number {
    const depths = this.#depths;
    if (depths === null) return 0;
    const trail: number[] = [];
    let known = cell;
    for (; known >= 0 && depths.get(known) === 0; known = this.#tree.previous(known)) trail.push(known);
    let depth = known < 0 ? 0 : depths.get(known);
    for (const below of trail.reverse()) depths.set(below, ++depth);
    return depth - 1;
  }

  wants(cell: number): boolean {
    const cost = this.costs.at(cell);
    return this.#depths === null ? cost < this.#here : cost <= this.#here;
  }

  /**
   * The cell after `cell` on a cheapest way back to this end, or -1 at the end. Of several, it is the one by which a whole
   * trip costs most. That keeps a walk on its plateau, where any other would fall in with a cheaper route or turn back on itself.
   */
  parentOf(cell: number, other: Side): number {
    if (this.has(cell)) return -1;
    const { costs } = this;
    const steps = this.#steps;
    const here = costs.at(cell);
    const depth = this.stepsTo(cell);
    this.#here = here;
    const count = steps.list(cell, this);
    let parent = -1;
    let dearest = -1;
    for (let step = 0; step < count; step++) {
      const next = steps.cells[step];
      if (costs.at(next) + steps.costs[step] > here + rounding(here)) continue;
      if (this.#depths !== null && this.stepsTo(next) >= depth) continue;
      const trip = costs.at(next) + other.costs.at(next);
      const ties = parent >= 0 && Math.abs(trip - dearest) <= rounding(trip);
      if (ties ? other.stepsTo(next) <= other.stepsTo(parent) : trip < dearest) continue;
      parent = next;
      dearest = trip;
    }
    // None is cheaper where the step back is a free link, or too small to change a vast sum.
    return parent >= 0 ? parent : this.#tree.previous(cell);
  }
}
