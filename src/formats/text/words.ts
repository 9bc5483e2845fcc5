import type { Wording } from '../../base/checks.js';
import { bothReadings, GROUPED, TWO_READINGS } from '../digit-groups.js';
import { quote } from '../lines.js';
import type { Layout } from './layout.js';
import { legendHint, type Meaning, type Symbols } from './legend.js';
import { cellIn } from './notation.js';

const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;

/** What to do about a space that separates nothing. */
export const spaceHint = (): Wording => ['if spaces are floor, say so with ', legendHint(' ', 0)];

/** The meaning of a cell that is not in the legend as written or, in words, why it has none. */
export function readWord(word: string, layout: Layout, symbols: Symbols): Meaning | Wording {
  const { separator } = layout;
  if (word === ' ' || (word === '' && separator === ' ')) return ['a space in the map; ', ...spaceHint()];
  if (word === '')
    return symbols.get(' ') ?? ['an empty cell; if such cells are floor, use ', legendHint(' ', 0)];
  if (/^\+?inf(inity)?$/i.test(word))
    return { toll: Infinity, friction: symbols.friction, marker: undefined };
  if (word.includes('\ufffd') || word.includes('\0'))
    return ['this is not UTF-8 text; if it is a map, save it as UTF-8'];
  if (NUMBER.test(word)) return readNumber(word, layout, symbols);
  const cell = cellIn(word);
  if (cell) return { toll: 0, friction: symbols.friction, marker: undefined, ...cell };
  if (GROUPED.test(word)) return [`write ${quote(word)} without thousands separators`];
  if (separator === ' ' && [...word].length > 1) {
    return [`spaces separate the cells here, but ${quote(word)} is not one cell; `, ...spaceHint()];
  }
  return [`unknown symbol ${quote(word)}; give it a meaning, as with `, legendHint(word, 'solid')];
}

function readNumber(word: string, { decimalCommas }: Layout, symbols: Symbols): Meaning | Wording {
  const hasComma = word.includes(',');
  if ((hasComma || decimalCommas) && TWO_READINGS.test(word)) {
    const doubt = hasComma ? 'a comma' : 'beside decimal commas, a point';
    return [`${doubt} may be a thousands separator, so ${quote(word)} ${bothReadings(word)}`];
  }
  const toll = Number(word.replace(',', '.'));
  // A legend's 1 is also the 1.0 that a spreadsheet or NumPy writes.
  const named = symbols.get(String(toll));
  if (named !== undefined) return named;
  if (toll < 0) return [`a toll must be 0 or more, got ${word}; for a wall, use `, legendHint(word, 'solid')];
  if (toll === Infinity) return [`${quote(word)} is too large for a toll`];
  return { toll, friction: symbols.friction, marker: undefined };
}
