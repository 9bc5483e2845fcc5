import { Frontier } from '../graph/frontier.js';
import { arcCosts, type Graph, terminalsIn } from '../graph/graph.js';
import { type Dual, Moat } from './dual.js';
import type { PrimalDual } from './primal-dual.js';

/** The share of the bound that is given up, far more than rounding can have added. */
const SAFETY = 1e-10;

/**
 * True moats from the levels of a relaxation, which may overcharge an arc or leave part of it unused.
 * Each arc's cost is shared out as the levels ask. Then each terminal in turn searches out over its own
 * shares and what nobody has, until it leaves its zone, and hands back what it did not need.
 */
export function repairDual(graph: Graph, root: number, relaxation: PrimalDual): Dual {
  const { zones, nodes } = relaxation.layout;
  const shares = new Shares(graph, relaxation);
  const moats = terminalsIn(graph).map((terminal) => {
    if (terminal === root) return new Moat();
    const [beyond, end] = [zones[terminal], zones[terminal + 1]];
    for (let level = beyond; level < end; level++) graph.slots[nodes[level]] = level - beyond;
    shares.release(beyond, end);
    const moat = shares.dig(beyond);
    shares.charge(moat, beyond);
    for (let level = beyond; level < end; level++) graph.slots[nodes[level]] = 0;
    return moat;
  });
  const widths = moats.reduce((sum, { width }) => sum + width, 0);
  return { root, moats, reducedCosts: shares.reducedCosts, bound: widths * (1 - SAFETY) };
}

/** The arcs' costs, shared out. In a zone whose first level is `beyond`, a node's level is `beyond` + its slot. */
class Shares {
  readonly reducedCosts: Float64Array;
  /** For each arc, the cost granted for each unit that a terminal's levels climb along it. */
  private readonly rates: Float64Array;
  /** For each level, its true depth. */
  private readonly depths: Float64Array;
  private readonly frontier = new Frontier();

  constructor(
    private readonly graph: Graph,
    private readonly relaxation: PrimalDual,
  ) {
    const { levels, layout } = relaxation;
    const { arcs, starts, lows, highs } = layout;
    this.reducedCosts = arcCosts(graph);
    this.rates = new Float64Array(this.reducedCosts.length);
    this.depths = new Float64Array(levels.length).fill(Infinity);
    for (let edge = 0; edge < arcs.length; edge++) {
      let up = 0;
      let down = 0;
      for (let flow = starts[edge]; flow < starts[edge + 1]; flow++) {
        up += Math.max(0, levels[highs[flow]] - levels[lows[flow]]);
        down += Math.max(0, levels[lows[flow]] - levels[highs[flow]]);
      }
      this.grant(arcs[edge], up);
      this.grant(graph.twins[arcs[edge]], down);
      graph.clock.spend(starts[edge + 1] - starts[edge]);
    }
  }

  /** Puts a terminal's shares back with what remains. */
  release(beyond: number, end: number): void {
    const { first, heads, slots } = this.graph;
    const { levels, layout } = this.relaxation;
    for (let level = beyond + 1; level < end; level++) {
      const node = layout.nodes[level];
      for (let arc = first[node]; arc < first[node + 1]; arc++) {
        this.reducedCosts[arc] +=
          this.rates[arc] * Math.max(0, levels[beyond + slots[heads[arc]]] - levels[level]);
      }
      this.graph.clock.spend(first[node + 1] - first[node]);
    }
  }

  /** Dijkstra's search over what remains, from the terminal until it leaves the zone. */
  dig(beyond: number): Moat {
    const { depths, frontier, reducedCosts } = this;
    const { first, heads, slots } = this.graph;
    const moat = new Moat();
    frontier.clear();
    depths[beyond + 1] = 0;
    frontier.push(0, beyond + 1);
    for (let level = frontier.pop(); level > beyond; level = frontier.pop()) {
      if (frontier.bound > depths[level]) continue;
      const node = this.relaxation.layout.nodes[level];
      moat.add(node, depths[level]);
      for (let arc = first[node]; arc < first[node + 1]; arc++) {
        const next = beyond + slots[heads[arc]];
        if (depths[level] + reducedCosts[arc] >= depths[next]) continue;
        depths[next] = depths[level] + reducedCosts[arc];
        frontier.push(depths[next], next);
      }
      this.graph.clock.spend(2 * (first[node + 1] - first[node]));
    }
    moat.width = depths[beyond];
    return moat;
  }

  charge(moat: Moat, beyond: number): void {
    const { depths, reducedCosts } = this;
    const { first, heads, slots } = this.graph;
    moat.nodes.view().forEach((node, rank) => {
      for (let arc = first[node]; arc < first[node + 1]; arc++) {
        const climb = Math.min(moat.width, depths[beyond + slots[heads[arc]]]) - moat.depths[rank];
        if (climb > 0) reducedCosts[arc] = Math.max(0, reducedCosts[arc] - climb);
      }
      this.graph.clock.spend(first[node + 1] - first[node]);
    });
  }

  private grant(arc: number, climbs: number): void {
    if (climbs === 0) return;
    this.rates[arc] = Math.min(this.relaxation.unit, this.reducedCosts[arc] / climbs);
    this.reducedCosts[arc] = Math.max(0, this.reducedCosts[arc] - this.rates[arc] * climbs);
  }
}
