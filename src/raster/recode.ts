import { InputError, show } from '../base/checks.js';
import type { Classes } from '../formats/csv/classes.js';
import type { Cells, Raster, RasterReader } from '../geo/types.js';
import { asReader, readWhole } from '../geo/window.js';
import type { Named } from './layers/layer.js';

/** The friction of each class, as `readClasses` gives it or in a plain `Map`. */
export type ClassTable = ReadonlyMap<number | string, number> & Pick<Classes, 'unit' | 'motorised'> & Named;

/** A message lists no more classes than this. */
const LISTED = 20;

/** The class whose friction is that of nodata. */
const NODATA = /^nodata$/i;

/**
 * A raster of classes, such as land cover, as one of friction. Nodata gets `fill`, or the friction of a class called
 * `nodata`. Throws, listing them, if any class has no entry.
 *
 * @example
 * rasterGrid(recode(landCover, new Map([[11, Infinity], [41, 3], [71, 1]])));
 */
export function recode(raster: Raster, classes: ClassTable, fill?: number): Raster {
  return readWhole(recoded(asReader(raster), classes, fill));
}

/** The same, a window at a time. Its cells are new memory. */
export function recoded(reader: RasterReader, classes: ClassTable, fill?: number): RasterReader {
  const { unit, motorised: driven = [] } = classes;
  const nodata = [...classes.keys()].find((key) => NODATA.test(`${key}`));
  if (fill !== undefined && (unit !== undefined || nodata !== undefined)) {
    throw new InputError([
      { option: 'fill' },
      ' does not go with this table: give it a class called nodata instead',
    ]);
  }
  const entryOf = (key: number | string): { friction: number; mode: number } => ({
    friction: classes.get(key) as number,
    mode: Number(driven.includes(key)),
  });
  const entries = new Map([
    [Infinity, nodata === undefined ? { friction: fill ?? Infinity, mode: 0 } : entryOf(nodata)],
  ]);
  const numbers = [...classes.keys()].filter((key) => typeof key === 'number');
  // A raster of 32-bit floats holds the class 0.1 as the nearest of those.
  for (const stored of [Math.fround, Number])
    for (const key of numbers) entries.set(stored(key), entryOf(key));

  const read: RasterReader['read'] = (window): Cells => {
    const { values: stored, missing } = reader.read(window);
    const values = new Float64Array(stored.length);
    const motorised = driven.length > 0 ? new Uint8Array(stored.length) : undefined;
    const unknown = new Set<number>();
    for (let start = 0, end = 1; start < stored.length && unknown.size <= LISTED; start = end++) {
      const value = stored[start];
      while (end < stored.length && stored[end] === value) end++;
      const entry = entries.get(value);
      if (entry === undefined) {
        unknown.add(value);
        continue;
      }
      for (let cell = start; cell < end; cell++) values[cell] = entry.friction;
      if (entry.mode === 1) motorised?.fill(1, start, end);
    }
    if (unknown.size === 0) return { values, ...(missing && { missing }), ...(motorised && { motorised }) };
    const isMargin = unknown.has(0) && reader.findBlankCorners().length > 0;
    const margin = isMargin ? ['; if 0 is a blank margin, give ', { option: 'nodata', value: 0 }] : [];
    throw new InputError([unknownClasses(unknown), ...margin]);
  };
  // A friction of 0 that the table gives is meant, wherever it lies.
  const { unit: _ownUnit, ...kept } = reader;
  return { ...kept, ...(unit && { unit }), read, findBlankCorners: () => [] };
}

export function unknownClasses(unknown: ReadonlySet<number | string>): string {
  const numbers = [...unknown].filter((key) => typeof key === 'number').sort((a, b) => a - b);
  const names = [...unknown].filter((key) => typeof key === 'string').sort();
  // OpenStreetMap alone has some thirty kinds of road, and a table needs them all.
  const listed = [...numbers.slice(0, LISTED), ...names.slice(0, 2 * LISTED)];
  const more = listed.length < unknown.size ? ' and more' : '';
  return `no friction is given for ${unknown.size > 1 ? 'classes' : 'class'} ${listed.map(show).join(', ')}${more}`;
}
