import type { Grid } from '../../grid/grid.js';
import type { Point } from '../../grid/types.js';
import { count, quote } from '../lines.js';
import { type Notation, readHeader } from './header.js';
import { kindsOf, readRows } from './rows.js';
import { Words } from './words.js';

/** One case of Jailbreak. */
export interface Prison {
  grid: Grid;
  /** Exactly two. */
  prisoners: Point[];
}

const NOTATION: Notation = { sides: ['height', 'width'], symbols: '.*#$' };

/**
 * Reads a Jailbreak input: a count of cases, each `height width` and rows of `.` floor, `*` wall, `#` door
 * and two `$` prisoners. It reads a case only when asked, so a fault comes after the cases before it.
 */
export function* readJailbreak(text: string): Generator<Prison> {
  const words = new Words(text);
  const kinds = kindsOf(NOTATION.symbols);
  const cases = words.number('the number of cases');
  if (/^\s*\d+(\s+\d+\s+[.*#$]|[ \t]+\d+[ \t]*[\r\n]\s*[^\d\s])/.test(text)) {
    throw words.error('expected the number of cases, then "height width", but there are only two numbers');
  }
  const promise = `the input begins by promising ${count(cases, 'case')}`;
  for (let done = 0; done < cases; done++) {
    const end = words.position;
    if (words.skipBlanks() === text.length) throw words.error(`${promise}, but ends after ${done}`, end);
    yield readPrison(words, kinds, `case ${done + 1}`);
  }
  const extra = words.next();
  if (extra !== '') throw words.error(`${promise}, but goes on with ${quote(extra)}`);
}

function readPrison(words: Words, kinds: Uint16Array, name: string): Prison {
  const header = readHeader(words, NOTATION, name);
  const prisoners: Point[] = [];
  let found = 0;
  let blamed = header.start;
  const grid = readRows(words, header, kinds, (point, offset) => {
    if (++found <= 2) prisoners.push(point);
    if (found === 3) blamed = offset;
  });
  if (found !== 2)
    throw words.error(`${name} has ${count(found, 'prisoner')} ($), but needs exactly 2`, blamed);
  return { grid, prisoners };
}
