import type { Sources } from '../grid/places.js';

/** For learning and testing. `'auto'` picks the fastest engine that is exact for the grid. */
export type Engine = 'auto' | 'heap' | 'deque' | 'buckets' | 'bitboard';

export const ENGINES: readonly Engine[] = ['auto', 'heap', 'deque', 'buckets', 'bitboard'];

/** A question for an engine. All its cells are open. */
export interface Query {
  /** What will be read from the search: `cost`, `cost` and `path()`, or `costs()`. */
  want: 'cost' | 'path' | 'costs';
  sources: Sources;
  /** The search ends at the cheapest of these. Empty when it wants `'costs'`. */
  targets: readonly number[];
  /** Anything dearer is unreachable. */
  limit: number;
}

/**
 * A search under way. It borrows its board's scratch memory, so read what you need from it before
 * starting another.
 */
export interface Search {
  /** Goes on for about as long as `work` cells take, and at least one step. True once it has ended. */
  advance(work: number): boolean;
  /** The least cost to a target, or Infinity. */
  readonly cost: number;
  /** A shortest walk of that cost, from a source to a target. */
  path(): number[];
  /** The least cost to every cell. */
  costs(): Costs;
}

/** Least costs by cell, in memory of their own: later searches and edits leave them as they are. */
export interface Costs {
  /** Infinity where unreachable, the ring included. */
  at(cell: number): number;
  /** Visits every reached cell, in no set order. */
  forEach(visit: (cell: number, cost: number) => void): void;
  /** All costs, row-major and without the ring. */
  toArray(): Float64Array;
  /** The search's own ways back, if it kept them. */
  readonly tree?: Tree;
}

/** A cheapest way back from every reached cell. */
export interface Tree {
  /** The cell before `cell`; -1 at a source and where unreachable. */
  previous(cell: number): number;
}
