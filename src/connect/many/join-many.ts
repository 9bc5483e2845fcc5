import type { Board } from '../../grid/board.js';
import { GridSteps } from '../../steps/steps.js';
import { evenTravel, isLevel } from '../../steps/traits.js';
import { Prover } from '../exact/prover.js';
import { Clock } from '../graph/clock.js';
import { Grain } from '../graph/grain.js';
import { distanceNetwork } from '../heuristics/distance-network.js';
import { describePaths, type Network } from '../network.js';
import type { Terminal } from '../terminals.js';
import { BestNetwork } from './best-network.js';
import { Instance } from './instance.js';
import { searchLarge } from './search-large.js';

/** The most arcs in a graph, which with the work on it then takes some 300 MB. */
const MOST_ARCS = 2 ** 22;

/** Where a search stands. */
export interface Standing {
  cost: number;
  lowerBound: number;
  /** The work done since the first answer. */
  work: number;
  /** The milliseconds that it takes to turn the best tree into a result. */
  windUp: number;
}

/** Joins any number of places. After the first answer, it asks `goOn` about every 0.2 ms. */
export function joinMany(
  board: Board,
  terminals: readonly Terminal[],
  goOn: (standing: Standing) => boolean,
  mostArcs = MOST_ARCS,
): Network | null {
  const instance = new Instance(board, terminals);
  const first = distanceNetwork(instance);
  if (first === null) return null;
  const { region } = first;
  const best = new BestNetwork(instance, grainOf(instance, region));
  const start = performance.now();
  best.offer(first.walks);
  best.raise(first.lowerBound);
  const windUp = performance.now() - start;
  if (best.cost === Infinity) return null;
  const clock = new Clock((work) => goOn({ cost: best.cost, lowerBound: best.lowerBound, work, windUp }));
  clock.run(() => {
    const mostNodes = Math.ceil(mostArcs / board.shape.moves);
    if (best.proved) return;
    if (countNodes(board, region) > mostNodes) searchLarge(best, region, mostNodes, clock);
    else new Prover(best.within(region, clock), best.raise).run();
  });
  const { cost, paths, opened } = describePaths(board, terminals, best.paths);
  // The layout can hit on a saving. Were that to close the gap, the proved network would depend on the clock.
  const lowerBound = best.proved ? cost : Math.max(0, Math.min(best.lowerBound, best.grain.below(cost)));
  return { cost, lowerBound, optimal: lowerBound === cost, paths, opened };
}

/** The grain of the tolls and steps in a region. */
function grainOf(instance: Instance, region: Int32Array): Grain {
  const grain = new Grain();
  const steps = new GridSteps(instance.board, 'both');
  const hasTravel = evenTravel(instance.board) !== 0;
  for (let rank = 0; rank < region.length && grain.exact; rank++) {
    grain.add(instance.toll(region[rank]));
    const count = hasTravel ? steps.list(region[rank]) : 0;
    for (let step = 0; step < count; step++) grain.add(steps.travels[step]);
  }
  return grain;
}

/** About how many nodes a region has, once its free floor is contracted. */
function countNodes(board: Board, region: Int32Array): number {
  if (!isLevel(board) || board.leastFriction > 0) return region.length;
  return region.reduce((count, cell) => (board.toll(cell) + board.friction(cell) > 0 ? count + 1 : count), 0);
}
