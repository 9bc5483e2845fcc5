import { grown } from '../../base/grow.js';
import { IN_PAGE, PAGE_BITS } from '../../grid/codes.js';
import type { Shape } from '../../grid/shape.js';

/** A whole number for each cell, 0 at first. It takes memory only for the pages that are written. */
export class PagedIntegers {
  /** Where each page begins in the pool. Those that were never written begin at 0. */
  private readonly table: Int32Array;
  private pool = new Int32Array(4 << PAGE_BITS);
  private end = 1 << PAGE_BITS;

  constructor({ pages }: Shape) {
    this.table = new Int32Array(pages);
  }

  get(cell: number): number {
    return this.pool[this.table[cell >> PAGE_BITS] + (cell & IN_PAGE)];
  }

  set(cell: number, value: number): void {
    const start = this.table[cell >> PAGE_BITS] || this.addPage(cell >> PAGE_BITS);
    this.pool[start + (cell & IN_PAGE)] = value;
  }

  private addPage(page: number): number {
    if (this.end === this.pool.length)
      this.pool = grown(this.pool, Math.min(4 * this.end, (this.table.length + 1) << PAGE_BITS));
    this.table[page] = this.end;
    this.end += 1 << PAGE_BITS;
    return this.table[page];
  }
}
