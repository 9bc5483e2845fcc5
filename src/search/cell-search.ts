import { inSlices, type Job, QUANTUM } from '../base/job.js';
import { justAbove, tieLimit } from '../base/ties.js';
import { sumsAreExact, travelIsLength } from '../steps/traits.js';
import { BestFirst } from './best-first.js';
import type { Heuristic } from './heuristic.js';
import type { Labels } from './memory/labels.js';
import { labelsOf } from './memory/shared-labels.js';
import type { Workspace } from './memory/workspace.js';
import type { Queue } from './queues/queue.js';
import type { Costs, Query, Search } from './search.js';
import { shortestWalk } from './shortest-walk.js';

/** Answers a query by best-first search, a cell at a time. */
export class CellSearch implements Search {
  readonly labels: Labels;
  readonly bestFirst: BestFirst;
  /** Whether the labels' ways back are all there. */
  protected traced = true;
  /** What must be done before it explores any further, if anything. */
  protected chore: Job<void> | null = null;

  constructor(
    protected readonly workspace: Workspace,
    protected readonly query: Query,
    queue: Queue,
    protected readonly heuristic: Heuristic | null = null,
  ) {
    const steps = workspace.steps.going(query.way);
    this.labels = labelsOf(workspace).clear();
    this.bestFirst = new BestFirst(steps, heuristic, this.labels, queue, query.limit);
  }

  /** Queues the sources, or leaves most of that to `advance` if they are many. */
  begin(): this {
    this.takeUp(this.seedInto());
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

  /**
   * Dijkstra's search has expanded all that is cheaper than the target, and the walk needs no more. A* leaves
   * ties unexplored, and the shortest walk may be among those.
   */
  *path(): Job<number[]> {
    const { workspace, bestFirst, heuristic } = this;
    if (heuristic !== null) {
      const direct = this.traced ? yield* this.directPath(heuristic) : null;
      if (direct !== null) return direct;
      bestFirst.enough = justAbove(tieLimit(this.cost, sumsAreExact(workspace.board)));
      while (!this.advance(QUANTUM)) yield;
    }
    return yield* shortestWalk(workspace, this.labels, this.query, this.cost);
  }

  costs(): Job<Costs> {
    return this.labels.keep();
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
    yield* inSlices(targets.length, 8 * QUANTUM, (from, to) => bestFirst.markTargets(targets, from, to));
    yield* inSlices(sources.cells.length, QUANTUM, (from, to) =>
      bestFirst.addSources(sources, from, to, queue),
    );
  }

  /** The way to the target, if no walk between the two places could be shorter. */
  private *directPath({ distance }: Heuristic): Job<number[] | null> {
    const { board } = this.workspace;
    const steps = this.workspace.steps.going(this.query.way);
    const path = (yield* this.labels.wayBack(this.bestFirst.arrival)).reverse();
    // Where length is all that is paid for, every cheapest way is as short.
    if (travelIsLength(board) && !board.frictionless && board.census.tolled === 0) return path;
    let length = 0;
    yield* inSlices(path.length - 1, 2 * QUANTUM, (from, to) => {
      for (let index = from; index < to; index++)
        length += steps.lengths[steps.find(path[index], path[index + 1])];
    });
    return this.query.sources.cells.every((cell) => length <= tieLimit(distance.fromCell(cell)))
      ? path
      : null;
  }
}
