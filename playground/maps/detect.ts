// Pasted text has no extension, so its first lines tell what it is.
import { LINE_END, plainText } from '../../src/formats/lines.js';
import { hasHeader } from '../../src/formats/text/entries.js';

export const FORMAT_NAMES = {
  text: 'Text map',
  movingai: 'Moving AI map',
  tiled: 'Tiled map',
  algospot: 'Algospot input',
  jailbreak: 'Jailbreak input',
  link: 'Share link',
} as const;

export type Format = keyof typeof FORMAT_NAMES;

const startOf = (text: string): string => plainText(text).trimStart().slice(0, 10_000);

/**
 * Maybe a count, then two sides and a row. A text map may begin with two numbers too, but then its next row has two cells,
 * so this row has either no spaces or more cells than that.
 */
const CONTEST = /^(\d+\s+)?\d+[ \t]+\d+[ \t]*[\r\n]\s*(\S+|[01.*#$](?:[ \t]+[01.*#$]){2,})[ \t]*([\r\n]|$)/;

/** Whether it is `2 N`, and then just N rows of two bits with spaces between them. */
function isNarrowMaze(start: string): boolean {
  const [, height, rows] = /^2[ \t]+(\d+)((?:[ \t]*[\r\n]\s*[01][ \t]+[01]){2,})\s*$/.exec(start) ?? [];
  return rows !== undefined && rows.replace(/\s/g, '').length === 2 * Number(height);
}

/** Which reader gets the text. */
export function formatOf(text: string): Format {
  const start = startOf(text);
  if (/^((https?|file):\S*#|\W?v\d+\.eJ)|#v\d+\.eJ/.test(start)) return 'link';
  if (/^(<[?!a-z]|\{\s*")/i.test(start)) return 'tiled';
  if (/^(type\s+octile|(height|width)\s+\d)/i.test(start)) return 'movingai';
  const contest = CONTEST.exec(start);
  if (contest === null) return isNarrowMaze(start) ? 'algospot' : 'text';
  const [, cases, row] = contest;
  const rows = start.slice(contest[0].lastIndexOf(row));
  const many = (symbols: RegExp): number => rows.match(symbols)?.length ?? 0;
  if (many(/[.*#$]/g) > many(/\d/g)) return 'jailbreak';
  return cases === undefined ? 'algospot' : 'text';
}

/** Whether it is a Tiled tileset or template, which is no map by itself. */
export function isCompanion(text: string): boolean {
  const start = startOf(text);
  if (start.startsWith('<')) return /^(tileset|template)$/.test(rootOf(start));
  return start.startsWith('{') && !isMap(text) && /"type"\s*:\s*"(tileset|template)"|"tilecount"/.test(text);
}

/** Whether it is meant as a map, with faults or without: not a picture, a raster, prose or some other data. */
export function isMap(text: string): boolean {
  const start = startOf(text);
  if (start.startsWith('<') && formatOf(text) === 'tiled') return rootOf(start) === 'map';
  if (/^[{[]\s*["{[]/.test(start)) return /"layers"\s*:/.test(text) && /"(tilewidth|orientation)"/.test(text);
  if (start === '' || start.includes('\0') || /^(version\s+\d|ncols\s|north:)/i.test(start)) return false;
  return hasHeader(text) || formatOf(text) !== 'text' || !isProse(start);
}

/** Whether it is a map that begins as only a whole one does, unlike bare rows. */
export function isWholeMap(text: string): boolean {
  return isMap(text) && (hasHeader(text) || formatOf(text) !== 'text');
}

/** Two markers with floor, doors or walls between them, or a start and an end with tolls between. */
const ROW = /[A-Z$@][^A-Z$@.#*~]*[.#*~][^A-Z$@]*[A-Z$@]|S[\d\s,;]+E/;

/** The same for what is pasted on the page, maybe by mistake. A single line must look like a `ROW`. */
export function isPlainlyMap(text: string): boolean {
  const isOneLine = formatOf(text) === 'text' && !LINE_END.test(plainText(text).trim());
  return isMap(text) && (!isOneLine || (!/[a-z]/.test(text) && ROW.test(startOf(text))));
}

/** The name of the first element of some XML. */
function rootOf(start: string): string {
  return /<([a-z][\w:-]*)/i.exec(start.replace(/<!--[\s\S]*?-->/g, ''))?.[1] ?? '';
}

/** Mostly words, in lines that make no rectangle. */
function isProse(start: string): boolean {
  const lines = start
    .trim()
    .split(LINE_END)
    .map((line) => line.trim());
  const isEven = (measure: (line: string) => number): boolean =>
    lines.length > 1 && lines.slice(0, 20).every((line) => measure(line) === measure(lines[0]));
  if (isEven((line) => [...line].length) || isEven((line) => line.split(/[\s,;]+/).length)) return false;
  const letters = start.match(/[\p{Ll}\p{Lo}]/gu)?.length ?? 0;
  return /\p{L}{2} \p{L}/u.test(start) && 2 * letters > start.replace(/\s/g, '').length;
}
