import { justAbove, tieLimit } from '../grid/ties.js';
import { sumsAreExact, travelIsLength } from '../steps/traits.js';
import { BestFirst } from './best-first.js';
import type { Heuristic } from './heuristic.js';
import { type Labels, labelsOf } from './memory/labels.js';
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
  /** Set when the way found is known to be a shortest walk too. */
  private direct: number[] | null = null;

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

  /** Queues the sources. */
  begin(): this {
    this.bestFirst.begin(this.query);
    return this;
  }

  get cost(): number {
    return this.bestFirst.cost;
  }

  get reached(): number {
    return this.labels.extent;
  }

  advance(work: number): boolean {
    return this.explore(work) && !this.turnToTies();
  }

  path(): number[] {
    return this.direct ?? shortestWalk(this.workspace, this.labels, this.query, this.cost);
  }

  costs(): Costs {
    return this.labels.keep();
  }

  /** True once no waiting key is below `bestFirst.enough`. */
  protected explore(work: number): boolean {
    return this.bestFirst.advance(work);
  }

  /**
   * Dijkstra's search has expanded all that is cheaper than the target, and the walk needs no more. A* leaves
   * ties unexplored, and the shortest walk may be among those. Returns whether the search must go on for them.
   */
  private turnToTies(): boolean {
    const { bestFirst, heuristic, cost } = this;
    if (this.query.want !== 'path' || heuristic === null || cost === Infinity) return false;
    if (bestFirst.enough > cost) return false;
    this.direct = this.traced ? this.directPath(heuristic) : null;
    if (this.direct !== null) return false;
    bestFirst.enough = justAbove(tieLimit(cost, sumsAreExact(this.workspace.board)));
    return true;
  }

  /** The way to the target, if no walk between the two places could be shorter. */
  private directPath({ distance }: Heuristic): number[] | null {
    const { board } = this.workspace;
    const steps = this.workspace.steps.going(this.query.way);
    const path = this.labels.wayBack(this.bestFirst.arrival).reverse();
    // Where length is all that is paid for, every cheapest way is as short.
    if (travelIsLength(board) && board.census.tolled === 0) return path;
    let length = 0;
    for (let index = 1; index < path.length; index++) {
      length += steps.lengths[steps.find(path[index - 1], path[index])];
    }
    return this.query.sources.cells.every((cell) => length <= tieLimit(distance.fromCell(cell)))
      ? path
      : null;
  }
}
