import { checkChoice, checkCost } from '../grid/checks.js';
import { tieLimit } from '../grid/ties.js';
import type { Settings } from '../search/run.js';
import { ENGINES, type Engine } from '../search/search.js';

/** The options that `leastCost`, `route` and `field` share. */
export interface SearchOptions {
  /** Default `'auto'`. An engine that cannot serve the grid throws. */
  engine?: Engine;
  /** What costs more than this counts as unreachable, and is not explored. */
  maxCost?: number;
  /** Called now and then in a long search, with about what share of the grid is done. It must run no query or edit. */
  onProgress?: (share: number) => void;
}

/** Checks a caller's options. */
export function settingsOf({ engine = 'auto', maxCost = Infinity, onProgress }: SearchOptions): Settings {
  return {
    engine: checkChoice('engine', engine, ENGINES),
    limit: tieLimit(checkCost('maxCost', maxCost)),
    onProgress,
  };
}
