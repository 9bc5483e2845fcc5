import { inSlices, type Job, QUANTUM } from '../base/job.js';
import type { Sources } from '../grid/places.js';
import type { Way } from '../steps/steps.js';
import type { Bound } from './heuristic.js';

/** A question for an engine. All its cells are open. */
export interface Query {
  /** What will be read from the search: `cost`, `cost` and `path()`, or `costs()` with or without its tree. */
  want: 'cost' | 'path' | 'costs' | 'tree';
  sources: Sources;
  /** The search ends at the cheapest of these. Empty when it wants the costs of all cells. */
  targets: readonly number[];
  /** Anything dearer is unreachable. */
  limit: number;
  /** Backwards, it finds the costs of going to the sources. */
  way: Way;
  /** What a prepared grid knows of the cost to the targets. */
  bound?: Bound;
}

/** A search under way. It can stop after any `advance`, and go on for as long as its workspace is not lent out again. */
export interface Search {
  /** Goes on for about as long as `work` cells take, and at least one step. True once it has ended. */
  advance(work: number): boolean;
  /** The least cost to a target, or Infinity. */
  readonly cost: number;
  /** About how many cells it has reached, if that is not just its work. */
  readonly reached?: number;
  /** A shortest walk of that cost, from a source to a target. It is there if the query wants it. */
  path?(): Job<number[]>;
  /** The least cost to every cell. It is there if the query wants it. */
  costs?(): Job<Costs>;
}

/** Least costs by cell, in memory of their own: later searches and edits leave them as they are. */
export interface Costs {
  /** Infinity where unreachable, the ring included. */
  at(cell: number): number;
  /** In how many parts the reached cells are kept. None has over 64 cells. */
  readonly parts: number;
  /** Visits the reached cells of some parts, by default all, in no set order. */
  forEach(visit: (cell: number, cost: number) => void, from?: number, to?: number): void;
  /** All costs, row-major and without the ring. */
  toArray(): Float64Array;
  /** Writes the costs of row `y`, where that is quicker than `at`. */
  readRow?(y: number, row: Float64Array): void;
  /** The search's own ways back, if it was asked for them and keeps them. */
  readonly tree?: Tree;
}

/** `forEach`, with pauses. */
export function eachReached(costs: Costs, visit: (cell: number, cost: number) => void): Job<void> {
  return inSlices(costs.parts, QUANTUM / 8, (from, to) => costs.forEach(visit, from, to));
}

/** A cheapest way back from every reached cell. */
export interface Tree {
  /** The cell before `cell`; -1 at a source and where unreachable. */
  previous(cell: number): number;
}
