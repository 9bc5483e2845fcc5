// Walshaw, "Multilevel refinement for combinatorial optimisation problems", 2004.
import type { Board } from '../../grid/board.js';
import type { Clock } from '../graph/clock.js';
import { treeOn } from '../graph/tree.js';
import { layOut } from '../lay-out.js';
import type { BestNetwork } from '../many/best-network.js';
import { Quotient } from '../many/quotient.js';
import { Voronoi } from '../many/voronoi.js';
import { Incumbent } from './incumbent.js';
import { shortestPathTree } from './shortest-path.js';

/** The nodes of the coarse graph. */
const SEEDS = 2 ** 16;
/** The `delay` of its regions, as a share of what a usual step of the network costs. */
const DELAY = 0.25;

/**
 * Solves a coarse graph, whose nodes are cheap cells spread over the region. Each edge is a real path, so that no
 * thin wall or river is overlooked. Then the forks of that tree are joined again by the best routes between them.
 */
export function multilevel(best: BestNetwork, region: Int32Array, clock: Clock): number[][] {
  const coarse = joinThrough(best, seedsIn(best.instance.board, region), clock);
  const forks = coarse.map((path) => path[path.length - 1]);
  return joinThrough(best, forks, clock);
}

/** The cheapest of about eight cells from each square block of a region. */
function seedsIn(board: Board, region: Int32Array): number[] {
  const { shape } = board;
  const side = Math.max(2, Math.round(Math.sqrt(region.length / SEEDS)));
  const price = (cell: number): number => board.toll(cell) + board.friction(cell) * shape.leastWidth;
  const seeds = new Map<number, number>();
  for (let rank = 0; rank < region.length; rank += ((side * side) >> 3) | 1) {
    const cell = region[rank];
    const block = shape.cell(Math.floor(shape.x(cell) / side), Math.floor(shape.y(cell) / side));
    if (price(cell) <= price(seeds.get(block) ?? cell)) seeds.set(block, cell);
  }
  return [...seeds.values()];
}

/** Paths that join the places by way of any of the seeds. They are offered to `best`. */
function joinThrough(best: BestNetwork, seeds: number[], clock: Clock): number[][] {
  const { instance, grain, cost } = best;
  const delay = (DELAY * cost) / best.paths.flat().length;
  const voronoi = new Voronoi(instance, { seeds, radius: cost, delay }, clock);
  const quotient = new Quotient(instance, voronoi, clock);
  const { graph } = quotient;
  const incumbent = new Incumbent(graph, treeOn(graph, shortestPathTree(graph, 0)), grain);
  incumbent.improve();
  const paths = layOut(instance.board, instance.terminals, quotient.walksOf(incumbent.tree));
  best.offer(paths);
  return paths;
}
