import { doubled } from '../../base/grow.js';
import { dijkstra } from '../graph/dijkstra.js';
import type { Graph } from '../graph/graph.js';
import { IntList } from '../graph/int-list.js';

/**
 * Nested sets of nodes around a terminal, none with the root: for each depth below `width`, the nodes
 * that are no deeper. A tree that hangs from the root must enter them all, which costs it `width`.
 */
export class Moat {
  width = 0;
  readonly nodes = new IntList();
  depths = new Float64Array(16);

  add(node: number, depth: number): void {
    if (this.nodes.length === this.depths.length) this.depths = doubled(this.depths);
    this.depths[this.nodes.length] = depth;
    this.nodes.push(node);
  }
}

/**
 * A proof of a lower bound. Each moat charges each arc for the depth that it climbs, and no arc is
 * charged more than it costs. So no tree costs less than `bound` and the reduced costs of its arcs.
 */
export interface Dual {
  root: number;
  /** One for each terminal. The root's is empty. */
  moats: Moat[];
  /** The sum of their widths. */
  bound: number;
  reducedCosts: Float64Array;
}

/** The least reduced cost of a way from the root to each node, up to `limit`. */
export function fromRoot(graph: Graph, { root, reducedCosts }: Dual, limit: number): Float64Array {
  const outward = new Float64Array(reducedCosts.length);
  for (let arc = 0; arc < outward.length; arc++) {
    outward[arc] = reducedCosts[graph.twins[arc]];
    if ((arc & 1023) === 0) graph.clock.spend(256);
  }
  return dijkstra(graph, [root], outward, limit);
}
