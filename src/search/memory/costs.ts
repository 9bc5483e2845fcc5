import type { Shape } from '../../grid/shape.js';
import type { Costs, Tree } from '../search.js';
import { REACHED, SLOT, STEPPED } from './marks.js';

/** A search's memory is cleared and kept in blocks, each of `2 ** BLOCK_BITS` cells that follow one another. */
export const BLOCK_BITS = 4;
export const BLOCK: number = 2 ** BLOCK_BITS;

/** A cost and a mark for each cell. A cost counts only where the mark says so. */
export class MarkedCosts implements Costs, Tree {
  readonly tree: Tree = this;

  /** The arrays hold every cell or, so that a small field stays small, only the ascending `blocks`. */
  constructor(
    protected readonly shape: Shape,
    public costs: Float64Array,
    public marks: Uint8Array,
    private readonly blocks: Int32Array | null = null,
  ) {}

  at(cell: number): number {
    const index = this.indexOf(cell);
    return index >= 0 && this.marks[index] & REACHED ? this.costs[index] : Infinity;
  }

  previous(cell: number): number {
    const index = this.indexOf(cell);
    const mark = index < 0 ? 0 : this.marks[index];
    return mark & STEPPED ? cell - this.shape.offsets[mark & SLOT] : -1;
  }

  forEach(visit: (cell: number, cost: number) => void): void {
    const { costs, marks, blocks } = this;
    for (let index = 0; index < marks.length; index++) {
      if ((marks[index] & REACHED) === 0) continue;
      visit(blocks === null ? index : BLOCK * blocks[index >> BLOCK_BITS] + (index % BLOCK), costs[index]);
    }
  }

  toArray(): Float64Array {
    const { shape, costs, marks } = this;
    const { width, height } = shape;
    const rows = new Float64Array(width * height);
    if (this.blocks !== null) {
      rows.fill(Infinity);
      this.forEach((cell, cost) => {
        rows[shape.index(cell)] = cost;
      });
      return rows;
    }
    for (let y = 0; y < height; y++) copyReached(costs, marks, shape.cell(0, y), rows, y * width, width);
    return rows;
  }

  /** Below 0 for a cell that the arrays do not hold. */
  private indexOf(cell: number): number {
    const { blocks } = this;
    if (blocks === null) return cell;
    const block = cell >> BLOCK_BITS;
    let low = 0;
    let high = blocks.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (blocks[middle] < block) low = middle + 1;
      else high = middle;
    }
    return low < blocks.length && blocks[low] === block ? BLOCK * low + (cell % BLOCK) : -1;
  }
}

function copyReached(
  costs: Float64Array,
  marks: Uint8Array,
  first: number,
  rows: Float64Array,
  start: number,
  count: number,
): void {
  for (let x = 0; x < count; x++) rows[start + x] = marks[first + x] & REACHED ? costs[first + x] : Infinity;
}
