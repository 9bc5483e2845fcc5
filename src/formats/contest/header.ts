import { checkSize, type InputError } from '../../base/checks.js';
import { count, located, quote } from '../lines.js';
import type { Words } from './words.js';

/** How a contest writes a map. */
export interface Notation {
  /** The order of the two numbers above the rows. */
  sides: readonly ['width', 'height'] | readonly ['height', 'width'];
  symbols: string;
}

/** The size that a map claims to have. */
export interface Header {
  /** What messages call the map. */
  name: string;
  width: number;
  height: number;
  /** Where in the text the header begins. */
  start: number;
  notation: Notation;
}

/** Reads the two sides of a map, and refuses a size past the limit. */
export function readHeader(words: Words, notation: Notation, name: string): Header {
  const header: Header = { name, width: 0, height: 0, start: words.skipBlanks(), notation };
  for (const side of notation.sides) header[side] = words.number(`the ${side} of ${name}`);
  located(
    () => checkSize(header.width, header.height),
    (cause) => words.error(cause, header.start),
  );
  return header;
}

/** The first thing wrong with the rows that begin at `start`. They are known not to fit their header. */
export function faultInRows(words: Words, header: Header, start: number): InputError {
  const { name, width, height, notation } = header;
  const stranger = new RegExp(`[^${notation.symbols}]`, 'u');
  words.position = start;
  for (let y = 0; ; y++) {
    const previousEnd = words.position;
    const row = words.next();
    const found = stranger.exec(row);
    const fewer = `${name} has ${count(y, 'row')}, but its header says ${height}`;
    if (row === '') return words.error(`the input ends early: ${fewer}`, previousEnd);
    if (found?.index === 0 && row.length !== width && /^\d+$/.test(row)) return words.error(fewer);
    if (found !== null) {
      const cause = `unknown symbol ${quote(found[0])}; expected one of ${[...notation.symbols].join(' ')}`;
      return words.error(cause, words.start + found.index);
    }
    if (row.length !== width) return wrongWidth(words, header, y, row.length);
  }
}

function wrongWidth(
  words: Words,
  { name, width, height, notation }: Header,
  y: number,
  cells: number,
): InputError {
  let cause = `row ${y + 1} of ${name} has ${count(cells, 'cell')}, but its header says ${width}`;
  const after = words.text.slice(words.position, words.position + 2);
  if (cells < width && /^[ \t]\S/.test(after)) cause += '; a row may have no spaces in it';
  else if (y === 0 && cells === height) {
    cause += `; width and height look swapped: the header is "${notation.sides.join(' ')}"`;
  } else if (cells < width && words.skipBlanks() === words.text.length) cause += '; the input looks cut off';
  return words.error(cause, words.start + Math.min(cells, width));
}

/** Throws if another row follows the last one that `header` promised. */
export function refuseExtraRow(words: Words, { name, height, notation }: Header): void {
  const end = words.position;
  const start = words.skipBlanks();
  words.position = end;
  if (start < words.text.length && notation.symbols.includes(words.text[start])) {
    throw words.error(`${name} has more than the ${count(height, 'row')} that its header says`, start);
  }
}
