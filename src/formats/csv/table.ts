import { count } from '../lines.js';
import { errorIn, type Row, rowsFrom, type Sheet, sheetOf, split } from './split.js';

export { errorIn, type Row };

type IsHeader = (cells: string[]) => boolean;

/** How far down the header may be, under a title and notes. */
const HEADER_WITHIN = 50;

/**
 * The rows from the first that `isHeader` accepts, split by the separator that makes it one.
 * Each is as wide as the header. Null if there is no such row.
 */
export function readTable(text: string, isHeader: IsHeader): Row[] | null {
  const table = findTable(sheetOf(text), isHeader);
  return table && padded(narrowed(table.rows));
}

/**
 * The same for a table of any size, perhaps with R's row names, which are left out. A row may be shorter than
 * the header, so that time and memory go by the length of the text.
 */
export function readRaggedTable(text: string, isHeader: IsHeader): Row[] | null {
  const sheet = sheetOf(text);
  const table = findTable(sheet, isHeader);
  if (table === null) return null;
  const [header, ...rows] = table.rows;
  if (!haveRowNames(header, rows, sheet, table.separator)) return narrowed(table.rows);
  return [header, ...rows.map(({ cells, line }) => ({ cells: cells.slice(1), line }))];
}

/** The rows of a table without a header, split by the first separator that divides its first row. */
export function readBareTable(text: string): Row[] {
  const { lines, separators } = sheetOf(text);
  const firstRow = (separator: string): Row | undefined => split(lines, separator, 1)[0];
  const separator = separators.find((each) => (firstRow(each)?.cells.length ?? 0) > 1) ?? separators[0];
  const first = firstRow(separator);
  return first === undefined ? [] : padded(narrowed(rowsFrom(first, lines, separator)));
}

/** A column's name as it is compared: `Point X`, `POINT_X` and `point.x (m)` are all `pointx`. */
export function keyOf(name: string): string {
  return name.toLowerCase().replace(/\([^()]*\)$|\[[^[\]]*\]$|[\s_.-]/g, '');
}

function findTable(
  { lines, separators }: Sheet,
  isHeader: IsHeader,
): { rows: Row[]; separator: string } | null {
  for (const separator of separators) {
    const header = split(lines, separator, HEADER_WITHIN).find(({ cells }) => isHeader(cells));
    if (header !== undefined) return { rows: rowsFrom(header, lines, separator), separator };
  }
  return null;
}

/**
 * R's `write.table` starts each row with a name that has no column in the header. A cell too many may also come
 * from a decimal comma, so the names must look like R's: all different, and quoted or else plain row numbers.
 */
function haveRowNames(header: Row, rows: Row[], { lines }: Sheet, separator: string): boolean {
  const width = header.cells.length;
  const isName = ({ cells, line }: Row): boolean =>
    lines[line - 1].startsWith('"')
      ? lines[header.line - 1].startsWith('"')
      : separator !== ',' && /^\d+$/.test(cells[0]);
  return (
    rows.every((row) => row.cells.length === width + 1 && isName(row)) &&
    rows.some(({ cells }) => cells[width] !== '') &&
    new Set(rows.map(({ cells }) => cells[0])).size === rows.length
  );
}

/** The rows, none wider than the first. A cell beyond that means that the cells before it may have moved. */
function narrowed(rows: Row[]): Row[] {
  const width = rows[0].cells.length;
  return rows.map((row) => {
    const { cells, line } = row;
    if (cells.slice(width).every((cell) => cell === '')) return { cells: cells.slice(0, width), line };
    throw errorIn(
      row,
      `it has ${count(cells.length, 'cell')} and line ${rows[0].line} has ${width}; ` +
        "name every column, R's row names too, and quote any cell that holds the separator, such as a number with a decimal comma",
    );
  });
}

function padded(rows: Row[]): Row[] {
  return rows.map(({ cells, line }) => ({
    cells: rows[0].cells.map((_, column) => cells[column] ?? ''),
    line,
  }));
}
