import { boardOf, type Grid } from '../grid/grid.js';
import type { Place } from '../grid/types.js';
import { layOut } from './lay-out.js';
import { describePaths, type Network } from './network.js';
import { type ConnectOptions, connectSettingsOf } from './options.js';
import { terminalsOf } from './terminals.js';
import { planFor } from './three/plan.js';
import { walksOf } from './three/walks.js';

/**
 * The cheapest network that joins all the places, where a toll or a step is paid once however many
 * use it. Returns null when they cannot all be joined.
 *
 * @example
 * const { grid, markers } = parseMap('*#*\n$#$\n***');
 * connect(grid, markers.$)?.opened; // [{ x: 1, y: 1 }]
 */
export function connect(grid: Grid, places: readonly Place[], options: ConnectOptions = {}): Network | null {
  const start = performance.now();
  const board = boardOf(grid);
  const terminals = terminalsOf(board, places);
  const { method, search, onProgress } = connectSettingsOf(
    { method: 'three-fields', ...options },
    terminals.length,
  );
  const plan = planFor(board, terminals, method, search);
  if (plan.cost === Infinity) return null;
  const { walks } = walksOf(board, terminals, plan, search);
  const { cost, paths, opened } = describePaths(board, terminals, layOut(board, terminals, walks));
  onProgress({ cost, lowerBound: cost, elapsed: performance.now() - start });
  return { cost, lowerBound: cost, optimal: true, paths, opened };
}
