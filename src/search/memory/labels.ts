import { inSlices, type Job, QUANTUM } from '../../base/job.js';
import type { Shape } from '../../grid/shape.js';
import type { Costs } from '../search.js';
import { MarkedCosts } from './costs.js';

/** Entries in a page, as a power of two. */
const PAGE_BITS = 8;
export const PAGE: number = 1 << PAGE_BITS;

export type Arrays = Pick<MarkedCosts, 'costs' | 'marks'>;
export const NO_ARRAYS: Arrays = { costs: new Float64Array(0), marks: new Uint8Array(0) };

export function newArrays({ strips }: Shape): Arrays {
  const size = PAGE * Math.ceil(strips.size / PAGE);
  return { costs: new Float64Array(size), marks: new Uint8Array(size) };
}

/**
 * The best cost found so far for each cell, reused from search to search. It lists the pages that are
 * in use, which lets a search start and end without a pass over the whole grid.
 */
export class Labels extends MarkedCosts {
  private readonly isTouched: Uint8Array;
  private readonly touched: Int32Array;
  private count = 0;

  constructor(shape: Shape, { costs, marks }: Arrays = newArrays(shape)) {
    super(shape, costs, marks, new Map());
    const pages = Math.ceil(shape.strips.size / PAGE);
    this.isTouched = new Uint8Array(pages);
    this.touched = new Int32Array(pages);
  }

  /** About how many cells are in the pages that are in use. */
  get extent(): number {
    return PAGE * this.count;
  }

  /** Those pages. */
  protected get pages(): Int32Array {
    return this.touched.subarray(0, this.count);
  }

  /** To be called before the entry at `index` gets its first mark. */
  touch(index: number): void {
    const page = index >> PAGE_BITS;
    if (this.isTouched[page] === 1) return;
    this.isTouched[page] = 1;
    this.touched[this.count++] = page;
  }

  clear(): this {
    this.clearPages(this.count);
    if (this.linked.size > 0) this.linked.clear();
    return this;
  }

  /** Does all but the last slice of `clear`. */
  *clearMost(): Job<void> {
    while (this.count > 2 * QUANTUM) {
      this.clearPages(2 * QUANTUM);
      yield;
    }
  }

  /** The labels for keeping: a copy where they are few, and otherwise the arrays themselves. */
  *keep(): Job<Costs> {
    const { shape, strips, linked } = this;
    this.linked = new Map();
    if (4 * this.count > this.touched.length) {
      const { costs, marks } = this;
      Object.assign(this, newArrays(shape));
      this.isTouched.fill(0);
      this.count = 0;
      return new MarkedCosts(shape, costs, marks, linked);
    }
    const rows = yield* this.markedRows();
    const keptCosts = new Float64Array(strips.row * rows.length);
    const keptMarks = new Uint8Array(strips.row * rows.length);
    yield* inSlices(rows.length, QUANTUM, (from, to) => {
      const { costs, marks } = this;
      for (let rank = from; rank < to; rank++) {
        for (let x = 0; x < strips.row; x++) {
          keptCosts[rank * strips.row + x] = costs[rows[rank] + x];
          keptMarks[rank * strips.row + x] = marks[rows[rank] + x];
        }
      }
    });
    return new MarkedCosts(shape, keptCosts, keptMarks, linked, rows);
  }

  /** The cells from `start` back to its source. */
  *wayBack(start: number): Job<number[]> {
    const cells: number[] = [];
    for (let cell = start; cell >= 0; cell = this.previous(cell)) {
      if (cells.push(cell) % (4 * QUANTUM) === 0) yield;
    }
    return cells;
  }

  private clearPages(pages: number): void {
    const { marks, touched, isTouched } = this;
    for (let done = 0; done < pages; done++) {
      const page = touched[--this.count];
      isTouched[page] = 0;
      marks.fill(0, PAGE * page, PAGE * (page + 1));
    }
  }

  /** Where the rows that hold a mark begin, ascending. */
  private *markedRows(): Job<Int32Array> {
    const { strips } = this;
    const columns = Math.min(strips.columns, strips.row);
    const pages = this.pages.sort();
    const rows: number[] = [];
    yield* inSlices(pages.length, QUANTUM / 4, (from, to) => {
      const { marks } = this;
      for (const page of pages.subarray(from, to)) {
        for (let start = page * PAGE; start < (page + 1) * PAGE; start += strips.row) {
          let x = 0;
          while (x < columns && marks[start + x] === 0) x++;
          if (x < columns) rows.push(start);
        }
      }
    });
    return new Int32Array(rows);
  }
}
