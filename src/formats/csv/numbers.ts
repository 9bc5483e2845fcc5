import { bothReadings, GROUPED, TWO_READINGS } from '../digit-groups.js';
import { quote } from '../lines.js';
import { errorIn, type Row } from './table.js';

const NUMBER = /^[+\u2212-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;

/** Whether a cell is a number, with a decimal point or a decimal comma. */
export function isNumber(cell: string): boolean {
  return NUMBER.test(cell);
}

/** Reads the number in a column of a row. Errors call it `name`. */
export type NumberReader = (row: Row, column: number, name: string) => number;

/**
 * The reader of the numbers in some columns, whose values are known to be at most `largest` in size.
 * The other numbers there decide whether `1,250` and `1.250` have decimals, and in doubt it throws.
 */
export function numberReader(rows: Row[], columns: number[], largest = Infinity): NumberReader {
  const clear = rows
    .flatMap(({ cells }) => columns.map((column) => cells[column] ?? ''))
    .filter((cell) => isNumber(cell) && !TWO_READINGS.test(cell));
  const commas = clear.some((cell) => cell.includes(','));
  const points = clear.some((cell) => cell.includes('.'));
  const inDoubt = (cell: string): boolean => {
    if (largest < 1000 || !TWO_READINGS.test(cell)) return false;
    return cell.includes(',') ? points || !commas : commas;
  };
  return (row, column, name) => {
    const cell = row.cells[column] ?? '';
    if (cell === '') throw errorIn(row, `${name} is empty`);
    if (!isNumber(cell)) {
      const form = GROUPED.test(cell) ? ' without thousands separators' : '';
      throw errorIn(row, `${name} must be a decimal number${form}, got ${quote(cell)}`);
    }
    if (inDoubt(cell)) throw errorIn(row, `${name} ${quote(cell)} ${bothReadings(cell)}`);
    const value = Number(cell.replace(',', '.').replace('\u2212', '-'));
    if (!Number.isFinite(value)) throw errorIn(row, `${name} ${quote(cell)} is too large`);
    return value;
  };
}
