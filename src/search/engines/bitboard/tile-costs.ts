import { inSlices, type Job, QUANTUM } from '../../../base/job.js';
import type { Shape } from '../../../grid/shape.js';
import type { Costs } from '../../search.js';
import type { Bitboard } from './bitboard.js';
import { tilesAcross } from './resident.js';

// A record of kernel/bitboard/records.ts in 32-bit words. Each of its four planes is two words of four columns.
export const WORDS = 12;
export const BASE = 8;
export const TILE_NUMBER = 10;
export const EARLIER = 11;

/** A field as the kernel wrote it: four bits for each cell, over a base cost for each tile. */
export class TileCosts implements Costs {
  readonly words: Int32Array;
  readonly bases: Float64Array;
  private readonly across: number;
  /** For each tile from `firstTile` to the last that was reached, 1 more than the number of its last record. */
  private lasts = new Int32Array(0);
  private firstTile = 0;

  constructor(
    private readonly shape: Shape,
    records: ArrayBuffer,
  ) {
    this.words = new Int32Array(records);
    this.bases = new Float64Array(records);
    this.across = tilesAcross(shape);
  }

  get extent(): number {
    return Math.min(64 * this.recordCount, this.shape.width * this.shape.height);
  }

  private get recordCount(): number {
    return this.words.length / WORDS;
  }

  /** Lists the records by tile, which must come before it is read. */
  *indexed(): Job<this> {
    const { words, recordCount } = this;
    let first = recordCount > 0 ? words[TILE_NUMBER] : 0;
    let last = first;
    yield* inSlices(recordCount, 32 * QUANTUM, (from, to) => {
      for (let record = from; record < to; record++) {
        first = Math.min(first, words[WORDS * record + TILE_NUMBER]);
        last = Math.max(last, words[WORDS * record + TILE_NUMBER]);
      }
    });
    const lasts = new Int32Array(last + 1 - first);
    yield* inSlices(recordCount, 32 * QUANTUM, (from, to) => {
      for (let record = from; record < to; record++)
        lasts[words[WORDS * record + TILE_NUMBER] - first] = record + 1;
    });
    this.firstTile = first;
    this.lasts = lasts;
    return this;
  }

  /** The word where a tile's last record begins; below 0 if it has none. */
  lastOf(tile: number): number {
    const index = tile - this.firstTile;
    return index >= 0 && index < this.lasts.length ? (this.lasts[index] - 1) * WORDS : -1;
  }

  /** The cell at `bit` of a tile's masks. */
  cellAt(tile: number, bit: number): number {
    const { across } = this;
    return this.shape.cell(
      8 * ((tile % across) - 1) + (bit >> 3),
      8 * (((tile / across) | 0) - 1) + (bit & 7),
    );
  }

  at(cell: number): number {
    return this.atPoint(this.shape.x(cell), this.shape.y(cell));
  }

  private atPoint(x: number, y: number): number {
    const { words } = this;
    const tile = ((y >> 3) + 1) * this.across + (x >> 3) + 1;
    for (let at = this.lastOf(tile); at >= 0; at = words[at + EARLIER] * WORDS) {
      const code = codesAt(words, at + ((x >> 2) & 1), ((x & 3) << 3) | (y & 7)) & 15;
      if (code !== 0) return this.bases[(at + BASE) >> 1] + (code - 1);
    }
    return Infinity;
  }

  forEach(visit: (cell: number, cost: number) => void): void {
    const { words, bases } = this;
    for (let at = 0; at < words.length; at += WORDS) {
      const below = bases[(at + BASE) >> 1] - 1;
      const tile = words[at + TILE_NUMBER];
      for (let part = 0; part < 16; part++) {
        let codes = codesAt(words, at + (part & 1), part >> 1);
        for (let cell = this.cellAt(tile, 32 * (part & 1) + (part >> 1)); codes !== 0; codes >>>= 8) {
          if (codes & 15) visit(cell, below + (codes & 15));
          cell += this.shape.offsetAcross(cell, 1);
        }
      }
    }
  }

  readRows(top: number, bottom: number, array: Float64Array, offset: number): void {
    const { width } = this.shape;
    for (let y = top, end = 0; y < bottom; y = end) {
      end = Math.min((y | 7) + 1, bottom);
      for (let x = 0; x < width; x += 8) this.writeTile(array, offset + (y - top) * width + x, x, y, end);
    }
  }

  /** Writes some rows of a tile, from `start` on. One with a single record, the usual kind, needs no branch on what it holds. */
  private writeTile(rows: Float64Array, start: number, left: number, top: number, bottom: number): void {
    const { words, shape } = this;
    const { width } = shape;
    const at = this.lastOf(((top >> 3) + 1) * this.across + (left >> 3) + 1);
    if (at < 0 || words[at + EARLIER] >= 0 || left + 8 > width) {
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < Math.min(left + 8, width); x++)
          rows[start + (y - top) * width + x - left] = at < 0 ? Infinity : this.atPoint(x, y);
      }
      return;
    }
    const base = this.bases[(at + BASE) >> 1];
    for (let part = 0; part < 2 * (bottom - top); part++) {
      const codes = codesAt(words, at + (part & 1), (top & 7) + (part >> 1));
      const index = start + (part >> 1) * width + 4 * (part & 1);
      rows[index] = base + OVER_BASE[codes & 15];
      rows[index + 1] = base + OVER_BASE[(codes >> 8) & 15];
      rows[index + 2] = base + OVER_BASE[(codes >> 16) & 15];
      rows[index + 3] = base + OVER_BASE[(codes >> 24) & 15];
    }
  }
}

/** What each code stands for. */
const OVER_BASE = /* @__PURE__ */ Float64Array.from({ length: 16 }, (_, code) =>
  code === 0 ? Infinity : code - 1,
);

/** The codes of the cell at `bit` of the planes from word `at`, and of the cells to its right: one to a byte. */
function codesAt(words: Int32Array, at: number, bit: number): number {
  return (
    ((words[at] >>> bit) & 0x01010101) |
    (((words[at + 2] >>> bit) & 0x01010101) << 1) |
    (((words[at + 4] >>> bit) & 0x01010101) << 2) |
    (((words[at + 6] >>> bit) & 0x01010101) << 3)
  );
}

/** A copy of all the costs that a flood has found so far. */
export function* floodedCosts({ kernel, shape }: Bitboard): Job<Costs> {
  const start = kernel.scratch.value;
  const records = new Uint8Array((kernel.allocate(0) >>> 0) - start);
  yield* inSlices(records.length, 2 ** 18, (from, to) =>
    records.set(new Uint8Array(kernel.memory.buffer, start + from, to - from), from),
  );
  return yield* new TileCosts(shape, records.buffer).indexed();
}
