// Which pairs the table of a matrix lists, and their costs.
import type { Id } from '../../formats/map-lines.js';
import {
  distinctWays,
  isSymmetric,
  linkedPlaces,
  neighboursOf,
  oneWay,
  type Partners,
  regionsOf,
} from '../links/neighbours.js';
import type { AnyMap } from '../maps/loaded-map.js';
import { type NamedPlace, without } from '../places.js';
import { withProgress } from '../progress.js';
import type { Job, Row, Search } from './job.js';
import { costsOf, joinedElsewhere } from './part.js';
import type { CostTable } from './table.js';

/** A matrix, and the `share` of its rows that is to be worked out. */
export interface Matrix {
  map: AnyMap;
  from: NamedPlace[];
  to: NamedPlace[];
  share: number[];
  job: Pick<Job, 'sources' | 'targets'>;
  search: Search;
}

export interface Listing {
  /** One for each source of the share. */
  rows: Row[];
  table: CostTable;
  /** The places that are in the table. */
  named: readonly NamedPlace[];
}

const idsOf = (places: readonly NamedPlace[]): Id[] => places.map(({ id }) => id);

export async function allPairs(matrix: Matrix): Promise<Listing> {
  const { map, from, to, share, job, search } = matrix;
  const rows = await search({ sources: share.map((row) => job.sources[row]) });
  const own = share.map((row) => from[row]);
  const kept = new Set(map.skipsUnreachable ? await withAWay(matrix, own, rows) : [...own, ...to]);
  const starts = own.filter((place) => kept.has(place));
  const ends = to.filter((place) => kept.has(place));
  const columns = to.map((place) => kept.has(place));
  const narrowed = ({ costs }: Row): number[] =>
    ends.length === to.length ? costs : costs.filter((_, column) => columns[column]);
  const costs = rows.filter((_, rank) => kept.has(own[rank])).map(narrowed);
  return {
    rows,
    table: { from: idsOf(starts), to: idsOf(ends), costs },
    named: to === from ? ends : [...starts, ...ends],
  };
}

/** Those of the share's `own` sources and of the targets that have a way to or from some other place. */
async function withAWay(
  { from, to, job, search }: Matrix,
  own: NamedPlace[],
  rows: Row[],
): Promise<NamedPlace[]> {
  if (own.length === 0) return [];
  const joined = new Set<NamedPlace>();
  own.forEach((start, rank) => {
    to.forEach((end, column) => {
      if (start !== end && rows[rank].costs[column] < Infinity) joined.add(start).add(end);
    });
  });
  if (own.length < from.length) {
    for (const place of await joinedElsewhere(job, search, from, to, joined)) joined.add(place);
  }
  const places = to === from ? to : [...own, ...to];
  return without(places, (place) => !joined.has(place), 'cut off from the other places');
}

/** The pairs of `--neighbours`. A way back is among them only where it has another cost. */
export async function neighbourPairs(matrix: Matrix): Promise<Listing> {
  const { map, from: places, share, job, search } = matrix;
  const neighbours = await withProgress((report) => neighboursOf(map, regionsOf(places), report));
  const symmetric = isSymmetric(map);
  const ways = symmetric ? oneWay(neighbours) : await waysOfShare(matrix, neighbours);
  const rows = await search({
    sources: share.map((from) => job.sources[from]),
    partners: share.map((from) => ways[from]),
  });
  const pairs = share.map((from, row) =>
    ways[from].map((to, rank) => ({ from, to, cost: rows[row].costs[rank] })),
  );
  const listed = new Set([...share, ...pairs.flat().map(({ to }) => to)]);
  let found: Way[] = pairs.flat().filter(({ cost }) => cost < Infinity);
  if (share.length < places.length) {
    const ends = new Set(found.flatMap(({ from, to }) => [from, to]));
    const isDoubtful = (place: number): boolean => listed.has(place) && !ends.has(place);
    const asked = neighbours.map((others, place) => {
      if (isDoubtful(place)) return others;
      return symmetric ? [] : others.filter(isDoubtful);
    });
    found = found.concat(waysAmong(asked, await costsOf(job, search, asked)));
  }
  const named = linkedPlaces(
    map,
    places,
    found,
    places.filter((_, place) => listed.has(place)),
  );
  const columns = new Map(named.map((place, column) => [place, column]));
  const starts = share.map((from) => places[from]);
  const kept = pairs
    .filter((_, row) => columns.has(starts[row]))
    .map((row) => row.filter(({ to }) => columns.has(places[to])));
  const table = {
    from: idsOf(starts.filter((place) => columns.has(place))),
    to: idsOf(named),
    costs: kept.map((row) => row.map(({ cost }) => cost)),
    partners: kept.map((row) => row.map(({ to }) => columns.get(places[to]) as number)),
  };
  return { rows, table, named };
}

/** `distinctWays`, right for the rows of the share. Of other rows, it needs only the ways to later places in the share. */
async function waysOfShare({ share, job, search }: Matrix, neighbours: Partners): Promise<Partners> {
  const own = new Set(share);
  const asked = neighbours.map((others, place) =>
    own.has(place) ? others : others.filter((other) => other > place && own.has(other)),
  );
  return distinctWays(asked, await costsOf(job, search, asked));
}

interface Way {
  from: number;
  to: number;
}

function waysAmong(partners: Partners, costs: number[][]): Way[] {
  return partners.flatMap((others, from) =>
    others.filter((_, rank) => costs[from][rank] < Infinity).map((to) => ({ from, to })),
  );
}
