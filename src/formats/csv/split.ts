// From the text of a table to rows of cells. Papa Parse splits it, and this file decides what its quotes mean.
import Papa from 'papaparse';
import { InputError, show } from '../../base/checks.js';
import { LINE_END, plainText } from '../lines.js';

/** A row of a CSV that is not blank. */
export interface Row {
  /** Without the spaces around them. */
  cells: string[];
  /** The line that it starts on, from 1. */
  line: number;
}

/** A row as it was split, before any check. */
export interface SplitRow extends Row {
  /** How many lines it takes. */
  height: number;
  badQuotes: boolean;
}

/** The text of a table, and the separators that it may have. */
export interface Sheet {
  lines: string[];
  separators: string[];
}

/** Commas come last, because the other two leave them free for decimals. */
const SEPARATORS = ['\t', ';', ','];

/** The line in which Excel names the separator. */
const SEP_LINE = /^"?sep=(.)"?[\t;, ]*$/i;

/** The header that R's `write.table` writes by default: quoted names with a space between them. */
const SPACED_HEADER = /^"[^"]*"( "[^"]*")+$/;

/** An error about one row. */
export function errorIn({ line }: Row, cause: string): InputError {
  return new InputError(`line ${line}: ${cause}`);
}

export function sheetOf(text: string): Sheet {
  if (typeof text !== 'string') throw new InputError(`the text must be a string, got ${show(text)}`);
  const lines = plainText(text).split(LINE_END);
  const binary = lines.findIndex((line) => line.includes('\0'));
  if (binary >= 0) throw new InputError(`line ${binary + 1}: this is not UTF-8 text; save it as "CSV UTF-8"`);
  const named = SEP_LINE.exec(lines[0])?.[1];
  if (named !== undefined) lines[0] = '';
  if (!lines.some((line) => /[^\s,;]/.test(line))) throw new InputError('the file is empty');
  if (named !== undefined) return { lines, separators: [named] };
  return { lines, separators: SPACED_HEADER.test(lines[0]) ? [' '] : SEPARATORS };
}

/** The first `most` rows that are not blank, with quotes as in RFC 4180. */
export function split(lines: string[], separator: string, most = Infinity): SplitRow[] {
  const rows: SplitRow[] = [];
  let line = 1;
  Papa.parse<string[]>(lines.join('\n'), {
    delimiter: separator,
    newline: '\n',
    step: ({ data, errors }, parser) => {
      const cells = data.map((cell) => cell.trim());
      const badQuotes = errors.some(({ type }) => type === 'Quotes');
      // A quoted cell may hold line ends.
      const height = data.join('').split('\n').length;
      if (badQuotes || cells.some((cell) => cell !== '')) rows.push({ cells, line, height, badQuotes });
      line += height;
      if (rows.length === most) parser.abort();
    },
  });
  return rows;
}

/** The rows from `first` on. Throws where quotes leave it in doubt which cells there are. */
export function rowsFrom(first: Row, lines: string[], separator: string): Row[] {
  const width = first.cells.length;
  const unquoted = separator === '\t' && width > 1 ? unquotedRows(lines, first) : null;
  if (unquoted !== null) return unquoted;
  const rows = split(lines, separator).filter(({ line }) => line >= first.line);
  for (const row of rows) {
    if (row.badQuotes) throw errorIn(row, 'a quoted cell does not end where its quote does');
    if (row.height === 1 || width === 1) continue;
    const own = lines.slice(row.line - 1, row.line - 1 + row.height);
    const looksLikeRows =
      own.every((line) => line.split(separator).length === width) ||
      (separator === '\t' && row.cells.some((cell) => cell.includes('\t')));
    if (looksLikeRows) {
      const last = row.line + row.height - 1;
      throw errorIn(
        row,
        `a quote here ends on line ${last}, so these lines are one row or several; remove the stray quotes`,
      );
    }
  }
  return rows;
}

/**
 * Text with tabs, such as GBIF's, often has no quoting, so that a quote is a letter like any other.
 * That shows in every line having as many cells as the first. Null if one has not.
 */
function unquotedRows(lines: string[], first: Row): Row[] | null {
  const rows: Row[] = [];
  for (let line = first.line; line <= lines.length; line++) {
    const cells = lines[line - 1].split('\t').map(withoutQuotes);
    if (cells.every((cell) => cell === '')) continue;
    if (cells.length !== first.cells.length) return null;
    rows.push({ cells, line });
  }
  return rows;
}

/** A cell that is quoted as a whole loses its quotes. */
function withoutQuotes(text: string): string {
  const cell = text.trim();
  const isQuoted = /^".*"$/s.test(cell) && !cell.slice(1, -1).replaceAll('""', '').includes('"');
  return isQuoted ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;
}
