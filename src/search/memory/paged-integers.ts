import { IN_PAGE, PAGE_BITS } from '../../grid/codes.js';

/** A whole number for each cell, 0 at first. It takes memory only for the pages that are written. */
export class PagedIntegers {
  private readonly pages = new Map<number, Int32Array>();
  /** The page that was used last, since the next cell is mostly in it too. */
  private lastNumber = -1;
  private last: Int32Array | undefined;

  get(cell: number): number {
    return this.pageOf(cell)?.[cell & IN_PAGE] ?? 0;
  }

  set(cell: number, value: number): void {
    let page = this.pageOf(cell);
    if (page === undefined) {
      page = new Int32Array(IN_PAGE + 1);
      this.pages.set(cell >> PAGE_BITS, page);
      this.last = page;
    }
    page[cell & IN_PAGE] = value;
  }

  private pageOf(cell: number): Int32Array | undefined {
    if (cell >> PAGE_BITS !== this.lastNumber) {
      this.lastNumber = cell >> PAGE_BITS;
      this.last = this.pages.get(this.lastNumber);
    }
    return this.last;
  }
}
