import { inSlices, type Job, QUANTUM } from '../../base/job.js';
import { beyondTies } from '../../base/ties.js';
import type { View } from '../../grid/view.js';
import { leastRate, sumsAreExact } from '../../steps/traits.js';
import { type Labels, labelsOf } from '../memory/labels.js';
import type { Workspace } from '../memory/workspace.js';
import type { Queue } from '../queues/queue.js';
import type { Heuristic, Query, Search } from '../search.js';
import { BestFirst } from './best-first.js';

/** Answers a query by best-first search, a cell at a time. */
export class CellSearch implements Search {
  readonly labels: Labels;
  readonly bestFirst: BestFirst;
  /** What must be done before it explores any further, if anything. */
  private chore: Job<void> | null = null;

  constructor(
    protected readonly workspace: Workspace,
    protected readonly query: Query,
    queue: Queue,
    protected readonly heuristic: Heuristic | null = null,
  ) {
    const { view } = workspace;
    const steps = workspace.steps(query.way);
    this.labels = labelsOf(workspace).clear();
    this.bestFirst = new BestFirst(
      steps,
      heuristic,
      this.labels,
      queue,
      query.limit,
      stopFor(view, query, heuristic),
    );
  }

  /** Queues the sources, or leaves most of that to `advance` if they are many. */
  begin(): this {
    const { query } = this;
    if (query.sources.cells.length + query.targets.length < QUANTUM) this.bestFirst.begin(query);
    else this.takeUp(this.seedInto());
    return this;
  }

  get cost(): number {
    return this.bestFirst.cost;
  }

  get reached(): number {
    return this.labels.extent;
  }

  advance(work: number): boolean {
    if (this.chore === null) return this.explore(work);
    this.takeUp(this.chore);
    return false;
  }

  /** True once no waiting key is below `bestFirst.enough`. */
  protected explore(work: number): boolean {
    return this.bestFirst.advance(work);
  }

  /** Does a chore up to its next pause. */
  protected takeUp(chore: Job<void>): void {
    this.chore = chore.next().done ? null : chore;
  }

  protected *seedInto(queue?: Pick<Queue, 'seed'>): Job<void> {
    const { bestFirst } = this;
    const { sources, targets } = this.query;
    yield* inSlices(targets.length, QUANTUM, (from, to) => bestFirst.markTargets(targets, from, to));
    yield* inSlices(sources.cells.length, QUANTUM, (from, to) =>
      bestFirst.addSources(sources, from, to, queue),
    );
  }
}

/** How far a search must go on once it has come to a target, for the answer to be the same on every engine. */
function stopFor(view: View, { want }: Query, heuristic: Heuristic | null): (cost: number) => number {
  // Dijkstra's search has then expanded all that is cheaper. The walk needs no more, and free floor could be vast.
  if (heuristic === null) return want === 'cost' || leastRate(view) === 0 ? atTheCost : beyondTies;
  return want === 'cost' && sumsAreExact(view) ? beforeTies : beyondTies;
}

function atTheCost(cost: number): number {
  return cost;
}

/** Exact sums differ by a half or more, which the rounding of a key cannot hide until they are vast. */
function beforeTies(cost: number): number {
  return cost < 1e12 ? cost - 0.25 : beyondTies(cost);
}
