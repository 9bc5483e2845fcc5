import { doubled } from '../../base/grow.js';
import { tieLimit } from '../../base/ties.js';
import { Heap } from '../../search/queues/heap.js';

// A label is one way into a cell: eight numbers in `Waiting.labels`, at these offsets from its index.

/** The three keys: what the way has come to so far, plus the bound on the rest. */
export const WALK_KEY = 0;
export const LENGTH_KEY = 1;
export const TOLL_KEY = 2;
export const WALK = 3;
export const LENGTH = 4;
export const TOLL = 5;
export const CELL = 6;
/** The entry that the way will have in the trail. In a spare label, the next spare. */
export const PARENT = 7;
const FIELDS = 8;

/**
 * The labels yet to be expanded, in order of walk key, then length key, then toll key.
 *
 * Keys that tie must fall through to the next, which one heap cannot do with rounded sums. So each
 * key has a heap, and all that ties with the top of one heap moves on to the next together.
 */
export class Waiting {
  labels = new Float64Array(16 * FIELDS);
  private used = 0;
  private spare = -1;
  private readonly byWalk = new Heap();
  private readonly byLength = new Heap();
  private readonly byToll = new Heap();
  /** The highest keys that tie with those being expanded. */
  private walkLimit = -Infinity;
  private lengthLimit = -Infinity;

  /** `isUnbeaten` is asked again at each move, since most labels are beaten while they wait. */
  constructor(private readonly isUnbeaten: (label: number) => boolean) {}

  /** The most memory that labels have filled at once, with their heap entries. */
  get bytes(): number {
    return (this.used / FIELDS) * (8 * FIELDS + 12);
  }

  /** Room for a label, to be filled in and pushed. It may replace `labels`. */
  make(): number {
    const { spare } = this;
    if (spare >= 0) {
      this.spare = this.labels[spare + PARENT] | 0;
      return spare;
    }
    if (this.used === this.labels.length) this.labels = doubled(this.labels);
    this.used += FIELDS;
    return this.used - FIELDS;
  }

  /** Gives up a popped label's room. */
  release(label: number): void {
    this.labels[label + PARENT] = this.spare;
    this.spare = label;
  }

  push(label: number): void {
    const { labels } = this;
    if (labels[label + WALK_KEY] > this.walkLimit) this.byWalk.push(labels[label + WALK_KEY], label);
    else if (labels[label + LENGTH_KEY] > this.lengthLimit)
      this.byLength.push(labels[label + LENGTH_KEY], label);
    else this.byToll.push(labels[label + TOLL_KEY], label);
  }

  /** The next unbeaten label, or -1 when there is none. */
  pop(): number {
    const { byWalk, byLength, byToll } = this;
    for (;;) {
      if (byToll.size > 0) {
        const label = byToll.pop();
        if (this.isUnbeaten(label)) return label;
        this.release(label);
      } else if (byLength.size > 0) {
        this.lengthLimit = tieLimit(byLength.keys[0]);
        this.moveOn(byLength, this.lengthLimit);
      } else if (byWalk.size > 0) {
        this.walkLimit = tieLimit(byWalk.keys[0]);
        // No length key is below 0, so those that are 0 need no sorting.
        this.lengthLimit = 0;
        this.moveOn(byWalk, this.walkLimit);
      } else {
        return -1;
      }
    }
  }

  private moveOn(heap: Heap, limit: number): void {
    while (heap.size > 0 && heap.keys[0] <= limit) {
      const label = heap.pop();
      if (this.isUnbeaten(label)) this.push(label);
      else this.release(label);
    }
  }
}
