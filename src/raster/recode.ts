import { InputError } from '../base/checks.js';
import type { Classes } from '../formats/csv/classes.js';
import type { Raster } from '../geo/types.js';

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
export function recode(
  raster: Raster,
  classes: ReadonlyMap<number | string, number> & Pick<Classes, 'unit' | 'motorised'>,
  fill?: number,
): Raster {
  const { unit, motorised } = classes;
  const listedFill = [...classes].find(([key]) => NODATA.test(`${key}`))?.[1];
  if (fill !== undefined && (unit !== undefined || listedFill !== undefined)) {
    throw new InputError([
      { option: 'fill' },
      ' does not go with this table: give it a class called nodata instead',
    ]);
  }
  const stored = raster.values instanceof Float32Array ? Math.fround : (value: number): number => value;
  const frictions = new Map([[Infinity, fill ?? listedFill ?? Infinity]]);
  for (const [key, friction] of classes) if (typeof key === 'number') frictions.set(stored(key), friction);
  const values = new Float64Array(raster.values.length);
  const unknown = new Set<number>();
  for (let cell = 0; cell < values.length && unknown.size <= LISTED; cell++) {
    const value = raster.values[cell];
    const friction = cell > 0 && value === raster.values[cell - 1] ? values[cell - 1] : frictions.get(value);
    if (friction === undefined) unknown.add(value);
    else values[cell] = friction;
  }
  // A friction of 0 that the table gives is meant, wherever it lies.
  const { unit: _unit, blankCorners, ...kept } = raster;
  if (unknown.size === 0) return { ...kept, values, ...(unit && { unit }), ...(motorised && { motorised }) };
  const listed = [...unknown].sort((a, b) => a - b).slice(0, LISTED);
  const more = unknown.size > LISTED ? ' and more' : '';
  const margin =
    blankCorners && unknown.has(0) ? ['; if 0 is a blank margin, give ', { option: 'nodata', value: 0 }] : [];
  throw new InputError([
    `no friction is given for ${unknown.size > 1 ? 'classes' : 'class'} ${listed.join(', ')}${more}`,
    ...margin,
  ]);
}
