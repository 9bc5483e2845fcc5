import { freeSources } from '../../grid/places.js';
import { BestFirst } from '../../search/engines/best-first.js';
import { WalkingDistance } from '../../search/heuristics/walking-distance.js';
import { type Labels, labelsOf, labelsPerWorkspace } from '../../search/memory/labels.js';
import type { Workspace } from '../../search/memory/workspace.js';
import { Heap } from '../../search/queues/heap.js';
import type { Filter, GridSteps, Steps } from '../../steps/steps.js';
import { leastRate, travelIsLength } from '../../steps/traits.js';

const walksOf = /* @__PURE__ */ labelsPerWorkspace();

/**
 * Lower bounds on the toll, walk and length still to come between a cell and the targets. However
 * tight they are, none drops by more than a step adds, as A* needs.
 *
 * A walk is measured by its travel. Where friction is even and the ground level, that ranks walks as their length does or
 * not at all, so the length stands in for it.
 */
export class Bounds {
  readonly walkIsLength: boolean;
  readonly targets: ReadonlySet<number>;
  private readonly distance: WalkingDistance;
  private readonly leastWalkPerLength: number;
  private readonly tolls: Backward;
  private readonly walks: Backward;

  constructor(workspace: Workspace, targets: readonly number[]) {
    const { view } = workspace;
    const backwards = workspace.steps('backwards');
    this.walkIsLength = travelIsLength(view);
    this.targets = new Set(targets);
    this.distance = new WalkingDistance(view, targets);
    this.leastWalkPerLength = this.walkIsLength ? 1 : leastRate(view);
    const { cells, costs } = backwards;
    const listTolls = (cell: number, filter?: Filter): number => {
      const count = backwards.list(cell, filter);
      costs.fill(view.toll(cell));
      return count;
    };
    const listWalks = (cell: number, filter?: Filter): number => backwards.list(cell, filter);
    this.tolls = new Backward({ cells, costs, list: listTolls }, labelsOf(workspace), targets);
    this.walks = new Backward(
      { cells, costs: this.walksIn(backwards), list: listWalks },
      walksOf(workspace),
      targets,
    );
  }

  /** What each step in a buffer adds to the walk. */
  walksIn(steps: GridSteps): Float64Array {
    return this.walkIsLength ? steps.lengths : steps.travels;
  }

  /** Makes the bounds on toll and walk exact for about `work` more cells. True once they are for all. */
  tighten(work: number): boolean {
    this.tolls.advance(work);
    this.walks.advance(work);
    return this.tolls.bound === Infinity && this.walks.bound === Infinity;
  }

  toll(cell: number): number {
    return this.tolls.atLeast(cell);
  }

  length(cell: number): number {
    return this.distance.fromCell(cell);
  }

  /** `length` is the bound on the length from that cell. */
  walk(cell: number, length: number): number {
    return Math.max(this.walks.atLeast(cell), length * this.leastWalkPerLength);
  }
}

/** Dijkstra's search back from the targets, by one measure alone. It can stop and go on. */
class Backward {
  /** Every cell below this has its exact value. */
  bound = 0;
  private readonly heap = new Heap();
  private readonly search: BestFirst;

  constructor(
    steps: Steps,
    private readonly labels: Labels,
    targets: readonly number[],
  ) {
    this.search = new BestFirst(steps, null, labels.clear(), this.heap);
    this.search.begin({ sources: freeSources(targets), targets: [] });
  }

  atLeast(cell: number): number {
    return Math.min(this.labels.at(cell), this.bound);
  }

  advance(work: number): void {
    this.search.advance(work);
    this.bound = this.heap.size > 0 ? this.heap.keys[0] : Infinity;
  }
}
