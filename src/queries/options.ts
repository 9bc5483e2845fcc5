import { checkChoice, checkCost, InputError, show } from '../base/checks.js';
import { tieLimit } from '../base/ties.js';
import type { Board } from '../grid/board.js';
import type { Point, Region } from '../grid/types.js';
import { ENGINES, type Engine } from '../search/plan.js';
import type { Settings } from '../search/run.js';
import { sumsAreExact } from '../steps/traits.js';

/** The options that `leastCost`, `route` and `field` share. */
export interface SearchOptions {
  /** Default `'auto'`. An engine that cannot serve the query throws. */
  engine?: Engine;
  /** What costs more than this counts as unreachable, and is not explored. */
  maxCost?: number;
  /** Cells that are solid for this query alone, except those of its own places. */
  avoid?: readonly Point[] | Region;
  /** The side of the unit, in cells. A point then stands for the square whose top left it is. Default 1. */
  size?: number;
  /** Called now and then in a long search, with about what share is done. It may ask queries, but not edit the grid. */
  onProgress?: (share: number) => void;
}

/** The options of `leastCost`, which `route` takes too. */
export interface TripOptions extends SearchOptions {
  /** Ends on any open cell within this many steps of the target, counted on an empty grid. The target may be solid. */
  reach?: number;
}

export const SEARCH_OPTIONS: readonly string[] = ['maxCost', 'avoid', 'size', 'engine', 'onProgress'];
export const TRIP_OPTIONS: readonly string[] = /* @__PURE__ */ SEARCH_OPTIONS.concat('reach');

/** Checks the values of a caller's options. */
export function settingsOf(
  board: Board,
  { engine = 'auto', maxCost = Infinity, onProgress }: SearchOptions,
): Settings {
  return {
    engine: checkChoice('engine', engine, ENGINES),
    limit: tieLimit(checkCost('maxCost', maxCost), sumsAreExact(board)),
    way: 'forwards',
    onProgress: guarded(board, onProgress),
  };
}

/** Checks a caller's `onProgress`, and has the board refuse edits while it runs. */
export function guarded<T>(
  board: Board,
  onProgress: ((progress: T) => void) | undefined,
): (progress: T) => void {
  if (onProgress === undefined) return ignore;
  if (typeof onProgress !== 'function')
    throw new InputError(`onProgress must be a function, got ${show(onProgress)}`);
  return (progress) => board.callBack(onProgress, progress);
}

export function ignore(): void {}
