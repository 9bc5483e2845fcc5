import { quote } from '../lines.js';
import { legendHint, type Meaning, type Symbols } from './legend.js';

const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;

/** What to do about a space that separates nothing. */
export const spaceHint = (): string => `if spaces are floor, say so with ${legendHint(' ', 0)}`;

/** The meaning of a cell that is not in the legend as written or, as a string, why it has none. */
export function readWord(word: string, separator: string, symbols: Symbols): Meaning | string {
  if (word === ' ' || (word === '' && separator === ' ')) return `a space in the map; ${spaceHint()}`;
  if (word === '')
    return symbols.get(' ') ?? `an empty cell; if such cells are floor, use ${legendHint(' ', 0)}`;
  if (/^\+?inf(inity)?$/i.test(word))
    return { toll: Infinity, friction: symbols.friction, marker: undefined };
  if (word.includes('\ufffd') || word.includes('\0'))
    return 'this is not UTF-8 text; if it is a map, save it as UTF-8';
  if (NUMBER.test(word)) return readNumber(word, symbols);
  if (separator === ' ' && [...word].length > 1) {
    return `spaces separate the cells here, but ${quote(word)} is not one cell; ${spaceHint()}`;
  }
  return `unknown symbol ${quote(word)}; give it a meaning, as with ${legendHint(word, 'solid')}`;
}

function readNumber(word: string, symbols: Symbols): Meaning | string {
  const dotted = word.replace(',', '.');
  if (dotted !== word && /^\+?[1-9]\d{0,2},\d{3}$/.test(word)) {
    return `${quote(word)} could be ${word.replace(',', '')} or ${dotted}; write one of those`;
  }
  const toll = Number(dotted);
  // A legend's 1 is also the 1.0 that a spreadsheet or NumPy writes.
  const named = symbols.get(String(toll));
  if (named !== undefined) return named;
  if (toll < 0) return `a toll must be 0 or more, got ${word}; for a wall, use ${legendHint(word, 'solid')}`;
  if (toll === Infinity) return `${quote(word)} is too large for a toll`;
  return { toll, friction: symbols.friction, marker: undefined };
}
