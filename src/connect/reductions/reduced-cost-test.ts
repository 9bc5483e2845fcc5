// Duin, "Steiner's problem in graphs: reduction, approximation, variation", 1993.
import { type Dual, fromRoot } from '../bounds/dual.js';
import { dijkstra } from '../graph/dijkstra.js';
import { type Graph, terminalsIn } from '../graph/graph.js';
import { restrict, type Subgraph } from '../graph/subgraph.js';

/**
 * The graph without what no tree up to `ceiling` can have, or null if there is no such tree. A tree with an
 * arc has a way from the root to it and on to a terminal, and pays the bound and the reduced costs on that way.
 */
export function reducedCostTest(graph: Graph, dual: Dual, ceiling: number): Subgraph | null {
  const { size, first, heads, twins } = graph;
  const { root, reducedCosts } = dual;
  // A little more than the gap, so that rounding cuts no way from the root that fits within it.
  const gap = ceiling - dual.bound;
  const slack = gap * (1 + 1e-9);
  const above = fromRoot(graph, dual, slack);
  if (gap < 0 || terminalsIn(graph).some((terminal) => above[terminal] > gap)) return null;
  const leaves = terminalsIn(graph).filter((terminal) => terminal !== root);
  const below = dijkstra(graph, leaves, reducedCosts, slack);
  const dropped = new Uint8Array(heads.length).fill(1);
  const used = new Uint8Array(size);
  for (let node = 0; node < size; node++) {
    for (let arc = first[node]; arc < first[node + 1] && below[node] <= slack; arc++) {
      if (below[node] + reducedCosts[arc] + above[heads[arc]] > slack) continue;
      dropped[arc] = dropped[twins[arc]] = 0;
      used[node] = used[heads[arc]] = 1;
    }
    graph.clock.spend(2);
  }
  // The ways from the root to the terminals pass this test, so what is left still joins them.
  return restrict(graph, (node) => used[node] > 0, dropped);
}
