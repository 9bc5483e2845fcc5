import type { Shape } from '../../grid/shape.js';
import { perWorkspace } from '../memory/workspace.js';
import { Heap } from '../queues/heap.js';
import { SIDE } from './kernel.js';

/** Why a tile is due: `1 << direction` for a way that came in over its edge, or this for a change to any cell. */
export const ANYWHERE = 16;

/** The tiles that wait to be settled, each by the least key of the cells that have changed in it. */
export class TileQueue {
  /** From one tile to the next. They share a line of cells or, with 16 moves, two. */
  readonly pitch: number;
  readonly across: number;
  private readonly down: number;
  /** Not 0 exactly for the tiles that wait, and only their keys count. */
  private readonly due: Uint8Array;
  private readonly keys: Float64Array;
  private readonly heap = new Heap();
  /** The tiles whose key is the least, from `head` to just before `tail`. They go oldest first, to spread evenly over free floor. */
  private readonly tied: number[] = [];
  private head = 0;
  private tail = 0;
  private least = -Infinity;
  /** Why the tile that `pop` last gave was due. */
  wasDue = 0;

  constructor(private readonly shape: Shape) {
    this.pitch = shape.strips.columns;
    this.across = Math.ceil(shape.width / this.pitch);
    this.down = Math.ceil(shape.height / this.pitch);
    this.due = new Uint8Array(this.across * this.down);
    this.keys = new Float64Array(this.across * this.down);
  }

  /** At least as many as wait. */
  get size(): number {
    return this.heap.size + this.tail - this.head;
  }

  /** Empties the queue, and returns the tiles that waited. */
  drain(): number[] {
    const tiles: number[] = [];
    for (let tile = this.pop(Infinity); tile >= 0; tile = this.pop(Infinity)) tiles.push(tile);
    this.least = -Infinity;
    return tiles;
  }

  /** The tile in that column and row of tiles, or -1. */
  tileAt(column: number, row: number): number {
    return column < 0 || row < 0 || column >= this.across || row >= this.down
      ? -1
      : row * this.across + column;
  }

  /** The one to four tiles that hold `cell`. */
  tilesOf(cell: number): number[] {
    // The first tiles begin on the ring.
    const x = this.shape.x(cell) + 1;
    const y = this.shape.y(cell) + 1;
    const tiles: number[] = [];
    for (let row = Math.ceil((y - (SIDE - 1)) / this.pitch); row * this.pitch <= y; row++) {
      for (let column = Math.ceil((x - (SIDE - 1)) / this.pitch); column * this.pitch <= x; column++) {
        if (this.tileAt(column, row) >= 0) tiles.push(this.tileAt(column, row));
      }
    }
    return tiles;
  }

  offer(tile: number, key: number, due: number): void {
    if (key === Infinity) return;
    if (this.due[tile] === 0 || key < this.keys[tile]) {
      this.keys[tile] = key;
      if (key <= this.least) this.tied[this.tail++] = tile;
      else this.heap.push(key, tile);
    }
    this.due[tile] |= due;
  }

  /** The next tile, or -1 if none has a key below `enough`. */
  pop(enough: number): number {
    const { due, keys } = this;
    for (;;) {
      if (this.head === this.tail && !this.takeTied()) return -1;
      if (this.least >= enough) return -1;
      const tile = this.tied[this.head++];
      if (due[tile] === 0 || keys[tile] > this.least) continue;
      this.wasDue = due[tile];
      due[tile] = 0;
      return tile;
    }
  }

  private takeTied(): boolean {
    const { heap } = this;
    if (heap.size === 0) return false;
    this.least = heap.keys[0];
    this.tail = 0;
    this.head = 0;
    while (heap.size > 0 && heap.keys[0] === this.least) this.tied[this.tail++] = heap.pop();
    return true;
  }
}

export const tileQueueOf = /* @__PURE__ */ perWorkspace(({ board }) => new TileQueue(board.shape));
