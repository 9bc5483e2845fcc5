import { doubled } from '../../base/grow.js';

/** A growing list of 32-bit integers. Only the first `length` of `items` count. */
export class IntList {
  items = new Int32Array(16);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) this.items = doubled(this.items);
    this.items[this.length++] = item;
  }

  /** The items, without a copy. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}
