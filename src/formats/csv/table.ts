import Papa from 'papaparse';
import { InputError, show } from '../../base/checks.js';
import { count, LINE_END, plainText } from '../lines.js';

/** A row of a CSV that is not blank. */
export interface Row {
  /** Without the spaces around them. */
  cells: string[];
  /** The line that it starts on, from 1. */
  line: number;
}

/** Commas come last, because the other two leave them free for decimals. */
const SEPARATORS = ['\t', ';', ','];

/** The line in which Excel names the separator. */
const SEP_LINE = /^"?sep=(.)"?[\t;, ]*$/i;

/** How far down the header may be, under a title and notes. */
const HEADER_WITHIN = 50;

/**
 * The rows from the first that `isHeader` accepts, split by the separator that makes it one.
 * Null if there is no such row.
 */
export function readTable(text: string, isHeader: (cells: string[]) => boolean): Row[] | null {
  const { body, separators } = prepare(text);
  for (const separator of separators) {
    const start = split(body, separator, HEADER_WITHIN).findIndex(({ cells }) => isHeader(cells));
    if (start >= 0) return checked(split(body, separator).slice(start));
  }
  return null;
}

/** The rows of a table without a header, split by the first separator that divides its first row. */
export function readBareTable(text: string): Row[] {
  const { body, separators } = prepare(text);
  const divides = (separator: string): boolean => split(body, separator, HEADER_WITHIN)[0]?.cells.length > 1;
  return checked(split(body, separators.find(divides) ?? separators[0]));
}

/** A column's name as it is compared: `Point X`, `POINT_X` and `point.x (m)` are all `pointx`. */
export function keyOf(name: string): string {
  return name.toLowerCase().replace(/\([^()]*\)$|\[[^[\]]*\]$|[\s_.-]/g, '');
}

/** An error about one row. */
export function errorIn({ line }: Row, cause: string): InputError {
  return new InputError(`line ${line}: ${cause}`);
}

function prepare(text: string): { body: string; separators: string[] } {
  if (typeof text !== 'string') throw new InputError(`the text must be a string, got ${show(text)}`);
  const lines = plainText(text).split(LINE_END);
  const garbled = lines.findIndex((line) => line.includes('\ufffd') || line.includes('\0'));
  if (garbled >= 0) {
    throw new InputError(`line ${garbled + 1}: this is not UTF-8 text; save it as "CSV UTF-8"`);
  }
  const named = SEP_LINE.exec(lines[0])?.[1];
  if (named !== undefined) lines[0] = '';
  const body = lines.join('\n');
  if (!/[^\s,;]/.test(body)) throw new InputError('the file is empty');
  return { body, separators: named === undefined ? SEPARATORS : [named] };
}

interface SplitRow extends Row {
  badQuotes: boolean;
}

/** The first `most` rows that are not blank. */
function split(body: string, separator: string, most = Infinity): SplitRow[] {
  const rows: SplitRow[] = [];
  let line = 1;
  Papa.parse<string[]>(body, {
    delimiter: separator,
    newline: '\n',
    step: ({ data, errors }, parser) => {
      const cells = data.map((cell) => cell.trim());
      const badQuotes = errors.some(({ type }) => type === 'Quotes');
      if (badQuotes || cells.some((cell) => cell !== '')) rows.push({ cells, line, badQuotes });
      // A quoted cell may hold line ends.
      line += data.join('').split('\n').length;
      if (rows.length === most) parser.abort();
    },
  });
  return rows;
}

/** The rows, each as wide as the first. A cell beyond that means that the cells before it may have moved. */
function checked(rows: SplitRow[]): Row[] {
  const width = rows[0]?.cells.length;
  return rows.map((row) => {
    const { cells, line, badQuotes } = row;
    if (badQuotes) throw errorIn(row, 'a quoted cell does not end where its quote does');
    if (cells.slice(width).some((cell) => cell !== '')) {
      throw errorIn(
        row,
        `it has ${count(cells.length, 'cell')} and line ${rows[0].line} has ${width}; ` +
          'quote any cell that holds the separator, such as a number with a decimal comma',
      );
    }
    return { cells: Array.from({ length: width }, (_, column) => cells[column] ?? ''), line };
  });
}
