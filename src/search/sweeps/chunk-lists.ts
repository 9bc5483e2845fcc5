import { doubled } from '../grow.js';

/** Slots in a chunk. The last one holds the position of the list's next chunk. */
const CHUNK = 256;

/**
 * Many first-in, first-out lists of cells, made of chunks of one array. That makes adding a cell
 * quicker than with an array for each list.
 */
export class ChunkLists {
  pool: Int32Array;
  /** Each list runs from its head to just before its tail. */
  readonly heads: Int32Array;
  readonly tails: Int32Array;
  /** The free chunks are linked through their first slots. */
  private firstFree = 0;
  private free = 0;

  constructor(count: number) {
    this.pool = new Int32Array(count * CHUNK);
    this.heads = Int32Array.from({ length: count }, (_, list) => list * CHUNK);
    this.tails = this.heads.slice();
  }

  /** Makes room to add nine chunks of cells, over all the lists. */
  reserve(): void {
    while (this.free < this.heads.length + 10) {
      const used = this.pool.length;
      this.pool = doubled(this.pool);
      for (let chunk = this.pool.length - CHUNK; chunk >= used; chunk -= CHUNK) this.release(chunk);
    }
  }

  add(list: number, cell: number): void {
    const { pool, tails } = this;
    let tail = tails[list];
    pool[tail++] = cell;
    if ((tail & (CHUNK - 1)) === CHUNK - 1) {
      tail = pool[tail] = this.firstFree;
      this.firstFree = pool[tail];
      this.free--;
    }
    tails[list] = tail;
  }

  /** Where the run of a list's cells that starts at its head ends. */
  runEnd(list: number): number {
    const head = this.heads[list];
    return (head ^ this.tails[list]) < CHUNK ? this.tails[list] : head | (CHUNK - 1);
  }

  /** Drops a list's cells up to `end`, which `runEnd` gave. */
  dropRun(list: number, end: number): void {
    const full = end % CHUNK === CHUNK - 1;
    this.heads[list] = full ? this.pool[end] : end;
    if (full) this.release(end + 1 - CHUNK);
  }

  private release(chunk: number): void {
    this.pool[chunk] = this.firstFree;
    this.firstFree = chunk;
    this.free++;
  }
}
