import type { Board } from '../grid/board.js';
import { InputError } from '../grid/checks.js';
import { Outside } from '../grid/places.js';
import { BestFirst } from './best-first.js';
import { Bitboard } from './bitboard/bitboard.js';
import { hasKernel } from './bitboard/kernel.js';
import { tileCount } from './bitboard/resident.js';
import { bucketWidth } from './queues/bucket-width.js';
import { emptyBuckets } from './queues/buckets.js';
import { Deque } from './queues/deque.js';
import { Heap } from './queues/heap.js';
import type { Engine, Query, Search } from './search.js';
import { areWhole } from './sources.js';

/** Starts `query` on an engine. Throws if that engine cannot serve the board. */
export function startSearch(board: Board, query: Query, engine: Engine): Search {
  if (engine === 'heap') return new BestFirst(board, query, new Heap());
  if (engine === 'deque') {
    if (!stepsAreZeroOrOne(board)) throw new InputError('the deque engine needs every step to cost 0 or 1');
    return new BestFirst(board, query, new Deque());
  }
  if (engine !== 'buckets') {
    const need = bitboardNeeds(board, query);
    if (need === null) return new Bitboard(board, query);
    if (engine === 'bitboard') throw new InputError(`the bitboard engine needs ${need}`);
  }
  const aim = query.want === 'costs' ? 0 : board.census.leastFriction;
  return new BestFirst(board, query, emptyBuckets(bucketWidth(board), aim > 0), aim);
}

function stepsAreZeroOrOne({ census, shape, evenTravel }: Board): boolean {
  if (census.frictionless) return census.heavy === 0;
  return evenTravel === 1 && census.tolled === 0 && shape.moves === 4;
}

/** What the bitboard lacks to serve this query, or null. */
export function bitboardNeeds({ census, shape }: Board, query: Query): string | null {
  if (shape.moves !== 4) return '4 moves';
  if (!census.frictionless) return 'a grid with no friction';
  if (census.heavy > 0) return 'every toll to be 0, 1 or solid';
  // Its walk counts steps.
  if (query.want === 'path' && !shape.square) return 'square cells';
  if (!(query.sources instanceof Outside || areWhole(query.sources))) return 'whole starting costs';
  // The ring of tiles around a strip a few cells wide would not fit in WebAssembly's memory.
  if (tileCount(shape) >= 2 ** 23) return 'a grid that is less long and thin';
  return hasKernel() ? null : 'WebAssembly, which is not available here';
}
