import { doubled } from '../../base/grow.js';
import { rounding } from '../../base/ties.js';
import { cached } from '../../grid/view.js';
import type { Workspace } from '../memory/workspace.js';
import { bucketWidth } from './bucket-width.js';
import { Heap } from './heap.js';
import type { Queue } from './queue.js';

const RING = 1024;
const EMPTY = new Int32Array(0);

/**
 * Dial's queue: a ring of unsorted buckets, each `width` of cost wide. O(1) to push and to pop.
 *
 * A step at least as wide as a bucket cannot improve a cell of the same bucket, so their order does
 * not matter. The steps that do not fit, shorter than a bucket or longer than the ring, go to a
 * heap that is emptied in order after the bucket. So any width is exact, no cell is expanded more
 * than twice a bucket, and one odd value slows nothing but its own steps.
 */
export class Buckets implements Queue {
  bound = -Infinity;
  private readonly lists: Int32Array[] = new Array(RING).fill(EMPTY);
  private readonly counts = new Int32Array(RING);
  /** Entries in the ring, less those of the current bucket. */
  private waiting = 0;
  private sorted = new Heap();
  private width = 0.5;
  private perWidth = 0.5;
  private newestFirst = false;
  /** The current bucket, `current`, is `lists[slot]` from `head` on. It begins at cost `start`. */
  private slot = 0;
  private head = 0;
  private current: Int32Array = EMPTY;
  private start = -Infinity;

  /**
   * Empties the queue. The width is rounded down to a power of two, so that edges are exact.
   * Oldest first spreads evenly over free floor; newest first lets A* run straight at its goal.
   */
  reset(width: number, newestFirst: boolean): this {
    if (this.waiting > 0) this.counts.fill(0);
    if (this.sorted.keys.length > RING) this.sorted = new Heap();
    this.counts[this.slot] = this.waiting = this.head = this.sorted.size = 0;
    this.bound = this.start = -Infinity;
    if (!(width >= this.width && width < 2 * this.width)) this.width = powerOfTwoBelow(width);
    this.perWidth = 1 / this.width;
    this.newestFirst = newestFirst;
    return this;
  }

  seed(key: number, cell: number): void {
    this.sorted.push(key, cell);
  }

  push(key: number, cell: number): void {
    const ahead = (key - this.start) * this.perWidth;
    if (key - this.bound <= rounding(key)) {
      // Nothing can come before it but by rounding, so it needs no sorting.
      this.append(this.slot, cell);
      this.current = this.lists[this.slot];
    } else if (ahead >= 1 && ahead < RING) {
      this.waiting++;
      this.append((this.slot + (ahead | 0)) & (RING - 1), cell);
    } else {
      this.sorted.push(key, cell);
    }
  }

  pop(): number {
    const { counts, slot } = this;
    if (this.head === counts[slot]) return this.popBeyond();
    return this.current[this.newestFirst ? --counts[slot] : this.head++];
  }

  private append(slot: number, cell: number): void {
    const count = this.counts[slot]++;
    if (count === this.lists[slot].length) this.lists[slot] = doubled(this.lists[slot]);
    this.lists[slot][count] = cell;
  }

  /** The bucket's list is used up: take its entries in the heap, then go on to the next bucket. */
  private popBeyond(): number {
    const { counts, sorted: heap } = this;
    counts[this.slot] = this.head = 0;
    for (;;) {
      const least = heap.size > 0 ? heap.keys[0] : Infinity;
      if (least - this.start < this.width) {
        this.bound = least;
        return heap.pop();
      }
      if (this.waiting === 0) {
        if (least === Infinity) return -1;
        this.start = least - (least % this.width);
        continue;
      }
      this.slot = (this.slot + 1) & (RING - 1);
      this.start += this.width;
      if (counts[this.slot] === 0) continue;
      this.waiting -= counts[this.slot];
      this.bound = this.start;
      this.current = this.lists[this.slot];
      return this.current[this.newestFirst ? --counts[this.slot] : this.head++];
    }
  }
}

/** The greatest that is no more than `width`, within the range where a width and its inverse are both finite. */
export function powerOfTwoBelow(width: number): number {
  let power = 1;
  while (power > width && power > 1e-290) power /= 2;
  while (2 * power <= width && power < 1e290) power *= 2;
  return power;
}

export const bucketsOf = /* @__PURE__ */ cached((_: Workspace) => new Buckets());

/** The workspace's queue, emptied, with a width that suits the costs of its view. */
export function bucketsFor(workspace: Workspace): Buckets {
  return bucketsOf(workspace).reset(bucketWidth(workspace.view), false);
}
