import { boardOf, type Grid } from '../grid/grid.js';
import type { Place } from '../grid/types.js';
import { type ConnectOptions, connectSettingsOf } from './options.js';
import { terminalsOf } from './terminals.js';
import { planFor } from './three/plan.js';

/** What `connect` would cost for up to three places, or Infinity. Quicker, since it finds no paths. */
export function connectCost(
  grid: Grid,
  places: readonly Place[],
  { method = 'three-fields', engine }: Pick<ConnectOptions, 'method' | 'engine'> = {},
): number {
  const board = boardOf(grid);
  const terminals = terminalsOf(board, places);
  const { search } = connectSettingsOf(board, { method, engine }, terminals.length);
  return planFor(board, terminals, method, search, true).cost;
}
