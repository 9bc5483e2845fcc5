import { InputError, show } from '../../grid/checks.js';
import type { Point } from '../../grid/types.js';
import { coveredBy } from './cover.js';
import { listNames } from './layers.js';
import type { MapObject } from './objects.js';
import type { Area } from './tile-data.js';

/** The grid points of each object called `name` that lies in `area`. Throws if there is none. */
export function placesNamed(name: string, objects: readonly MapObject[], area: Area): Point[][] {
  const named = objects.filter((object) => object.name !== '');
  const matches = named.filter((object) => object.name === name);
  if (matches.length === 0) {
    const names = [...new Set(named.map((object) => object.name))];
    throw new InputError(`there is no object named ${show(name)}; ${listNames('named objects', names)}`);
  }
  const pointAt = (index: number): Point => ({ x: index % area.width, y: Math.floor(index / area.width) });
  const places = matches
    .map(({ outline }) => Array.from(coveredBy(outline, area), pointAt))
    .filter((points) => points.length > 0);
  if (places.length > 0) return places;
  const [{ x, y }] = matches[0].outline.points;
  throw new InputError(
    `object ${show(name)}, near ${Math.floor(x)},${Math.floor(y)}, is off the ${area.width} x ${area.height} map`,
  );
}
