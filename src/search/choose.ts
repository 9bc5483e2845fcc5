import type { Board } from '../grid/board.js';
import { InputError } from '../grid/checks.js';
import { BestFirst } from './best-first.js';
import { bucketWidth } from './queues/bucket-width.js';
import { Buckets } from './queues/buckets.js';
import { Deque } from './queues/deque.js';
import { Heap } from './queues/heap.js';
import type { Engine, Query, Search } from './search.js';

let buckets: Buckets | undefined;

/** Starts `query` on an engine. Throws if that engine cannot serve the board. */
export function startSearch(board: Board, query: Query, engine: Engine): Search {
  if (engine === 'heap') return new BestFirst(board, query, new Heap());
  if (engine === 'deque' || engine === 'bitboard') {
    if (!stepsAreZeroOrOne(board))
      throw new InputError(`the ${engine} engine needs every step to cost 0 or 1`);
    return new BestFirst(board, query, new Deque());
  }
  const aim = query.want === 'costs' ? 0 : board.census.leastFriction;
  buckets ??= new Buckets();
  return new BestFirst(board, query, buckets.reset(bucketWidth(board), aim > 0), aim);
}

function stepsAreZeroOrOne({ census, shape }: Board): boolean {
  if (census.frictionless) return census.heavy === 0;
  const even = census.evenFriction && census.tolled === 0 && shape.moves === 4 && shape.square;
  return even && census.leastFriction * shape.leastWidth === 1;
}
