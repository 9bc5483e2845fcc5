// Which places are neighbours: those whose catchments touch. Linkage Mapper calls them adjacent.
import { InputError } from '../../base/checks.js';
import { tieLimit } from '../../base/ties.js';
import { Cover } from '../../geo/cover.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import { unionOf } from '../../grid/region.js';
import type { Region } from '../../grid/types.js';
import { field } from '../../queries/field.js';
import { rowReaderOf } from '../../queries/rows.js';
import { groundOf } from '../../raster/ground.js';
import { stepsAreReversible } from '../../steps/traits.js';
import { sourceNumbers } from '../allocation.js';
import { tell } from '../console.js';
import { type AnyMap, isOpenOn, type LargeMap, viewOf } from '../maps/loaded-map.js';
import { type NamedPlace, without } from '../places.js';
import type { Report } from '../progress.js';
import { neighboursIn, type Territory } from './borders.js';

/** For each place, the indices of some others, in rising order. */
export type Partners = number[][];

/** The cells of places that are to be linked. */
export function regionsOf(places: readonly NamedPlace[]): Region[] {
  if (places.length < 2)
    throw new InputError(`--at: neighbours need two places or more, got ${places.length}`);
  return places.map(({ place }) => {
    if (place === 'outside') throw new InputError('--at outside has no catchment, and so no neighbours');
    return place;
  });
}

/**
 * Whether every way costs the same as its way back. A toll is paid at only one end.
 * Of a large map it knows the tolls only after `neighboursOf`, which reads all that a way can come to.
 */
export function isSymmetric(map: AnyMap): boolean {
  const view = viewOf(map);
  return stepsAreReversible(view) && view.census.tolled === 0;
}

/** The neighbours of each place. Places that share a cell are neighbours too. It takes one field. */
export async function neighboursOf(
  map: AnyMap,
  regions: readonly Region[],
  report: Report,
): Promise<Partners> {
  const territory = 'large' in map ? await byBlocks(map, regions, report) : onGrid(map.grid, regions, report);
  return neighboursIn(territory, regions, report);
}

async function byBlocks(map: LargeMap, regions: readonly Region[], report: Report): Promise<Territory> {
  await map.large.field(regions, 'forwards', Infinity, report);
  const { readRow } = await map.large.allocation(regions, 'forwards', report);
  return { lattice: viewOf(map).shape, isOpen: isOpenOn(map), readOwners: readRow };
}

function onGrid(grid: Grid, regions: readonly Region[], report: Report): Territory {
  const board = boardOf(grid);
  const catchments = field(grid, unionOf(regions), { onProgress: (share) => report(share, 'catchments') });
  const ownerAt = sourceNumbers(catchments, new Cover(regions));
  const links = (board.hasLinks && grid.toOptions().links) || [];
  return {
    lattice: board.shape,
    isOpen: groundOf(grid).isOpen,
    readOwners: rowReaderOf({ at: ownerAt }, grid.width),
    linked: links.filter(({ cost }) => cost < Infinity).map(({ from, to }) => [ownerAt(from), ownerAt(to)]),
  };
}

/** Each pair once, from its earlier place. */
export function oneWay(neighbours: Partners): Partners {
  return neighbours.map((others, place) => others.filter((other) => other > place));
}

/** The same, and also each way back that has another cost. `costs` has a number for each of `neighbours`. */
export function distinctWays(neighbours: Partners, costs: readonly (readonly number[])[]): Partners {
  return neighbours.map((others, place) =>
    others.filter((other, rank) => {
      const there = costs[place][rank];
      const back = costs[other][neighbours[other].indexOf(place)];
      return other > place || Math.max(there, back) > tieLimit(Math.min(there, back));
    }),
  );
}

/** Those of `listed` to show. One at the end of none of `ways` would be missed in a list of pairs, so the user is told of it. */
export function linkedPlaces(
  map: AnyMap,
  places: readonly NamedPlace[],
  ways: readonly { from: number; to: number }[],
  listed = places,
): readonly NamedPlace[] {
  const ends = new Set(ways.flatMap(({ from, to }) => [places[from], places[to]]));
  const isAlone = (place: NamedPlace): boolean => !ends.has(place);
  if (map.skipsUnreachable) return without(listed, isAlone, 'cut off from the other places');
  for (const { name } of listed.filter(isAlone)) tell(`${name} has no way to or from a neighbour`);
  return listed;
}
