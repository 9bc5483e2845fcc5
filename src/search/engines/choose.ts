// The one place that chooses an engine.

import { InputError } from '../../base/checks.js';
import type { Job } from '../../base/job.js';
import type { View } from '../../grid/view.js';
import { evenTravel } from '../../steps/traits.js';
import { heuristicFor } from '../heuristics/choose.js';
import type { Workspace } from '../memory/workspace.js';
import { bucketsFor } from '../queues/buckets.js';
import { Deque } from '../queues/deque.js';
import { Heap } from '../queues/heap.js';
import type { Query, Search } from '../search.js';
import { Bitboard } from './bitboard/bitboard.js';
import { bitboardNeeds } from './bitboard/needs.js';
import { packed } from './bitboard/resident.js';
import { CellSearch } from './cell-search.js';
import { JumpPoints, jumpNeeds } from './jump/jump-points.js';
import { TileSearch, tilesNeed } from './tiles/tile-search.js';

/** For learning and testing. `'auto'` picks the fastest engine that is exact for the grid. */
export type Engine = 'auto' | 'bitboard' | 'jump' | 'tiles' | 'buckets' | 'heap' | 'deque';

export interface EngineEntry {
  name: Exclude<Engine, 'auto'>;
  /** What it lacks to serve the query, or null. */
  needs(view: View, query: Query): string | null;
  /** Whether it is A*, which landmarks can guide. */
  takesBounds: boolean;
  /** Does, with pauses, what `start` would otherwise have to do at once. */
  ready: ((workspace: Workspace) => Job<unknown>) | null;
  start(workspace: Workspace, query: Query): Search;
}

/** `'auto'` takes the first that serves. */
const TABLE: readonly EngineEntry[] = [
  {
    name: 'bitboard',
    needs: bitboardNeeds,
    takesBounds: false,
    ready: packed,
    start: (workspace, query) => new Bitboard(workspace, query),
  },
  {
    name: 'jump',
    needs: jumpNeeds,
    takesBounds: true,
    ready: null,
    start: (workspace, query) => new JumpPoints(workspace, query),
  },
  {
    name: 'tiles',
    needs: tilesNeed,
    takesBounds: true,
    ready: null,
    start: (workspace, query) => new TileSearch(workspace, query).begin(),
  },
  {
    name: 'buckets',
    needs: () => null,
    takesBounds: true,
    ready: null,
    start: (workspace, query) =>
      new CellSearch(workspace, query, bucketsFor(workspace), heuristicFor(workspace.view, query)).begin(),
  },
  {
    name: 'heap',
    needs: () => null,
    takesBounds: false,
    ready: null,
    start: (workspace, query) => new CellSearch(workspace, query, new Heap()).begin(),
  },
  {
    name: 'deque',
    needs: (view) => (stepsAreZeroOrOne(view) ? null : 'every step to cost 0 or 1'),
    takesBounds: false,
    ready: null,
    start: (workspace, query) => new CellSearch(workspace, query, new Deque()).begin(),
  },
];

export const ENGINES: readonly Engine[] = ['auto', ...TABLE.map(({ name }) => name)];

/** The engine for a query. Throws if the one that is asked for cannot serve it. */
export function chooseEngine(view: View, query: Query, engine: Engine): EngineEntry {
  if (engine === 'auto') return TABLE.find(({ needs }) => needs(view, query) === null) as EngineEntry;
  const entry = TABLE.find(({ name }) => name === engine) as EngineEntry;
  const need = entry.needs(view, query);
  if (need !== null) throw new InputError(`the ${engine} engine needs ${need}`);
  return entry;
}

/** The first engine that serves a query for all costs and leaves them in the workspace's labels, as a walk needs. */
export function labellingEngine(view: View, query: Query): EngineEntry {
  return TABLE.find(({ name, needs }) => name !== 'bitboard' && needs(view, query) === null) as EngineEntry;
}

/** The name of the engine that makes a field of this view. Throws as `chooseEngine` does. */
export function fieldEngine(view: View, engine: Engine): Engine {
  const sources = { cells: [], costs: [] };
  return chooseEngine(
    view,
    { want: 'all', sources, targets: [], limit: 0, way: 'forwards', bound: null },
    engine,
  ).name;
}

function stepsAreZeroOrOne(view: View): boolean {
  const { census, shape } = view;
  const travel = evenTravel(view);
  if (travel === 0) return census.heavy === 0;
  return travel === 1 && census.tolled === 0 && shape.lengths.every((length) => length === shape.leastWidth);
}
