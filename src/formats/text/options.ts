import { MOVE_OPTIONS } from '../../grid/grid.js';
import type { MoveOptions } from '../../grid/types.js';
import type { Legend } from './legend.js';

/** How to read a map that is drawn in symbols. */
export interface MapOptions extends MoveOptions {
  /** Changes or adds symbols. */
  legend?: Legend | undefined;
  /** The friction of every cell whose symbol gives none. */
  friction?: number | undefined;
}

export const MAP_OPTIONS: readonly string[] = /* @__PURE__ */ ['legend', 'friction'].concat(MOVE_OPTIONS);
