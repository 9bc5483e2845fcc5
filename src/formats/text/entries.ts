// A header as lines of `key: value`, whatever they mean.
import { InputError, type Wording } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { errorAt, type Line, located, plainText, quote } from '../lines.js';

/** The newest version of the header. A change that an older reader would refuse or misread takes a new one. */
const VERSION = 2;

/** Version 2 only added to version 1, so one reader serves both. */
export const firstLine = (version: number): string => `breachway map ${version}`;
export const LAST_LINE = 'map:';

/** One line of a header. */
export interface Entry {
  /** In lower case. */
  key: string;
  /** The `A` of `place A: 3,7`. Empty for any other key. */
  name: string;
  /** All that follows the colon, spaces included. */
  value: string;
  line: Line;
}

/** Whether `text` begins as a map with a header does, of any version. */
export function hasHeader(text: string): boolean {
  return /^breachway[ \t]+map\b/i.test(plainText(text).trimStart());
}

/** Parts a file that `hasHeader` into its entries and the lines after them. Any key not in `keys` is an error. */
export function splitHeader(lines: Line[], keys: readonly string[]): { entries: Entry[]; rest: Line[] } {
  const first = lines.findIndex(({ text }) => text !== '');
  checkVersion(lines[first]);
  const last = lines.findIndex(({ text }) => /^\s*map\s*:$/i.test(text));
  if (last < 0) throw lineError(lines[first], `this header needs the line "${LAST_LINE}" above the rows`);
  const entries = lines
    .slice(first + 1, last)
    .filter(({ text }) => text !== '' && !/^\s*#(\s|$)/.test(text))
    .map((line) => entryOf(line, keys));
  return { entries, rest: lines.slice(last + 1) };
}

function checkVersion(line: Line): void {
  const version = Number(/^\s*breachway\s+map\s+(\d+)$/i.exec(line.text)?.[1]);
  if (version > VERSION) {
    const cause = `this map is in format ${version}, and this Breachway reads up to format ${VERSION}`;
    throw lineError(line, `${cause}; update Breachway to read it`);
  }
  if (version >= 1) return;
  throw lineError(line, `expected "${firstLine(1)}" or "${firstLine(VERSION)}" alone on this line`);
}

function entryOf(line: Line, keys: readonly string[]): Entry {
  const colon = line.text.indexOf(':');
  if (colon < 0) {
    const expected = '"key: value", or a comment after "# "';
    throw lineError(line, `expected ${expected}, got ${quote(line.text.trim())}`);
  }
  const label = line.text.slice(0, colon).trim();
  const name = /^place\s(.*)/is.exec(label)?.[1].trim() ?? '';
  const key = name === '' ? label.toLowerCase() : 'place';
  located(
    () => checkOptions('the header', { [key]: true }, keys),
    (cause) => lineError(line, cause),
  );
  return { key, name, value: line.text.slice(colon + 1), line };
}

/** An error about a whole line. */
export function lineError(line: Line, cause: string | Wording): InputError {
  return errorAt(line, line.text.search(/\S/), cause);
}

/** Gives `read` an entry's value without the spaces round it, and any `InputError` from it the value's position. */
export function readEntry<T>({ value, line }: Entry, read: (value: string) => T): T {
  return located(
    () => read(value.trim()),
    (cause) => errorAt(line, line.text.length - value.trimStart().length, cause),
  );
}

/** The entry with this key, which may not be there twice. */
export function onlyEntry(entries: readonly Entry[], key: string): Entry | undefined {
  const [first, second] = entriesOf(entries, key);
  if (second === undefined) return first;
  throw lineError(second.line, `${key} is already given on line ${first.line.number}`);
}

export function entriesOf(entries: readonly Entry[], key: string): Entry[] {
  return entries.filter((entry) => entry.key === key);
}

/** The words of a value, of which there must be one at least. */
export function wordsOf(value: string): string[] {
  if (value === '') throw new InputError('expected a value after the colon');
  return value.split(/\s+/);
}
