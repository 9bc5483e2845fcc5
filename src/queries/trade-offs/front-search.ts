import { doubled } from '../../base/grow.js';
import { tieLimit } from '../../base/ties.js';
import type { Sources } from '../../grid/places.js';
import { cached, type View } from '../../grid/view.js';
import type { Workspace } from '../../search/memory/workspace.js';
import { type Filter, type GridSteps, LINK_SLOT } from '../../steps/steps.js';
import type { Bounds } from './bounds.js';
import type { Forecast } from './forecast.js';
import { LeastByCell } from './least-by-cell.js';
import { CELL, LENGTH, LENGTH_KEY, PARENT, TOLL, TOLL_KEY, WALK, WALK_KEY, Waiting } from './waiting.js';

/** Expansions between two reports of progress. */
const SLICE = 2 ** 17;
/** An entry of the trail is the entry before it times this, plus the slot of the step in, or else `SOURCE`. */
const MARKS = 32;
const SOURCE = 31;
/** A point of a returned route: the object, and its slot in the list. */
const POINT_BYTES = 48;

const leastTollsOf = /* @__PURE__ */ cached(({ view }: Workspace) => new LeastByCell(view.shape));

/**
 * A* with two objectives. Ways leave the queue best walk first, so a way into a cell is unbeaten just
 * when it pays less toll than all before it, and one number a cell is the whole test of dominance.
 */
export class FrontSearch implements Filter {
  private readonly waiting: Waiting = new Waiting((label) => {
    const { labels } = this.waiting;
    return this.isUnbeaten(labels[label + CELL] | 0, labels[label + TOLL], labels[label + TOLL_KEY]);
  });
  private readonly view: View;
  private readonly steps: GridSteps;
  private readonly leastTolls: LeastByCell;
  /** One entry for each expanded way. */
  private trail = new Int32Array(64);
  private trailEnd = 0;
  /** The cells from which links and climbs were taken, by their entries. */
  private readonly linked = new Map<number, number>();
  private readonly paths: number[][] = [];
  private pathBytes = 0;
  /** Of the way that is being expanded. */
  private toll = Infinity;
  /** The toll of the last route found. The next has a worse walk, so it must pay less. */
  private tollToBeat = Infinity;

  constructor(
    workspace: Workspace,
    private readonly bounds: Bounds,
    private readonly maxToll: number,
    private readonly forecast: Forecast,
  ) {
    this.view = workspace.view;
    this.steps = workspace.steps('forwards');
    this.leastTolls = leastTollsOf(workspace).clear();
  }

  /** The cells of each unbeaten route, best walk first, or null if that takes over `work` expansions. */
  run(sources: Sources, work: number, onProgress: (share: number) => void): number[][] | null {
    const { waiting } = this;
    for (const [rank, cell] of sources.cells.entries()) {
      this.offer(cell, SOURCE, sources.costs[rank], 0, 0);
    }
    for (let label = waiting.pop(); label >= 0; label = waiting.pop()) {
      if (this.trailEnd > work) return null;
      this.expand(label);
      waiting.release(label);
      this.forecast.check(this.bytes);
      if (this.trailEnd % SLICE === 0) onProgress(this.forecast.share);
    }
    return this.paths;
  }

  /** As a filter of steps: only a cell that has yet to be entered for this little toll is worth a step. */
  wants(cell: number): boolean {
    return this.leastTolls.at(cell) > this.toll;
  }

  private isUnbeaten(cell: number, toll: number, tollKey: number): boolean {
    return tieLimit(toll) < this.leastTolls.at(cell) && tieLimit(tollKey) < this.tollToBeat;
  }

  private offer(cell: number, parent: number, toll: number, walk: number, length: number): void {
    const { bounds, waiting } = this;
    const tollKey = toll + bounds.toll(cell);
    if (tollKey > this.maxToll || !this.isUnbeaten(cell, toll, tollKey)) return;
    const lengthLeft = bounds.length(cell);
    const label = waiting.make();
    const { labels } = waiting;
    labels[label + WALK_KEY] = walk + bounds.walk(cell, lengthLeft);
    labels[label + LENGTH_KEY] = bounds.walkIsLength ? 0 : length + lengthLeft;
    labels[label + TOLL_KEY] = tollKey;
    labels[label + WALK] = walk;
    labels[label + LENGTH] = length;
    labels[label + TOLL] = toll;
    labels[label + CELL] = cell;
    labels[label + PARENT] = parent;
    waiting.push(label);
  }

  private expand(label: number): void {
    const { view, bounds, steps } = this;
    const { labels } = this.waiting;
    const cell = labels[label + CELL] | 0;
    const toll = labels[label + TOLL];
    const step = this.addToTrail(labels[label + PARENT]);
    this.leastTolls.lower(cell, toll);
    this.toll = toll;
    if (bounds.length(cell) === 0 && bounds.targets.has(cell)) {
      this.arrive(cell, step, toll);
      return;
    }
    const walks = bounds.walksIn(steps);
    const count = steps.list(cell, this);
    for (let index = 0; index < count; index++) {
      const next = steps.cells[index];
      const walk = labels[label + WALK] + walks[index];
      const length = labels[label + LENGTH] + steps.lengths[index];
      if (steps.slots[index] >= LINK_SLOT) this.linked.set(step, cell);
      this.offer(next, MARKS * step + steps.slots[index], toll + view.toll(next), walk, length);
    }
  }

  private addToTrail(entry: number): number {
    if (this.trailEnd === this.trail.length) this.trail = doubled(this.trail);
    this.trail[this.trailEnd] = entry;
    return this.trailEnd++;
  }

  private arrive(target: number, lastStep: number, toll: number): void {
    const { view, trail } = this;
    const path = [target];
    for (
      let entry = trail[lastStep] >>> 0;
      entry !== SOURCE;
      entry = trail[Math.floor(entry / MARKS)] >>> 0
    ) {
      const slot = entry % MARKS;
      const linked = slot >= LINK_SLOT ? this.linked.get(Math.floor(entry / MARKS)) : undefined;
      path.push(linked ?? view.shape.neighbour(path[path.length - 1], slot ^ 1));
    }
    let dearest = 0;
    for (const cell of path) {
      // Here as a number, then as a point of `path`, and again in `opened` if it has a toll.
      this.pathBytes += 8 + POINT_BYTES * (view.toll(cell) > 0 ? 2 : 1);
      dearest = Math.max(dearest, view.toll(cell));
    }
    this.paths.push(path.reverse());
    this.tollToBeat = toll;
    this.forecast.addRoute(toll, dearest, this.bytes);
  }

  private get bytes(): number {
    return 4 * this.trailEnd + this.waiting.bytes + this.pathBytes;
  }
}
