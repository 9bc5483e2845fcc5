import { IN_PAGE, INFINITE_TOLL, PAGE_BITS, SOLID } from '../../grid/codes.js';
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
  const { text, position: rowsStart } = words;
  const { width, height } = header;
  if (text.length - rowsStart < width * height) throw faultInRows(words, header, rowsStart);
  const grid = new Grid({ width, height, toll: Infinity });
  const board = boardOf(grid);
  const { shape, census } = board;
  // A board that is all solid has the codes of all its pages in one array.
  const { codes } = board.page(0);
  const { ascii } = words;
  const cells = new DataView(codes.buffer);
  let doors = 0;
  let walls = 0;
  for (let y = 0; y < height; y++) {
    const first = words.skipBlanks();
    const end = first + width;
    if (end > text.length || (end < text.length && !isBlank(text.charCodeAt(end)))) {
      throw faultInRows(words, header, rowsStart);
    }
    for (
      let x = 0, cell = shape.cell(0, y), run = shape.runFrom(0);
      x < width;
      run = Math.min(shape.pageWidth, width - x)
    ) {
      const start = (cell >> PAGE_BITS) * shape.pageLength + (cell & IN_PAGE) - x;
      cell += run + shape.skipAcross;
      for (const last = x + run; x < last; ) {
        // Up to four cells at a time, where they are plain ones. Those past the page's last are left as they are.
        const wanted = last - x >= 4 ? -1 : (1 << (8 * (last - x))) - 1;
        const symbols = first + x + 4 <= text.length ? ascii.getInt32(first + x, true) : -1;
        let four = (kinds[symbols & 0x7fff] | (kinds[(symbols >> 16) & 0x7fff] << 16)) & wanted;
        if ((four & (SPECIAL * 0x01010101)) === 0) {
          cells.setInt32(start + x, four | (cells.getInt32(start + x, true) & ~wanted), true);
          x += 4;
        } else {
          four = kinds[ascii.getUint8(first + x)] & 0xff;
          if (four === UNKNOWN) throw faultInRows(words, header, rowsStart);
          if (four === PRISONER) onPrisoner?.({ x, y }, first + x);
          four &= ~SPECIAL;
          codes[start + x++] = four;
        }
        doors += countBytes(four);
        walls += countBytes(four >> 7);
        x = Math.min(x, last);
      }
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
