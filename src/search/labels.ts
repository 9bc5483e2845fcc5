import type { Shape } from '../grid/shape.js';
import { DenseCosts, SparseCosts } from './costs.js';
import { cameFrom, isReached } from './marks.js';
import { perBoard } from './per-board.js';
import type { Costs } from './search.js';

/**
 * The best cost found so far for each cell, reused from search to search. A cost counts only where
 * the cell's mark says so, which lets a search start and end without a pass over the whole grid.
 */
export class Labels {
  costs: Float64Array;
  marks: Uint8Array;
  /** The marked cells. When `count` runs past the end, there are enough to justify a whole pass. */
  private readonly touched: Int32Array;
  private count = 0;

  constructor(private readonly shape: Shape) {
    this.costs = new Float64Array(shape.size);
    this.marks = new Uint8Array(shape.size);
    this.touched = new Int32Array(shape.size >> 4);
  }

  /** To be called when a cell gets its first mark. */
  touch(cell: number): void {
    if (this.count < this.touched.length) this.touched[this.count] = cell;
    this.count++;
  }

  at(cell: number): number {
    return isReached(this.marks[cell]) ? this.costs[cell] : Infinity;
  }

  previous(cell: number): number {
    return cameFrom(this.shape, cell, this.marks[cell]);
  }

  clear(): this {
    const { marks, touched, count } = this;
    if (count > touched.length) marks.fill(0);
    else for (let index = 0; index < count; index++) marks[touched[index]] = 0;
    this.count = 0;
    return this;
  }

  /** The labels for keeping: a copy where they are few, and otherwise the arrays themselves. */
  keep(): Costs {
    const { shape, costs, marks, touched, count } = this;
    if (count <= touched.length) return new SparseCosts(shape, touched.slice(0, count), costs, marks);
    this.costs = new Float64Array(shape.size);
    this.marks = new Uint8Array(shape.size);
    this.count = 0;
    return new DenseCosts(shape, costs, marks);
  }
}

/** A board's labels, as the last search left them. */
export const labelsOf = /* @__PURE__ */ perBoard((board) => new Labels(board.shape));
