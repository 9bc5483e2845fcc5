import type { Board } from '../../grid/board.js';
import { SOLID } from '../../grid/codes.js';
import { perBoard } from '../memory/workspace.js';

/** Positions that are packed together, as a power of two. */
const STRETCH_BITS = 8;
const STRETCH = 1 << STRETCH_BITS;
/** The furthest that a scan may be asked to look, so that it stays within the next stretch. */
export const LONGEST_SCAN: number = STRETCH - 32;

/**
 * A board's rows, or its columns, as one bit a cell: 1 where solid. A stretch of a line is packed when
 * it is first needed, and follows each edit after that. Lines and positions count the ring, so they start at 1.
 */
export class BitLines {
  /** Each line has a spare word at both ends, so that every word has two neighbours. */
  private readonly words: Int32Array;
  /** Laid out alike: where a scan forward stops, and where one backward does. */
  private readonly forwardStops: Int32Array;
  private readonly backwardStops: Int32Array;
  private readonly wordsPerLine: number;
  private readonly stretches: number;
  /** For each word, 1 if the stops in its stretch and the two beside that are worked out. */
  private readonly ready: Uint8Array;
  /** For each stretch of each line, 1 if it is packed. */
  private readonly packed: Uint8Array;

  constructor(
    private readonly codes: Uint8Array,
    private readonly lines: number,
    private readonly positions: number,
    /** The difference in cell between two lines, and between two positions. */
    private readonly across: number,
    private readonly along: number,
  ) {
    this.wordsPerLine = (positions >> 5) + 3;
    this.words = new Int32Array(lines * this.wordsPerLine);
    this.forwardStops = new Int32Array(this.words.length);
    this.backwardStops = new Int32Array(this.words.length);
    this.stretches = Math.ceil(positions / STRETCH);
    this.ready = new Uint8Array(this.words.length);
    this.packed = new Uint8Array(lines * this.stretches);
  }

  /** Follows an edit of one cell. */
  update(line: number, position: number): void {
    const index = line * this.wordsPerLine + 1 + (position >> 5);
    const solid = +(this.codes[line * this.across + position * this.along] >= SOLID);
    this.words[index] = (this.words[index] & ~(1 << position)) | (solid << position);
    for (let near = Math.max(1, line - 1); near <= Math.min(line + 1, this.lines - 2); near++) {
      this.findStops(near, position - 1, position + 1);
    }
  }

  /**
   * Looks along a line from `position`, forward if `step` is 1 and backward if it is -1. Returns the
   * distance to the first cell where a wall alongside has just ended, or minus the distance to the
   * first solid cell if that is no further. It may give up once past `most`, with a distance beyond it.
   */
  scan(line: number, position: number, step: number, most: number): number {
    const start = (Math.imul(line, this.wordsPerLine) + 1) | 0;
    const stops = step > 0 ? this.forwardStops : this.backwardStops;
    const last = (step > 0 ? position + most : position - most) >> 5;
    let word = position >> 5;
    if (this.ready[start + word] === 0) this.prepare(line, position >> STRETCH_BITS);
    let bits = stops[start + word] & (step > 0 ? -2 << position : ~(-1 << position));
    while (bits === 0) {
      if (word === last) return most + 1;
      word += step;
      bits = stops[start + word];
    }
    const bit = 31 - Math.clz32(step > 0 ? bits & -bits : bits);
    const found = Math.imul(step, (word << 5) + bit - position);
    return (this.words[start + word] >> bit) & 1 ? -found | 0 : found;
  }

  private prepare(line: number, stretch: number): void {
    for (let near = Math.max(0, stretch - 1); near <= Math.min(stretch + 1, this.stretches - 1); near++) {
      for (let side = -1; side <= 1; side++) this.pack(line + side, near);
    }
    this.findStops(
      line,
      Math.max(0, stretch - 1) * STRETCH,
      Math.min((stretch + 2) * STRETCH, this.positions) - 1,
    );
    const first = line * this.wordsPerLine + 1 + (stretch * STRETCH) / 32;
    this.ready.fill(1, first, Math.min(first + STRETCH / 32, (line + 1) * this.wordsPerLine));
  }

  /** A scan stops on a solid cell, and where a wall alongside has just ended. */
  private findStops(line: number, first: number, last: number): void {
    const { words, wordsPerLine } = this;
    const start = line * wordsPerLine + 1;
    for (let index = start + (first >> 5); index <= start + (last >> 5); index++) {
      let forward = words[index];
      let backward = words[index];
      for (let side = index - wordsPerLine; side <= index + wordsPerLine; side += 2 * wordsPerLine) {
        forward |= ((words[side] << 1) | (words[side - 1] >>> 31)) & ~words[side];
        backward |= ((words[side] >>> 1) | (words[side + 1] << 31)) & ~words[side];
      }
      this.forwardStops[index] = forward;
      this.backwardStops[index] = backward;
    }
  }

  /** Packs the word that begins at the position `first`. */
  private packWord(line: number, first: number): void {
    const { codes, along } = this;
    const count = Math.min(32, this.positions - first);
    let word = 0;
    for (let bit = 0, cell = line * this.across + first * along; bit < count; bit++, cell += along)
      word |= +(codes[cell] >= SOLID) << bit;
    this.words[line * this.wordsPerLine + 1 + (first >> 5)] = word;
  }

  private pack(line: number, stretch: number): void {
    if (this.packed[line * this.stretches + stretch] === 1) return;
    this.packed[line * this.stretches + stretch] = 1;
    const end = Math.min(this.positions, (stretch + 1) * STRETCH);
    for (let first = stretch * STRETCH; first < end; first += 32) this.packWord(line, first);
  }
}

export const bitLinesOf = /* @__PURE__ */ perBoard(({ codes, shape, watchers }: Board) => {
  const { stride } = shape;
  const rows = new BitLines(codes, shape.height + 2, stride, stride, 1);
  const columns = new BitLines(codes, stride, shape.height + 2, 1, stride);
  watchers.add((cell) => {
    rows.update(shape.y(cell) + 1, shape.x(cell) + 1);
    columns.update(shape.x(cell) + 1, shape.y(cell) + 1);
  });
  return { rows, columns };
});
