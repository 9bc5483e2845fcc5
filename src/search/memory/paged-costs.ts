import { IN_PAGE, PAGE_BITS } from '../../grid/codes.js';
import type { Shape } from '../../grid/shape.js';
import type { Costs } from '../search.js';

/**
 * A cost for each cell of some pages, in one pool. The table gives where each page begins there. Those that are not in
 * use all begin at 0, where every cost is Infinity.
 */
export class PagedCosts implements Costs {
  /** The table's first entry is for the page `firstPage`, so that a small field stays small. */
  constructor(
    protected readonly shape: Shape,
    readonly table: Int32Array,
    public costs: Float64Array,
    private readonly firstPage = 0,
  ) {}

  at(cell: number): number {
    return this.costs[this.startOf(cell >> PAGE_BITS) + (cell & IN_PAGE)];
  }

  get parts(): number {
    return this.table.length;
  }

  forEach(visit: (cell: number, cost: number) => void, from = 0, to = this.parts): void {
    const { costs, table, shape } = this;
    for (let rank = from; rank < to; rank++) {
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
    const { width } = shape;
    // A page at a time, which reads the pool in order.
    for (let y = top, rows = 0; y < bottom; y += rows) {
      rows = Math.min(bottom - y, shape.pageHeight - shape.rowInPage(shape.cell(0, y)));
      for (let x = 0, count = 0; x < width; x += count) {
        const cell = shape.cell(x, y);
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
