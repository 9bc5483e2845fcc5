import type { Shape } from '../../grid/shape.js';
import type { Costs } from '../search.js';
import { BLOCK, BLOCK_BITS, MarkedCosts } from './costs.js';
import { perWorkspace } from './workspace.js';

/**
 * The best cost found so far for each cell, reused from search to search. It lists the blocks that are
 * in use, which lets a search start and end without a pass over the whole grid.
 */
export class Labels extends MarkedCosts {
  private readonly isTouched: Uint8Array;
  private readonly touched: Int32Array;
  private count = 0;

  constructor(shape: Shape) {
    const blocks = Math.ceil(shape.size / BLOCK);
    super(shape, new Float64Array(BLOCK * blocks), new Uint8Array(BLOCK * blocks));
    this.isTouched = new Uint8Array(blocks);
    this.touched = new Int32Array(blocks);
  }

  /** To be called when a cell gets its first mark. */
  touch(cell: number): void {
    const block = cell >> BLOCK_BITS;
    if (this.isTouched[block] === 1) return;
    this.isTouched[block] = 1;
    this.touched[this.count++] = block;
  }

  /** The cells in the blocks that are in use. */
  get extent(): number {
    return BLOCK * this.count;
  }

  clear(): this {
    const { marks, touched, isTouched, count } = this;
    if (this.isCrowded) {
      marks.fill(0);
      isTouched.fill(0);
    } else {
      for (let rank = 0; rank < count; rank++) {
        const first = BLOCK * touched[rank];
        isTouched[touched[rank]] = 0;
        for (let cell = first; cell < first + BLOCK; cell++) marks[cell] = 0;
      }
    }
    this.count = 0;
    return this;
  }

  /** The labels for keeping: a copy where they are few, and otherwise the arrays themselves. */
  keep(): Costs {
    const { shape, costs, marks } = this;
    if (this.isCrowded) {
      this.costs = new Float64Array(costs.length);
      this.marks = new Uint8Array(marks.length);
      this.isTouched.fill(0);
      this.count = 0;
      return new MarkedCosts(shape, costs, marks);
    }
    const blocks = this.touched.slice(0, this.count).sort();
    const keptCosts = new Float64Array(BLOCK * blocks.length);
    const keptMarks = new Uint8Array(BLOCK * blocks.length);
    for (let index = 0; index < keptMarks.length; index++) {
      const cell = BLOCK * blocks[index >> BLOCK_BITS] + (index % BLOCK);
      keptCosts[index] = costs[cell];
      keptMarks[index] = marks[cell];
    }
    return new MarkedCosts(shape, keptCosts, keptMarks, blocks);
  }

  /** The cells from `start` back to its source. */
  wayBack(start: number): number[] {
    const cells: number[] = [];
    for (let cell = start; cell >= 0; cell = this.previous(cell)) cells.push(cell);
    return cells;
  }

  private get isCrowded(): boolean {
    return 4 * this.count > this.touched.length;
  }
}

/** A workspace's labels, as the last search left them. */
export const labelsOf = /* @__PURE__ */ perWorkspace(({ board }) => new Labels(board.shape));
