import { type Board, SOLID, TOLL_BITS } from '../../grid/board.js';
import type { Sources } from '../../grid/places.js';
import { DenseCosts } from '../costs.js';
import { doubled } from '../grow.js';
import { SOURCE, STEPPED } from '../marks.js';
import type { Costs, Query, Sweep } from '../search.js';
import { areWhole, sortedSources } from '../sources.js';

/** More than the dearest step. */
const RING = 128;

/** What every step costs besides its toll, or NaN if that is not the same for all. */
function evenTravel({ census, shape }: Board): number {
  const even = census.frictionless || (census.evenFriction && shape.square);
  return even ? census.leastFriction * shape.leastWidth : Number.NaN;
}

/** Whether `WholeSweep` can answer the query. */
export function costsAreSmallAndWhole(board: Board, query: Query): boolean {
  const travel = evenTravel(board);
  const small = board.census.wide === 0 && Number.isInteger(travel) && travel < RING - TOLL_BITS;
  return small && board.shape.moves === 4 && areWhole(query.sources);
}

/**
 * Dial's algorithm at its plainest, for a field in which every way into a cell costs the same small
 * whole number. The first touch is then final, so no costs are compared.
 */
export class WholeSweep implements Sweep {
  private readonly labels: Float64Array;
  private readonly marks: Uint8Array;
  /** The cells that cost `c` are in the list at `c % RING`. */
  private readonly lists: Int32Array[] = Array.from({ length: RING }, () => new Int32Array(16));
  private readonly counts = new Int32Array(RING);
  private readonly travel: number;
  private readonly sources: Sources;
  private fed = 0;
  private cost = 0;
  /** How many empty buckets have gone by in a row. */
  private idle = RING;

  constructor(
    private readonly board: Board,
    private readonly query: Query,
  ) {
    this.labels = new Float64Array(board.shape.size);
    this.marks = new Uint8Array(board.shape.size);
    this.travel = evenTravel(board);
    this.sources = sortedSources(query.sources, query.limit);
  }

  advance(work: number): boolean {
    const { counts, sources } = this;
    for (let done = 0; done < work; this.cost++) {
      if (this.idle === RING) {
        if (this.fed === sources.cells.length) return true;
        this.cost = sources.costs[this.fed];
      }
      const slot = this.cost % RING;
      for (; sources.costs[this.fed] === this.cost; this.fed++) this.addSource(sources.cells[this.fed], slot);
      this.idle = counts[slot] === 0 ? Math.min(RING, this.idle + 1) : 0;
      done += this.expand(slot | 0, this.cost);
    }
    return false;
  }

  costs(): Costs {
    return new DenseCosts(this.board.shape, this.labels, this.marks);
  }

  private addSource(cell: number, slot: number): void {
    if (this.marks[cell] !== 0 && this.labels[cell] <= this.cost) return;
    this.marks[cell] = SOURCE;
    this.labels[cell] = this.cost;
    this.append(slot, cell);
  }

  /** Expands a bucket, with the cells that free steps add to it, and returns how many there were. */
  private expand(slot: number, cost: number): number {
    const { marks, counts } = this;
    const { stride } = this.board.shape;
    let index = 0;
    for (; index < counts[slot]; index++) {
      const cell = this.lists[slot][index];
      if (marks[cell + 1] === 0) this.enter(cell + 1, 0, slot, cost);
      if (marks[cell - 1] === 0) this.enter(cell - 1, 1, slot, cost);
      if (marks[cell + stride] === 0) this.enter(cell + stride, 2, slot, cost);
      if (marks[cell - stride] === 0) this.enter(cell - stride, 3, slot, cost);
    }
    counts[slot] = 0;
    return index;
  }

  private enter(cell: number, direction: number, slot: number, cost: number): void {
    const code = this.board.codes[cell];
    const step = (code & TOLL_BITS) + this.travel;
    if (code >= SOLID || cost + step > this.query.limit) return;
    this.marks[cell] = STEPPED | direction;
    this.labels[cell] = cost + step;
    this.append((slot + step) & (RING - 1), cell);
  }

  private append(slot: number, cell: number): void {
    const count = this.counts[slot]++;
    if (count === this.lists[slot].length) this.lists[slot] = doubled(this.lists[slot]);
    this.lists[slot][count] = cell;
  }
}
