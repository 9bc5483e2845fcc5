// A block that was read in part is kept, since the next window needs it too. All files share one allowance.
import type { Samples } from './samples.js';

/** One file's decoded blocks, by their numbers. */
export type KeptBlocks = Map<number, Samples>;

const MOST_BYTES = 2 ** 28;

/** Oldest first. The references are weak, so that a file's blocks go when its reader does. */
const queue = new Set<{ blocks: WeakRef<KeptBlocks>; block: number; bytes: number }>();
let total = 0;

export function keep(blocks: KeptBlocks, block: number, samples: Samples): void {
  const bytes = samples.byteLength;
  dropKeptBlocks(MOST_BYTES - bytes);
  blocks.set(block, samples);
  queue.add({ blocks: new WeakRef(blocks), block, bytes });
  total += bytes;
}

/** Drops the oldest until no more than `bytes` are kept. */
export function dropKeptBlocks(bytes = 0): void {
  for (const oldest of queue) {
    if (total <= bytes) break;
    oldest.blocks.deref()?.delete(oldest.block);
    queue.delete(oldest);
    total -= oldest.bytes;
  }
}
