// `matrix --part`: one share of the rows, and the few further searches that tell which places the whole table lists.
import type { Partners } from '../links/neighbours.js';
import type { NamedPlace } from '../places.js';
import type { Job, Search } from './job.js';

/** The `number`th of `count`, from 1. */
export interface Part {
  number: number;
  count: number;
}

/** The indices of a part's sources. Shares follow each other, and differ in size by one at most. */
export function shareOf({ number, count }: Part, sources: number): number[] {
  const first = Math.floor(((number - 1) * sources) / count);
  const end = Math.floor((number * sources) / count);
  return Array.from({ length: end - first }, (_, rank) => first + rank);
}

/** The costs of some pairs, in the shape of `partners`. A place with no partner takes no search. */
export async function costsOf(
  job: Pick<Job, 'sources'>,
  search: Search,
  partners: Partners,
): Promise<number[][]> {
  const asking = [...partners.keys()].filter((from) => partners[from].length > 0);
  const rows = await search({
    sources: asking.map((from) => job.sources[from]),
    partners: asking.map((from) => partners[from]),
    keepsWalks: false,
    density: null,
  });
  const costs = partners.map((): number[] => []);
  for (const [rank, from] of asking.entries()) costs[from] = rows[rank].costs;
  return costs;
}

/**
 * Those of `to` that are not among the `joined`, but have a way to or from another place in the rows of other parts.
 * It takes a search from each as far as its nearest place, and one from all the rest at once.
 */
export async function joinedElsewhere(
  job: Pick<Job, 'sources' | 'targets'>,
  search: Search,
  from: readonly NamedPlace[],
  to: readonly NamedPlace[],
  joined: ReadonlySet<NamedPlace>,
): Promise<NamedPlace[]> {
  const reached = async (sources: Job['sources'], targets: Job['targets']): Promise<boolean[]> => {
    const rows = await search({ sources, targets, keepsWalks: false, density: null });
    return targets.map((_, column) => rows.some(({ costs }) => costs[column] < Infinity));
  };
  const doubtful = new Set(to.filter((place) => !joined.has(place)));
  const found: NamedPlace[] = [];
  for (const [row, start] of from.entries()) {
    if (!doubtful.has(start)) continue;
    const others = job.targets.filter((_, column) => to[column] !== start).flat();
    const [leaves] = await reached([job.sources[row]], [others]);
    if (!leaves) continue;
    found.push(start);
    doubtful.delete(start);
  }
  if (doubtful.size === 0) return found;

  // No way leaves a place that is still in doubt, so any way to it is from one of the rest.
  const rest = job.sources.filter((_, row) => !doubtful.has(from[row]));
  const cells = rest.flatMap((source) => (source === 'outside' ? [] : source));
  const columns = [...to.keys()].filter((column) => doubtful.has(to[column]));
  const isReached = await reached(
    rest.includes('outside') ? [cells, 'outside'] : [cells],
    columns.map((column) => job.targets[column]),
  );
  return [...found, ...columns.filter((_, rank) => isReached[rank]).map((column) => to[column])];
}
