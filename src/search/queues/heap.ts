import { doubled } from '../../base/grow.js';
import type { Queue } from './queue.js';

/** A binary heap: Dijkstra's queue for any costs. O(log size) to push and to pop. */
export class Heap implements Queue {
  bound = -Infinity;
  size = 0;
  /** Entry `i` has its children at `2i + 1` and `2i + 2`, and no key above theirs. */
  keys = new Float64Array(8);
  cells = new Int32Array(8);

  seed(key: number, cell: number): void {
    this.push(key, cell);
  }

  push(key: number, cell: number): void {
    if (this.size === this.keys.length) {
      this.keys = doubled(this.keys);
      this.cells = doubled(this.cells);
    }
    const { keys, cells } = this;
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[hole] = keys[parent];
      cells[hole] = cells[parent];
      hole = parent;
    }
    keys[hole] = key;
    cells[hole] = cell;
  }

  pop(): number {
    if (this.size === 0) return -1;
    const { keys, cells } = this;
    const first = cells[0];
    this.bound = keys[0];
    const last = --this.size;
    const key = keys[last];
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      // Reading slot `last` is harmless: it holds `key`, which ends the descent.
      child += +(keys[child + 1] < keys[child]);
      if (key <= keys[child]) break;
      keys[hole] = keys[child];
      cells[hole] = cells[child];
      hole = child;
    }
    keys[hole] = key;
    cells[hole] = cells[last];
    return first;
  }
}
