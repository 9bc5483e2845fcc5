import { doubled } from '../../base/grow.js';
import type { Queue } from './queue.js';

/**
 * The queue of 0-1 BFS: a free step goes to the front and a step of 1 to the back, which keeps the
 * deque sorted with no comparisons. O(1) to push and to pop.
 *
 * Sources wait in a list of their own until the search reaches their cost. Loaded at the start, a
 * dear one would sit ahead of cheaper cells, and an early exit would give a wrong answer.
 */
export class Deque implements Queue {
  bound = -Infinity;
  /** A ring: `size` entries from `head`, wrapping at a power of two. */
  keys = new Float64Array(16);
  cells = new Int32Array(16);
  head = 0;
  size = 0;
  private readonly sources: { key: number; cell: number }[] = [];
  private fed = 0;

  seed(key: number, cell: number): void {
    this.sources.push({ key, cell });
  }

  push(key: number, cell: number): void {
    if (this.size === this.cells.length) this.grow();
    const mask = this.cells.length - 1;
    let slot = (this.head + this.size++) & mask;
    if (key === this.bound) slot = this.head = (this.head - 1) & mask;
    this.keys[slot] = key;
    this.cells[slot] = cell;
  }

  pop(): number {
    const { head, fed, sources } = this;
    if (fed === 0) sources.sort((a, b) => a.key - b.key);
    if (fed < sources.length && (this.size === 0 || sources[fed].key <= this.keys[head])) {
      this.bound = sources[fed].key;
      return sources[this.fed++].cell;
    }
    if (this.size === 0) return -1;
    this.size--;
    this.head = (head + 1) & (this.cells.length - 1);
    this.bound = this.keys[head];
    return this.cells[head];
  }

  /** The entries that had wrapped round move to just past the old end. */
  private grow(): void {
    this.keys = doubled(this.keys).copyWithin(this.size, 0, this.head);
    this.cells = doubled(this.cells).copyWithin(this.size, 0, this.head);
  }
}
