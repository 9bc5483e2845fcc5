import { PAGE_BITS, TILE_SIDE } from '../../../grid/codes.js';
import type { Shape } from '../../../grid/shape.js';
import { cached } from '../../../grid/view.js';
import type { Workspace } from '../../memory/workspace.js';
import { Heap } from '../../queues/heap.js';

/** Why a tile is due: `1 << direction` for a way that came in over its edge, or this for a change to any cell. */
export const ANYWHERE = 16;

/** The tiles that wait to be settled, each by the least key of the cells that have changed in it. A tile has its page's number. */
export class TileQueue {
  /** Not 0 exactly for the tiles that wait, and only their keys count. */
  private readonly due: Uint8Array;
  private readonly keys: Float64Array;
  private readonly sorted = new Heap();
  /** The tiles whose key is the least, from `head` to just before `tail`. They go oldest first, to spread evenly over free floor. */
  private readonly tied: number[] = [];
  private head = 0;
  private tail = 0;
  private least = -Infinity;
  /** Why the tile that `pop` last gave was due. */
  wasDue = 0;

  constructor({ pages }: Shape) {
    this.due = new Uint8Array(pages);
    this.keys = new Float64Array(pages);
  }

  /** At least as many as wait. */
  get size(): number {
    return this.sorted.size + this.tail - this.head;
  }

  /** Empties the queue, and returns the tiles that waited. */
  drain(): number[] {
    const { sorted: heap, due } = this;
    const waited: number[] = [];
    for (let rank = this.size - 1; rank >= 0; rank--) {
      const tile = rank < heap.size ? heap.cells[rank] : this.tied[this.head + rank - heap.size];
      if (due[tile] !== 0) waited.push(tile);
      due[tile] = 0;
    }
    heap.size = 0;
    this.head = this.tail;
    this.least = -Infinity;
    return waited;
  }

  offer(tile: number, key: number, due: number): void {
    if (key === Infinity) return;
    if (this.due[tile] === 0 || key < this.keys[tile]) {
      this.keys[tile] = key;
      if (key <= this.least) this.tied[this.tail++] = tile;
      else this.sorted.push(key, tile);
    }
    this.due[tile] |= due;
  }

  /** The next tile, or -1 if none has a key below `enough`. */
  pop(enough: number): number {
    const { due, keys } = this;
    for (;;) {
      if (this.head === this.tail && !this.takeTied(enough)) return -1;
      const tile = this.tied[this.head++];
      if (due[tile] === 0 || keys[tile] > this.least) continue;
      // It waits on with its own key, in case `enough` is raised. Those after it may have lower ones.
      if (keys[tile] >= enough) {
        this.sorted.push(keys[tile], tile);
        continue;
      }
      this.wasDue = due[tile];
      due[tile] = 0;
      return tile;
    }
  }

  private takeTied(enough: number): boolean {
    const { sorted: heap } = this;
    if (heap.size === 0 || heap.keys[0] >= enough) return false;
    this.least = heap.keys[0];
    this.tail = 0;
    this.head = 0;
    while (heap.size > 0 && heap.keys[0] === this.least) this.tied[this.tail++] = heap.pop();
    return true;
  }
}

export const tileQueueOf = /* @__PURE__ */ cached(({ view }: Workspace) => new TileQueue(view.shape));

/** Visits the one to four tiles that hold `cell`. */
export function forEachTileOf(shape: Shape, cell: number, visit: (tile: number) => void): void {
  const page = cell >> PAGE_BITS;
  const inWestern = shape.columnInPage(cell) < shape.reach;
  const inNorthern = shape.rowInPage(cell) < shape.reach;
  visit(page);
  if (inWestern) visit(page - 1);
  if (inNorthern) visit(page - shape.pagesAcross);
  if (inWestern && inNorthern) visit(page - shape.pagesAcross - 1);
}

/** The cell at a column and a row of a tile. */
export function cellOfTile(
  { pageWidth, skipAcross, skipDown }: Shape,
  tile: number,
  x: number,
  y: number,
): number {
  return (
    (tile << PAGE_BITS) +
    TILE_SIDE * y +
    x +
    (x < pageWidth ? 0 : skipAcross) +
    (y < pageWidth ? 0 : skipDown)
  );
}
