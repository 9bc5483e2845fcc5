import type { Board } from '../../grid/board.js';
import { SOLID } from '../../grid/codes.js';
import { perBoard } from '../memory/workspace.js';

/** Positions that are packed together. */
const STRETCH = 256;
/** The furthest that a scan may be asked to look, so that it stays within the next stretch. */
export const LONGEST_SCAN: number = STRETCH - 32;

/**
 * A board's rows, or its columns, as one bit a cell: 1 where solid. A stretch of a line is packed when
 * it is first needed, and follows each edit after that. Lines and positions count the ring, so they start at 1.
 */
export class BitLines {
  /** Each line has a spare word at both ends, so that 32 bits can be read from anywhere near it. */
  private readonly words: Int32Array;
  private readonly wordsPerLine: number;
  private readonly stretches: number;
  /** For each stretch of each line, 1 if it and the eight around it are packed; and 1 if it is itself. */
  private readonly ready: Uint8Array;
  private readonly packed: Uint8Array;

  constructor(
    private readonly codes: Uint8Array,
    lines: number,
    private readonly positions: number,
    /** The difference in cell between two lines, and between two positions. */
    private readonly across: number,
    private readonly along: number,
  ) {
    this.wordsPerLine = (positions >> 5) + 3;
    this.words = new Int32Array(lines * this.wordsPerLine);
    this.stretches = Math.ceil(positions / STRETCH);
    this.ready = new Uint8Array(lines * this.stretches);
    this.packed = new Uint8Array(lines * this.stretches);
  }

  /** Copies one cell from the board. */
  update(line: number, position: number): void {
    const index = line * this.wordsPerLine + 1 + (position >> 5);
    const solid = +(this.codes[line * this.across + position * this.along] >= SOLID);
    this.words[index] = (this.words[index] & ~(1 << position)) | (solid << position);
  }

  /**
   * Looks along a line from `position`, forward if `step` is 1 and backward if it is -1. Returns the
   * distance to the first cell where a wall alongside has just ended, or minus the distance to the
   * first solid cell if that is no further. It may give up once past `most`, with a distance beyond it.
   */
  scan(line: number, position: number, step: number, most: number): number {
    const stretch = (position / STRETCH) | 0;
    if (this.ready[line * this.stretches + stretch] === 0) this.prepare(line, stretch);
    const middle = line * this.wordsPerLine + 1;
    // A window starts on the cell last looked at, and shows 31 more.
    for (let distance = 0; distance < most; distance += 31) {
      const first = step > 0 ? position + distance : position - distance - 31;
      const solid = this.window(middle, first);
      const left = this.window(middle - this.wordsPerLine, first);
      const right = this.window(middle + this.wordsPerLine, first);
      const ended =
        step > 0
          ? ((left << 1) & ~left) | ((right << 1) & ~right)
          : ((left >>> 1) & ~left) | ((right >>> 1) & ~right);
      const stops = solid | ended;
      if (stops === 0) continue;
      const bit = 31 - Math.clz32(step > 0 ? stops & -stops : stops);
      const found = distance + (step > 0 ? bit : 31 - bit);
      return (solid >>> bit) & 1 ? -found : found;
    }
    return most + 1;
  }

  /** The 32 bits from `position` on, of the line whose words begin at `start`. */
  private window(start: number, position: number): number {
    const index = start + (position >> 5);
    return (this.words[index] >>> position) | ((this.words[index + 1] << 1) << ~position);
  }

  private prepare(line: number, stretch: number): void {
    for (let near = Math.max(0, stretch - 1); near <= Math.min(stretch + 1, this.stretches - 1); near++) {
      for (let side = -1; side <= 1; side++) this.pack(line + side, near);
    }
    this.ready[line * this.stretches + stretch] = 1;
  }

  private pack(line: number, stretch: number): void {
    if (this.packed[line * this.stretches + stretch] === 1) return;
    this.packed[line * this.stretches + stretch] = 1;
    const end = Math.min(this.positions, (stretch + 1) * STRETCH);
    for (let position = stretch * STRETCH; position < end; position++) this.update(line, position);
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
