import type { Board } from '../grid/board.js';
import type { Sources } from '../grid/places.js';
import { BothEnds } from './bitboard/both-ends.js';
import { bitboardNeeds, startSearch } from './choose.js';
import { costsAreUniform, JumpPoints } from './jump/jump-points.js';
import { pocketOf } from './pocket.js';
import type { Costs, Engine, Query, Search } from './search.js';
import { startSweep, sweepAfter } from './sweeps/sweep.js';

/** What every search can be told. */
export interface Settings {
  engine: Engine;
  /** Anything dearer is unreachable. */
  limit: number;
  /** Called now and then during a long search, with about what share of the open cells it has reached. */
  onProgress?: (share: number) => void;
}

/** The most work between two reports of progress. */
const SLICE = 2 ** 18;

/** The least cost from the sources to every cell. */
export function searchAll(board: Board, sources: Sources, settings: Settings): Costs {
  const query: Query = { want: 'costs', sources, targets: [], limit: settings.limit };
  // With no target, none can be walled in.
  return (finish(board, query, settings, startSearch(board, query, settings.engine)) as Search).costs();
}

/** The least cost from the sources to any of the targets, or Infinity. */
export function searchCost(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number {
  const { engine, limit } = settings;
  const query: Query = { want: 'cost', sources, targets, limit };
  const single = targets.length === 1 && sources.cells.length === 1;
  const flooded =
    single && (engine === 'auto' || engine === 'bitboard') && bitboardNeeds(board, query) === null;
  const search = flooded ? new BothEnds(board, query) : startTrip(board, query, engine);
  return finish(board, query, settings, search)?.cost ?? Infinity;
}

/** The cells of a shortest walk among the cheapest ways from the sources to any of the targets. */
export function searchPath(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number[] | null {
  const query: Query = { want: 'path', sources, targets, limit: settings.limit };
  const search = finish(board, query, settings, startTrip(board, query, settings.engine));
  return search !== null && search.cost < Infinity ? search.path() : null;
}

function startTrip(board: Board, query: Query, engine: Engine): Omit<Search, 'costs'> {
  const jumps = engine === 'auto' && costsAreUniform(board, query);
  return jumps ? new JumpPoints(board, query) : startSearch(board, query, engine);
}

/** Runs a search to its end, or that of the sweep that takes over from it. Null if its targets are walled in. */
function finish<Started extends Pick<Search, 'advance'>>(
  board: Board,
  query: Query,
  { engine, onProgress }: Settings,
  started: Started,
): Started | Search | null {
  const aimed = query.want !== 'costs';
  if (aimed && query.targets.length === 0) return null;
  const handOver = sweepAfter(board, query, engine, started);
  let search: Started | Search = started;
  let nextFlood = 1024;
  for (let done = 0, work = 1024; !search.advance(work); work = Math.min(done, SLICE)) {
    done += work;
    // A search would cover the whole grid to learn that its target is walled in, so a flood from
    // the target gets a small share of the time.
    if (aimed && done >= nextFlood) {
      if (pocketOf(board, query, done / 16) !== null) return null;
      nextFlood = 4 * done;
    }
    if (search === started && done >= handOver) search = startSweep(board, query);
    if (work === SLICE) onProgress?.(Math.min(1, done / board.census.open));
  }
  return search;
}
