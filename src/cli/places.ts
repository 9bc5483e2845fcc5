import { formatNumber } from '../draw/numbers.js';
import type { Pin } from '../draw/scene.js';
import { InputError } from '../grid/checks.js';
import { boardOf } from '../grid/grid.js';
import { cellsOf } from '../grid/places.js';
import type { Place, Point } from '../grid/types.js';
import type { NoWay } from './answer.js';
import { inFile } from './files.js';
import type { LoadedMap, Site } from './maps/loaded-map.js';

/** A place as the library takes it, with its name in messages and its marks in drawings. */
export interface NamedPlace {
  name: string;
  /** What outputs call it. */
  id: string | number;
  place: Place;
  pins: Pin[];
}

const OUTSIDE: NamedPlace = { name: 'outside', id: 'outside', place: 'outside', pins: [] };
const NUMBER = String.raw`\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*`;
const COORDINATES = new RegExp(`^${NUMBER},${NUMBER}$`, 'i');

/** The two numbers of `x,y`, or null if `place` is something else. */
export function coordinatesOf(place: string): Point | null {
  const match = COORDINATES.exec(place);
  return match && { x: Number(match[1]), y: Number(match[2]) };
}

/** A cell as a user would type it. */
export function showCell(map: LoadedMap, cell: Point): string {
  const { x, y } = map.position(cell);
  return `${formatNumber(x, 10)},${formatNumber(y, 10)}`;
}

/** Every site that the values of `option` name, each as a place of its own. */
export async function eachPlace(
  map: LoadedMap,
  option: string,
  values: string[],
  label: string,
): Promise<NamedPlace[]> {
  const named = (site: Site): NamedPlace => ({
    name: site.name,
    id: site.id ?? site.name,
    place: site.cells,
    pins: site.cells.map((point) => ({ point, label: site.label ?? label })),
  });
  const places: NamedPlace[][] = [];
  for (const value of values) {
    places.push(
      value === 'outside'
        ? [OUTSIDE]
        : (await inFile(`${option} ${value}`, () => map.sites(value))).map(named),
    );
  }
  return places.flat();
}

/** All that the values of `--from` or `--to` name, as one place of which any cell will do. */
export async function anyPlace(
  map: LoadedMap,
  option: '--from' | '--to',
  values: string[],
): Promise<NamedPlace & { parts: NamedPlace[] }> {
  const places = await eachPlace(map, option, values, option === '--from' ? 'S' : 'E');
  if (places.length === 1) return { ...places[0], parts: places };
  if (places.includes(OUTSIDE)) throw new InputError(`${option} outside cannot go with another ${option}`);
  const pins = places.flatMap((place) => place.pins);
  const name = values.join(' or ');
  return { name, id: name, place: pins.map(({ point }) => point), pins, parts: places };
}

/** Says that a place has no open cell, calling it `subject`; null if it has one. */
export function buried(map: LoadedMap, { place, name }: NamedPlace, subject: string): NoWay | null {
  if (cellsOf(boardOf(map.grid), place, name).length > 0) return null;
  if (place === 'outside') return { reason: 'no way through: the whole border of the map is solid' };
  return { reason: `no way through: ${subject} is on ${map.solid} (${name})` };
}

/** Why no route joins two places. `limit` is the option that bounded the search, if one did. */
export function noRoute(
  map: LoadedMap,
  from: NamedPlace,
  to: NamedPlace,
  limit?: [string, number | undefined],
): NoWay {
  const within = limit?.[1] === undefined ? '' : ` within ${limit.join(' ')}`;
  const reason = `no way through from ${from.name} to ${to.name}${within}`;
  return buried(map, from, 'the start') ?? buried(map, to, 'the target') ?? { reason };
}
