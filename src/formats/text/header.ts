import { InputError } from '../../base/checks.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import type { Point } from '../../grid/types.js';
import { type Line, quote } from '../lines.js';
import { type Entry, entriesOf, lineError, onlyEntry, readEntry, splitHeader, wordsOf } from './entries.js';
import type { Legend } from './legend.js';
import { pointIn, readAmount, readLegend, readPoint } from './notation.js';
import type { MapOptions } from './options.js';
import { type Question, questionKeys, ROLES, readQuestion } from './question.js';
import type { ParsedMap } from './read-rows.js';
import { readLink, readRules, ruleKeys } from './rules.js';

/** What a header says that can be read before the rows. */
export interface Header {
  /** Only those that it gives. */
  options: MapOptions;
  question?: Question;
  /** What the playground shows, such as its tab. It changes no answer, and only the playground reads it. */
  playground: Record<string, string>;
  entries: Entry[];
}

/** Reads the header of a file that has one, and gives the lines after it. */
export function readHeader(lines: Line[]): { header: Header; rest: Line[] } {
  const keys = [...ruleKeys(), 'friction', 'legend', 'place', ...questionKeys(), 'playground'];
  const { entries, rest } = splitHeader(lines, keys);
  const options: MapOptions = { ...readRules(entries), legend: legendOf(entries) };
  const friction = onlyEntry(entries, 'friction');
  if (friction) options.friction = readEntry(friction, readAmount);
  const shown = onlyEntry(entries, 'playground');
  const playground = shown
    ? Object.fromEntries(readEntry(shown, (value) => wordsOf(value).map(readPair)))
    : {};
  return { header: { options, question: readQuestion(entries), playground, entries }, rest };
}

function legendOf(entries: readonly Entry[]): Legend {
  const meanings = new Map<string, Legend[string]>();
  for (const entry of entriesOf(entries, 'legend')) {
    // A space is a symbol too, so the value is read with those before it.
    for (const [symbol, meaning] of readEntry(entry, () => readLegend(entry.value))) {
      if (meanings.has(symbol)) throw lineError(entry.line, `the legend has ${quote(symbol)} twice`);
      meanings.set(symbol, meaning);
    }
  }
  return Object.fromEntries(meanings);
}

function readPair(word: string): [string, string] {
  const match = /^([^=]+)=(.*)$/.exec(word);
  if (match === null) throw new InputError(`expected NAME=VALUE, got ${quote(word)}`);
  return [match[1], match[2]];
}

/** Gives a grid the links of its header. */
export function addLinks({ entries }: Header, grid: Grid): void {
  for (const entry of entriesOf(entries, 'link')) {
    readEntry(entry, (value) => {
      const { from, to, ...options } = readLink(value);
      grid.link(from, to, options);
    });
  }
}

/** Whether a place may be called this. */
export function isPlaceName(name: string): boolean {
  return /^[^\s\p{C}:,]+$/u.test(name) && name !== 'outside';
}

export const PLACE_NAMES = 'a name is one word with no comma or colon, and not "outside"';

/** The drawn markers, the header's places, and each cell that its question names as `x,y`, under that name. */
export function markersOf({ entries, question }: Header, map: ParsedMap): ParsedMap['markers'] {
  const { shape } = boardOf(map.grid);
  const onMap = (point: Point): Point => shape.point(shape.cellAt(point, 'the place'));
  const markers = new Map(Object.entries(map.markers));
  for (const entry of entriesOf(entries, 'place')) {
    const { name, line } = entry;
    if (!isPlaceName(name)) throw lineError(line, `expected "place NAME: x,y", where ${PLACE_NAMES}`);
    if (markers.has(name)) {
      const where = Object.hasOwn(map.markers, name) ? 'drawn in the map too' : 'given twice';
      throw lineError(line, `the place ${quote(name)} is ${where}; give all of its cells on one line`);
    }
    const points = readEntry(entry, (value) => wordsOf(value).map((word) => onMap(readPoint(word))));
    markers.set(name, points);
  }
  for (const role of ROLES) {
    const entry = onlyEntry(entries, role) as Entry;
    for (const name of question?.[role] ?? []) {
      if (name === 'outside' || markers.has(name)) continue;
      markers.set(name, [readEntry(entry, () => onMap(unnamedCell(name)))]);
    }
  }
  return Object.fromEntries(markers);
}

function unnamedCell(word: string): Point {
  const point = pointIn(word);
  if (point !== undefined) return point;
  const expected = 'names, outside or cells such as 3,7, with spaces only between them';
  throw new InputError(`the map has no place ${quote(word)}; expected ${expected}`);
}
