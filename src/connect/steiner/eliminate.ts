import type { Clock } from './clock.js';
import { distancesFrom, terminalsIn } from './distances.js';
import { type Dual, fromRoot } from './dual.js';
import type { Graph } from './graph.js';
import { restrict, type Subgraph } from './subgraph.js';

/**
 * The graph without what no tree up to `ceiling` can have, or null if there is no such tree. A tree with an
 * arc has a way from the root to it and on to a terminal, and pays the bound and what remains on that way.
 */
export function eliminate(graph: Graph, dual: Dual, ceiling: number, clock: Clock): Subgraph | null {
  const { size, first, heads, twins } = graph;
  const { root, remaining } = dual;
  // A little more than the gap, so that rounding cuts no way from the root that fits within it.
  const gap = ceiling - dual.bound;
  const slack = gap * (1 + 1e-9);
  const above = fromRoot(graph, dual, slack, clock);
  if (gap < 0 || terminalsIn(graph).some((terminal) => above[terminal] > gap)) return null;
  const leaves = terminalsIn(graph).filter((terminal) => terminal !== root);
  const below = distancesFrom(graph, leaves, remaining, slack, clock).costs;
  const dropped = new Uint8Array(heads.length).fill(1);
  const used = new Uint8Array(size);
  for (let node = 0; node < size; node++) {
    for (let arc = first[node]; arc < first[node + 1] && below[node] <= slack; arc++) {
      if (below[node] + remaining[arc] + above[heads[arc]] > slack) continue;
      dropped[arc] = dropped[twins[arc]] = 0;
      used[node] = used[heads[arc]] = 1;
    }
    clock.spend(2);
  }
  // The ways from the root to the terminals pass this test, so what is left still joins them.
  return restrict(graph, (node) => used[node] > 0, clock, dropped);
}
