import { ascend, rootsOf } from './ascent.js';
import type { Clock } from './clock.js';
import type { Dual } from './dual.js';
import { eliminate } from './eliminate.js';
import type { Graph } from './graph.js';

/** Shrinking has stalled when a dual leaves more than this share of the nodes. */
export const STALLED = 0.9;

/**
 * Tries to show that no tree costs `target` or less, where that is a little above the bound of `first`.
 * Supposing such a tree rules out much of the graph. An ascent on the rest, from another root, rules out
 * more, and so on. `onBound` gets bounds that hold for any such tree. Returns whether there can be none.
 */
export function ruleOut(
  whole: Graph,
  first: Dual,
  target: number,
  clock: Clock,
  onBound: (bound: number) => void,
): boolean {
  const roots = rootsOf(whole);
  for (let [graph, dual, rank] = [whole, first, 0]; dual.bound <= target; ) {
    const rest = eliminate(graph, dual, target, clock)?.graph;
    if (rest === undefined) break;
    if (graph !== whole && rest.size > STALLED * graph.size) return false;
    graph = rest;
    dual = ascend(graph, roots[++rank % roots.length], clock, onBound);
  }
  return true;
}
