import type { Board } from '../grid/board.js';
import { boardOf, type Grid } from '../grid/grid.js';
import type { Place } from '../grid/types.js';
import { fieldEngine } from '../search/engines/choose.js';
import { layOut } from './lay-out.js';
import { joinMany } from './many/join-many.js';
import { describePaths, type Network } from './network.js';
import { type ConnectOptions, type ConnectSettings, connectSettingsOf } from './options.js';
import { paceOf } from './pace.js';
import { isBuried, type Terminal, terminalsOf } from './terminals.js';
import { planFor } from './three/plan.js';
import { walksOf } from './three/walks.js';

/**
 * The cheapest network that joins all the places, where a toll or a step is paid once however many
 * use it. Returns null when they cannot all be joined.
 *
 * Up to three places take three searches, and the answer is always optimal. With more the problem is
 * NP-hard: it returns the best network found within `timeLimit`, and a proven `lowerBound`.
 *
 * @example
 * const { grid, markers } = parseMap('*#*\n$#$\n***');
 * connect(grid, markers.$)?.opened; // [{ x: 1, y: 1 }]
 */
export function connect(grid: Grid, places: readonly Place[], options: ConnectOptions = {}): Network | null {
  const start = performance.now();
  const board = boardOf(grid);
  const terminals = terminalsOf(board, places);
  const settings = connectSettingsOf(board, options, terminals.length);
  // An engine that cannot serve the grid throws for any number of places.
  fieldEngine(board, settings.search.engine);
  if (terminals.some(isBuried)) return null;
  const network =
    terminals.length > 3
      ? joinMany(board, terminals, paceOf(settings, start))
      : joinFew(board, terminals, settings);
  if (network === null) return null;
  settings.onProgress({
    cost: network.cost,
    lowerBound: network.lowerBound,
    elapsed: performance.now() - start,
  });
  return network;
}

function joinFew(
  board: Board,
  terminals: readonly Terminal[],
  { method, search }: ConnectSettings,
): Network | null {
  const plan = planFor(board, terminals, method, search);
  if (plan.cost === Infinity) return null;
  const { walks } = walksOf(board, terminals, plan, search);
  const { cost, paths, opened } = describePaths(board, terminals, layOut(board, terminals, walks));
  return { cost, lowerBound: cost, optimal: true, paths, opened };
}
