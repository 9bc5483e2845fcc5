import { INFINITE_TOLL, SOLID } from '../../grid/codes.js';
import { boardOf, Grid } from '../../grid/grid.js';
import type { Point } from '../../grid/types.js';
import { faultInRows, type Header, refuseExtraRow } from './header.js';
import { isBlank, type Words } from './words.js';

// A symbol's kind is the board's code for its cell, or else has a bit that none of those has.
const SPECIAL = 64;
const PRISONER = SPECIAL;
const UNKNOWN = SPECIAL | 1;
const KINDS: Record<string, number> = { '.': 0, '#': 1, '*': SOLID | INFINITE_TOLL, $: PRISONER, 0: 0, 1: 1 };

/** The kinds of each pair of ASCII characters, the first in the low byte, where only `symbols` are known. */
export function kindsOf(symbols: string): Uint16Array {
  const kinds = new Uint16Array(2 ** 15).fill(UNKNOWN * 0x101);
  for (const first of symbols) {
    kinds[first.charCodeAt(0)] = KINDS[first] | (UNKNOWN << 8);
    for (const second of symbols) {
      kinds[first.charCodeAt(0) | (second.charCodeAt(0) << 8)] = KINDS[first] | (KINDS[second] << 8);
    }
  }
  return kinds;
}

/** Told of each `$`, and where in the text it is. */
export type OnPrisoner = (point: Point, offset: number) => void;

/**
 * Reads the rows under `header` straight into a grid's cells. This is the judge's inner loop, so it only
 * notices that something is wrong, and leaves it to `faultInRows` to say what.
 */
export function readRows(words: Words, header: Header, kinds: Uint16Array, onPrisoner?: OnPrisoner): Grid {
  const { text, position: start } = words;
  const { width, height } = header;
  if (text.length - start < width * height) throw faultInRows(words, header, start);
  const grid = new Grid({ width, height, toll: Infinity });
  const { codes, shape, census } = boardOf(grid);
  const { ascii } = words;
  const cells = new DataView(codes.buffer);
  let doors = 0;
  let walls = 0;
  for (let y = 0; y < height; y++) {
    const first = words.skipBlanks();
    const end = first + width;
    if (end > text.length || (end < text.length && !isBlank(text.charCodeAt(end)))) {
      throw faultInRows(words, header, start);
    }
    for (let offset = first, cell = shape.cell(0, y); offset < end; ) {
      // Four cells at a time, where they are plain ones.
      const symbols = offset + 4 <= end ? ascii.getInt32(offset, true) : -1;
      let four = kinds[symbols & 0x7fff] | (kinds[(symbols >> 16) & 0x7fff] << 16);
      if ((four & (SPECIAL * 0x01010101)) === 0) {
        cells.setInt32(cell, four, true);
        offset += 4;
        cell += 4;
      } else {
        four = kinds[ascii.getUint8(offset)] & 0xff;
        if (four === UNKNOWN) throw faultInRows(words, header, start);
        if (four === PRISONER) onPrisoner?.({ x: offset - first, y }, offset);
        four &= ~SPECIAL;
        codes[cell++] = four;
        offset++;
      }
      doors += countBytes(four);
      walls += countBytes(four >> 7);
    }
    words.position = end;
  }
  census.add(1, 0, doors);
  census.add(0, 0, width * height - doors - walls);
  refuseExtraRow(words, header);
  return grid;
}

/** How many of a word's four bytes have their low bit set. */
function countBytes(word: number): number {
  return Math.imul(word & 0x01010101, 0x01010101) >> 24;
}
