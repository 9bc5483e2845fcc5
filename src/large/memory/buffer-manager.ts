import type { Blocks } from '../blocks.js';
import { Pool } from './pool.js';
import { openScratch } from './scratch.js';
import { newStore, Slot, type Store } from './store.js';

/** How a block's numbers get into a slot, as plain data for the thread that is to do it. */
export interface Fetch {
  /** The index of the store. */
  store: number;
  block: number;
  slot: number;
  from: 'slot' | 'file' | 'nowhere';
  /** The block whose numbers must first go from the slot to the file, or -1. */
  evicted: number;
}

/** Keeps the books of one store, on the thread that deals out the work. */
export class BufferManager {
  readonly store: Store;
  /** The blocks that it has, in the order in which they came. */
  readonly blocks: number[] = [];
  readonly pool: Pool;
  private places = 0;

  constructor(
    blocks: Blocks,
    readonly index: number,
    slots: number,
  ) {
    this.store = newStore(blocks, slots);
    this.pool = new Pool(slots);
  }

  /** Until the fetch has been done, neither of its two blocks may be fetched or read. */
  plan(block: number, isBusy: (block: number) => boolean): Fetch {
    const { slotOf, placeOf, file } = this.store;
    const { slot, isKept, evicted } = this.pool.lease(block, isBusy);
    const from = isKept ? 'slot' : placeOf[block] > 0 ? 'file' : 'nowhere';
    if (from === 'nowhere') this.blocks.push(block);
    slotOf[block] = slot + 1;
    if (evicted >= 0) {
      file[0] ||= openScratch();
      slotOf[evicted] = 0;
      placeOf[evicted] ||= ++this.places;
    }
    return { store: this.index, block, slot, from, evicted };
  }

  clear(): this {
    const { slotOf, placeOf } = this.store;
    for (const block of this.blocks.splice(0)) {
      slotOf[block] = 0;
      placeOf[block] = 0;
    }
    this.pool.clear();
    this.places = 0;
    return this;
  }
}

export function fetchSlot(blocks: Blocks, store: Store, { block, slot: index, from, evicted }: Fetch): Slot {
  const slot = new Slot(blocks, store.slots, index);
  if (evicted >= 0) slot.save(store, evicted);
  return from === 'slot' ? slot : from === 'file' ? slot.load(store, block) : slot.clear();
}
