// Walshaw, "Multilevel refinement for combinatorial optimisation problems", 2004.
import type { Clock } from '../graph/clock.js';
import { treeOn } from '../graph/tree.js';
import type { BestNetwork } from '../many/best-network.js';
import type { Instance } from '../many/instance.js';
import { Quotient } from '../many/quotient.js';
import { Voronoi } from '../many/voronoi.js';
import { Incumbent } from './incumbent.js';

/** The nodes of the coarse graph: `SEEDS` for each place, or one for as many cells, between a least and a most. */
const [SEEDS, LEAST_SEEDS, MOST_SEEDS] = [2 ** 8, 2 ** 14, 2 ** 16];

/**
 * Solves a coarse graph, whose nodes are cheap cells spread over the region. Each edge is a real path, so that no
 * thin wall or river is overlooked. Then the forks of that tree are joined again by the best routes between them.
 */
export function multilevel(best: BestNetwork, region: Int32Array, clock: Clock): number[][] {
  // A search's work is counted after it. Without this, the first would pass for the small job that no time limit stops.
  clock.spend(region.length);
  const coarse = joinThrough(best, seedsIn(best.instance, region), clock);
  const forks = coarse.map((path) => path[path.length - 1]);
  return joinThrough(best, forks, clock);
}

/** The cheapest of about 32 cells from each square block of a region. */
function seedsIn({ board, sites }: Instance, region: Int32Array): number[] {
  const { shape } = board;
  const count = Math.min(Math.max(SEEDS * sites.length, region.length / SEEDS, LEAST_SEEDS), MOST_SEEDS);
  const side = Math.max(2, Math.round(Math.sqrt(region.length / count)));
  const price = (cell: number): number => board.toll(cell) + board.friction(cell) * shape.leastWidth;
  const seeds = new Map<number, number>();
  for (let rank = 0; rank < region.length; rank += ((side * side) >> 5) | 1) {
    const cell = region[rank];
    const block =
      shape.cell(Math.floor(shape.x(cell) / side), Math.floor(shape.y(cell) / side)) + shape.floorOf(cell);
    if (price(cell) <= price(seeds.get(block) ?? cell)) seeds.set(block, cell);
  }
  return [...seeds.values()];
}

/** Paths that join the places by way of any of the seeds. They are offered to `best`. */
function joinThrough(best: BestNetwork, seeds: number[], clock: Clock): number[][] {
  const { instance, grain, cost } = best;
  const voronoi = new Voronoi(instance, seeds, cost, clock);
  const quotient = new Quotient(instance, voronoi, clock);
  const { graph } = quotient;
  const incumbent = new Incumbent(graph, treeOn(graph, [...graph.tolls.keys()]), grain);
  incumbent.improve();
  return best.offer(quotient.walksOf(incumbent.tree));
}
