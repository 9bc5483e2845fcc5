// A number for each cell of the blocks that a search has come to: in shared memory while there is room, and otherwise in
// a scratch file. A block's slot is a pool of pages behind a table, as a search's labels are, so a search works in it
// directly, and a page that it never reaches takes no room on disk.
import type { Labels } from '../../search/memory/labels.js';
import type { Blocks } from '../blocks.js';
import { readScratch, writeScratch } from './scratch.js';

/** Plain data, all of it in shared memory. */
export interface Store {
  slots: SharedArrayBuffer;
  /** For each block, 1 more than its slot in memory, and than its place in the file. 0 if it has none. */
  slotOf: Int32Array;
  placeOf: Int32Array;
  /** One number: the file's descriptor, once it is open. */
  file: Int32Array;
}

export function newStore(blocks: Blocks, slots: number): Store {
  const integers = (count: number): Int32Array => new Int32Array(new SharedArrayBuffer(4 * count));
  return {
    slots: new SharedArrayBuffer(slots * slotBytesOf(blocks)),
    slotOf: integers(blocks.count),
    placeOf: integers(blocks.count),
    file: integers(1),
  };
}

/** The count of pages in use, and then the table. */
export function headBytesOf({ layout }: Blocks): number {
  return 8 * Math.ceil((1 + layout.tableLength) / 2);
}

export function slotBytesOf(blocks: Blocks): number {
  const { pages, pageLength } = blocks.layout;
  return headBytesOf(blocks) + 8 * (pages + 1) * pageLength;
}

/** One block's numbers. */
export class Slot {
  /** Where each page begins in `costs`. Those that are not in use begin at 0, where every cost is Infinity. */
  readonly table: Int32Array;
  readonly costs: Float64Array;
  private readonly count: Int32Array;

  constructor(
    private readonly blocks: Blocks,
    private readonly memory: ArrayBufferLike = new ArrayBuffer(slotBytesOf(blocks)),
    index = 0,
  ) {
    const { tableLength, pages, pageLength } = blocks.layout;
    const offset = index * slotBytesOf(blocks);
    this.count = new Int32Array(memory, offset, 1);
    this.table = new Int32Array(memory, offset + 4, tableLength);
    this.costs = new Float64Array(memory, offset + headBytesOf(blocks), (pages + 1) * pageLength);
  }

  clear(): this {
    this.count[0] = 0;
    this.table.fill(0);
    this.costs.fill(Infinity, 0, this.blocks.layout.pageLength);
    return this;
  }

  /** Runs `work` with labels that read and write this slot. They must have been `widened`. */
  lendTo<T>(labels: Labels, work: () => T): T {
    const { table, costs } = labels;
    Object.assign(labels, { table: this.table, costs: this.costs, count: this.count[0] });
    try {
      return work();
    } finally {
      this.count[0] = labels.count;
      Object.assign(labels, { table, costs, count: 0 });
    }
  }

  save(store: Store, block: number): void {
    writeScratch(store.file[0], positionOf(this.blocks, store, block), this.bytesInUse());
  }

  load(store: Store, block: number): this {
    const position = positionOf(this.blocks, store, block);
    readScratch(store.file[0], position, this.count);
    readScratch(store.file[0], position, this.bytesInUse());
    return this;
  }

  private bytesInUse(): Uint8Array {
    const bytes = headBytesOf(this.blocks) + 8 * (this.count[0] + 1) * this.blocks.layout.pageLength;
    return new Uint8Array(this.memory, this.count.byteOffset, bytes);
  }
}

/** Where a block that has a place begins in the file. */
export function positionOf(blocks: Blocks, { placeOf }: Store, block: number): number {
  return (placeOf[block] - 1) * slotBytesOf(blocks);
}

/** Gives labels room for all of a block's pages, so that they never move to a larger pool of their own. */
export function widened(labels: Labels, { layout: { pages, pageLength } }: Blocks): Labels {
  return Object.assign(labels, {
    pages: new Int32Array(pages),
    marks: new Uint8Array((pages + 1) * pageLength),
  });
}
