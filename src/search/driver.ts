// The one driver. It is handed a view in a workspace, and picks the heuristic and the engine.

import { inSlices, type Job, QUANTUM } from '../base/job.js';
import type { Sources } from '../grid/places.js';
import type { Way } from '../steps/steps.js';
import type { Engine, EngineEntry } from './engines/choose.js';
import type { Turns } from './engines/turns/turns.js';
import { type Flood, floodOf } from './flood.js';
import type { Workspace } from './memory/workspace.js';
import type { Query, Search } from './search.js';

/** What every search can be told. */
export interface Settings {
  engine: Engine;
  /** Anything dearer is unreachable. */
  limit: number;
  way: Way;
  /** Called now and then during a long search, with about what share of the open cells it has reached. */
  onProgress: (share: number) => void;
  /** Where the grid is prepared. */
  guide: Guide | null;
  /** Where turning costs something. */
  turns?: Turns | null;
}

/** What one trip sees of a prepared grid. Its code comes with `prepare`, so a bundle without that has none of it. */
export interface Guide {
  /** `solve`, for an engine that takes bounds. */
  solve(workspace: Workspace, query: Query, engine: EngineEntry): Job<Search | null>;
}

/** The work between two reports of progress. */
export const SLICE: number = 2 ** 14;
/** After this much work, a search is long enough to let a flood go first. */
const LONG = 2 ** 13;

export function queryOf(
  want: Query['want'],
  sources: Sources,
  targets: readonly number[],
  { limit, way }: Pick<Settings, 'limit' | 'way'>,
): Query {
  return { want, sources, targets, limit, way, bound: null };
}

/** Searches to the end. Null if it is found that no target can be reached. */
export function* solve(
  workspace: Workspace,
  query: Query,
  engine: EngineEntry,
  guide: Guide | null,
): Job<Search | null> {
  if (query.want !== 'all' && query.targets.length === 0) return null;
  if (engine.ready) yield* engine.ready(workspace);
  if (guide !== null && engine.takesBounds) return yield* guide.solve(workspace, query, engine);
  const search = engine.start(workspace, query);
  // Most queries end here.
  if (search.advance(QUANTUM)) return search;
  const pauses = yield* drive(workspace, search, query);
  return pauses < 0 ? null : search;
}

/**
 * Takes a search on to its end, and returns how often it paused. A search would cover all that it can reach to learn that
 * its targets are walled off, so a flood from them runs beside it. If that runs dry first, it returns -1.
 */
export function* drive(
  workspace: Workspace,
  search: Search,
  { sources, targets }: Pick<Query, 'sources' | 'targets'>,
): Job<number> {
  const { view } = workspace;
  const mayBeWalledOff = targets.length > 0 && view.hasSolidCells;
  let flood: Flood | undefined;
  let done = 0;
  do {
    done += QUANTUM;
    if (mayBeWalledOff && search.cost === Infinity && !flood?.met) {
      flood ??= yield* floodFrom(workspace, targets, sources.cells);
      const share = (done < LONG ? QUANTUM / 16 : 32 * QUANTUM) + targets.length / 4;
      for (let words = 0; words < share && !flood.met; words += 2 * QUANTUM) {
        if (flood.advance(Math.min(share, 2 * QUANTUM)) && !flood.met) return -1;
        yield;
      }
    }
    const reports = done % SLICE === 0 && done > SLICE;
    yield reports ? Math.min(1, (search.reached ?? done) / view.census.open) : undefined;
  } while (!search.advance(QUANTUM));
  return done / QUANTUM;
}

function* floodFrom(workspace: Workspace, starts: readonly number[], goals: readonly number[]): Job<Flood> {
  const flood = floodOf(workspace).reset(goals);
  yield* inSlices(starts.length, 8 * QUANTUM, (from, to) => {
    for (let rank = from; rank < to; rank++) flood.add(starts[rank]);
  });
  return flood;
}
