import type { Shape } from '../../grid/shape.js';
import type { Strips } from '../../grid/strips.js';
import type { Costs, Tree } from '../search.js';
import { REACHED } from './marks.js';
import { type LinkedParents, parentOf } from './parents.js';

/** A cost and a mark for each cell, in strips. A cost counts only where the mark says so. */
export class MarkedCosts implements Costs, Tree {
  readonly tree: Tree = this;
  readonly strips: Strips;

  /** The arrays hold every row of every strip or, so that a small field stays small, those that begin at `rows`. */
  constructor(
    protected readonly shape: Shape,
    public costs: Float64Array,
    public marks: Uint8Array,
    public linked: LinkedParents,
    private readonly rows: Int32Array | null = null,
  ) {
    this.strips = shape.strips;
  }

  at(cell: number): number {
    const index = this.find(cell);
    return index < 0 ? Infinity : this.atIndex(index);
  }

  atIndex(index: number): number {
    return this.marks[index] & REACHED ? this.costs[index] : Infinity;
  }

  previous(cell: number): number {
    const index = this.find(cell);
    return index < 0 ? -1 : parentOf(this.shape, cell, this.marks[index], this.linked);
  }

  get parts(): number {
    return this.rows?.length ?? this.strips.size / this.strips.row;
  }

  forEach(visit: (cell: number, cost: number) => void, from = 0, to = this.parts): void {
    const { strips, costs, marks, rows } = this;
    const columns = Math.min(strips.columns, strips.row);
    for (let rank = from; rank < to; rank++) {
      const start = rank * strips.row;
      const first = strips.cellAt(rows === null ? start : rows[rank]);
      for (let x = 0; x < columns; x++) if (marks[start + x] & REACHED) visit(first + x, costs[start + x]);
    }
  }

  toArray(): Float64Array {
    const { shape } = this;
    const array = new Float64Array(shape.width * shape.height);
    if (this.rows === null) {
      for (let top = 0; top < shape.height; top += BAND)
        this.copyRows(array, top * shape.width, top, Math.min(top + BAND, shape.height));
      return array;
    }
    array.fill(Infinity);
    this.forEach((cell, cost) => {
      array[shape.index(cell)] = cost;
    });
    return array;
  }

  readRow(y: number, row: Float64Array): void {
    const { shape } = this;
    if (this.rows === null) this.copyRows(row, 0, y, y + 1);
    else for (let x = 0; x < shape.width; x++) row[x] = this.at(shape.cell(x, y));
  }

  private copyRows(array: Float64Array, start: number, top: number, bottom: number): void {
    const { strips } = this;
    const { width } = this.shape;
    for (let left = 0, right = strips.columns - 1; left < width; left = right, right += strips.columns) {
      const count = Math.min(right, width) - left;
      for (let y = top; y < bottom; y++) {
        const from = strips.indexAt(left + 1, y + 1);
        const to = start + (y - top) * width + left;
        for (let x = 0; x < count; x++) array[(to + x) | 0] = this.atIndex((from + x) | 0);
      }
    }
  }

  /** Below 0 for a cell that the arrays do not hold. */
  private find(cell: number): number {
    const { rows, strips } = this;
    const index = strips.indexOf(cell);
    if (rows === null) return index;
    const start = index - (index % strips.row);
    let low = 0;
    let high = rows.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (rows[middle] < start) low = middle + 1;
      else high = middle;
    }
    return low < rows.length && rows[low] === start ? low * strips.row + index - start : -1;
  }
}

/** The rows that are turned from strips into one array at a time, few enough for the cache. */
const BAND = 32;
