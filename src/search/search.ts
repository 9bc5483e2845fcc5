import type { Job } from '../base/job.js';
import type { Sources } from '../grid/places.js';
import type { Shape } from '../grid/shape.js';
import type { Way } from '../steps/steps.js';

/** What an engine is asked. All its cells are open. */
export interface Query {
  /** What will be read from the search: `cost`, that and a walk, or all costs. */
  want: 'cost' | 'path' | 'all';
  sources: Sources;
  /** The search ends at the cheapest of these. Empty when it wants the costs of all cells. */
  targets: readonly number[];
  /** Anything dearer is unreachable. */
  limit: number;
  /** Backwards, it finds the costs of going to the sources. */
  way: Way;
  /** What a prepared grid knows of the cost to the targets. */
  bound: Heuristic | null;
}

/** No way from a cell to the targets costs less than A*'s heuristic. It may drop by more than a step costs. */
export interface Heuristic {
  /** Where it is `enough` or more, it may give any number that is too. */
  at(cell: number, enough?: number): number;
}

/** A search under way. It can stop after any `advance`, and go on for as long as it has its workspace. */
export interface Search {
  /** Goes on for about as long as `work` cells take, and at least one step. True once it has ended. */
  advance(work: number): boolean;
  /** The least cost to a target, or Infinity. */
  readonly cost: number;
  /** About how many cells it has reached, if that is not just its work. */
  readonly reached?: number;
  /** The first walk, as walk/first-walk.ts defines it. An engine without this leaves the workspace's labels to find it by. */
  path?(): Job<number[]>;
}

/** Least costs by cell, in memory of their own: later searches and edits leave them as they are. */
export interface Costs {
  /** Infinity where unreachable, the ring included. */
  at(cell: number): number;
  /** About how many cells it has reached. */
  readonly extent: number;
  /** Visits the reached cells. Their order depends on the engine. */
  forEach(visit: (cell: number, cost: number) => void): void;
  /** Writes the costs of the lines from `top` to just before `bottom` into a row-major array, from `offset` on. */
  readRows(top: number, bottom: number, array: Float64Array, offset: number): void;
}

/** All costs, row-major. */
export function arrayOf(
  costs: Costs,
  { width, lines }: Shape,
  array: Float64Array = new Float64Array(width * lines),
): Float64Array {
  costs.readRows(0, lines, array, 0);
  return array;
}
