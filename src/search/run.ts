import { complete, inSlices, type Job, QUANTUM } from '../base/job.js';
import type { Board } from '../grid/board.js';
import type { Sources } from '../grid/places.js';
import { Flood } from '../steps/flood.js';
import { Kinds } from '../steps/kinds.js';
import type { Way } from '../steps/steps.js';
import { keepHeading } from './heading.js';
import { inWorkspace, perWorkspace, type Workspace } from './memory/workspace.js';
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
  /** Where the grid is prepared: gives the bound for a trip. */
  boundFor?: (sources: Sources, targets: readonly number[]) => Query['bound'];
}

/** The work between two reports of progress. */
export const SLICE: number = 2 ** 14;
/** After this much work, a search is long enough to let a flood go first. */
const LONG = 2 ** 13;

export const floodOf = /* @__PURE__ */ perWorkspace(({ board, steps }) => new Flood(board, steps));

/** The least cost from the sources to every cell or, backwards, from every cell to the sources. */
export function findAll(
  board: Board,
  sources: Sources,
  { engine, limit, way }: Settings,
  want: 'costs' | 'tree' = 'costs',
): Job<Costs> {
  const query: Query = { want, sources, targets: [], limit, way };
  return inWorkspace(board, (workspace) => costsIn(workspace, query, engine));
}

/** The least cost from the sources to any of the targets, or Infinity. */
export function* findCost(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): Job<number> {
  const query = tripOf('cost', sources, targets, settings);
  const search = yield* inWorkspace(board, (workspace) => finish(workspace, query, settings.engine));
  return search?.cost ?? Infinity;
}

/** The cells of a shortest walk among the cheapest ways from the sources to any of the targets. */
export function findPath(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): Job<number[] | null> {
  const query = tripOf('path', sources, targets, settings);
  return inWorkspace(board, (workspace) => pathIn(workspace, query, settings.engine));
}

// The same three, run to their end.

export function searchAll(
  board: Board,
  sources: Sources,
  settings: Settings,
  want?: 'costs' | 'tree',
): Costs {
  return complete(findAll(board, sources, settings, want), settings.onProgress);
}

export function searchCost(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number {
  return complete(findCost(board, sources, targets, settings), settings.onProgress);
}

export function searchPath(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number[] | null {
  return complete(findPath(board, sources, targets, settings), settings.onProgress);
}

function tripOf(
  want: 'cost' | 'path',
  sources: Sources,
  targets: readonly number[],
  { limit, way, boundFor }: Settings,
): Query {
  return { want, sources, targets, limit, way, bound: boundFor?.(sources, targets) };
}

function* costsIn(workspace: Workspace, query: Query, engine: Engine): Job<Costs> {
  const search = yield* finish(workspace, query, engine);
  return yield* search?.costs?.() as Job<Costs>;
}

function* pathIn(workspace: Workspace, query: Query, engine: Engine): Job<number[] | null> {
  const search = yield* finish(workspace, query, engine);
  if (search === null || search.cost === Infinity) return null;
  const path = yield* search.path?.() as Job<number[]>;
  yield* keepHeading(new Kinds(workspace.board, workspace.steps.going(query.way)), path);
  return path;
}

/** Runs a search to its end. Null if it is found that no target can be reached. */
export function* finish(workspace: Workspace, query: Query, engine: Engine): Job<Search | null> {
  const { board } = workspace;
  const { ready, start } = chooseEngine(board, query, engine);
  const { targets, want } = query;
  if (targets.length === 0 && (want === 'cost' || want === 'path')) return null;
  yield* ready(workspace);
  const search = start(workspace, query);
  const walled = targets.length > 0 && board.census.open < board.shape.width * board.shape.height;
  let flood: Flood | undefined;
  for (let done = QUANTUM; !search.advance(QUANTUM); done += QUANTUM) {
    // A search would cover all that it can reach to learn that its targets are walled off.
    if (walled && !flood?.met) {
      flood ??= yield* floodFrom(workspace, query);
      const share = (done < LONG ? QUANTUM / 16 : 16 * QUANTUM) + targets.length / 4;
      for (let words = 0; words < share && !flood.met; words += QUANTUM) {
        if (flood.advance(Math.min(share, QUANTUM)) && !flood.met) return null;
        yield;
      }
    }
    const reports = done % SLICE === 0 && done > SLICE;
    yield reports ? Math.min(1, (search.reached ?? done) / board.census.open) : undefined;
  }
  return search;
}

function* floodFrom(workspace: Workspace, { sources, targets }: Query): Job<Flood> {
  const flood = floodOf(workspace).reset(sources.cells);
  yield* inSlices(targets.length, 8 * QUANTUM, (from, to) => {
    for (let rank = from; rank < to; rank++) flood.add(targets[rank]);
  });
  return flood;
}
