import { type Choice, GridAscent } from '../bounds/grid-ascent.js';
import { Prover } from '../exact/prover.js';
import type { Clock } from '../graph/clock.js';
import { multilevel } from '../heuristics/multilevel.js';
import type { BestNetwork } from './best-network.js';

/** A board with more arcs gets no ascent, which would take over 2 GB. */
const MOST_ARCS = 2 ** 29;
/** Cells of the region for each of the tree. With fewer, an ascent leads to a better tree than the coarse level does. */
const SPARSE = 300;

/**
 * For a region of over `mostNodes`. In each of three rounds, an ascent on the board gives a bound, and picks twice
 * as many cells as the last to make a graph of.
 */
export function searchLarge(best: BestNetwork, region: Int32Array, mostNodes: number, clock: Clock): void {
  const { size, directions, moves } = best.instance.board.shape;
  const ascends = size * directions < MOST_ARCS;
  const isSlow = !ascends || region.length > Math.min(moves, 8) * mostNodes;
  const treeFirst = isSlow || region.length > SPARSE * best.paths.flat().length;
  for (let round = 0; round < 3 && !best.proved; round++) {
    const coarse = round === (treeFirst ? 0 : 1) ? multilevel(best, region, clock).flat() : [];
    if (!ascends) return;
    const most = Math.max(mostNodes, region.length / 8) / (4 >> round);
    const { cells, beyond } = ascend(best, region, round, most, clock);
    if (best.proved) return;
    const incumbent = best.within(Int32Array.from([...cells, ...coarse, ...best.paths.flat()]), clock);
    if (round < 2) incumbent.improve();
    else new Prover(incumbent, (bound) => best.raise(Math.min(bound, beyond))).run();
  }
}

/** Apart, so that the ascent's memory is free before a graph is made. */
function ascend(best: BestNetwork, region: Int32Array, round: number, most: number, clock: Clock): Choice {
  const sites = best.instance.sites.length;
  const ascent = new GridAscent(best.instance, region, best.cost, clock);
  // The first is hasty. Of many moats it spares the last few, which take long and add little.
  const [spared, leeway] = round === 0 ? [Math.max(0, (sites >> 4) - 1), 3] : [0, 1.2];
  ascent.run(round % sites, spared, leeway, (bound) => best.raise(bound * ascent.unit));
  return ascent.nearRoot(most);
}
