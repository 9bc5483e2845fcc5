import type { Board } from '../../grid/board.js';
import { tieLimit } from '../../grid/ties.js';
import { CLOSED } from '../../search/memory/marks.js';
import { type LinkedParents, markOfStep, parentOf } from '../../search/memory/parents.js';
import { bucketWidth } from '../../search/queues/bucket-width.js';
import { Buckets } from '../../search/queues/buckets.js';
import type { Queue } from '../../search/queues/queue.js';
import { GridSteps, type Sieve } from '../../steps/steps.js';
import { Grain } from '../steiner/grain.js';
import { IntList } from '../steiner/int-list.js';
import type { Terminal } from '../terminals.js';
import { Groups } from './groups.js';

// Beside the marks of any search, a cell has these.
/** A place's own cell, which has no toll. */
const WAIVED = 64;
const VISITED = 128;

/**
 * The nearest place to each cell, by one search from all places at once. A cell on a best network has
 * two separate ways to places, so the search ends at half the cost of the first network that it sees.
 */
export class Territories implements Sieve {
  /** The places, merged where they share a cell. */
  readonly overlaps: Groups;
  /** The least cost from a place, without the cell's own toll. */
  readonly costs: Float64Array;
  /** 1 + the position of that place, or 0. */
  readonly owners: Int32Array;
  /** Pairs of cells, among which are all steps between two territories. */
  readonly borders = new IntList();
  readonly grain = new Grain();
  highestToll = 0;
  /** How many cells were visited, and the first and last of them. */
  readonly extent = { count: 0, from: 2 ** 30, to: 0 };
  private readonly marks: Uint8Array;
  private readonly linked: LinkedParents = new Map();
  private readonly steps: GridSteps;
  private readonly queue: Queue;
  private readonly touching: Groups;
  /** What it costs to join the places within each group of `touching`. */
  private touchingCost = 0;
  /** Of the cell that is being expanded: its owner, and its cost with its toll. */
  private owner = 0;
  private leaving = 0;

  constructor(
    readonly board: Board,
    readonly terminals: readonly Terminal[],
  ) {
    this.costs = new Float64Array(board.shape.size);
    this.owners = new Int32Array(board.shape.size);
    this.marks = new Uint8Array(board.shape.size);
    this.steps = new GridSteps(board, 'both');
    this.overlaps = new Groups(terminals.length);
    this.touching = new Groups(terminals.length);
    this.queue = new Buckets().reset(bucketWidth(board), false);
    terminals.forEach((terminal, position) => {
      this.seed(terminal, position);
    });
    while (this.advance());
  }

  /** Whether the places can all be joined. */
  get joined(): boolean {
    return this.touching.count === 1;
  }

  /** True of every cell on a best network. */
  isVisited(cell: number): boolean {
    return (this.marks[cell] & VISITED) !== 0;
  }

  toll(cell: number): number {
    return this.marks[cell] & WAIVED ? 0 : this.board.toll(cell);
  }

  /** Of the step between two neighbours. */
  travel(from: number, to: number): number {
    return this.steps.travels[this.steps.find(from, to)];
  }

  /** The cells from `start` back to its place. */
  walkHome(start: number): number[] {
    const walk: number[] = [];
    for (let cell = start; cell >= 0; cell = parentOf(this.board.shape, cell, this.marks[cell], this.linked))
      walk.push(cell);
    return walk;
  }

  /** A step that has been seen from its other end is not wanted again. */
  wants(_: number, next: number): boolean {
    return !(
      this.marks[next] & CLOSED &&
      this.owners[next] === this.owner &&
      this.costs[next] <= this.leaving
    );
  }

  private seed({ cells, outside }: Terminal, position: number): void {
    for (const cell of cells) {
      if (!outside) this.marks[cell] = WAIVED;
      if (this.owners[cell] > 0) {
        this.overlaps.merge(this.owners[cell] - 1, position);
        this.touching.merge(this.owners[cell] - 1, position);
      } else {
        this.owners[cell] = position + 1;
        this.queue.seed(0, cell);
      }
    }
  }

  /** Expands a batch of cells, and returns whether to go on. One long loop would never be fully compiled. */
  private advance(): boolean {
    const { queue, marks } = this;
    for (let count = 0; count < 1024; count++) {
      const cell = queue.pop();
      if (cell < 0 || (this.joined && queue.bound > tieLimit(this.touchingCost / 2))) return false;
      if (!(marks[cell] & CLOSED)) this.expand(cell);
    }
    return true;
  }

  private expand(cell: number): void {
    const { steps, costs, owners, marks, grain } = this;
    const toll = this.toll(cell);
    if (!(marks[cell] & VISITED)) this.visit(cell, toll);
    marks[cell] |= CLOSED | VISITED;
    const owner = owners[cell];
    const leaving = costs[cell] + toll;
    this.owner = owner;
    this.leaving = leaving;
    const count = steps.list(cell, this);
    for (let step = 0; step < count; step++) {
      const next = steps.cells[step];
      const travel = steps.travels[step];
      const cost = leaving + travel;
      if (cost === Infinity) continue;
      if (travel > 0 && grain.exact) grain.add(travel);
      if (owners[next] === 0 || cost < costs[next]) {
        costs[next] = cost;
        owners[next] = owner;
        marks[next] = (marks[next] & VISITED) | markOfStep(steps.slots[step], cell, next, this.linked);
        this.queue.push(cost, next);
      } else if (owners[next] !== owner && marks[next] & CLOSED) {
        this.noteBorder(cell, next, cost + this.toll(next) + costs[next]);
      }
    }
  }

  private noteBorder(cell: number, next: number, route: number): void {
    if (route === Infinity) return;
    this.borders.push(cell);
    this.borders.push(next);
    if (this.touching.merge(this.owners[cell] - 1, this.owners[next] - 1)) this.touchingCost += route;
  }

  private visit(cell: number, toll: number): void {
    const { extent } = this;
    extent.count++;
    extent.from = Math.min(extent.from, cell);
    extent.to = Math.max(extent.to, cell);
    this.highestToll = Math.max(this.highestToll, toll);
    this.grain.add(toll);
  }
}
