import type { Board } from '../grid/board.js';
import type { Sources } from '../grid/places.js';
import { Flood } from '../steps/flood.js';
import type { Way } from '../steps/steps.js';
import { perWorkspace, type Workspace, withWorkspace } from './memory/workspace.js';
import { chooseEngine, type Engine } from './plan.js';
import type { Costs, Query, Search } from './search.js';

/** What every search can be told. */
export interface Settings {
  engine: Engine;
  /** Anything dearer is unreachable. */
  limit: number;
  way: Way;
  /** Called now and then during a long search, with about what share of the open cells it has reached. */
  onProgress: (share: number) => void;
}

/** The most work between two reports of progress. */
export const SLICE: number = 2 ** 14;
/** After this much work, a search is long enough to let a flood go first. */
const LONG = 2 ** 13;

export const floodOf = /* @__PURE__ */ perWorkspace(({ board, steps }) => new Flood(board, steps));

/** The least cost from the sources to every cell or, backwards, from every cell to the sources. */
export function searchAll(
  board: Board,
  sources: Sources,
  settings: Settings,
  want: 'costs' | 'tree' = 'costs',
): Costs {
  const query: Query = { want, sources, targets: [], limit: settings.limit, way: settings.way };
  return withWorkspace(board, (workspace) => finish(workspace, query, settings)?.costs?.() as Costs);
}

/** The least cost from the sources to any of the targets, or Infinity. */
export function searchCost(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number {
  const query: Query = { want: 'cost', sources, targets, limit: settings.limit, way: settings.way };
  return withWorkspace(board, (workspace) => finish(workspace, query, settings)?.cost ?? Infinity);
}

/** The cells of a shortest walk among the cheapest ways from the sources to any of the targets. */
export function searchPath(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number[] | null {
  const query: Query = { want: 'path', sources, targets, limit: settings.limit, way: settings.way };
  return withWorkspace(board, (workspace) => {
    const search = finish(workspace, query, settings);
    return search !== null && search.cost < Infinity ? (search.path?.() as number[]) : null;
  });
}

/** Runs a search to its end. Null if it is found that no target can be reached. */
function finish(workspace: Workspace, query: Query, { engine, onProgress }: Settings): Search | null {
  const { board } = workspace;
  const { start } = chooseEngine(board, query, engine);
  const { targets, want } = query;
  if (targets.length === 0 && (want === 'cost' || want === 'path')) return null;
  const search = start(workspace, query);
  const walled = targets.length > 0 && board.census.open < board.shape.width * board.shape.height;
  let flood: Flood | undefined;
  for (let done = 0, work = 256; !search.advance(work); work = Math.min(done, SLICE)) {
    done += work;
    // A search would cover all that it can reach to learn that its targets are walled off.
    if (walled) {
      flood ??= floodFrom(workspace, query);
      const share = done < LONG ? work / 16 : 16 * work;
      if (flood.advance(share + targets.length / 4) && !flood.met) return null;
    }
    if (work === SLICE) onProgress(Math.min(1, (search.reached ?? done) / board.census.open));
  }
  return search;
}

function floodFrom(workspace: Workspace, { sources, targets }: Query): Flood {
  const flood = floodOf(workspace).reset(sources.cells);
  for (const cell of targets) flood.add(cell);
  return flood;
}
