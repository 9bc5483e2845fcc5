// A heap of blocks, keyed by the least label that each has been offered, does for a raster what the queue of tiles does
// for a grid. A block that is offered something better is visited again, until nothing improves. Each label then is the
// least float that any way adds up to, so neither the order of the visits nor the threads can change a bit of it.
import { Heap } from '../../search/queues/heap.js';
import type { Blocks } from '../blocks.js';
import type { Pool } from '../memory/pool.js';
import type { Offer } from './visit.js';

/** How many waiting blocks are looked at for each one that is under way, to find one that need not wait for those. */
const LOOK_AHEAD = 6;

export class Schedule {
  /** The keys of the blocks that are being visited. */
  readonly running = new Map<number, number>();
  /** The blocks that are on their way to the file. */
  private readonly leaving = new Set<number>();
  private readonly waiting = new Map<number, { key: number; offers: Float64Array[] }>();
  private readonly heap = new Heap();

  /** The blocks with sources go first, row by row. */
  constructor(
    private readonly blocks: Blocks,
    private readonly pools: readonly Pool[],
    sourceBlocks: Iterable<number>,
  ) {
    for (const block of sourceBlocks) this.offer({ block, least: block - blocks.count, labels: NO_LABELS });
  }

  readonly isBusy = (block: number): boolean => this.running.has(block) || this.leaving.has(block);

  offer({ block, least, labels }: Offer): void {
    const entry = this.waiting.get(block) ?? { key: Infinity, offers: [] };
    this.waiting.set(block, entry);
    entry.offers.push(labels);
    if (least >= entry.key) return;
    entry.key = least;
    this.heap.push(least, block);
  }

  /** The block to visit next, with a key below `enough`. -1 if there is none, or all had better wait. */
  next(enough: number): number {
    const block = this.cheapest(enough);
    // A block that is about to lose a slot takes its offers now, while that costs no reading.
    for (const pool of block < 0 ? [] : this.pools) {
      const evicted = pool.evictedBy(block, this.isBusy);
      if ((this.waiting.get(evicted)?.key ?? Infinity) < enough) return evicted;
    }
    return block;
  }

  /** Returns what it has been offered. */
  begin(block: number, evicted: number): Float64Array[] {
    const { key, offers } = this.waiting.get(block) as { key: number; offers: Float64Array[] };
    this.waiting.delete(block);
    this.running.set(block, key);
    if (evicted >= 0) this.leaving.add(evicted);
    return offers;
  }

  end(block: number, evicted: number): void {
    this.running.delete(block);
    this.leaving.delete(evicted);
  }

  /** A block beside a cheaper one that is not done would mostly be settled in vain, so it is passed over. */
  private cheapest(enough: number): number {
    const { heap, waiting, running, blocks } = this;
    const passed = new Map<number, number>();
    const isCheaper = (other: number, key: number): boolean =>
      passed.has(other) || (running.get(other) ?? Infinity) <= key;
    let found = -1;
    while (found < 0 && heap.size > 0 && heap.keys[0] < enough && passed.size <= LOOK_AHEAD * running.size) {
      const key = heap.keys[0];
      const block = heap.pop();
      if (waiting.get(block)?.key !== key || passed.has(block)) continue;
      const mustWait = key >= 0 && blocks.beside(block).some((other) => isCheaper(other, key));
      if (!mustWait && !this.isBusy(block)) found = block;
      passed.set(block, key);
    }
    for (const [block, key] of passed) heap.push(key, block);
    return found;
  }
}

const NO_LABELS = new Float64Array(0);
