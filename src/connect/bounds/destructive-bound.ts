// Klein and Scholl, "Computing lower bounds by destructive improvement", 1999.
import { type Graph, rootsOf } from '../graph/graph.js';
import { reducedCostTest } from '../reductions/reduced-cost-test.js';
import type { Dual } from './dual.js';
import { dualAscent } from './dual-ascent.js';

/** Shrinking has stalled when a dual leaves more than this share of the nodes. */
const STALLED = 0.9;

/**
 * Tries to show that no tree costs `target` or less, where that is a little above the bound of `first`.
 * Supposing such a tree rules out much of the graph. An ascent on the rest, from another root, rules out
 * more, and so on. `onBound` gets bounds that hold for any such tree. Returns whether there can be none.
 */
export function destructiveBound(
  whole: Graph,
  first: Dual,
  target: number,
  onBound: (bound: number) => void,
): boolean {
  const roots = rootsOf(whole);
  for (let [graph, dual, rank] = [whole, first, 0]; dual.bound <= target; ) {
    const rest = reducedCostTest(graph, dual, target)?.graph;
    if (rest === undefined) break;
    if (graph !== whole && rest.size > STALLED * graph.size) return false;
    graph = rest;
    dual = dualAscent(graph, roots[++rank % roots.length], onBound);
  }
  return true;
}
