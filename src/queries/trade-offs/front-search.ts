import type { Board } from '../../grid/board.js';
import { InputError } from '../../grid/checks.js';
import type { Sources } from '../../grid/places.js';
import { tieLimit } from '../../grid/ties.js';
import { doubled } from '../../search/memory/grow.js';
import { perWorkspace, type Workspace } from '../../search/memory/workspace.js';
import type { GridSteps } from '../../steps/steps.js';
import type { Bounds } from './bounds.js';
import { LeastByCell } from './least-by-cell.js';
import { CELL, LENGTH, LENGTH_KEY, PARENT, TOLL, TOLL_KEY, WALK, WALK_KEY, Waiting } from './waiting.js';

const MAX_BYTES = 2 ** 29;
/** A point of a returned route: the object, and its slot in the list. */
const POINT_BYTES = 48;

const leastTollsOf = /* @__PURE__ */ perWorkspace(({ board }) => new LeastByCell(board.shape));

/**
 * A* with two objectives. Ways leave the queue best walk first, so a way into a cell is unbeaten just
 * when it pays less toll than all before it, and one number a cell is the whole test of dominance.
 */
export class FrontSearch {
  private readonly waiting: Waiting = new Waiting((label) => {
    const { labels } = this.waiting;
    return this.isUnbeaten(labels[label + CELL] | 0, labels[label + TOLL], labels[label + TOLL_KEY]);
  });
  private readonly board: Board;
  private readonly steps: GridSteps;
  private readonly leastTolls: LeastByCell;
  /** Each expanded way as a pair: its cell, and where the pair of its previous step is, or -1. */
  private trail = new Int32Array(64);
  private trailEnd = 0;
  private readonly paths: number[][] = [];
  private pathBytes = 0;
  /** The toll of the last route found. The next has a worse walk, so it must pay less. */
  private tollToBeat = Infinity;

  constructor(
    workspace: Workspace,
    private readonly bounds: Bounds,
    private readonly maxToll: number,
    private readonly maxBytes = MAX_BYTES,
  ) {
    this.board = workspace.board;
    this.steps = workspace.forwards;
    this.leastTolls = leastTollsOf(workspace).clear();
  }

  /** The cells of each unbeaten route, best walk first, or null if that takes over `work` expansions. */
  run(sources: Sources, work: number): number[][] | null {
    const { waiting } = this;
    for (const [index, cell] of sources.cells.entries()) this.offer(cell, -1, sources.costs[index], 0, 0);
    for (let label = waiting.pop(); label >= 0; label = waiting.pop()) {
      if (this.trailEnd > 2 * work) return null;
      this.expand(label);
      this.checkMemory();
      waiting.release(label);
    }
    return this.paths;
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
    const { board, bounds, steps } = this;
    const { labels } = this.waiting;
    const cell = labels[label + CELL] | 0;
    const toll = labels[label + TOLL];
    const step = this.addToTrail(cell, labels[label + PARENT]);
    this.leastTolls.lower(cell, toll);
    if (bounds.length(cell) === 0 && bounds.targets.has(cell)) {
      this.arrive(step, toll);
      return;
    }
    const walks = bounds.walksIn(steps);
    const count = steps.list(cell);
    for (let index = 0; index < count; index++) {
      const next = steps.cells[index];
      const walk = labels[label + WALK] + walks[index];
      const length = labels[label + LENGTH] + steps.lengths[index];
      this.offer(next, step, toll + board.toll(next), walk, length);
    }
  }

  private addToTrail(cell: number, parent: number): number {
    if (this.trailEnd === this.trail.length) this.trail = doubled(this.trail);
    this.trail[this.trailEnd++] = cell;
    this.trail[this.trailEnd++] = parent;
    return this.trailEnd - 2;
  }

  private arrive(lastStep: number, toll: number): void {
    const path: number[] = [];
    for (let step = lastStep; step >= 0; step = this.trail[step + 1]) {
      const cell = this.trail[step];
      path.push(cell);
      // Here as a number, then as a point of `path`, and again in `opened` if it has a toll.
      this.pathBytes += 8 + POINT_BYTES * (this.board.toll(cell) > 0 ? 2 : 1);
    }
    this.paths.push(path.reverse());
    this.tollToBeat = toll;
  }

  private checkMemory(): void {
    if (4 * this.trailEnd + this.waiting.bytes + this.pathBytes <= this.maxBytes) return;
    const reached = this.paths.length > 0 ? ` below ${Number(this.tollToBeat.toPrecision(6))}` : '';
    throw new InputError(
      `there are too many trade-offs between toll and walk to fit in ${this.maxBytes / 2 ** 20} MB; ` +
        `set \`maxToll\`${reached} to ask for fewer`,
    );
  }
}
