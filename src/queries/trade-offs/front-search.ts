import { doubled } from '../../base/grow.js';
import { tieLimit } from '../../base/ties.js';
import type { Board } from '../../grid/board.js';
import type { Sources } from '../../grid/places.js';
import { LINKED, SOURCE } from '../../search/memory/marks.js';
import { type LinkedParents, markOfStep, parentOf } from '../../search/memory/parents.js';
import { perWorkspace, type Workspace } from '../../search/memory/workspace.js';
import type { GridSteps, Sieve } from '../../steps/steps.js';
import type { Bounds } from './bounds.js';
import type { Forecast } from './forecast.js';
import { LeastByCell } from './least-by-cell.js';
import { CELL, LENGTH, LENGTH_KEY, PARENT, TOLL, TOLL_KEY, WALK, WALK_KEY, Waiting } from './waiting.js';

/** Expansions between two reports of progress. */
const SLICE = 2 ** 17;
/** An entry of the trail is the entry before it times this, plus the mark of the step in. */
const MARKS = 32;
/** A point of a returned route: the object, and its slot in the list. */
const POINT_BYTES = 48;

const leastTollsOf = /* @__PURE__ */ perWorkspace(({ board }) => new LeastByCell(board.shape));

/**
 * A* with two objectives. Ways leave the queue best walk first, so a way into a cell is unbeaten just
 * when it pays less toll than all before it, and one number a cell is the whole test of dominance.
 */
export class FrontSearch implements Sieve {
  private readonly waiting: Waiting = new Waiting((label) => {
    const { labels } = this.waiting;
    return this.isUnbeaten(
      this.board.shape.strips.indexOf(labels[label + CELL] | 0),
      labels[label + TOLL],
      labels[label + TOLL_KEY],
    );
  });
  private readonly board: Board;
  private readonly steps: GridSteps;
  private readonly leastTolls: LeastByCell;
  /** One entry for each expanded way. */
  private trail = new Int32Array(64);
  private trailEnd = 0;
  /** The cells from which links were taken, by their entries. */
  private readonly linked: LinkedParents = new Map();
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
    this.board = workspace.board;
    this.steps = workspace.steps.going('forwards');
    this.leastTolls = leastTollsOf(workspace).clear();
  }

  /** The cells of each unbeaten route, best walk first, or null if that takes over `work` expansions. */
  run(sources: Sources, work: number, onProgress: (share: number) => void): number[][] | null {
    const { waiting } = this;
    for (const [rank, cell] of sources.cells.entries()) {
      this.offer(cell, this.board.shape.strips.indexOf(cell), SOURCE, sources.costs[rank], 0, 0);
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

  /** As a sieve of steps: only a cell that has yet to be entered for this little toll is worth a step. */
  wants(index: number): boolean {
    return this.leastTolls.at(index) > this.toll;
  }

  private isUnbeaten(index: number, toll: number, tollKey: number): boolean {
    return tieLimit(toll) < this.leastTolls.at(index) && tieLimit(tollKey) < this.tollToBeat;
  }

  private offer(
    cell: number,
    index: number,
    parent: number,
    toll: number,
    walk: number,
    length: number,
  ): void {
    const { bounds, waiting } = this;
    const tollKey = toll + bounds.toll(index);
    if (tollKey > this.maxToll || !this.isUnbeaten(index, toll, tollKey)) return;
    const lengthLeft = bounds.length(cell);
    const label = waiting.make();
    const { labels } = waiting;
    labels[label + WALK_KEY] = walk + bounds.walk(index, lengthLeft);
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
    const { board, bounds, steps } = this;
    const { labels } = this.waiting;
    const cell = labels[label + CELL] | 0;
    const toll = labels[label + TOLL];
    const step = this.addToTrail(labels[label + PARENT]);
    this.leastTolls.lower(board.shape.strips.indexOf(cell), toll);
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
      this.offer(
        next,
        steps.indices[index],
        MARKS * step + markOfStep(steps.slots[index], cell, step, this.linked),
        toll + board.toll(next),
        walk,
        length,
      );
    }
  }

  private addToTrail(entry: number): number {
    if (this.trailEnd === this.trail.length) this.trail = doubled(this.trail);
    this.trail[this.trailEnd] = entry;
    return this.trailEnd++;
  }

  private arrive(target: number, lastStep: number, toll: number): void {
    const { board, trail } = this;
    const path = [target];
    for (
      let entry = trail[lastStep] >>> 0;
      entry !== SOURCE;
      entry = trail[Math.floor(entry / MARKS)] >>> 0
    ) {
      const mark = entry % MARKS;
      const cell = mark === LINKED ? Math.floor(entry / MARKS) : path[path.length - 1];
      path.push(parentOf(board.shape, cell, mark, this.linked));
    }
    let dearest = 0;
    for (const cell of path) {
      // Here as a number, then as a point of `path`, and again in `opened` if it has a toll.
      this.pathBytes += 8 + POINT_BYTES * (board.toll(cell) > 0 ? 2 : 1);
      dearest = Math.max(dearest, board.toll(cell));
    }
    this.paths.push(path.reverse());
    this.tollToBeat = toll;
    this.forecast.addRoute(toll, dearest, this.bytes);
  }

  private get bytes(): number {
    return 4 * this.trailEnd + this.waiting.bytes + this.pathBytes;
  }
}
