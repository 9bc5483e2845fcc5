import { InputError } from '../../base/checks.js';
import type { Line } from '../lines.js';
import type { Symbols } from './legend.js';

/** Where the cells of a text map are. */
export interface Layout {
  rows: Line[];
  /** What stands between cells; empty where each character is a cell. */
  separator: string;
  /** Whether runs of spaces line up columns of numbers, and so count as one separator. */
  aligned: boolean;
  /** Whether some number has a comma in it, so that a point may separate thousands. */
  decimalCommas: boolean;
}

const SPACE = 32;

/** A spreadsheet quotes a number that has the separator in it. */
const QUOTED_NUMBERS = /"[+-]?\d[\d., ]*"/g;
const QUOTED_NUMBER_HERE = /"[+-]?\d[\d., ]*"/y;

/** Finds the rows of a map and what separates their cells. A symbol in the legend separates nothing. */
export function layoutOf(lines: Line[], symbols: Symbols): Layout {
  const unquoted = lines.map((line) => line.text.trimStart().replace(QUOTED_NUMBERS, '0'));
  const present = (separator: string): boolean =>
    !symbols.isNamed(separator) && unquoted.some((line) => line.includes(separator));
  const separator = ['\t', ';', ',', ' '].find(present) ?? '';
  for (const line of lines) line.text = withoutEmptyEnd(line.text, separator);

  const rows = rowsOf(lines, separator, !symbols.isNamed(' '));
  if (rows.length === 0) throw new InputError('the map is empty');
  const aligned =
    separator === ' ' &&
    (rows.some((row) => /\d\.?\d|\.\d/.test(row.text)) || rows.every((row) => /^[\d ]*$/.test(row.text)));
  const commaInNumber = separator === ',' ? /"\d+,\d+"/ : /,\d/;
  const decimalCommas = separator !== '' && rows.some((row) => commaInNumber.test(row.text));
  return { rows, separator, aligned, decimalCommas };
}

/** The lines without the blank ones around them and, if `dedent`, without the indent that they share. */
export function rowsOf(lines: Line[], separator: string, dedent: boolean): Line[] {
  const filled = (line: Line): boolean => line.text !== '';
  const rows = lines.slice(lines.findIndex(filled), lines.findLastIndex(filled) + 1);
  if (dedent && rows.length > 0) removeIndent(rows, separator);
  return rows;
}

/** A spreadsheet saves the empty cells to the right of a map, and empty rows, as bare separators. */
function withoutEmptyEnd(text: string, separator: string): string {
  let end = text.length;
  while (end > 0 && (text[end - 1] === separator || text[end - 1] === ' ')) end--;
  return text.slice(0, end);
}

function removeIndent(rows: Line[], separator: string): void {
  const model = rows[0].text;
  let indent = model.search(new RegExp(`[^\\s${separator}]|$`));
  for (const { text } of rows) {
    let shared = 0;
    while (shared < indent && text[shared] === model[shared]) shared++;
    if (text !== '') indent = shared;
  }
  for (const row of rows) Object.assign(row, { text: row.text.slice(indent), indent });
}

/** Steps through the cells of one row. After `next`, the cell is `text.slice(start, end)`. */
export class Cells {
  start = 0;
  end = 0;
  #position = 0;

  constructor(
    readonly text: string,
    readonly layout: Layout,
  ) {}

  /** Moves to the next cell. False at the end of the row. */
  next(): boolean {
    const { text } = this;
    if (this.#position >= text.length) return false;
    this.start = this.#position;
    if (this.layout.separator !== '') this.#findSeparated();
    else this.end = this.#position += (text.charCodeAt(this.start) & 0xfc00) === 0xd800 ? 2 : 1;
    return true;
  }

  #findSeparated(): void {
    const { text } = this;
    const { separator, aligned } = this.layout;
    if (aligned || separator !== ' ') while (text.charCodeAt(this.start) === SPACE) this.start++;
    const found = text.indexOf(separator, afterQuotedNumber(text, this.start));
    this.end = found < 0 ? text.length : found;
    this.#position = this.end + 1;
    while (this.end > this.start && text.charCodeAt(this.end - 1) === SPACE) this.end--;
    if (this.end - this.start >= 2 && text[this.start] === '"' && text[this.end - 1] === '"') {
      this.start++;
      this.end--;
    }
  }
}

/** The end of the quoted number at `start`, or `start` if there is none. */
function afterQuotedNumber(text: string, start: number): number {
  if (text[start] !== '"') return start;
  QUOTED_NUMBER_HERE.lastIndex = start;
  return QUOTED_NUMBER_HERE.test(text) ? QUOTED_NUMBER_HERE.lastIndex : start;
}

/** How many cells `row` has. */
export function widthOf(row: Line, layout: Layout): number {
  let width = 0;
  for (const cells = new Cells(row.text, layout); cells.next(); ) width++;
  return width;
}
