import { checkChoice, checkCost, InputError, show } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import type { Board } from '../grid/board.js';
import { guarded, settingsOf } from '../queries/options.js';
import type { Settings } from '../search/driver.js';
import type { Engine } from '../search/engines/choose.js';
import { METHODS, type Method } from './three/plan.js';

/** How far `connect` has come. */
export interface Progress {
  /** Of the best network so far. */
  cost: number;
  /** No network costs less. */
  lowerBound: number;
  /** Milliseconds since the call. */
  elapsed: number;
}

/** The options of `connect`. */
export interface ConnectOptions {
  /** For up to three places. Default `'three-fields'`. */
  method?: Method | undefined;
  /** Default `'auto'`. An engine that cannot serve the grid throws. */
  engine?: Engine | undefined;
  /** In milliseconds, from 0 (a first answer and its bound) to `Infinity` (a proof). Default 5000. */
  timeLimit?: number | undefined;
  /**
   * A limit in counted work, which gives the same network on any machine. 1 is one to three milliseconds' worth.
   * With it, `timeLimit` defaults to `Infinity`.
   */
  effort?: number | undefined;
  /** Called with the first answer, a few times a second after that, and with the result. It must not edit the grid. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** A caller's options, checked and with their defaults. */
export interface ConnectSettings {
  method: Method;
  timeLimit: number;
  effort: number;
  onProgress: (progress: Progress) => void;
  search: Settings;
}

/** Checks a caller's options for joining `count` different places. */
export function connectSettingsOf(board: Board, options: ConnectOptions, count: number): ConnectSettings {
  checkOptions('connect', options, ['timeLimit', 'effort', 'method', 'engine', 'onProgress']);
  const { method = 'three-fields', engine, effort = Infinity, onProgress } = options;
  const { timeLimit = options.effort === undefined ? 5000 : Infinity } = options;
  checkChoice('method', method, METHODS);
  if (options.method !== undefined && count > 3) {
    throw new InputError(`method ${show(method)} joins up to 3 places, got ${count}; leave it out for more`);
  }
  return {
    method,
    search: { ...settingsOf(board, { engine }), way: 'both' },
    timeLimit: checkCost('timeLimit', timeLimit),
    effort: checkCost('effort', effort),
    onProgress: guarded(board, onProgress),
  };
}
