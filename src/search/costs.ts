import type { Shape } from '../grid/shape.js';
import { cameFrom, isReached } from './marks.js';
import type { Costs, Tree } from './search.js';

/** A cost and a mark for every cell. */
export class DenseCosts implements Costs, Tree {
  readonly tree: Tree = this;

  constructor(
    private readonly shape: Shape,
    private readonly costs: Int32Array | Float64Array,
    private readonly marks: Uint8Array,
  ) {}

  at(cell: number): number {
    return isReached(this.marks[cell]) ? this.costs[cell] : Infinity;
  }

  leastAt(cells: readonly number[]): number {
    return cells.reduce((least, cell) => Math.min(least, this.at(cell)), Infinity);
  }

  forEach(visit: (cell: number, cost: number) => void): void {
    const { costs, marks } = this;
    for (let cell = 0; cell < marks.length; cell++) if (isReached(marks[cell])) visit(cell, costs[cell]);
  }

  toArray(): Float64Array {
    const { width, height } = this.shape;
    const rows = new Float64Array(width * height);
    for (let y = 0; y < height; y++) {
      const first = this.shape.cell(0, y);
      for (let x = 0; x < width; x++) rows[y * width + x] = this.at(first + x);
    }
    return rows;
  }

  previous(cell: number): number {
    return cameFrom(this.shape, cell, this.marks[cell]);
  }
}

/** Only the reached cells, sorted, so that a small field on a large grid stays small. */
export class SparseCosts implements Costs, Tree {
  readonly tree: Tree = this;
  private readonly costs: Float64Array;
  private readonly marks: Uint8Array;

  /** Takes `cells` for its own, and copies their entries from `costs` and `marks`. */
  constructor(
    private readonly shape: Shape,
    private readonly cells: Int32Array,
    costs: Float64Array,
    marks: Uint8Array,
  ) {
    cells.sort();
    this.costs = new Float64Array(cells.length);
    this.marks = new Uint8Array(cells.length);
    for (let rank = 0; rank < cells.length; rank++) {
      this.costs[rank] = costs[cells[rank]];
      this.marks[rank] = marks[cells[rank]];
    }
  }

  at(cell: number): number {
    const rank = this.rank(cell);
    return rank < 0 ? Infinity : this.costs[rank];
  }

  forEach(visit: (cell: number, cost: number) => void): void {
    for (let rank = 0; rank < this.cells.length; rank++) visit(this.cells[rank], this.costs[rank]);
  }

  toArray(): Float64Array {
    const { shape } = this;
    const rows = new Float64Array(shape.width * shape.height).fill(Infinity);
    this.forEach((cell, cost) => {
      rows[shape.index(cell)] = cost;
    });
    return rows;
  }

  previous(cell: number): number {
    const rank = this.rank(cell);
    return rank < 0 ? -1 : cameFrom(this.shape, cell, this.marks[rank]);
  }

  private rank(cell: number): number {
    let low = 0;
    let high = this.cells.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.cells[middle] < cell) low = middle + 1;
      else high = middle;
    }
    return this.cells[low] === cell ? low : -1;
  }
}
