import type { Shape } from '../../grid/shape.js';
import { PagedIntegers } from '../../search/memory/paged-integers.js';
import type { IsFar } from './far.js';
import type { Side } from './side.js';

/**
 * The halves of via routes between one end and their via cells. They share most of their cells, so each cell's parent
 * and count are worked out once, when a walk first comes to it.
 */
export class ViaTree {
  readonly #own: Side;
  readonly #other: Side;
  /** Each cell's node, from 1. It is 0 for a cell that no walk has come to. */
  readonly #nodes: PagedIntegers;
  readonly #parents: number[] = [-1];
  /** By node: the result of `surplusTo`, and the test that it was counted by. */
  readonly #surpluses: number[] = [0];
  readonly #countedBy: (IsFar | null)[] = [null];

  constructor(shape: Shape, own: Side, other: Side) {
    this.#nodes = new PagedIntegers(shape);
    this.#own = own;
    this.#other = other;
  }

  /** -1 at the end. */
  parentOf(cell: number): number {
    return this.#parents[this.#nodeOf(cell)];
  }

  /** The cells from `cell` to the end. */
  walkFrom(cell: number): number[] {
    const cells: number[] = [];
    for (let next = cell; next >= 0; next = this.parentOf(next)) cells.push(next);
    return cells;
  }

  /** How many more of those cells are far than near. It is -Infinity if they go by way of the other end, which is a loop through that place. */
  surplusTo(cell: number, isFar: IsFar): number {
    const trail: number[] = [];
    let above = cell;
    for (; above >= 0 && this.#countedBy[this.#nodeOf(above)] !== isFar; above = this.parentOf(above))
      trail.push(above);
    let surplus = above < 0 ? 0 : this.#surpluses[this.#nodeOf(above)];
    for (const below of trail.reverse()) {
      if (this.#other.has(above)) surplus = -Infinity;
      surplus += isFar(below) ? 1 : -1;
      const node = this.#nodeOf(below);
      this.#surpluses[node] = surplus;
      this.#countedBy[node] = isFar;
      above = below;
    }
    return surplus;
  }

  #nodeOf(cell: number): number {
    const known = this.#nodes.get(cell);
    if (known > 0) return known;
    const node = this.#parents.length;
    this.#nodes.set(cell, node);
    this.#parents.push(this.#own.parentOf(cell, this.#other));
    this.#surpluses.push(0);
    this.#countedBy.push(null);
    return node;
  }
}
