import { type Filter, GridSteps } from '../../steps/steps.js';
import type { Clock } from '../graph/clock.js';
import { type Graph, GraphBuilder, terminalsIn } from '../graph/graph.js';
import type { Tree } from '../graph/tree.js';
import type { Instance } from './instance.js';

/** Cells in parts, each with a centre. The parts with places come first. */
export interface Partition {
  terminals: number;
  /** The part that has `'outside'`, if the doors on the border are parts of their own. */
  outside?: number;
  /** -1 for a cell that is in none. */
  partOf(cell: number): number;
  /** Part `p` has the `members` from `starts[p]` up to `starts[p + 1]`. Those beside no later part may be missing. */
  members: Int32Array;
  starts: Int32Array;
  /** The toll of a part's centre, if `costHome` leaves it out. */
  toll?(part: number): number;
  /** The way from a cell to the centre of its part, and its cost. It may leave out free floor. */
  walkHome(cell: number): number[];
  costHome(cell: number): number;
}

/** A graph with a node for each part. An edge is the cheapest way between two centres that keeps to their parts. */
export class Quotient implements Filter {
  readonly graph: Graph;
  private readonly steps: GridSteps;
  /** The part whose edges are being listed. */
  private part = 0;

  constructor(
    { board, sites, outside }: Instance,
    private readonly partition: Partition,
    clock: Clock,
  ) {
    const { members, starts, terminals } = partition;
    const { moves, depth } = board.shape;
    const border = sites[outside] ?? [];
    const mostEdges = members.length * (moves + (depth > 1 ? 2 : 0)) + border.length + board.census.links;
    const builder = new GraphBuilder(starts.length - 1, terminals, mostEdges);
    this.steps = new GridSteps(board, 'both');
    for (let part = 0; part < starts.length - 1; part++) {
      if (part >= terminals) builder.tolls[part] = partition.toll?.(part) ?? 0;
      if (part === partition.outside) {
        for (const door of border)
          if (partition.partOf(door) > part) builder.link(part, partition.partOf(door), 0);
      }
      this.forEachBridge(part, (_, next, cost) => builder.link(part, partition.partOf(next), cost));
      clock.spend(moves * (starts[part + 1] - starts[part]));
    }
    this.graph = builder.build(clock);
  }

  wants(next: number): boolean {
    return this.partition.partOf(next) > this.part;
  }

  /** The terminals, and the nodes that `walks` pass. */
  nodesOn(walks: readonly number[][]): number[] {
    return terminalsIn(this.graph).concat(walks.flat().map((cell) => this.partition.partOf(cell)));
  }

  /** A walk for each edge of the tree. That from outside into a door is empty: the door's other edge pays for it. */
  walksOf({ nodes, parents, travels }: Tree): number[][] {
    const { partition } = this;
    const walks = nodes.slice(1).map((): number[] => []);
    // A road may border thousands of parts, so its steps are listed once for all of its edges.
    const edgesFrom = new Map<number, Map<number, number>>();
    for (let rank = 1; rank < nodes.length; rank++) {
      const ends = [nodes[rank], nodes[parents[rank]]];
      const edgeTo = edgesFrom.get(Math.min(...ends)) ?? new Map<number, number>();
      edgeTo.set(Math.max(...ends), rank);
      edgesFrom.set(Math.min(...ends), edgeTo);
    }
    for (const [part, edgeTo] of edgesFrom) {
      this.forEachBridge(part, (cell, next, cost) => {
        const rank = edgeTo.get(partition.partOf(next));
        if (rank === undefined || cost !== travels[rank] || walks[rank - 1].length > 0) return;
        walks[rank - 1] = partition.walkHome(cell).reverse().concat(partition.walkHome(next));
      });
    }
    return walks;
  }

  /** Visits the steps from a part to later ones, each with the cost of the way between the centres that takes it. */
  private forEachBridge(part: number, visit: (cell: number, next: number, cost: number) => void): void {
    const { steps, partition } = this;
    const { members, starts } = partition;
    this.part = part;
    for (let rank = starts[part]; rank < starts[part + 1]; rank++) {
      const cell = members[rank];
      const count = steps.list(cell, this);
      for (let step = 0; step < count; step++) {
        const next = steps.cells[step];
        visit(cell, next, partition.costHome(cell) + steps.travels[step] + partition.costHome(next));
      }
    }
  }
}
