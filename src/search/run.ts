import type { Board } from '../grid/board.js';
import type { Sources } from '../grid/places.js';
import { startSearch } from './choose.js';
import { pocketOf } from './pocket.js';
import type { Engine, Query, Search } from './search.js';

export { searchAll } from './search-all.js';

/** What every search can be told. */
export interface Settings {
  engine: Engine;
  /** Anything dearer is unreachable. */
  limit: number;
  /** Called now and then during a long field, with about what share of the open cells it has reached. */
  onProgress?: (share: number) => void;
}

/** The least cost from the sources to any of the targets, or Infinity. */
export function searchCost(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number {
  const query: Query = { want: 'cost', sources, targets, limit: settings.limit };
  return finish(board, query, settings.engine)?.cost ?? Infinity;
}

/** The cells of a shortest walk among the cheapest ways from the sources to any of the targets. */
export function searchPath(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number[] | null {
  const query: Query = { want: 'path', sources, targets, limit: settings.limit };
  return finish(board, query, settings.engine)?.path() ?? null;
}

/**
 * The search at its end, or null if there is no way. A search would cover the whole grid to learn that
 * its target is walled in, so now and then a flood from the target gets a small share of the time.
 */
function finish(board: Board, query: Query, engine: Engine): Search | null {
  const search = startSearch(board, query, engine);
  if (query.targets.length === 0) return null;
  for (let work = 1024; !search.advance(work); work = Math.min(4 * work, 2 ** 29)) {
    if (pocketOf(board, query, work / 16) !== null) return null;
  }
  return search.cost < Infinity ? search : null;
}
