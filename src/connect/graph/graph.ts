import type { Clock } from './clock.js';

/**
 * An undirected graph with a toll on each node and travel on each edge. Its first `terminals` nodes
 * are the ones to join, and have no toll.
 *
 * An edge is two arcs, each the other's twin. Node `v` has the arcs from `first[v]` up to `first[v + 1]`.
 */
export interface Graph {
  size: number;
  terminals: number;
  tolls: Float64Array;
  first: Int32Array;
  heads: Int32Array;
  twins: Int32Array;
  travels: Float64Array;
  /** Scratch, one for each node. All 0 between uses. */
  slots: Int32Array;
  /** Counts the work on it. */
  clock: Clock;
}

/** Makes a graph from links given in ascending order of their lower node. Of parallel links, the cheapest stays. */
export class GraphBuilder {
  readonly tolls: Float64Array;
  private readonly lows: Int32Array;
  private readonly highs: Int32Array;
  private readonly travels: Float64Array;
  /** For each node, 1 + the last edge to it from a lower node. */
  private readonly latest: Int32Array;
  private readonly first: Int32Array;
  private edges = 0;

  constructor(
    private readonly size: number,
    private readonly terminals: number,
    mostEdges: number,
  ) {
    this.tolls = new Float64Array(size);
    this.latest = new Int32Array(size);
    this.first = new Int32Array(size + 1);
    this.lows = new Int32Array(mostEdges);
    this.highs = new Int32Array(mostEdges);
    this.travels = new Float64Array(mostEdges);
  }

  link(low: number, high: number, travel: number): void {
    const known = this.latest[high] - 1;
    if (known >= 0 && this.lows[known] === low) {
      this.travels[known] = Math.min(this.travels[known], travel);
      return;
    }
    this.lows[this.edges] = low;
    this.highs[this.edges] = high;
    this.travels[this.edges] = travel;
    this.latest[high] = ++this.edges;
    this.first[low]++;
    this.first[high]++;
  }

  build(clock: Clock): Graph {
    const { size, terminals, tolls, first, edges, lows, highs } = this;
    const heads = new Int32Array(2 * edges);
    const twins = new Int32Array(2 * edges);
    const travels = new Float64Array(2 * edges);
    // Degrees become the ends of the nodes' ranges, which are then filled from the back.
    for (let node = 0; node < size; node++) first[node + 1] += first[node];
    for (let edge = edges - 1; edge >= 0; edge--) {
      const up = --first[lows[edge]];
      const down = --first[highs[edge]];
      heads[up] = highs[edge];
      heads[down] = lows[edge];
      twins[up] = down;
      twins[down] = up;
      travels[up] = travels[down] = this.travels[edge];
      clock.spend(1);
    }
    return { size, terminals, tolls, first, heads, twins, travels, slots: this.latest.fill(0), clock };
  }
}

/**
 * What each arc costs a search: its travel, and the toll of the node that it leaves. Searches run from
 * the leaves toward the root, so this is the cost of the tree's edge that enters that node.
 */
export function arcCosts({ size, tolls, first, travels, clock }: Graph): Float64Array {
  const costs = new Float64Array(travels.length);
  for (let node = 0; node < size; node++) {
    for (let arc = first[node]; arc < first[node + 1]; arc++) costs[arc] = travels[arc] + tolls[node];
    clock.spend(1);
  }
  return costs;
}

export function terminalsIn({ terminals }: Graph): number[] {
  return Array.from({ length: terminals }, (_, node) => node);
}

/** The terminals, those with most edges first. They make the best roots, since the root is spared a moat. */
export function rootsOf(graph: Graph): number[] {
  const degree = (node: number): number => graph.first[node + 1] - graph.first[node];
  return terminalsIn(graph).sort((a, b) => degree(b) - degree(a));
}
