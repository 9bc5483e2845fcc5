import { type Dual, fromRoot } from '../bounds/dual.js';
import { type Graph, terminalsIn } from '../graph/graph.js';

/**
 * The future cost: the least that the rest of a tree costs, given a branch that joins a set of terminals to a node.
 * `focus` chooses the set that `leastRest` speaks of.
 */
export class FutureCost {
  /** For each node and terminal, how much of the terminal's moat holds the node. */
  private readonly heights: Float64Array;
  private readonly fromRoot: Float64Array;
  private readonly all: number[];
  /** The members whose moats the rest need not enter in full, and the widths of all other moats. */
  private count = 0;
  private others = 0;
  private readonly members: Int32Array;
  /** For each member, how much of its moat holds a terminal outside the set. */
  private readonly shared: Float64Array;

  constructor(
    private readonly graph: Graph,
    readonly dual: Dual,
    ceiling: number,
  ) {
    const { size, terminals } = graph;
    this.heights = new Float64Array(size * terminals);
    dual.moats.forEach(({ width, nodes, depths }, terminal) => {
      for (let rank = 0; rank < nodes.length; rank++) {
        this.heights[nodes.items[rank] * terminals + terminal] = width - depths[rank];
        graph.clock.spend(1);
      }
    });
    this.fromRoot = fromRoot(graph, dual, ceiling - dual.bound);
    this.all = terminalsIn(graph);
    this.members = new Int32Array(terminals);
    this.shared = new Float64Array(terminals);
  }

  /** Whether the terminals are few enough to try, and their heights take at most 128 MB. */
  static fits({ size, terminals }: Graph): boolean {
    return terminals <= 256 && size * terminals <= 2 ** 24;
  }

  focus(set: readonly number[]): void {
    const { terminals } = this.graph;
    const outside = this.all.filter((terminal) => !set.includes(terminal));
    this.count = 0;
    this.others = this.dual.bound;
    for (const member of set) {
      let shared = 0;
      for (const other of outside) shared = Math.max(shared, this.heights[other * terminals + member]);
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
    for (let rank = 0; rank < count; rank++) rest += Math.max(heights[row + members[rank]], shared[rank]);
    return rest;
  }
}
