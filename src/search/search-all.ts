import type { Board } from '../grid/board.js';
import type { Sources } from '../grid/places.js';
import { BestFirst } from './best-first.js';
import { startSearch } from './choose.js';
import type { Settings } from './run.js';
import type { Costs, Query, Sweep } from './search.js';
import { RealSweep } from './sweeps/real-sweep.js';
import { costsAreSmallAndWhole, WholeSweep } from './sweeps/whole-sweep.js';

/** Cells between two reports of progress. */
const SLICE = 2 ** 18;

/** The least cost from the sources to every cell. */
export function searchAll(board: Board, sources: Sources, { engine, limit, onProgress }: Settings): Costs {
  const query: Query = { want: 'costs', sources, targets: [], limit };
  let search: Sweep = startSearch(board, query, engine);
  if (search instanceof BestFirst && (engine === 'auto' || engine === 'buckets')) {
    // A sweep is several times quicker by the cell, but has a price by the size of the grid. So a
    // field gets one only when it has proved not to be small, and the little done so far is dropped.
    if (search.advance(64 + board.shape.size / 256)) return search.costs();
    search = costsAreSmallAndWhole(board, query) ? new WholeSweep(board, query) : new RealSweep(board, query);
  }
  for (let done = SLICE; !search.advance(SLICE); done += SLICE)
    onProgress?.(Math.min(1, done / board.census.open));
  return search.costs();
}
