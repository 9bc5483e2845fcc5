import { InputError } from '../../base/checks.js';
import { count, quote } from '../lines.js';
import { isNumber, numberReader } from './numbers.js';
import { errorIn, keyOf, type Row, readBareTable, readTable } from './table.js';

const NAMES = ['value', 'friction'];
const SOLID = /^(solid|\+?inf(inity)?)$/i;

/**
 * The friction of each class, from a CSV of `value,friction`. A friction of `solid` or `inf` is Infinity.
 * The header is optional, and one that names both columns allows others, in any order.
 *
 * @example
 * readClasses('value,friction\n1,2.5\n2,solid'); // Map { 1 => 2.5, 2 => Infinity }
 */
export function readClasses(text: string): Map<number, number> {
  const { rows, columns } = namedColumns(text) ?? twoColumns(text);
  if (rows.length === 0) throw new InputError('it has a header and no classes');
  const [valueColumn, frictionColumn] = columns;
  const numberIn = numberReader(rows, columns);
  const classes = new Map<number, number>();
  const lines = new Map<number, number>();
  for (const row of rows) {
    const value = numberIn(row, valueColumn, 'the value');
    const word = row.cells[frictionColumn];
    const friction = SOLID.test(word) ? Infinity : numberIn(row, frictionColumn, 'the friction');
    if (friction < 0) {
      throw errorIn(row, `the friction must be 0 or more, got ${word}; for no way through, write solid`);
    }
    const earlier = classes.get(value);
    if (earlier !== undefined && earlier !== friction) {
      throw errorIn(
        row,
        `value ${value} has friction ${friction}, but ${earlier} on line ${lines.get(value)}`,
      );
    }
    classes.set(value, friction);
    lines.set(value, row.line);
  }
  return classes;
}

interface Table {
  rows: Row[];
  /** Those of the value and the friction. */
  columns: number[];
}

function namedColumns(text: string): Table | null {
  const table = readTable(text, (cells) => NAMES.every((name) => cells.map(keyOf).includes(name)));
  if (table === null) return null;
  const [header, ...rows] = table;
  const keys = header.cells.map(keyOf);
  const repeated = NAMES.find((name) => keys.indexOf(name) !== keys.lastIndexOf(name));
  if (repeated !== undefined) throw errorIn(header, `two columns are named ${quote(repeated)}`);
  return { rows, columns: NAMES.map((name) => keys.indexOf(name)) };
}

/** A table of two columns, under any header or none. */
function twoColumns(text: string): Table {
  const rows = readBareTable(text);
  if (rows.length === 0) throw new InputError('the file is empty');
  for (const row of rows) {
    const width = row.cells.findLastIndex((cell) => cell !== '') + 1;
    if (width <= 2 && row.cells.length >= 2) continue;
    throw errorIn(
      row,
      `expected value,friction, got ${count(width, 'cell')}; ` +
        'other columns need a header that names value and friction',
    );
  }
  const { cells } = rows[0];
  const hasHeader = !cells.some((cell) => isNumber(cell) || SOLID.test(cell));
  // Under `friction,class` the columns are the other way round.
  const reversed = keyOf(cells[0]) === 'friction' || keyOf(cells[1]) === 'value';
  if (reversed) throw errorIn(rows[0], 'name the columns value and friction, so that their order is clear');
  return { rows: hasHeader ? rows.slice(1) : rows, columns: [0, 1] };
}
