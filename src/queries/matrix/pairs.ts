import { complete, QUANTUM } from '../../base/job.js';
import type { Sources } from '../../grid/places.js';
import type { View } from '../../grid/view.js';
import { drive, queryOf, type Settings, SLICE } from '../../search/driver.js';
import { chooseEngine, labellingEngine } from '../../search/engines/choose.js';
import { floodOf } from '../../search/flood.js';
import { type Workspace, withWorkspace } from '../../search/memory/workspace.js';
import { walkOverLabels } from '../../walk/label-walk.js';
import { type Front, frontOf } from './front.js';
import { Islands } from './islands.js';

/** Takes the cells of the first walk to the target with the index `to`. */
export type WalkVisitor = (cells: number[], to: number) => void;

/**
 * The least costs from each of some sources to each of some targets, a row at a time and in any order.
 * A row is one search, which goes on from target to target and ends with the dearest.
 */
export class Pairs {
  /** The work since the last report of a whole row. */
  private work = 0;
  private readonly islands: Islands;

  /** `settings.onProgress` is told the share of the present row. */
  constructor(
    private readonly view: View,
    private readonly sources: readonly Sources[],
    private readonly targets: readonly (readonly number[])[],
    private readonly settings: Pick<Settings, 'limit' | 'onProgress'>,
  ) {
    this.islands = new Islands(sources, targets);
  }

  /** The cost from the source with the index `from` to each target. `onWalk` gets those that it can reach, in order. */
  row(from: number, onWalk?: WalkVisitor): number[] {
    const { view, targets } = this;
    const query = queryOf('all', this.sources[from], [], { limit: this.settings.limit, way: 'forwards' });
    const engine = onWalk === undefined ? chooseEngine(view, query, 'auto') : labellingEngine(view, query);
    return withWorkspace(view, (workspace) => {
      const front = frontOf(engine.start(workspace, query));
      const costs = targets.map((_, to) => this.settle(workspace, front, from, to));
      // A walk takes over the search's queue, so none is made before the search has ended.
      costs.forEach((cost, to) => {
        if (onWalk === undefined || cost === Infinity) return;
        const cells = complete(walkOverLabels(workspace, { ...query, targets: targets[to] }, cost));
        onWalk(cells, to);
      });
      // Even a row that is settled at once takes some time.
      this.work += QUANTUM / 4 + targets.length;
      if (this.work >= SLICE) {
        this.work = 0;
        this.settings.onProgress(1);
      }
      return costs;
    });
  }

  /** Takes the search on until the cost of one target is final. */
  private settle(workspace: Workspace, front: Front, from: number, to: number): number {
    const targets = this.targets[to];
    if (targets.length === 0 || this.islands.separate(from, to)) return Infinity;
    front.targets = targets;
    if (front.advance(QUANTUM)) return front.cost;
    const job = drive(workspace, front, { sources: this.sources[from], targets });
    const pauses = complete(job, this.settings.onProgress);
    this.work += QUANTUM * Math.abs(pauses);
    if (pauses < 0) this.islands.add(floodOf(workspace));
    return front.cost;
  }
}
