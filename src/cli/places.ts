import { InputError } from '../base/checks.js';
import { formatNumber } from '../draw/numbers.js';
import {
  type Cause,
  describeBarred,
  isBuried as hasNoOpenCell,
  whyNoNetwork,
  whyNoRoute,
} from '../explain/no-way.js';
import type { Id } from '../formats/map-lines.js';
import { unionOf } from '../grid/region.js';
import type { Point, Region } from '../grid/types.js';
import type { NoWay } from './answer.js';
import { tell } from './console.js';
import { inFile } from './files.js';
import type { AnyMap, LoadedMap, Site } from './maps/loaded-map.js';

/** A place as the library takes it. */
export interface NamedPlace {
  /** What messages call it. */
  name: string;
  /** What outputs call it. */
  id: Id;
  place: Region | 'outside';
  /** Its character in a drawing. */
  label: string;
  attributes?: Site['attributes'];
}

/** Some places as one, of which any cell will do. */
export interface AnyPlace extends NamedPlace {
  parts: NamedPlace[];
}

const OUTSIDE: NamedPlace = { name: 'outside', id: 'outside', place: 'outside', label: '' };
const NUMBER = String.raw`\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*`;
const COORDINATES = new RegExp(`^${NUMBER},${NUMBER}$`, 'i');

/** The two numbers of `x,y`, or null if `place` is something else. */
export function coordinatesOf(place: string): Point | null {
  const match = COORDINATES.exec(place);
  return match && { x: Number(match[1]), y: Number(match[2]) };
}

/** A cell as a user would type it. */
export function showCell(map: AnyMap, cell: Point): string {
  const { x, y } = map.position(cell);
  return `${formatNumber(x, 10)},${formatNumber(y, 10)}`;
}

/** Every site that the values of `option` name, each as a place of its own. */
export async function eachPlace(
  map: AnyMap,
  option: string,
  values: string[],
  label: string,
): Promise<NamedPlace[]> {
  const lists: NamedPlace[][] = [];
  for (const value of values) {
    const sites = value === 'outside' ? null : await inFile(`${option} ${value}`, () => map.sites(value));
    lists.push(
      sites?.map(({ name, id = name, region, label: own, attributes }) => ({
        name,
        id,
        place: region,
        label: own ?? label,
        attributes,
      })) ?? [OUTSIDE],
    );
  }
  // Two files may each have a feature 1.
  const ids = lists.flatMap((list) => [...new Set(list.map(({ id }) => `${id}`))]);
  const distinct = new Set(ids).size === ids.length;
  const all = lists.flatMap((list, index) =>
    list.map((named) =>
      distinct || named.id === values[index] ? named : { ...named, id: `${values[index]}: ${named.id}` },
    ),
  );
  if (!map.skipsUnreachable) return all;
  const open = without(all, (named) => isBuried(map, named), `on ${map.solid}`);
  if (open.length === 0) throw new InputError(`${option}: every place was skipped`);
  return open;
}

/** The places that are not `lost`. It lists the others, each of which is `where`. */
export function without(
  places: readonly NamedPlace[],
  lost: (named: NamedPlace, index: number) => boolean,
  where: string,
): NamedPlace[] {
  const skipped = new Set(places.filter(lost));
  for (const { name } of skipped) tell(`skipped ${name}, which is ${where}`);
  return places.filter((named) => !skipped.has(named));
}

/** All the sites of `--existing`, as one place. */
export async function existingPlace(map: AnyMap, value: string): Promise<NamedPlace> {
  if (value === 'outside') return OUTSIDE;
  const sites = await inFile(`--existing ${value}`, () => map.sites(value, true));
  return {
    name: value,
    id: 'existing',
    place: unionOf(sites.map(({ region }) => region)),
    label: sites[0].label ?? '@',
  };
}

const LABELS = { '--from': 'S', '--to': 'E', '--inside': '@', '--outside': 'O' };

/** All that the values of an option name, as one place. */
export async function anyPlace(
  map: AnyMap,
  option: keyof typeof LABELS,
  values: string[],
): Promise<AnyPlace> {
  const parts = await eachPlace(map, option, values, LABELS[option]);
  if (parts.length === 1) return { ...parts[0], parts };
  if (parts.includes(OUTSIDE)) throw new InputError(`${option} outside cannot go with another ${option}`);
  const name = values.join(' or ');
  const whole = {
    ...parts[0],
    name,
    id: name,
    place: unionOf(parts.map(({ place }) => place as Region)),
    parts,
  };
  if (!isBuried(map, whole)) checkNoneBuried(map, option, parts);
  return whole;
}

/** The two ends of a way. */
export async function endsOf(
  map: AnyMap,
  options: { from: string[]; to: string[] },
): Promise<[AnyPlace, AnyPlace]> {
  const from = await anyPlace(map, '--from', options.from);
  const to = await anyPlace(map, '--to', options.to);
  const cellsIn = ({ place }: NamedPlace): string => (place as Region).runs.join();
  if (map.surveyed && from.parts.length > 1 && to.parts.length > 1 && cellsIn(from) === cellsIn(to)) {
    throw new InputError(
      `--from and --to are the same ${from.parts.length} places, so the cheapest way goes nowhere: ` +
        'for the ways between them use breachway matrix, or pick one as FILE#FIELD=VALUE',
    );
  }
  return [from, to];
}

/** No answer may leave a place out unnoticed. A surveyed one on nodata is a fault in the data, and is refused. */
export function checkNoneBuried(map: AnyMap, option: string, places: readonly NamedPlace[]): void {
  const lost = places.filter((place) => place !== OUTSIDE && isBuried(map, place));
  if (lost.length === 0) return;
  const subject = lost.length > 1 ? `${lost[0].name} and ${lost.length - 1} more are` : `${lost[0].name} is`;
  if (map.surveyed)
    throw new InputError(
      `${option}: ${subject} on ${map.solid}${SNAP_HINT}, and --skip-unreachable leaves it out`,
    );
  tell(`${option}: ${subject} on ${map.solid}, so no way starts or ends there`);
}

const SNAP_HINT = '; --snap DISTANCE moves a place to open ground within that distance';

export function isBuried(map: AnyMap, { place }: NamedPlace): boolean {
  return 'large' in map ? map.large.raster.isBuried(place) : hasNoOpenCell(map.grid, place);
}

/** Says that a place has no open cell, calling it `subject`; null if it has one. */
export function buried(map: AnyMap, named: NamedPlace, subject: string): NoWay | null {
  if (!isBuried(map, named)) return null;
  if (named.place === 'outside') return { reason: 'no way through: the whole border of the map is solid' };
  return {
    reason: `no way through: ${subject} is on ${map.solid} (${named.name})${map.surveyed ? SNAP_HINT : ''}`,
  };
}

/** Why no route joins two places. `limit` is the option that bounded the search, if one did. */
export function noRoute(
  map: AnyMap,
  from: NamedPlace,
  to: NamedPlace,
  limit?: [string, number | undefined],
): NoWay {
  const stuck = buried(map, from, 'the start') ?? buried(map, to, 'the target');
  if (stuck !== null) return stuck;
  // A raster has no links. A limit is not at fault where those leave no way at any cost.
  const barred = 'large' in map ? '' : barredBy(map, whyNoRoute(map.grid, from.place, to.place));
  const within = limit?.[1] === undefined ? '' : ` within ${limit.join(' ')}`;
  return { reason: `no way through from ${from.name} to ${to.name}${barred || within}` };
}

/** Why no network joins some places. */
export function noNetwork(map: LoadedMap, places: readonly NamedPlace[]): NoWay {
  const cause = whyNoNetwork(
    map.grid,
    places.map(({ place }) => place),
  ) as Cause;
  const lost = places[cause.place];
  const reason = `no way through: ${lost.name} is cut off from the other places${barredBy(map, cause)}`;
  return buried(map, lost, 'a place') ?? { reason };
}

function barredBy(map: AnyMap, { barred }: Cause): string {
  return barred.length === 0 ? '' : `, because of ${describeBarred(barred, (cell) => showCell(map, cell))}`;
}
