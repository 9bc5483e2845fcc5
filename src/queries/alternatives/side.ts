import { rounding } from '../../base/ties.js';
import type { Sources } from '../../grid/places.js';
import type { View } from '../../grid/view.js';
import { PagedCosts } from '../../search/memory/paged-costs.js';
import type { Costs } from '../../search/search.js';
import { type Filter, GridSteps, opposite, type Way } from '../../steps/steps.js';
import { leastRate } from '../../steps/traits.js';
import { CheapestTree } from '../../walk/tree.js';
import { type DepthOf, depthsInTree, fewestSteps } from './depths.js';

/** One end of a trip: the least costs between it and every cell, and all the ways that account for them. */
export class Side implements Filter {
  readonly costs: Pick<Costs, 'at'>;
  readonly #roots: Set<number>;
  readonly #tree: CheapestTree;
  readonly #steps: GridSteps;
  /** Null unless there is free floor. */
  readonly #depthOf: DepthOf | null = null;
  /** The cost of the cell whose parent is being looked for. */
  #here = Infinity;

  constructor(view: View, costs: Costs, sources: Sources, way: Way) {
    this.costs = costs instanceof PagedCosts ? costs : new UnpackedCosts(view, costs);
    this.#roots = new Set(sources.cells);
    this.#tree = new CheapestTree(view, costs, sources, way);
    this.#steps = new GridSteps(view, opposite(way));
    if (view.ground.frictionless) this.#depthOf = fewestSteps(view, this.costs, sources, way);
    else if (leastRate(view) === 0) this.#depthOf = depthsInTree(view, this.#tree);
  }

  /** Whether `cell` is one of this end's own. */
  has(cell: number): boolean {
    return this.#roots.has(cell);
  }

  /** What breaks a tie in cost: on a grid with free floor, the steps between this end and `cell`. Elsewhere 0. */
  stepsTo(cell: number): number {
    return this.#depthOf?.(cell) ?? 0;
  }

  wants(cell: number): boolean {
    const cost = this.costs.at(cell);
    return this.#depthOf === null ? cost < this.#here : cost <= this.#here;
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
      if (this.#depthOf !== null && this.stepsTo(next) >= depth) continue;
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

/** The bitboard's whole costs in a plain array. Each is read several times, and its records are slow to read. */
class UnpackedCosts {
  /** 1 more than each cost, and 0 where there is none. */
  readonly #costs: Int32Array;

  constructor({ shape }: View, packed: Costs) {
    const costs = new Int32Array(shape.size);
    packed.forEach((cell, cost) => {
      costs[cell] = cost + 1;
    });
    this.#costs = costs;
  }

  at(cell: number): number {
    const stored = this.#costs[cell];
    return stored === 0 ? Infinity : stored - 1;
  }
}
