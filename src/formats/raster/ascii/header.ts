import { checkWhole, InputError } from '../../../base/checks.js';
import type { Transform } from '../../../geo/types.js';
import type { Words } from './words.js';

export interface Header {
  width: number;
  height: number;
  transform: Transform;
  nodata?: number;
}

/** Other spellings of ESRI's keys. Those with a colon are from GRASS's `r.out.ascii`. */
const SYNONYMS: Record<string, string> = {
  xllcentre: 'xllcenter',
  yllcentre: 'yllcenter',
  xcellsize: 'dx',
  ycellsize: 'dy',
  nodata: 'nodata_value',
  nodatavalue: 'nodata_value',
  'cols:': 'ncols',
  'rows:': 'nrows',
  'west:': 'xllcorner',
  'south:': 'yllcorner',
  'null:': 'nodata_value',
};
const KEYS =
  'ncols nrows xllcorner yllcorner xllcenter yllcenter cellsize dx dy nodata_value north: east:'.split(' ');

/** Reads the header, and leaves `words` at the first value. */
export function readHeader(words: Words): Header {
  const entries = readEntries(words);
  const first = (...keys: string[]): number => {
    const found = keys.map((key) => entries.get(key)).find((value) => value !== undefined);
    if (found !== undefined) return found;
    throw words.error(`the header of an ASCII grid needs ${keys.join(' or ')} before ${words.shown}`);
  };
  const [width, height] = [checkWhole('width', first('ncols'), 1), checkWhole('height', first('nrows'), 1)];
  const axis = (name: 'x' | 'y', cells: number, farEdge: string): [low: number, size: number] => {
    const origin = first(`${name}llcorner`, `${name}llcenter`);
    const size = entries.has(farEdge) ? (first(farEdge) - origin) / cells : first('cellsize', `d${name}`);
    if (!(size > 0)) throw new InputError(`the header's cell size must be above 0, got ${size}`);
    return [entries.has(`${name}llcorner`) ? origin : origin - size / 2, size];
  };
  const [[west, across], [south, down]] = [axis('x', width, 'east:'), axis('y', height, 'north:')];
  const transform = [west, across, 0, south + height * down, 0, -down] as const;
  return { width, height, transform, nodata: entries.get('nodata_value') };
}

/** GRASS writes the edges of a raster in degrees as `45:30:15.5N` or `10W`. */
function angleOf(word: string): number | undefined {
  const match = /^(\d+(?:\.\d+)?)(?::(\d+(?:\.\d+)?))?(?::(\d+(?:\.\d+)?))?([NSEW])$/i.exec(word);
  if (match === null) return undefined;
  const [, degrees, minutes = 0, seconds = 0, hemisphere] = match;
  const angle = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  return /[SW]/i.test(hemisphere) ? -angle : angle;
}

function readEntries(words: Words): Map<string, number> {
  const entries = new Map<string, number>();
  if (!words.advance()) throw new InputError('the file is empty');
  for (;;) {
    const word = words.word.toLowerCase();
    const key = Object.hasOwn(SYNONYMS, word) ? SYNONYMS[word] : word;
    // "nodata" may be the first value, too.
    if (!KEYS.includes(key) || (word === 'nodata' && entries.has(key))) return entries;
    if (entries.has(key)) throw words.error(`${words.word} is given twice`);
    const { line } = words;
    const value =
      words.advance() && words.line === line ? (words.number() ?? angleOf(words.word)) : undefined;
    if (value === undefined || (!Number.isFinite(value) && key !== 'nodata_value')) {
      throw words.error(`expected a number after ${word}, got ${words.shown}`);
    }
    // A raster across the 180th meridian ends at a western longitude, and its eastern edge comes first.
    const east = entries.get('east:');
    if (word === 'west:' && /[EW]$/i.test(words.word) && east !== undefined && east <= value) {
      entries.set('east:', east + 360);
    }
    entries.set(key, value);
    words.advance();
  }
}
