import type { Shape } from '../../grid/shape.js';
import type { Costs } from '../search.js';
import { tileCount, tilesAcross } from './resident.js';

// A record of kernel/records.ts in 32-bit words. Each of its four planes is two words of four columns.
const WORDS = 12;
const BASE = 8;
const TILE_NUMBER = 10;
const EARLIER = 11;

/** A field as the kernel wrote it: four bits for each cell, over a base cost for each tile. */
export class TileCosts implements Costs {
  private readonly words: Int32Array;
  private readonly bases: Float64Array;
  private readonly across: number;
  /** For each tile, 1 more than the number of its last record. */
  private readonly lasts: Int32Array;

  constructor(
    private readonly shape: Shape,
    records: ArrayBuffer,
  ) {
    this.words = new Int32Array(records);
    this.bases = new Float64Array(records);
    this.across = tilesAcross(shape);
    this.lasts = new Int32Array(tileCount(shape));
    const { words, lasts } = this;
    for (let at = 0, count = 1; at < words.length; at += WORDS) lasts[words[at + TILE_NUMBER]] = count++;
  }

  at(cell: number): number {
    const { words, shape } = this;
    const y = shape.y(cell);
    const x = cell - shape.cell(0, y);
    const bit = ((x & 3) << 3) | (y & 7);
    let record = this.lasts[((y >> 3) + 1) * this.across + (x >> 3) + 1] - 1;
    for (; record >= 0; record = words[record * WORDS + EARLIER]) {
      const code = this.codes(record * WORDS + ((x >> 2) & 1), bit) & 15;
      if (code !== 0) return this.bases[(record * WORDS + BASE) >> 1] + code - 1;
    }
    return Infinity;
  }

  forEach(visit: (cell: number, cost: number) => void): void {
    const { shape } = this;
    this.decode((x, y, cost) => visit(shape.cell(x, y), cost));
  }

  toArray(): Float64Array {
    const { width, height } = this.shape;
    const rows = new Float64Array(width * height).fill(Infinity);
    this.decode((x, y, cost) => {
      rows[y * width + x] = cost;
    });
    return rows;
  }

  private decode(visit: (x: number, y: number, cost: number) => void): void {
    const { words, bases, across } = this;
    for (let at = 0; at < words.length; at += WORDS) {
      const below = bases[(at + BASE) >> 1] - 1;
      const top = 8 * (((words[at + TILE_NUMBER] / across) | 0) - 1);
      const left = 8 * ((words[at + TILE_NUMBER] % across) - 1);
      for (let row = 0; row < 16; row++) {
        let x = left + 4 * (row & 1);
        for (let codes = this.codes(at + (row & 1), row >> 1); codes !== 0; codes >>>= 8, x++) {
          if (codes & 15) visit(x, top + (row >> 1), below + (codes & 15));
        }
      }
    }
  }

  /** The codes of the cell at `bit` of the planes from word `at`, and of the cells to its right: one to a byte. */
  private codes(at: number, bit: number): number {
    const { words } = this;
    return (
      ((words[at] >>> bit) & 0x01010101) |
      (((words[at + 2] >>> bit) & 0x01010101) << 1) |
      (((words[at + 4] >>> bit) & 0x01010101) << 2) |
      (((words[at + 6] >>> bit) & 0x01010101) << 3)
    );
  }
}
