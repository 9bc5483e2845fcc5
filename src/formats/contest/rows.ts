import { INFINITE_TOLL, SOLID } from '../../grid/board.js';
import { boardOf, Grid } from '../../grid/grid.js';
import type { Point } from '../../grid/types.js';
import { faultInRows, type Header, refuseExtraRow } from './header.js';
import { isBlank, type Words } from './words.js';

// A symbol's kind is the board's code for its cell, or one of two values above every code.
const WALL = SOLID | INFINITE_TOLL;
const PRISONER = 254;
const UNKNOWN = 255;
const KINDS: Record<string, number> = { '.': 0, '#': 1, '*': WALL, $: PRISONER, 0: 0, 1: 1 };

/** The kind of each ASCII character, where only `symbols` are known. */
export function kindsOf(symbols: string): Uint8Array {
  const kinds = new Uint8Array(128).fill(UNKNOWN);
  for (const symbol of symbols) kinds[symbol.charCodeAt(0)] = KINDS[symbol];
  return kinds;
}

/** Told of each `$`, and where in the text it is. */
export type OnPrisoner = (point: Point, offset: number) => void;

/**
 * Reads the rows under `header` straight into a grid's cells. This is the judge's inner loop, so it only
 * notices that something is wrong, and leaves it to `faultInRows` to say what.
 */
export function readRows(words: Words, header: Header, kinds: Uint8Array, onPrisoner?: OnPrisoner): Grid {
  const { text, position: start } = words;
  const { width, height } = header;
  if (text.length - start < width * height) throw faultInRows(words, header, start);
  const grid = new Grid({ width, height, toll: Infinity });
  const { codes, shape, census } = boardOf(grid);
  let doors = 0;
  let walls = 0;
  for (let y = 0; y < height; y++) {
    const first = words.skipBlanks();
    const end = first + width;
    if (end > text.length || (end < text.length && !isBlank(text.charCodeAt(end)))) {
      throw faultInRows(words, header, start);
    }
    for (let offset = first, cell = shape.cell(0, y); offset < end; offset++, cell++) {
      const code = text.charCodeAt(offset);
      let kind = code < 128 ? kinds[code] : UNKNOWN;
      if (kind > WALL) {
        if (kind === UNKNOWN) throw faultInRows(words, header, start);
        onPrisoner?.({ x: offset - first, y }, offset);
        kind = 0;
      }
      codes[cell] = kind;
      doors += kind & 1;
      walls += kind >> 7;
    }
    words.position = end;
  }
  census.add(1, 0, doors);
  census.add(0, 0, width * height - doors - walls);
  refuseExtraRow(words, header);
  return grid;
}
