import { Heap } from '../../search/queues/heap.js';
import type { Clock } from './clock.js';
import { terminalsIn } from './distances.js';
import { type Dual, Moat } from './dual.js';
import { Frontier } from './frontier.js';
import { arcCosts, type Graph } from './graph.js';
import { IntList } from './int-list.js';

/** A terminal's turn ends when its cut is this much wider than the narrowest of the others. */
const LEEWAY = 1.2;
/** The ascent ends early if its cuts and moats come to this many 4-byte words. */
const MOST_STORED = 2 ** 26;

/**
 * Wong's dual ascent. Each terminal has a moat, the nodes that reach it at no remaining cost. A tree that
 * hangs from the root must enter every moat, so what is taken off all arcs of a moat's cut adds to the bound.
 *
 * A turn widens one moat by many nodes, as one Dijkstra search, so real costs are no slower than whole ones.
 * Only the cut is kept between turns: a search from outside can meet no node of the moat but those on its rim.
 * `onBound` gets the bound after each turn, so that an ascent which the clock stops still counts.
 */
export function ascend(graph: Graph, root: number, clock: Clock, onBound?: (bound: number) => void): Dual {
  return new Ascent(graph, root, clock).run(onBound);
}

/** The terminals, those with most edges first. They make the best roots, since the root is spared a moat. */
export function rootsOf(graph: Graph): number[] {
  const degree = (node: number): number => graph.first[node + 1] - graph.first[node];
  return terminalsIn(graph).sort((a, b) => degree(b) - degree(a));
}

class Ascent {
  private readonly remaining: Float64Array;
  private readonly moats: Moat[];
  /** Null for the root, and for a terminal whose moat has met the root or a terminal that has a cut. */
  private readonly cuts: (Int32Array | null)[] = [];
  private readonly costs: Float64Array;
  /** `turn` where a node's cost is from this turn, and `turn + 1` where the node is in the moat too. */
  private readonly stamps: Int32Array;
  private turn = 0;
  private stored = 0;
  private readonly frontier = new Frontier();
  /** The arcs that have been in the cut during this turn. */
  private readonly crossed = new IntList();

  constructor(
    private readonly graph: Graph,
    private readonly root: number,
    private readonly clock: Clock,
  ) {
    this.remaining = arcCosts(graph, clock);
    this.moats = Array.from({ length: graph.terminals }, () => new Moat());
    this.costs = new Float64Array(graph.size);
    this.stamps = new Int32Array(graph.size);
  }

  /** Widens the moats, narrowest cut first, until the root reaches all terminals at no remaining cost. */
  run(onBound?: (bound: number) => void): Dual {
    const { first, terminals } = this.graph;
    const waiting = new Heap();
    let bound = 0;
    for (let terminal = 0; terminal < terminals; terminal++) {
      const cut = new Int32Array(first[terminal + 1] - first[terminal]).map(
        (_, rank) => first[terminal] + rank,
      );
      this.cuts.push(terminal === this.root ? null : cut);
      this.clock.spend(16 + cut.length);
      if (terminal === this.root) continue;
      waiting.push(cut.length, terminal);
      this.moats[terminal].add(terminal, 0);
    }
    for (let terminal = waiting.pop(); terminal >= 0; terminal = waiting.pop()) {
      if (this.stored > MOST_STORED) break;
      this.stored -= this.storedFor(terminal);
      const width = this.widen(terminal, waiting.size > 0 ? waiting.keys[0] * LEEWAY : Infinity);
      this.moats[terminal].width += width;
      bound += width;
      onBound?.(bound);
      this.charge(terminal, width);
      this.stored += this.storedFor(terminal);
      const cut = this.cuts[terminal];
      if (cut) waiting.push(cut.length, terminal);
    }
    return { root: this.root, moats: this.moats, bound, remaining: this.remaining };
  }

  private storedFor(terminal: number): number {
    return (this.cuts[terminal]?.length ?? 0) + 3 * this.moats[terminal].nodes.length;
  }

  /** Searches out from the cut until it has more than `most` arcs. Returns how far it came. */
  private widen(terminal: number, most: number): number {
    const { frontier, costs, stamps, cuts, crossed } = this;
    const moat = this.moats[terminal];
    const { first, heads, twins, terminals } = this.graph;
    this.turn += 2;
    const inside = this.turn + 1;
    frontier.clear();
    crossed.length = 0;
    const cut = cuts[terminal] as Int32Array;
    for (let rank = 0; rank < cut.length; rank++) {
      const rim = heads[twins[cut[rank]]];
      stamps[rim] = inside;
      costs[rim] = 0;
      this.cross(cut[rank], 0);
    }

    let arcs = cut.length;
    let width = 0;
    for (let node = frontier.pop(); node >= 0; node = frontier.pop()) {
      this.clock.spend(1);
      if (stamps[node] === inside) continue;
      if (frontier.key > width && arcs > most) return width;
      width = frontier.key;
      if (node < terminals && (node === this.root || cuts[node])) break;
      stamps[node] = inside;
      moat.add(node, moat.width + width);
      for (let arc = first[node]; arc < first[node + 1]; arc++) {
        if (stamps[heads[arc]] === inside) arcs--;
        else {
          arcs++;
          this.cross(arc, width);
        }
      }
      this.clock.spend(first[node + 1] - first[node]);
    }
    cuts[terminal] = null;
    return width;
  }

  private cross(arc: number, from: number): void {
    const next = this.graph.heads[arc];
    const cost = from + this.remaining[arc];
    this.crossed.push(arc);
    if (this.stamps[next] === this.turn && this.costs[next] <= cost) return;
    this.stamps[next] = this.turn;
    this.costs[next] = cost;
    this.frontier.push(cost, next);
  }

  /** Takes off each arc the width over which it was in the cut, and keeps those that still are. */
  private charge(terminal: number, width: number): void {
    const { costs, stamps, remaining } = this;
    const { heads, twins } = this.graph;
    const { items, length } = this.crossed;
    let kept = 0;
    for (let rank = 0; rank < length; rank++) {
      const arc = items[rank];
      const inside = stamps[heads[arc]] > this.turn;
      const from = costs[heads[twins[arc]]];
      const to = inside ? costs[heads[arc]] : width;
      // The search's own sum decides what is used up, so that rounding leaves no crumbs.
      remaining[arc] = from + remaining[arc] <= to ? 0 : Math.max(0, remaining[arc] - (to - from));
      if (!inside) items[kept++] = arc;
      if ((rank & 1023) === 0) this.clock.spend(Math.min(length, 1024));
    }
    if (this.cuts[terminal]) this.cuts[terminal] = items.slice(0, kept);
  }
}
