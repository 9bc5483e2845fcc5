// Chambolle and Pock, "A first-order primal-dual algorithm for convex problems", 2011.
import { arcCosts, type Graph } from '../graph/graph.js';
import type { FlowLayout } from './flow-layout.js';

/** How far a step moves the levels, against how far it moves the flows, for each unit of `scale`. */
const BALANCE = 3;
/** Each step is taken this much farther than it says. More would set thin graphs swinging. */
const OVERSHOOT = 1.35;
/** Up to one half, the method is stable. */
const PACE = 0.47;
/** Far above what a solution has. It keeps every number finite. */
const MOST_FLOW = 8;

/**
 * The linear relaxation: each terminal sends one unit of flow to the root, and an arc is paid for the
 * largest flow over it. The levels are its dual, the depths of the best moats. A dual ascent never gives
 * back what it has charged, and stops a few percent short of them.
 *
 * It is solved by the primal-dual method: flows grow where the levels climb by more
 * than an arc costs, and levels move where flow piles up. Nothing rests on its precision: `repairDual` makes
 * true moats of whatever levels it has come to.
 */
export class PrimalDual {
  /** In units of `unit`, which makes a flow's step the difference of its levels. */
  readonly levels: Float32Array;
  readonly unit: number;
  /** Positive from the lower node to the higher. */
  private readonly flows: Float32Array;
  /** For each level, the flow that piles up there, and how far that moves it. */
  private readonly piles: Float32Array;
  private readonly paces: Float32Array;
  /** For each edge, the cost of its arc up and of its arc down. */
  private readonly costs: Float32Array;
  /** For each edge, the largest flow allowed up and down. */
  private readonly caps: Float32Array;
  private readonly wishes: Float64Array;

  constructor(
    private readonly graph: Graph,
    readonly layout: FlowLayout,
    scale: number,
  ) {
    const { depths, lows, highs, arcs } = layout;
    this.unit = 2 * BALANCE * scale;
    this.levels = new Float32Array(depths.length);
    this.flows = new Float32Array(lows.length);
    this.piles = new Float32Array(depths.length);
    this.paces = new Float32Array(depths.length);
    this.wishes = new Float64Array(graph.terminals);
    for (let flow = 0; flow < lows.length; flow++) {
      this.paces[lows[flow]]++;
      this.paces[highs[flow]]++;
    }
    for (let level = 0; level < depths.length; level++) {
      this.levels[level] = depths[level] / this.unit;
      this.paces[level] = PACE / Math.max(1, this.paces[level]);
    }
    const weights = arcCosts(graph);
    this.caps = new Float32Array(2 * arcs.length);
    this.costs = new Float32Array(2 * arcs.length);
    for (let edge = 0; edge < arcs.length; edge++) {
      this.costs[2 * edge] = weights[arcs[edge]] / this.unit;
      this.costs[2 * edge + 1] = weights[graph.twins[arcs[edge]]] / this.unit;
    }
  }

  step(): void {
    const { levels, piles, paces } = this;
    const { zones, arcs, starts } = this.layout;
    for (let from = 0; from < arcs.length; from += 1024) {
      const to = Math.min(from + 1024, arcs.length);
      this.moveFlows(from, to);
      this.graph.clock.spend(starts[to] - starts[from]);
    }
    for (let terminal = 0; terminal < this.graph.terminals; terminal++) {
      if (zones[terminal + 1] === zones[terminal] + 1) continue;
      piles[zones[terminal]] += 1;
      piles[zones[terminal] + 1] -= 1;
    }
    for (let level = 0; level < levels.length; level++) {
      levels[level] += OVERSHOOT * paces[level] * piles[level];
      piles[level] = 0;
    }
  }

  /** For each node, how much the arcs that it hangs from are paid for: near 1 where a best tree is likely to pass. */
  usage(): Float32Array {
    const { size, heads, twins } = this.graph;
    const usage = new Float32Array(size);
    this.layout.arcs.forEach((arc, edge) => {
      usage[heads[twins[arc]]] += this.caps[2 * edge];
      usage[heads[arc]] += this.caps[2 * edge + 1];
    });
    return usage;
  }

  private moveFlows(from: number, to: number): void {
    const { levels, flows, piles, costs, wishes, caps } = this;
    const { starts, lows, highs } = this.layout;
    for (let edge = from; edge < to; edge++) {
      const start = starts[edge];
      const count = (starts[edge + 1] - start) | 0;
      let most = caps[2 * edge];
      let least = -caps[2 * edge + 1];
      let up = 0;
      let down = 0;
      let top = 0;
      let bottom = 0;
      let ups = 0;
      let downs = 0;
      for (let rank = 0; rank < count; rank++) {
        const flow = (start + rank) | 0;
        const wish = flows[flow] + (levels[highs[flow]] - levels[lows[flow]]);
        wishes[rank] = wish;
        top = Math.max(top, wish);
        bottom = Math.min(bottom, wish);
        up += Math.max(0, wish - most);
        down += Math.max(0, least - wish);
        ups = (ups + +(wish > most)) | 0;
        downs = (downs + +(wish < least)) | 0;
      }
      most = nextCap(most, top, up, ups, costs[2 * edge]);
      least = -nextCap(-least, -bottom, down, downs, costs[2 * edge + 1]);
      caps[2 * edge] = most;
      caps[2 * edge + 1] = -least;
      for (let rank = 0; rank < count; rank++) {
        const at = (start + rank) | 0;
        const flow = flows[at];
        const change = Math.max(least, Math.min(most, wishes[rank])) - flow;
        flows[at] = flow + OVERSHOOT * change;
        piles[lows[at]] += flow + 2 * change;
        piles[highs[at]] -= flow + 2 * change;
      }
    }
  }
}

/**
 * One Newton step toward the cap that cuts `cost` off an arc's wishes in all. The last cap cut `excess`
 * off `count` of them, and `top` is the highest.
 */
function nextCap(last: number, top: number, excess: number, count: number, cost: number): number {
  const cap = Math.min(last, top) + (excess - cost) / Math.max(count, 1);
  return Math.min(MOST_FLOW, Math.max(0, top - cost, cap));
}
