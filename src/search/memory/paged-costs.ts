import { IN_PAGE, PAGE_BITS } from '../../grid/codes.js';
import type { Shape } from '../../grid/shape.js';
import type { Costs } from '../search.js';
import type { Labels } from './labels.js';

const MOST_COPIED = 1024;

/**
 * A cost for each cell of some pages, in one pool. The table gives where each page begins there. Those that are not in
 * use all begin at 0, where every cost is Infinity.
 */
export class PagedCosts implements Costs {
  /** The table's first entry is for the page `firstPage`, so that a small field stays small. */
  constructor(
    private readonly shape: Shape,
    readonly table: Int32Array,
    readonly costs: Float64Array,
    readonly firstPage: number,
    readonly extent: number,
  ) {}

  at(cell: number): number {
    return this.costs[this.startOf(cell >> PAGE_BITS) + (cell & IN_PAGE)];
  }

  forEach(visit: (cell: number, cost: number) => void): void {
    const { costs, table, shape } = this;
    for (let rank = 0; rank < table.length; rank++) {
      const start = table[rank];
      const first = (this.firstPage + rank) << PAGE_BITS;
      for (let row = 0; start !== 0 && row < shape.pageLength; row += 1 << shape.columnBits) {
        for (let place = row; place < row + shape.pageWidth; place++)
          if (costs[start + place] < Infinity) visit(first + place, costs[start + place]);
      }
    }
  }

  readRows(top: number, bottom: number, array: Float64Array, offset: number): void {
    const { shape, costs } = this;
    const { width, height } = shape;
    // A page at a time, which reads the pool in order.
    for (let y = top, rows = 0; y < bottom; y += rows) {
      rows = Math.min(
        bottom - y,
        height - (y % height),
        shape.pageHeight - shape.rowInPage(shape.cellOnLine(0, y)),
      );
      for (let x = 0, count = 0; x < width; x += count) {
        const cell = shape.cellOnLine(x, y);
        const start = this.startOf(cell >> PAGE_BITS) + (cell & IN_PAGE);
        count = shape.runFrom(x);
        for (let row = 0; row < rows; row++) {
          const from = start + (row << shape.columnBits);
          const to = offset + (y + row - top) * width + x;
          for (let column = 0; column < count; column++)
            array[(to + column) | 0] = costs[(from + column) | 0];
        }
      }
    }
  }

  /** Where a page begins in the pool. */
  startOf(page: number): number {
    const rank = page - this.firstPage;
    return rank >= 0 && rank < this.table.length ? this.table[rank] : 0;
  }
}

/** A search's costs for keeping: a copy where they are few, and otherwise the pool itself, whose unwritten rest costs nothing. */
export function keptCosts(labels: Labels, shape: Shape): PagedCosts {
  const { costs, count, extent } = labels;
  let first = count > 0 ? shape.tableLength : 0;
  let last = 0;
  for (const page of labels.pages.subarray(0, count)) {
    first = Math.min(first, page);
    last = Math.max(last, page);
  }
  const table = labels.table.slice(first, last + 1);
  if (count < MOST_COPIED)
    return new PagedCosts(shape, table, costs.slice(0, (count + 1) * shape.pageLength), first, extent);
  labels.clear().makePool();
  return new PagedCosts(shape, table, costs, first, extent);
}
