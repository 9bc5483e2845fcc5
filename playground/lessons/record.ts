// The searches know nothing of this. They are advanced one step at a time, and watched from outside.

import { InputError } from '../../src/base/checks.js';
import type { Board } from '../../src/grid/board.js';
import { boardOf, type Grid } from '../../src/grid/grid.js';
import { forEachLink } from '../../src/grid/links.js';
import { cellsOf, sourcesOf } from '../../src/grid/places.js';
import { Bitboard } from '../../src/search/engines/bitboard/bitboard.js';
import { CellSearch } from '../../src/search/engines/cell-search.js';
import { chooseEngine } from '../../src/search/engines/choose.js';
import { Workspace } from '../../src/search/memory/workspace.js';
import { Deque } from '../../src/search/queues/deque.js';
import { Heap } from '../../src/search/queues/heap.js';
import type { Queue } from '../../src/search/queues/queue.js';
import type { Query, Search } from '../../src/search/search.js';
import { placeOf } from '../model/places.js';
import type { Setup } from '../model/setup.js';
import type { Report, Result } from '../work/answer.js';
import { engineRefusal } from './needs.js';
import { type Engine, QUEUED, SETTLED, STALE, Tape, type Trace } from './trace.js';
import { watchTiles } from './watch-tiles.js';

/** Records the search between the setup's two ends, or says why this engine cannot serve its map. */
export function record(grid: Grid, setup: Setup, engine: Engine, outcome: Report): Result {
  const board = boardOf(grid);
  const query: Query = {
    want: 'cost',
    sources: sourcesOf(board, placeOf(setup, setup.from), 'from'),
    targets: cellsOf(board, placeOf(setup, setup.to), 'to'),
    limit: Infinity,
    way: 'forwards',
    bound: null,
  };
  if (query.sources.cells.length === 0 || query.targets.length === 0)
    return { kind: 'report', report: outcome };
  try {
    chooseEngine(board, query, engine);
  } catch (error) {
    if (engine === 'heap' || !(error instanceof InputError)) throw error;
    return engineRefusal(setup, engine);
  }

  const tape = new Tape();
  const search =
    engine === 'bitboard'
      ? watchTiles(board, query, new Bitboard(new Workspace(board), query), tape)
      : watchQueue(board, query, engine === 'heap' ? new Heap() : new Deque(), tape);
  tape.endStep();
  let ended = false;
  while (!ended && !tape.full) {
    ended = search.advance(1);
    tape.endStep();
  }
  const ending = !ended ? 'cut' : search.cost < Infinity ? 'arrived' : 'exhausted';
  const { width, height } = grid;
  return {
    kind: 'trace',
    trace: { engine, width, height, links: linksOf(board), ...tape.pack(), ending, outcome },
  };
}

function linksOf(board: Board): Trace['links'] {
  const links: Trace['links'] = new Map();
  forEachLink(board, (from, to, cost) => {
    const [start, end] = [board.shape.index(from), board.shape.index(to)];
    links.set(start, (links.get(start) ?? new Map()).set(end, cost));
  });
  return links;
}

function watchQueue(board: Board, query: Query, queue: Queue, tape: Tape): Search {
  const { shape } = board;
  const settled = new Set<number>();
  return new CellSearch(new Workspace(board), query, {
    get bound(): number {
      return queue.bound;
    },
    seed(key, cell): void {
      tape.add(QUEUED, shape.index(cell), key);
      queue.seed(key, cell);
    },
    push(key, cell): void {
      tape.add(QUEUED, shape.index(cell), key);
      queue.push(key, cell);
    },
    pop(): number {
      const cell = queue.pop();
      if (cell >= 0) tape.add(settled.has(cell) ? STALE : SETTLED, shape.index(cell), queue.bound);
      settled.add(cell);
      return cell;
    },
  }).begin();
}
