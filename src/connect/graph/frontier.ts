import { doubled } from '../../base/grow.js';
import { Heap } from '../../search/queues/heap.js';

/**
 * A priority queue for any keys: a sorted deque for the entries that fit at one of its ends, and a heap
 * for the rest. Where steps cost 0 or 1 all of them fit, and a search takes O(1) a node.
 */
export class Frontier {
  /** The key of the node that `pop` last gave. */
  bound = 0;
  private readonly heap = new Heap();
  /** A ring, whose length is a power of two. */
  private keys = new Float64Array(16);
  private nodes = new Int32Array(16);
  private front = 0;
  private count = 0;

  clear(): void {
    this.count = this.heap.size = 0;
  }

  /** Adds a source. A dear one at the back of the deque would keep all later entries out of it. */
  seed(key: number, node: number): void {
    this.heap.push(key, node);
  }

  push(key: number, node: number): void {
    if (this.count === this.keys.length) this.grow();
    const { keys, count, front } = this;
    const mask = keys.length - 1;
    let slot = (front + count) & mask;
    if (count > 0 && key < keys[(slot - 1) & mask]) {
      if (key > keys[front]) {
        this.heap.push(key, node);
        return;
      }
      slot = this.front = (front - 1) & mask;
    }
    keys[slot] = key;
    this.nodes[slot] = node;
    this.count++;
  }

  /** A node of least key, or -1 when there is none. */
  pop(): number {
    const { heap, front } = this;
    if (this.count === 0 || (heap.size > 0 && heap.keys[0] < this.keys[front])) {
      const node = heap.pop();
      this.bound = heap.bound;
      return node;
    }
    this.bound = this.keys[front];
    this.front = (front + 1) & (this.keys.length - 1);
    this.count--;
    return this.nodes[front];
  }

  private grow(): void {
    this.keys = doubled(this.keys).copyWithin(this.count, 0, this.front);
    this.nodes = doubled(this.nodes).copyWithin(this.count, 0, this.front);
  }
}
