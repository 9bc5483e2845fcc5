import { forEachChange } from '../../../grid/changes.js';
import { SOLID } from '../../../grid/codes.js';
import { EAST, SOUTH } from '../../../grid/directions.js';
import { cached, type View } from '../../../grid/view.js';

/** Positions that are packed together, as a power of two. */
const STRETCH_BITS = 8;
const STRETCH = 1 << STRETCH_BITS;
/** The furthest that a scan may be asked to look, so that it stays within the next stretch. */
export const LONGEST_SCAN: number = STRETCH - 32;

/**
 * A view's rows, or its columns, as one bit a cell: 1 where solid. A stretch of a line is packed when
 * it is first needed, and follows each change after that. Lines and positions count the ring, so they start at 1.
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

  private readonly lines: number;
  private readonly positions: number;

  /** `along` is the direction of a line: `EAST` or `SOUTH`. */
  constructor(
    public view: View,
    private readonly along: number,
  ) {
    const { width, height } = view.shape;
    const lines = (along === EAST ? height : width) + 2;
    const positions = (along === EAST ? width : height) + 2;
    this.lines = lines;
    this.positions = positions;
    this.wordsPerLine = (positions >> 5) + 3;
    this.words = new Int32Array(lines * this.wordsPerLine);
    this.forwardStops = new Int32Array(this.words.length);
    this.backwardStops = new Int32Array(this.words.length);
    this.stretches = Math.ceil(positions / STRETCH);
    this.ready = new Uint8Array(this.words.length);
    this.packed = new Uint8Array(lines * this.stretches);
  }

  /** Leaves all to be packed again. */
  forget(): void {
    this.ready.fill(0);
    this.packed.fill(0);
  }

  /** For a cell on a line that has been scanned near it, or on one beside that. */
  isSolid(line: number, position: number): boolean {
    return (
      (this.words[(Math.imul(line, this.wordsPerLine) + 1 + (position >> 5)) | 0] & (1 << position)) !== 0
    );
  }

  /** Follows a change of one cell. */
  update(line: number, position: number, solid: boolean): void {
    const isPacked = this.packed[line * this.stretches + (position >> STRETCH_BITS)] === 1;
    if (!isPacked || solid === this.isSolid(line, position)) return;
    this.words[line * this.wordsPerLine + 1 + (position >> 5)] ^= 1 << position;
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
    this.prepare(line, position);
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

  /** Has a line packed near a position, and those beside it. */
  prepare(line: number, position: number): void {
    if (this.ready[(Math.imul(line, this.wordsPerLine) + 1 + (position >> 5)) | 0] === 0)
      this.prepareStretch(line, position >> STRETCH_BITS);
  }

  private prepareStretch(line: number, stretch: number): void {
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
    const { view, along } = this;
    const count = Math.min(32, this.positions - first);
    let cell = along === EAST ? view.shape.cell(first - 1, line - 1) : view.shape.cell(line - 1, first - 1);
    let word = 0;
    for (let bit = 0; bit < count; bit++, cell = view.shape.step(cell, along))
      word |= Number(!view.isOpen(cell)) << bit;
    this.words[line * this.wordsPerLine + 1 + (first >> 5)] = word;
  }

  private pack(line: number, stretch: number): void {
    if (this.packed[line * this.stretches + stretch] === 1) return;
    this.packed[line * this.stretches + stretch] = 1;
    const end = Math.min(this.positions, (stretch + 1) * STRETCH);
    for (let first = stretch * STRETCH; first < end; first += 32) this.packWord(line, first);
  }
}

/** Following more pages than this would take longer than packing again what a search comes to. */
const MOST_PAGES = 256;

const linesOf = /* @__PURE__ */ cached((view: View) => ({
  rows: new BitLines(view.snapshot(), EAST),
  columns: new BitLines(view.snapshot(), SOUTH),
}));

/** The rows and the columns of a view. They stay those until this is next called. */
export function bitLinesOf(given: View): Record<'rows' | 'columns', BitLines> {
  const view = given.snapshot();
  const lines = linesOf(view);
  const { rows, columns } = lines;
  if (rows.view === view) return lines;
  const followed = forEachChange(rows.view, view, MOST_PAGES, (cell, code) => {
    const x = view.shape.x(cell) + 1;
    const y = view.shape.y(cell) + 1;
    rows.update(y, x, code >= SOLID);
    columns.update(x, y, code >= SOLID);
  });
  for (const each of [rows, columns]) {
    each.view = view;
    if (!followed) each.forget();
  }
  return lines;
}
