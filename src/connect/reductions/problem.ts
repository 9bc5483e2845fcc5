import { type Dual, Moat } from '../bounds/dual.js';
import type { Graph } from '../graph/graph.js';
import { nested, type Subgraph } from '../graph/subgraph.js';
import { alternativeTests } from './alternative-tests.js';
import { reducedCostTest } from './reduced-cost-test.js';

/** What is left of the whole graph to search for a better tree. `origins` lead back to the whole graph. */
export interface Problem extends Subgraph {
  /** The best moats known, as a start for better ones. */
  root: number;
  moats: readonly Moat[];
}

export function problemOf(graph: Graph): Problem {
  return { graph, origins: graph.slots.map((_, node) => node), root: 0, moats: [] };
}

/** The problem made smaller by a dual of its graph, or null if it has no tree up to `ceiling`. */
export function reduce(problem: Problem, dual: Dual, ceiling: number): Problem | null {
  const fewer = reducedCostTest(problem.graph, dual, ceiling);
  if (fewer === null) return null;
  const rest = nested(fewer, alternativeTests(fewer.graph));
  const renamed = new Int32Array(problem.graph.size).fill(-1);
  for (let node = 0; node < rest.origins.length; node++) renamed[rest.origins[node]] = node;
  const moats = dual.moats.map(({ width, nodes, depths }) => {
    const moat = new Moat();
    moat.width = width;
    for (let rank = 0; rank < nodes.length; rank++) {
      if (renamed[nodes.items[rank]] >= 0) moat.add(renamed[nodes.items[rank]], depths[rank]);
      rest.graph.clock.spend(1);
    }
    return moat;
  });
  return { ...nested(problem, rest), root: dual.root, moats };
}
