import { complete } from '../../base/job.js';
import type { Board } from '../../grid/board.js';
import type { Sources } from '../../grid/places.js';
import type { Flood } from '../../steps/flood.js';
import { Kinds } from '../../steps/kinds.js';
import { keepHeading } from '../heading.js';
import { labelsOf } from '../memory/shared-labels.js';
import { type Workspace, withWorkspace } from '../memory/workspace.js';
import { chooseEngine, labellingEngine } from '../plan.js';
import { floodOf, type Settings, SLICE } from '../run.js';
import type { Query } from '../search.js';
import { shortestWalk } from '../shortest-walk.js';
import { type Front, frontOf } from './front.js';
import { Islands } from './islands.js';

/** The work that a search does before it first looks at its targets. */
const FIRST_SLICE = 64;

/** Takes the cells of a shortest walk among the cheapest ways to the target with the index `to`. */
export type WalkVisitor = (cells: number[], to: number) => void;

/**
 * The least costs from each of some sources to each of some targets, a row at a time and in any order.
 * A row is one search, which goes on from target to target and ends with the dearest.
 */
export class Pairs {
  /** The work of all rows so far, and what it was when the present row began and at the last report. */
  private work = 0;
  private workBefore = 0;
  private reportedAt = 0;
  private readonly islands: Islands;

  /** `settings.onProgress` is told the share of the present row. */
  constructor(
    private readonly board: Board,
    private readonly sources: readonly Sources[],
    private readonly targets: readonly (readonly number[])[],
    private readonly settings: Pick<Settings, 'limit' | 'onProgress'>,
  ) {
    this.islands = new Islands(sources, targets);
  }

  /** The cost from the source with the index `from` to each target. `onWalk` gets those that it can reach, in order. */
  row(from: number, onWalk?: WalkVisitor): number[] {
    const { board, targets } = this;
    const { limit } = this.settings;
    const query: Query = { want: 'costs', sources: this.sources[from], targets: [], limit, way: 'forwards' };
    const engine = onWalk === undefined ? chooseEngine(board, query, 'auto') : labellingEngine(board, query);
    return withWorkspace(board, (workspace) => {
      const front = frontOf(engine.start(workspace, query));
      this.workBefore = this.work;
      const costs = targets.map((_, to) => this.settle(workspace, front, from, to));
      // A walk takes over the search's queue, so none is made before the search has ended.
      costs.forEach((cost, to) => {
        if (onWalk === undefined || cost === Infinity) return;
        const trip = { ...query, targets: targets[to] };
        const cells = complete(shortestWalk(workspace, labelsOf(workspace), trip, cost));
        complete(keepHeading(new Kinds(board, workspace.steps.going('forwards')), cells));
        onWalk(cells, to);
      });
      // Even a row that is settled at once takes some time.
      this.work += FIRST_SLICE + targets.length;
      this.report(1);
      return costs;
    });
  }

  /** Takes the search on until the cost of one target is final. */
  private settle(workspace: Workspace, front: Front, from: number, to: number): number {
    const { islands } = this;
    const { census, shape } = this.board;
    const cells = this.targets[to];
    if (cells.length === 0 || islands.separate(from, to)) return Infinity;
    const mayBeWalledOff = census.open < shape.width * shape.height;
    let flood: Flood | undefined;
    for (;;) {
      // Reading a large target takes time too, so it gets longer slices.
      const work = FIRST_SLICE + Math.min((this.work - this.workBefore) >> 2, SLICE) + (cells.length >> 2);
      const cost = front.least(cells);
      if (front.advance(cost, work)) return front.least(cells);
      this.work += work;
      // The search would cover all that it can reach to learn that the target is walled off.
      if (mayBeWalledOff && cost === Infinity) {
        flood ??= this.floodFrom(workspace, from, to);
        if (flood.advance(work) && !flood.met) {
          islands.add(flood);
          return Infinity;
        }
      }
      this.report((front.search.reached ?? this.work - this.workBefore) / census.open);
    }
  }

  private report(share: number): void {
    if (this.work - this.reportedAt < SLICE) return;
    this.reportedAt = this.work;
    this.settings.onProgress(Math.min(1, share));
  }

  private floodFrom(workspace: Workspace, from: number, to: number): Flood {
    const flood = floodOf(workspace).reset(this.sources[from].cells);
    for (const cell of this.targets[to]) flood.add(cell);
    return flood;
  }
}
