// The one place that chooses an engine.

import { InputError } from '../base/checks.js';
import type { Job } from '../base/job.js';
import type { Board } from '../grid/board.js';
import { evenTravel } from '../steps/traits.js';
import { packed } from './bitboard/resident.js';
import { bitboardNeeds, startBitboard } from './bitboard/start.js';
import { CellSearch } from './cell-search.js';
import { heuristicFor } from './heuristic.js';
import { JumpPoints, jumpNeeds } from './jump/jump-points.js';
import { labelsOf } from './memory/shared-labels.js';
import type { Workspace } from './memory/workspace.js';
import { bucketsFor } from './queues/buckets.js';
import { Deque } from './queues/deque.js';
import { Heap } from './queues/heap.js';
import type { Query, Search } from './search.js';
import { Tiles, tilesNeed } from './tiles/tiles.js';

/** For learning and testing. `'auto'` picks the fastest engine that is exact for the grid. */
export type Engine = 'auto' | 'bitboard' | 'jump' | 'tiles' | 'buckets' | 'heap' | 'deque';

interface Entry {
  name: Exclude<Engine, 'auto'>;
  /** What it lacks to serve the query, or null. */
  needs(board: Board, query: Query): string | null;
  /** Does, with pauses, what `start` would otherwise have to do at once. */
  ready(workspace: Workspace): Job<unknown>;
  start(workspace: Workspace, query: Query): Search;
}

const clearLabels = (workspace: Workspace): Job<void> => labelsOf(workspace).clearMost();

/** `'auto'` takes the first that serves. */
const TABLE: readonly Entry[] = [
  { name: 'bitboard', needs: bitboardNeeds, ready: packed, start: startBitboard },
  {
    name: 'jump',
    needs: jumpNeeds,
    ready: clearLabels,
    start: (workspace, query) => new JumpPoints(workspace, query),
  },
  {
    name: 'tiles',
    needs: tilesNeed,
    ready: clearLabels,
    start: (workspace, query) => new Tiles(workspace, query).begin(),
  },
  {
    name: 'buckets',
    needs: () => null,
    ready: clearLabels,
    start: (workspace, query) => {
      const heuristic = heuristicFor(workspace.board, query);
      return new CellSearch(workspace, query, bucketsFor(workspace, heuristic !== null), heuristic).begin();
    },
  },
  {
    name: 'heap',
    needs: () => null,
    ready: clearLabels,
    start: (workspace, query) => new CellSearch(workspace, query, new Heap()).begin(),
  },
  {
    name: 'deque',
    needs: (board) => (stepsAreZeroOrOne(board) ? null : 'every step to cost 0 or 1'),
    ready: clearLabels,
    start: (workspace, query) => new CellSearch(workspace, query, new Deque()).begin(),
  },
];

export const ENGINES: readonly Engine[] = ['auto', ...TABLE.map(({ name }) => name)];

/** The engine for a query. Throws if the one that is asked for cannot serve it. */
export function chooseEngine(board: Board, query: Query, engine: Engine): Entry {
  if (engine === 'auto') return TABLE.find(({ needs }) => needs(board, query) === null) as Entry;
  const entry = TABLE.find(({ name }) => name === engine) as Entry;
  const need = entry.needs(board, query);
  if (need !== null) throw new InputError(`the ${engine} engine needs ${need}`);
  return entry;
}

/** The first engine that serves a query for all costs and leaves them in the workspace's labels, as a walk needs. */
export function labellingEngine(board: Board, query: Query): Entry {
  return TABLE.find(({ name, needs }) => name !== 'bitboard' && needs(board, query) === null) as Entry;
}

/** The name of the engine that makes a field of this board. Throws as `chooseEngine` does. */
export function fieldEngine(board: Board, engine: Engine): Engine {
  const sources = { cells: [], costs: [] };
  return chooseEngine(board, { want: 'costs', sources, targets: [], limit: 0, way: 'forwards' }, engine).name;
}

function stepsAreZeroOrOne(board: Board): boolean {
  const { census, shape } = board;
  const travel = evenTravel(board);
  if (travel === 0) return census.heavy === 0;
  return travel === 1 && census.tolled === 0 && shape.lengths.every((length) => length === shape.leastWidth);
}
