import { checkChoice, checkCost, InputError, show } from '../base/checks.js';
import { tieLimit } from '../base/ties.js';
import type { Point, Region } from '../grid/types.js';
import type { View } from '../grid/view.js';
import type { Settings } from '../search/driver.js';
import { ENGINES, type Engine } from '../search/engines/choose.js';
import type { TurnOptions } from '../search/engines/turns/turns.js';
import { sumsAreExact } from '../steps/traits.js';

/** The options that `leastCost`, `route` and `field` share. */
export interface SearchOptions {
  /** Default `'auto'`. An engine that cannot serve the query throws. */
  engine?: Engine | undefined;
  /** What costs more than this counts as unreachable, and is not explored. */
  maxCost?: number | undefined;
  /** Cells that are solid for this query alone, except those of its own places. */
  avoid?: readonly Point[] | Region | undefined;
  /** The side of the unit, in cells. A point then stands for the square whose top left it is. Default 1. */
  size?: number | undefined;
  /** Called now and then in a long search, with about what share is done. It may ask queries, but not edit the grid. */
  onProgress?: ((share: number) => void) | undefined;
}

/** The options of `leastCost`, which `route` takes too. */
export interface TripOptions extends SearchOptions, TurnOptions {
  /** Ends on any open cell within this many steps of the target, counted on an empty grid. The target may be solid. */
  reach?: number | undefined;
}

export const SEARCH_OPTIONS: readonly string[] = ['maxCost', 'avoid', 'size', 'engine', 'onProgress'];
export const TRIP_OPTIONS: readonly string[] = /* @__PURE__ */ SEARCH_OPTIONS.concat(
  'reach',
  'turn',
  'heading',
);

/** Checks the values of a caller's options. */
export function settingsOf(
  view: View,
  { engine = 'auto', maxCost = Infinity, onProgress }: SearchOptions,
): Settings {
  return {
    engine: checkChoice('engine', engine, ENGINES),
    limit: tieLimit(checkCost('maxCost', maxCost), sumsAreExact(view)),
    way: 'forwards',
    onProgress: guarded(view, onProgress),
    guide: null,
    turns: null,
  };
}

/** Checks a caller's `onProgress`, and has the grid refuse edits while it runs. */
export function guarded<T>(
  view: View,
  onProgress: ((progress: T) => void) | undefined,
): (progress: T) => void {
  if (onProgress === undefined) return ignore;
  if (typeof onProgress !== 'function')
    throw new InputError(`onProgress must be a function, got ${show(onProgress)}`);
  return (progress) => view.lineage.callBack(onProgress, progress);
}

function ignore(): void {}
