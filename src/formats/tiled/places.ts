import { InputError, show } from '../../base/checks.js';
import type { Point } from '../../grid/types.js';
import { type Area, moved, tilesIn } from './area.js';
import type { Lattice } from './lattice.js';
import { listNames } from './layers.js';
import type { MapObject } from './objects.js';

/** A point is an object, so far more than this would fill the heap. */
const MAX_POINTS = 2 ** 22;

/** The grid points of each object called `name` that lies in `area`. Throws if there is none. */
export function placesNamed(
  name: string,
  objects: readonly MapObject[],
  area: Area,
  lattice: Lattice,
): Point[][] {
  const named = objects.filter((object) => object.name !== '');
  const matches = named.filter((object) => object.name === name);
  if (matches.length === 0) {
    const names = [...new Set(named.map((object) => object.name))];
    throw new InputError(`there is no object named ${show(name)}; ${listNames('named objects', names)}`);
  }
  const covers = matches
    .map(({ outline }) => lattice.coveredBy(outline, area))
    .filter((runs) => runs.length > 0);
  const count = covers.flat().reduce((sum, run) => sum + tilesIn(run), 0);
  if (count > MAX_POINTS) {
    throw new InputError(`${show(name)} covers ${count} tiles, past the limit of ${MAX_POINTS} for a place`);
  }
  const toGrid = { x: -area.x, y: -area.y };
  if (count > 0)
    return covers.map((runs) => runs.flatMap((run) => pointsOf(moved(run, toGrid))).sort(inReadingOrder));
  const [{ x, y }] = matches[0].outline.points;
  throw new InputError(
    `object ${show(name)}, near ${Math.floor(x)},${Math.floor(y)}, is off the ${area.width} x ${area.height} map`,
  );
}

function pointsOf({ x, y, width, height }: Area): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

function inReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}
