import { InputError } from '../../base/checks.js';
import { quote } from '../lines.js';
import { numberReader } from './numbers.js';
import { errorIn, keyOf, type Row, readBareTable, readTable } from './table.js';

/** The name of the column of grades, by its letters and any sign of its unit. */
const GRADE = /^(grade|gradient|slope)(%|percent|pct)?$/;
const PERCENT = /\s*%$/;

/** As rise over run, no ground is this steep. A table that starts here was meant in percent or in degrees. */
const STEEP = 2;

const gradeMatch = (name: string): RegExpExecArray | null =>
  GRADE.exec(name.toLowerCase().replace(/[^a-z%°]/g, ''));
const isGrade = (name: string): boolean => gradeMatch(name) !== null;
const isFactor = (name: string): boolean => keyOf(name) === 'factor';

/**
 * A `slope` for a grid, from a CSV with the columns `grade` and `factor`. A grade is rise over run, below 0 for a
 * descent, or a percentage if it or its column's name has a percent sign.
 *
 * @example
 * readSlopes('grade,factor\n-10%,1\n10%,3'); // [[-0.1, 1], [0.1, 3]]
 */
export function readSlopes(text: string): [grade: number, factor: number][] {
  const table = readTable(text, (cells) => cells.some(isGrade) && cells.some(isFactor));
  if (table === null) {
    const [first] = readBareTable(text);
    const got = first.cells.filter(Boolean).slice(0, 6).map(quote).join(', ');
    throw errorIn(
      first,
      `the header must be grade,factor, with grades as rise over run, or grade (%),factor; got ${got}`,
    );
  }
  const [header, ...given] = table;
  if (given.length < 2) throw new InputError('a table of slopes needs two rows or more under its header');
  const [grades, factors] = [isGrade, isFactor].map((isNamed) => {
    const [column, other] = header.cells.flatMap((name, index) => (isNamed(name) ? [index] : []));
    if (other === undefined) return column;
    throw errorIn(
      header,
      `${quote(header.cells[column])} and ${quote(header.cells[other])} name one thing: rename one`,
    );
  });
  const allPercent = gradeMatch(header.cells[grades])?.[2] !== undefined;
  const isPercent = (row: Row): boolean => allPercent || PERCENT.test(row.cells[grades]);
  const bare = given.map((row) => ({
    ...row,
    cells: row.cells.map((cell, column) => (column === grades ? cell.replace(PERCENT, '') : cell)),
  }));
  const numberIn = numberReader(bare, [grades, factors]);
  const rows = bare.map((row, rank) => {
    const grade = numberIn(row, grades, 'the grade') / (isPercent(given[rank]) ? 100 : 1) + 0;
    const factor = numberIn(row, factors, 'the factor') + 0;
    if (factor < 0) throw errorIn(row, `the factor must be 0 or more, got ${row.cells[factors]}`);
    return { row, grade, factor };
  });
  rows.sort((a, b) => a.grade - b.grade);
  const sloping = rows.map(({ grade }) => Math.abs(grade)).filter((size) => size > 0);
  const inWholeSteps = sloping.length > 4 && sloping.every(Number.isInteger);
  if (
    !given.some(isPercent) &&
    sloping.length > 0 &&
    (inWholeSteps || sloping.every((size) => size > STEEP))
  ) {
    throw errorIn(
      rows[rows.length - 1].row,
      'these grades look like percentages or degrees: write 0.12 or 12% for a rise of 12 in 100',
    );
  }
  return rows.flatMap(({ row, grade, factor }, rank) => {
    const before = rows[rank - 1];
    if (before?.grade !== grade) return [[grade, factor]];
    if (before.factor === factor) return [];
    throw errorIn(row, `the grade ${row.cells[grades]} has another factor on line ${before.row.line}`);
  });
}
