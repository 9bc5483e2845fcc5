import type { Clock } from './clock.js';
import { type Distances, distancesFrom, terminalsIn } from './distances.js';
import { type Dual, fromRoot } from './dual.js';
import { arcCosts, type Graph } from './graph.js';

/**
 * What can be known about the rest of a tree, given a branch that joins a set of terminals to a node.
 * `focus` chooses the set that the other methods speak of.
 */
export class Outlook {
  readonly weights: Float64Array;
  /** For each node and terminal, how much of the terminal's moat holds the node. */
  private readonly heights: Float64Array;
  private readonly fromRoot: Float64Array;
  private readonly nearest: Distances;
  /** For each two terminals, the cheapest way between them that keeps to their territories. */
  private readonly bridges: Float64Array;
  /** For each terminal, 1 if it is in the set. */
  private readonly within: Uint8Array;
  /** The members whose moats the rest need not enter in full, and the widths of all other moats. */
  private count = 0;
  private others = 0;
  private readonly members: Int32Array;
  /** For each member, how much of its moat holds a terminal outside the set. */
  private readonly shared: Float64Array;
  /** The cheapest way from a terminal in the set to one outside it. */
  private gap = Infinity;

  constructor(
    private readonly graph: Graph,
    readonly dual: Dual,
    ceiling: number,
    clock: Clock,
  ) {
    const { size, terminals } = graph;
    this.heights = new Float64Array(size * terminals);
    dual.moats.forEach(({ width, nodes, depths }, terminal) => {
      for (let rank = 0; rank < nodes.length; rank++) {
        this.heights[nodes.items[rank] * terminals + terminal] = width - depths[rank];
        clock.spend(1);
      }
    });
    this.fromRoot = fromRoot(graph, dual, ceiling - dual.bound, clock);
    this.weights = arcCosts(graph, clock);
    this.nearest = distancesFrom(graph, terminalsIn(graph), this.weights, Infinity, clock);
    this.bridges = this.findBridges(clock);
    this.within = new Uint8Array(terminals);
    this.members = new Int32Array(terminals);
    this.shared = new Float64Array(terminals);
  }

  /** Whether the terminals are few enough to try, and their heights take at most 128 MB. */
  static fits({ size, terminals }: Graph): boolean {
    return terminals <= 256 && size * terminals <= 2 ** 24;
  }

  focus(set: readonly number[]): void {
    const { terminals } = this.graph;
    const { within } = this;
    within.fill(0);
    for (const member of set) within[member] = 1;
    this.count = 0;
    this.gap = Infinity;
    this.others = this.dual.bound;
    for (const member of set) {
      let shared = 0;
      for (let other = 0; other < terminals; other++) {
        if (within[other]) continue;
        shared = Math.max(shared, this.heights[other * terminals + member]);
        this.gap = Math.min(this.gap, this.bridges[other * terminals + member]);
      }
      if (shared === this.dual.moats[member].width) continue;
      this.others -= this.dual.moats[member].width;
      this.members[this.count] = member;
      this.shared[this.count++] = shared;
    }
  }

  /**
   * The least that the rest can cost, if the branch hangs from `node`. The rest runs from the root to
   * that node, and enters every moat that holds the node or a terminal outside the set.
   */
  leastRest(node: number): number {
    const { heights, members, shared, count } = this;
    const row = node * this.graph.terminals;
    let rest = this.others + this.fromRoot[node];
    for (let rank = 0; rank < count; rank++) {
      rest += Math.max(heights[row + members[rank]], shared[rank]);
    }
    return rest;
  }

  /** What it costs at most to tie a branch that ends at `node` to some terminal outside the set. */
  tieCost(node: number): number {
    const { costs, sources } = this.nearest;
    const direct = this.within[sources[node]] ? Infinity : costs[node];
    return this.graph.tolls[node] + Math.min(this.gap, direct);
  }

  private findBridges(clock: Clock): Float64Array {
    const { size, terminals, first, heads, tolls } = this.graph;
    const { costs, sources } = this.nearest;
    const bridges = new Float64Array(terminals * terminals).fill(Infinity);
    for (let node = 0; node < size; node++) {
      for (let arc = first[node]; arc < first[node + 1]; arc++) {
        const next = heads[arc];
        if (sources[next] === sources[node]) continue;
        const pair = sources[node] * terminals + sources[next];
        bridges[pair] = Math.min(bridges[pair], costs[node] + this.weights[arc] + tolls[next] + costs[next]);
      }
      clock.spend(2);
    }
    return bridges;
  }
}
