// On free floor many cells cost the same, and costs alone do not lead back. The steps of a cheapest way break those ties.

import { IN_PAGE } from '../../grid/codes.js';
import type { Sources } from '../../grid/places.js';
import type { View } from '../../grid/view.js';
import { PagedIntegers } from '../../search/memory/paged-integers.js';
import type { Costs } from '../../search/search.js';
import { GridSteps, type Way } from '../../steps/steps.js';
import { isPlain } from '../../steps/traits.js';
import type { CheapestTree } from '../../walk/tree.js';

/** The steps of a cheapest way between the sources and a cell that they reach. */
export type DepthOf = (cell: number) => number;

/** For a grid with some free floor: each depth is counted along the tree, when it is first asked for. */
export function depthsInTree(view: View, tree: CheapestTree): DepthOf {
  /** 1 more than each depth that is known. */
  const depths = new PagedIntegers(view.shape);
  return (cell) => {
    const trail: number[] = [];
    let known = cell;
    for (; known >= 0 && depths.get(known) === 0; known = tree.previous(known)) trail.push(known);
    let depth = known < 0 ? 0 : depths.get(known);
    for (const below of trail.reverse()) depths.set(below, ++depth);
    return depth - 1;
  };
}

/** For a grid with no friction: all depths at once, by a breadth-first search over the steps that lie on cheapest ways. */
export function fewestSteps(view: View, costs: Pick<Costs, 'at'>, sources: Sources, way: Way): DepthOf {
  const search = new BreadthFirst(view, costs, way);
  sources.cells.forEach((cell, rank) => {
    if (costs.at(cell) === sources.costs[rank] && search.wants(cell)) search.reach(cell, 1);
  });
  search.run();
  const { depths } = search;
  return (cell) => depths[cell] - 1;
}

class BreadthFirst {
  /** 1 more than each depth that is known. */
  readonly depths: Int32Array;
  private readonly queue: Int32Array;
  private tail = 0;
  private readonly steps: GridSteps;
  /** The cost of the cell that is being expanded. */
  private here = 0;

  constructor(
    private readonly view: View,
    private readonly costs: Pick<Costs, 'at'>,
    private readonly way: Way,
  ) {
    this.depths = new Int32Array(view.shape.size);
    this.queue = new Int32Array(view.census.open);
    this.steps = new GridSteps(view, way);
  }

  wants(cell: number): boolean {
    return this.depths[cell] === 0 && this.costs.at(cell) >= this.here;
  }

  reach(cell: number, depth: number): void {
    this.depths[cell] = depth;
    this.queue[this.tail++] = cell;
  }

  run(): void {
    const paysOnlyTolls = isPlain(this.view) && this.view.shape.moves === 4;
    for (let head = 0; head < this.tail; head++) {
      if (paysOnlyTolls) this.expandByTolls(this.queue[head]);
      else this.expand(this.queue[head]);
    }
  }

  private expand(cell: number): void {
    const { steps, costs, depths } = this;
    this.here = costs.at(cell);
    const count = steps.list(cell, this);
    for (let step = 0; step < count; step++) {
      const next = steps.cells[step];
      const cost = this.here + steps.costs[step];
      if (cost === costs.at(next) && cost < Infinity && depths[next] === 0)
        this.reach(next, depths[cell] + 1);
    }
  }

  /** The same, sooner, where each of a cell's four steps costs only a toll. */
  private expandByTolls(cell: number): void {
    const { view, costs, depths } = this;
    const { offsets } = view.shape;
    const here = costs.at(cell);
    const backwards = this.way === 'backwards';
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + offsets[8 * (cell & IN_PAGE) + direction];
      if (depths[next] !== 0) continue;
      const cost = costs.at(next);
      if (cost >= here && cost < Infinity && cost === here + view.toll(backwards ? cell : next))
        this.reach(next, depths[cell] + 1);
    }
  }
}
