import { type Board, TOLL_BITS } from '../../grid/board.js';
import type { Sources } from '../../grid/places.js';
import { DenseCosts } from '../costs.js';
import { SOURCE, STEPPED, UNSEEN } from '../marks.js';
import type { Query, Search } from '../search.js';
import { shortestWalk } from '../shortest-walk.js';
import { areWhole, sortedSources } from '../sources.js';
import { ChunkLists } from './chunk-lists.js';

/** More than the dearest step. */
const RING = 128;

/** Whether `WholeSweep` can answer the query. */
export function costsAreSmallAndWhole(board: Board, query: Query): boolean {
  const travel = board.evenTravel;
  const small = board.census.wide === 0 && Number.isInteger(travel) && travel < RING - TOLL_BITS;
  return small && board.shape.moves === 4 && areWhole(query.sources);
}

/**
 * Dial's algorithm at its plainest, for a board on which every way into a cell costs the same small
 * whole number. The first touch is then final, so no costs are compared.
 */
export class WholeSweep implements Search {
  cost = Infinity;
  /** 32 bits where they are enough, which is quicker. */
  private readonly labels: Int32Array | Float64Array;
  private readonly marks: Uint8Array;
  private readonly found: DenseCosts;
  /** The cells that cost `c` are in the list at `c % RING`. */
  private readonly lists = new ChunkLists(RING);
  private readonly travel: number;
  private readonly sources: Sources;
  private fed = 0;
  /** The cost to expand next, and how many empty buckets have come before it in a row. */
  private level = 0;
  private idle = RING;

  constructor(
    private readonly board: Board,
    private readonly query: Query,
  ) {
    this.sources = sortedSources(query.sources, query.limit);
    const most = (this.sources.costs.at(-1) ?? 0) + RING * board.census.open;
    this.labels = new (most < 2 ** 31 ? Int32Array : Float64Array)(board.shape.size);
    this.marks = tollMarks(board);
    this.found = new DenseCosts(board.shape, this.labels, this.marks);
    this.travel = board.evenTravel;
  }

  advance(work: number): boolean {
    const { targets } = this.query;
    for (let done = 0; done < work; ) {
      // Looking at the targets takes a small share of the time, however many they are.
      const due = done + 1024 + 16 * targets.length;
      let over = false;
      while (done < due && !over) {
        over = !this.feed();
        if (!over) done += this.expand(this.level % RING);
      }
      if (this.level > this.query.limit) this.forgetWaiting();
      const least = this.found.leastAt(targets);
      if (over || least < this.level || this.level > this.query.limit) {
        this.cost = least;
        return true;
      }
    }
    return false;
  }

  path(): number[] {
    return shortestWalk(this.board, this.found, this.query.sources, this.query.targets, this.cost);
  }

  costs(): DenseCosts {
    return this.found;
  }

  /** Adds the sources that are due, skipping ahead to them if nothing else waits. False if nothing is left. */
  private feed(): boolean {
    const { lists } = this;
    const { cells, costs } = this.sources;
    if (this.level > this.query.limit) return false;
    if (this.idle >= RING) {
      if (this.fed === cells.length) return false;
      this.level = costs[this.fed];
    }
    const bucket = this.level % RING;
    for (; this.fed < cells.length && costs[this.fed] === this.level; this.fed++) {
      const cell = cells[this.fed];
      if (this.found.at(cell) <= this.level) continue;
      this.marks[cell] = SOURCE;
      this.labels[cell] = this.level;
      lists.reserve();
      lists.add(bucket, cell);
    }
    this.idle = lists.heads[bucket] === lists.tails[bucket] ? this.idle + 1 : 0;
    return true;
  }

  /** The cells that still wait were touched, but cost more than the limit. */
  private forgetWaiting(): void {
    const { labels, marks } = this;
    const { limit } = this.query;
    for (let cell = 0; cell < marks.length; cell++) if (labels[cell] > limit) marks[cell] = 0;
  }

  /** Expands a bucket, with the cells that free steps add to it, and returns how many there were. */
  private expand(bucket: number): number {
    const { lists } = this;
    let count = 0;
    while (lists.heads[bucket] !== lists.tails[bucket]) {
      const head = lists.heads[bucket];
      const end = lists.runEnd(bucket);
      lists.reserve();
      this.expandRun(head, end, (bucket + this.travel) | 0, this.level + this.travel);
      lists.dropRun(bucket, end);
      count += end - head;
    }
    this.level++;
    return count;
  }

  /**
   * Expands a run of the pool. A neighbour with no toll goes to `bucket`, at `cost`. The four directions
   * are written out, because a loop or a helper here takes a quarter longer.
   */
  private expandRun(head: number, end: number, bucket: number, cost: number): void {
    const { marks, labels, lists } = this;
    const { pool } = lists;
    const stride = this.board.shape.stride | 0;
    for (let position = head; position < end; position++) {
      const cell = pool[position];
      const east = marks[cell + 1] - UNSEEN;
      if (east >= 0) {
        marks[cell + 1] = STEPPED | 0;
        labels[cell + 1] = cost + east;
        lists.add((bucket + east) & (RING - 1), cell + 1);
      }
      const west = marks[cell - 1] - UNSEEN;
      if (west >= 0) {
        marks[cell - 1] = STEPPED | 1;
        labels[cell - 1] = cost + west;
        lists.add((bucket + west) & (RING - 1), cell - 1);
      }
      const south = marks[cell + stride] - UNSEEN;
      if (south >= 0) {
        marks[cell + stride] = STEPPED | 2;
        labels[cell + stride] = cost + south;
        lists.add((bucket + south) & (RING - 1), cell + stride);
      }
      const north = marks[cell - stride] - UNSEEN;
      if (north >= 0) {
        marks[cell - stride] = STEPPED | 3;
        labels[cell - stride] = cost + north;
        lists.add((bucket + north) & (RING - 1), cell - stride);
      }
    }
  }
}

/** Each open cell's toll, as an `UNSEEN` mark, so that one look at a neighbour tells all. Four cells at a time. */
function tollMarks({ codes }: Board): Uint8Array {
  const words = new Int32Array((codes.length + 3) >> 2);
  const marks = new Uint8Array(words.buffer, 0, codes.length);
  marks.set(codes);
  for (let index = 0; index < words.length; index++) {
    const open = Math.imul((~words[index] >>> 7) & 0x01010101, 0xff);
    words[index] = (words[index] | (UNSEEN * 0x01010101)) & open;
  }
  return marks;
}
