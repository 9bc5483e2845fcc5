import type { Board } from '../../grid/board.js';
import { BestFirst } from '../best-first.js';
import type { Engine, Query, Search } from '../search.js';
import { RealSweep } from './real-sweep.js';
import { costsAreSmallAndWhole, WholeSweep } from './whole-sweep.js';

/**
 * After how much work a sweep should take over from `search`; Infinity for never.
 *
 * A sweep is a bucket search that is a few times quicker by the cell, but has a price by the size of
 * the grid. So it starts only when the search has proved not to be small, and the work so far is dropped.
 */
export function sweepAfter(board: Board, query: Query, engine: Engine, search: unknown): number {
  if (!(search instanceof BestFirst) || engine === 'heap' || engine === 'deque') return Infinity;
  const { size } = board.shape;
  const sweepIsQuicker =
    query.want === 'costs' || (board.census.frictionless && costsAreSmallAndWhole(board, query));
  // A sweep has no estimate, so it beats A* only where the grid is too large for the caches.
  return sweepIsQuicker ? 2048 + (size >> 8) : 2 ** 18 + (size >> 5);
}

export function startSweep(board: Board, query: Query): Search {
  return new (costsAreSmallAndWhole(board, query) ? WholeSweep : RealSweep)(board, query);
}
