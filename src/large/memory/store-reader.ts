import type { RasterWindow } from '../../geo/types.js';
import { indexIn, partsOf } from '../../geo/window.js';
import { IN_PAGE, PAGE_BITS, TILE_SIDE } from '../../grid/codes.js';
import type { Blocks } from '../blocks.js';
import { readScratch } from './scratch.js';
import { headBytesOf, positionOf, Slot, type Store } from './store.js';

/** How many pages that were read singly are kept. */
const KEPT_PAGES = 1024;

/** For each store, room for one block from its file, and the reader that last read a block into it. */
const spares = new WeakMap<Store, { slot: Slot; reader?: StoreReader; block?: number }>();

/** Reads a store that nothing is writing to, on any thread. It must not outlive the store's next search. */
export class StoreReader {
  private readonly kept = new Map<number, Float64Array>();
  private lastKey = -1;
  private last: Float64Array = new Float64Array(0);

  constructor(
    private readonly blocks: Blocks,
    private readonly store: Store,
  ) {}

  has(block: number): boolean {
    return this.store.slotOf[block] + this.store.placeOf[block] > 0;
  }

  /** Of a block that it has. One from the file holds until the next of that store is asked for. */
  slot(block: number): Slot {
    const { blocks, store } = this;
    if (store.slotOf[block] > 0) return new Slot(blocks, store.slots, store.slotOf[block] - 1);
    const spare = spares.get(store) ?? { slot: new Slot(blocks) };
    if (spare.reader !== this || spare.block !== block) spare.slot.load(store, block);
    spares.set(store, { slot: spare.slot, reader: this, block });
    return spare.slot;
  }

  /** Writes the numbers of a window, row-major. */
  read(window: RasterWindow, into: Float64Array): void {
    const { blocks } = this;
    const { pageWidth } = blocks.layout;
    for (const part of partsOf(window, blocks.width, blocks.height)) {
      const block = blocks.ownerOf(part.x, part.y);
      const slot = this.has(block) ? this.slot(block) : undefined;
      for (let y = part.y, rows = 1; y < part.y + part.height; y += rows) {
        const start = indexIn(window, part.x, y);
        if (slot === undefined) {
          into.fill(Infinity, start, start + part.width);
          continue;
        }
        const cell = blocks.cellOf(part.x, y);
        rows = Math.min(part.y + part.height - y, pageWidth - blocks.layout.rowInPage(cell));
        copyRows(slot, cell, pageWidth, part.width, rows, into.subarray(start), window.width);
      }
    }
  }

  /** For scattered cells: it reads a page at a time. */
  at(x: number, y: number): number {
    const { blocks, kept } = this;
    const block = blocks.ownerOf(x, y);
    if (!this.has(block)) return Infinity;
    const cell = blocks.cellOf(x, y);
    const key = block * blocks.layout.pages + (cell >> PAGE_BITS);
    if (key !== this.lastKey) {
      if (kept.size === KEPT_PAGES) kept.clear();
      this.last = kept.get(key) ?? this.page(block, cell >> PAGE_BITS);
      this.lastKey = key;
      kept.set(key, this.last);
    }
    return this.last[cell & IN_PAGE];
  }

  private page(block: number, page: number): Float64Array {
    const { blocks, store } = this;
    const { pageLength } = blocks.layout;
    if (store.slotOf[block] > 0) {
      const { table, costs } = this.slot(block);
      return costs.subarray(table[page], table[page] + pageLength);
    }
    const position = positionOf(blocks, store, block);
    const start = new Int32Array(1);
    const costs = new Float64Array(pageLength);
    readScratch(store.file[0], position + 4 * (1 + page), start);
    readScratch(store.file[0], position + headBytesOf(blocks) + 8 * start[0], costs);
    return costs;
  }
}

/** Copies the cells from `cell` on, whose rows lie in one row of pages, to rows that are `stride` apart. */
function copyRows(
  { table, costs }: Slot,
  cell: number,
  pageWidth: number,
  width: number,
  rows: number,
  into: Float64Array,
  stride: number,
): void {
  const top = cell & IN_PAGE & -TILE_SIDE;
  // A page at a time, which reads the pool in order.
  for (let x = 0, page = cell >> PAGE_BITS, column = cell % TILE_SIDE; x < width; page++, column = 0) {
    const count = Math.min(width - x, pageWidth - column);
    for (let row = 0; row < rows; row++) {
      const from = (table[page] + top + TILE_SIDE * row + column) | 0;
      const to = (row * stride + x) | 0;
      for (let step = 0; step < count; step++) into[(to + step) | 0] = costs[(from + step) | 0];
    }
    x += count;
  }
}
