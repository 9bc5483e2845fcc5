/** A slot that has been given to a block. */
export interface Lease {
  slot: number;
  /** Whether the block had it already. */
  isKept: boolean;
  /** The block that lost it, or -1. */
  evicted: number;
}

/** Which blocks have the slots of a buffer pool. The one that was used least recently loses its own to a newcomer. */
export class Pool {
  /** By block, the one that was used last at the end. */
  private readonly slots = new Map<number, number>();

  constructor(readonly capacity: number) {}

  /** A block that `isBusy` keeps its slot. There must be more slots than such blocks. */
  lease(block: number, isBusy: (block: number) => boolean): Lease {
    const { slots } = this;
    const isKept = slots.has(block);
    const evicted = this.evictedBy(block, isBusy);
    const slot = slots.get(isKept ? block : evicted) ?? slots.size;
    slots.delete(isKept ? block : evicted);
    slots.set(block, slot);
    return { slot, isKept, evicted };
  }

  clear(): void {
    this.slots.clear();
  }

  /** The block that would lose its slot to this one, or -1. */
  evictedBy(block: number, isBusy: (block: number) => boolean): number {
    const { slots } = this;
    if (slots.has(block) || slots.size < this.capacity) return -1;
    for (const other of slots.keys()) if (!isBusy(other)) return other;
    throw new Error('every slot is in use');
  }
}
