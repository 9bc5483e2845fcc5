import { IN_PAGE, PAGE_BITS } from '../../grid/codes.js';
import type { Shape } from '../../grid/shape.js';
import type { Costs } from '../search.js';

/** The costs of an earlier search, with some pages replaced. It shares the rest, and never writes to what it shares. */
export class PatchedCosts implements Costs {
  private readonly base: Costs;
  /** By page. And the numbers of the pages that have one. */
  private readonly patches: (Float64Array | undefined)[];
  private readonly patched: number[];
  /** The patches that it has made itself. */
  private readonly own = new Set<number>();

  constructor(
    private readonly shape: Shape,
    before: Costs,
  ) {
    const isPatched = before instanceof PatchedCosts;
    this.base = isPatched ? before.base : before;
    this.patches = isPatched ? before.patches.slice() : new Array(shape.tableLength).fill(undefined);
    this.patched = isPatched ? before.patched.slice() : [];
  }

  at(cell: number): number {
    const patch = this.patches[cell >> PAGE_BITS];
    return patch === undefined ? this.base.at(cell) : patch[cell & IN_PAGE];
  }

  set(cell: number, cost: number): void {
    const page = cell >> PAGE_BITS;
    if (!this.own.has(page)) {
      this.own.add(page);
      if (this.patches[page] === undefined) this.patched.push(page);
      this.patches[page] = this.patches[page]?.slice() ?? this.readPage(page);
    }
    (this.patches[page] as Float64Array)[cell & IN_PAGE] = cost;
  }

  get extent(): number {
    return this.base.extent;
  }

  forEach(visit: (cell: number, cost: number) => void): void {
    const { base, patches } = this;
    base.forEach((cell, cost) => {
      if (patches[cell >> PAGE_BITS] === undefined) visit(cell, cost);
    });
    for (const page of this.patched) {
      patches[page]?.forEach((cost, place) => {
        if (cost < Infinity) visit((page << PAGE_BITS) + place, cost);
      });
    }
  }

  readRows(top: number, bottom: number, array: Float64Array, offset: number): void {
    const { shape } = this;
    this.base.readRows(top, bottom, array, offset);
    for (let line = top; line < bottom; line++) {
      for (let x = 0; x < shape.width; x += shape.runFrom(x)) {
        const first = shape.cellOnLine(x, line);
        const patch = this.patches[first >> PAGE_BITS];
        const start = offset + (line - top) * shape.width + x;
        for (let rank = shape.runFrom(x) - 1; patch !== undefined && rank >= 0; rank--)
          array[start + rank] = patch[(first & IN_PAGE) + rank];
      }
    }
  }

  private readPage(page: number): Float64Array {
    const { shape, base } = this;
    const costs = new Float64Array(shape.pageLength).fill(Infinity);
    const { left, right, top, bottom } = shape.boxOfPage(page);
    for (let y = top; y < bottom; y++) {
      const first = shape.cellRound(left, y, page << PAGE_BITS);
      for (let cell = first; cell < first + right - left; cell++) costs[cell & IN_PAGE] = base.at(cell);
    }
    return costs;
  }
}
