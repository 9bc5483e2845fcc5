import type { Board } from '../grid/board.js';
import type { Sources } from '../grid/places.js';
import { BestFirst } from './best-first.js';
import { BothEnds } from './bitboard/both-ends.js';
import { bitboardNeeds, startSearch } from './choose.js';
import { costsAreUniform, JumpPoints } from './jump/jump-points.js';
import { pocketOf } from './pocket.js';
import type { Costs, Engine, Query, Sweep, Trip } from './search.js';
import { RealSweep } from './sweeps/real-sweep.js';
import { costsAreSmallAndWhole, WholeSweep } from './sweeps/whole-sweep.js';

/** What every search can be told. */
export interface Settings {
  engine: Engine;
  /** Anything dearer is unreachable. */
  limit: number;
  /** Called now and then during a long field, with about what share of the open cells it has reached. */
  onProgress?: (share: number) => void;
}

/** Cells between two reports of progress. */
const SLICE = 2 ** 18;

/** The least cost from the sources to every cell. */
export function searchAll(board: Board, sources: Sources, { engine, limit, onProgress }: Settings): Costs {
  const query: Query = { want: 'costs', sources, targets: [], limit };
  let search: Sweep = startSearch(board, query, engine);
  if (maySweep(search, engine)) {
    if (search.advance(sweepAfter(board))) return search.costs();
    search = new (costsAreSmallAndWhole(board, query) ? WholeSweep : RealSweep)(board, query);
  }
  for (let done = SLICE; !search.advance(SLICE); done += SLICE)
    onProgress?.(Math.min(1, done / board.census.open));
  return search.costs();
}

/** The least cost from the sources to any of the targets, or Infinity. */
export function searchCost(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number {
  const query: Query = { want: 'cost', sources, targets, limit: settings.limit };
  const { engine } = settings;
  const single = targets.length === 1 && sources.cells.length === 1;
  const flooded =
    single && (engine === 'auto' || engine === 'bitboard') && bitboardNeeds(board, query) === null;
  const search = flooded ? new BothEnds(board, query) : startTrip(board, query, engine);
  return finish(board, query, engine, search)?.cost ?? Infinity;
}

/** The cells of a shortest walk among the cheapest ways from the sources to any of the targets. */
export function searchPath(
  board: Board,
  sources: Sources,
  targets: readonly number[],
  settings: Settings,
): number[] | null {
  const query: Query = { want: 'path', sources, targets, limit: settings.limit };
  return finish(board, query, settings.engine, startTrip(board, query, settings.engine))?.path() ?? null;
}

function startTrip(board: Board, query: Query, engine: Engine): Trip {
  const jumps = engine === 'auto' && costsAreUniform(board, query);
  return jumps ? new JumpPoints(board, query) : startSearch(board, query, engine);
}

/** The search at its end, or null if there is no way. */
function finish<T extends Omit<Trip, 'path'>>(
  board: Board,
  query: Query,
  engine: Engine,
  started: T,
): T | Trip | null {
  let search: T | Trip = started;
  if (query.targets.length === 0) return null;
  // With friction, A* has an estimate that is worth more than a sweep's speed.
  const sweeps = maySweep(search, engine) && board.census.frictionless && costsAreSmallAndWhole(board, query);
  for (let work = 64; !search.advance(work); work = Math.min(4 * work, 2 ** 29)) {
    // A search would cover the whole grid to learn that its target is walled in, so a flood from
    // the target gets a small share of the time.
    if (work > 256 && pocketOf(board, query, work / 16) !== null) return null;
    if (sweeps && search === started && work >= sweepAfter(board)) search = new WholeSweep(board, query);
  }
  return search.cost < Infinity ? search : null;
}

/** The sweeps are bucket searches too. */
function maySweep(search: unknown, engine: Engine): boolean {
  return search instanceof BestFirst && (engine === 'auto' || engine === 'buckets');
}

/**
 * A sweep is a few times quicker by the cell, but has a price by the size of the grid. So a search
 * gets one only after this much work has shown that it is not small, and that little work is dropped.
 */
function sweepAfter({ shape }: Board): number {
  return 32 + (shape.size >> 8);
}
