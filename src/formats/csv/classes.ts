import { InputError } from '../../base/checks.js';
import { quote } from '../lines.js';
import { isNumber, numberReader } from './numbers.js';
import { errorIn, keyOf, type Row, readBareTable, readTable } from './table.js';

/** The friction of each class. A class is a number, or else text. */
export interface Classes extends Map<number | string, number> {
  /** From a table of speeds it is `'s/m'`: the frictions are seconds a metre. */
  unit?: 's/m' | undefined;
  /** The open classes whose `mode` is not walking, if there are any. */
  motorised?: (number | string)[] | undefined;
}

/** For each name of a column of speeds, by its letters, the seconds that a metre takes at a speed of 1. */
const PACES = new Map([
  ...['speed', 'kmh', 'kph', 'speedkmh', 'speedkph'].map((name) => [name, 3.6] as const),
  ...['mph', 'speedmph'].map((name) => [name, 3600 / 1609.344] as const),
]);

/** Among more than two columns, the first of these that there is holds the classes. */
const CLASS_NAMES = ['value', 'class'];

/** The mode that feels a slope, by its letters. */
const WALKING = /^(walk(ing|ed)?|(on)?foot|pedestrian|hik(e|ing))$/;

const SOLID = /^(solid|\+?inf(inity)?)$/i;

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');
const isWalked = (mode = ''): boolean => mode === '' || WALKING.test(lettersOf(mode.normalize('NFKC')));
const holdsCosts = (name: string): boolean => keyOf(name) === 'friction' || PACES.has(lettersOf(name));

/**
 * The friction of each class, from a CSV whose header names a column `friction` or a speed: `speed`, `kmh` or
 * `speed_kmh` in km/h, or `mph`. Speeds become seconds a metre. `solid`, and a speed of 0, are Infinity.
 *
 * @example
 * readClasses('value,friction\n1,2.5\n2,solid'); // Map { 1 => 2.5, 2 => Infinity }
 */
export function readClasses(text: string): Classes {
  // A title may mention a speed too, but has no other column.
  const table = readTable(text, (cells) => cells.some(holdsCosts) && namedIn(cells).length > 1);
  if (table === null) throw noHeader(text);
  const [header, ...rows] = table;
  if (rows.length === 0) throw new InputError('it has a header and no classes');
  const columns = columnsOf(header);
  const pace = PACES.get(lettersOf(header.cells[columns.cost]));
  const what = pace === undefined ? 'friction' : 'speed';
  const numberIn = numberReader(rows, [columns.class, columns.cost]);
  const frictionIn = (row: Row): number => {
    const word = row.cells[columns.cost];
    if (pace === undefined ? SOLID.test(word) : /^solid$/i.test(word)) return Infinity;
    const number = numberIn(row, columns.cost, `the ${what}`) + 0;
    if (number >= 0) return pace === undefined ? number : pace / number;
    throw errorIn(row, `the ${what} must be 0 or more, got ${word}; for no way through, write solid`);
  };
  const classes: Classes = new Map();
  const firstRows = new Map<number | string, Row>();
  const motorised = new Set<number | string>();
  for (const row of rows) {
    const name = row.cells[columns.class];
    const key = name === '' || isNumber(name) ? numberIn(row, columns.class, 'the class') : name;
    const friction = frictionIn(row);
    const first = firstRows.get(key) ?? row;
    if (first !== row && classes.get(key) !== friction) {
      const [now, before] = [row, first].map(({ cells }) => cells[columns.cost]);
      throw errorIn(row, `class ${quote(name)} has the ${what} ${now}, but ${before} on line ${first.line}`);
    }
    firstRows.set(key, first);
    classes.set(key, friction);
    if (friction < Infinity && !isWalked(row.cells[columns.mode])) motorised.add(key);
  }
  if (pace !== undefined) classes.unit = 's/m';
  if (motorised.size > 0) classes.motorised = [...motorised];
  return classes;
}

/** The columns that have a name. */
function namedIn(cells: string[]): number[] {
  return cells.flatMap((cell, column) => (cell === '' ? [] : [column]));
}

/** `mode` is -1 if there is none. */
function columnsOf(header: Row): Record<'class' | 'cost' | 'mode', number> {
  const { cells } = header;
  const keys = cells.map(keyOf);
  const one = (columns: number[], what: string): number => {
    if (columns.length < 2) return columns[0] ?? -1;
    const [first, second] = columns.map((column) => quote(cells[column]));
    throw errorIn(header, `both ${first} and ${second} could hold the ${what}: rename one`);
  };
  const called = (key: string): number[] => namedIn(cells).filter((column) => keys[column] === key);
  const cost = one(
    namedIn(cells).filter((column) => holdsCosts(cells[column])),
    'costs',
  );
  const mode = one(called('mode'), 'modes');
  const others = namedIn(cells).filter((column) => column !== cost && column !== mode);
  const candidates = others.length === 1 ? others : CLASS_NAMES.map(called).find(({ length }) => length > 0);
  if (candidates === undefined) throw errorIn(header, 'name the column of classes value or class');
  return { class: one(candidates, 'classes'), cost, mode };
}

/** Frictions and speeds look alike and mean the opposite, so nothing is assumed. */
function noHeader(text: string): InputError {
  const [first] = readBareTable(text);
  const got = first.cells.filter(Boolean).slice(0, 6).map(quote).join(', ');
  return errorIn(
    first,
    `the header must say whether these are frictions or speeds, as in class,friction or class,speed_kmh or class,mph; got ${got}`,
  );
}
