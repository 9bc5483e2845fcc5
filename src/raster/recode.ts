import { InputError } from '../base/checks.js';
import type { Raster } from '../geo/types.js';

/** A message lists no more classes than this. */
const LISTED = 20;

/**
 * A raster of classes, such as land cover, as one of friction. Nodata gets `fill`. Throws, listing them, if any class
 * has no entry.
 *
 * @example
 * rasterGrid(recode(landCover, new Map([[11, Infinity], [41, 3], [71, 1]])));
 */
export function recode(raster: Raster, classes: ReadonlyMap<number, number>, fill = Infinity): Raster {
  const stored = raster.values instanceof Float32Array ? Math.fround : (value: number): number => value;
  const frictions = new Map(Array.from(classes, ([value, friction]) => [stored(value), friction]));
  frictions.set(Infinity, fill);
  const values = new Float64Array(raster.values.length);
  const unknown = new Set<number>();
  for (let cell = 0; cell < values.length && unknown.size <= LISTED; cell++) {
    const value = raster.values[cell];
    const friction = cell > 0 && value === raster.values[cell - 1] ? values[cell - 1] : frictions.get(value);
    if (friction === undefined) unknown.add(value);
    else values[cell] = friction;
  }
  if (unknown.size === 0) return { ...raster, values };
  const listed = [...unknown].sort((a, b) => a - b).slice(0, LISTED);
  const more = unknown.size > LISTED ? ' and more' : '';
  throw new InputError(
    `no friction is given for ${unknown.size > 1 ? 'classes' : 'class'} ${listed.join(', ')}${more}`,
  );
}
