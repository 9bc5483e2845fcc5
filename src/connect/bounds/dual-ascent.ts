// Wong, "A dual ascent approach for Steiner tree problems on a directed graph", 1984.

import { Heap } from '../../search/queues/heap.js';
import type { Queue } from '../../search/queues/queue.js';
import { Frontier } from '../graph/frontier.js';
import { arcCosts, type Graph, terminalsIn } from '../graph/graph.js';
import { IntList } from '../graph/int-list.js';
import { type Dual, Moat } from './dual.js';

/** The ascent ends early if its cuts and moats come to this many 4-byte words. */
const MOST_STORED = 2 ** 26;
/** In nodes. The bound rises only when a turn ends, and until then all its nodes are listed. */
const LONGEST_TURN = 2 ** 19;

/** Arcs besides a graph's own, which need no lists. Node `v` has those from `v * directions` on. */
export interface Lattice {
  directions: number;
  /** What an arc adds to its node. They repeat after a power of two. */
  offsets: Int32Array;
  /** For each arc, 1 + its reduced cost, a whole number; or 0 if there is no such step. */
  weights: Int32Array;
}

/** `onBound` gets the bound after each turn, so that an ascent which the clock stops still counts. */
export function dualAscent(graph: Graph, root: number, onBound?: (bound: number) => void): Dual {
  const ascent = new Ascent(graph);
  const moats = terminalsIn(graph).map(() => new Moat());
  for (const [terminal, moat] of moats.entries()) if (terminal !== root) moat.add(terminal, 0);
  ascent.run(root, 0, 1.2, onBound, moats);
  return { root, moats, bound: ascent.bound, reducedCosts: ascent.reducedCosts };
}

/**
 * Each terminal has a moat, the nodes that reach it at no reduced cost. A tree that hangs from the root must enter
 * every moat, so what is taken off all arcs of a moat's cut adds to the bound.
 *
 * A turn widens one moat by many nodes, as one Dijkstra search, so real costs are no slower than whole ones.
 * Only the cut is kept between turns: a search from outside can meet no node of the moat but those on its rim.
 * In a cut, arc `a` of the lattice is written `~a`.
 */
export class Ascent {
  bound = 0;
  readonly reducedCosts: Float64Array;
  /** For each terminal: itself while its moat grows, and after that a terminal that reaches it. */
  protected readonly leaders: number[];
  /** For each node, how far it is from the cut, or `far`; and 1 if it has been expanded at that depth. */
  protected readonly depths: Float64Array | Int32Array;
  protected readonly closed: Uint8Array;
  protected queue: Queue = new Frontier();
  private readonly far: number;
  private readonly reached = new IntList();
  private readonly nextCut = new IntList();

  constructor(
    protected readonly graph: Graph,
    protected readonly lattice: Lattice = {
      directions: 0,
      offsets: new Int32Array(),
      weights: new Int32Array(),
    },
  ) {
    this.reducedCosts = arcCosts(graph);
    this.leaders = terminalsIn(graph);
    this.far = lattice.directions > 0 ? 2 ** 30 - 1 : Infinity;
    // The graph beside a lattice serves nothing else, so its scratch need not be given back.
    this.depths = (lattice.directions > 0 ? graph.slots : new Float64Array(graph.size)).fill(this.far);
    this.closed = new Uint8Array(graph.size);
  }

  /**
   * Widens the moats, narrowest cut first, until no more than `spared` still grow. A turn ends when its cut is
   * `leeway` times as wide as the narrowest of the others. More is quicker, and gives a lower bound.
   */
  run(root: number, spared: number, leeway: number, onBound?: (bound: number) => void, moats?: Moat[]): void {
    const { first } = this.graph;
    const cuts = this.leaders.map((node) =>
      new Int32Array(first[node + 1] - first[node]).map((_, rank) => first[node] + rank),
    );
    const waiting = new Heap();
    for (const [terminal, cut] of cuts.entries()) if (terminal !== root) waiting.push(cut.length, terminal);
    for (let stored = 0; waiting.size > spared && stored < MOST_STORED; ) {
      const terminal = waiting.pop();
      const cut = cuts[terminal];
      const width = this.widen(terminal, cut, waiting.size > 0 ? waiting.keys[0] * leeway : Infinity);
      this.bound += width;
      onBound?.(this.bound);
      if (moats) stored += 3 * this.reached.length;
      this.charge(cut, width, moats?.[terminal]);
      const grows = this.leaders[terminal] === terminal;
      cuts[terminal] = this.nextCut.items.slice(0, grows ? this.nextCut.length : 0);
      stored += cuts[terminal].length - cut.length;
      if (grows) waiting.push(cuts[terminal].length, terminal);
    }
  }

  protected clearQueue(): void {
    (this.queue as Frontier).clear();
  }

  protected offer(node: number, depth: number): void {
    const { depths } = this;
    if (depth >= depths[node]) return;
    if (depths[node] === this.far) this.reached.push(node);
    depths[node] = depth;
    this.closed[node] = 0;
    this.queue.push(depth, node);
  }

  private tail(arc: number): number {
    return arc < 0 ? (~arc / this.lattice.directions) | 0 : this.graph.heads[this.graph.twins[arc]];
  }

  private head(arc: number): number {
    const { offsets } = this.lattice;
    return arc < 0 ? this.tail(arc) + offsets[~arc & (offsets.length - 1)] : this.graph.heads[arc];
  }

  /** Searches out from the cut until it has about `mostArcs`, or meets another's terminal. Gives how far it came. */
  private widen(terminal: number, cut: Int32Array, mostArcs: number): number {
    const { depths, closed, queue, reached, leaders, far } = this;
    this.clearQueue();
    for (let rank = 0; rank < cut.length; rank++) depths[this.tail(cut[rank])] = 0;
    for (const arc of cut)
      this.offer(this.head(arc), arc < 0 ? this.lattice.weights[~arc] - 1 : this.reducedCosts[arc]);
    const most = (reached.length * mostArcs) / cut.length;
    let met = far;
    let width = 0;
    let expanded = 0;
    for (let node = queue.pop(); node >= 0 && queue.bound < met; node = queue.pop()) {
      if (closed[node]) continue;
      const isEnough = reached.length - expanded > most || expanded > LONGEST_TURN;
      if (queue.bound > width && met === far && isEnough) return queue.bound;
      width = queue.bound;
      expanded++;
      if (node < leaders.length && depths[node] < met) {
        let leader = node;
        while (leaders[leader] !== leader) leader = leaders[leader];
        if (leader !== terminal) [met, leaders[terminal]] = [depths[node], leader];
      }
      this.expand(node);
    }
    return met;
  }

  private expand(node: number): void {
    const { depths } = this;
    const { first, heads } = this.graph;
    const { directions, offsets, weights } = this.lattice;
    const depth = depths[node];
    this.closed[node] = 1;
    for (let arc = first[node]; arc < first[node + 1]; arc++)
      this.offer(heads[arc], depth + this.reducedCosts[arc]);
    for (let arc = node * directions, end = arc + directions; arc < end; arc++) {
      const next = node + offsets[arc & (offsets.length - 1)];
      if (weights[arc] > 0 && depth + weights[arc] <= depths[next])
        this.offer(next, depth + weights[arc] - 1);
    }
    this.graph.clock.spend(4 + directions + first[node + 1] - first[node]);
  }

  /** Charges the arcs that a turn has crossed, adds its nodes to the moat, and clears up. */
  private charge(cut: Int32Array, width: number, moat?: Moat): void {
    const { depths, far } = this;
    const { first, heads } = this.graph;
    const { directions, offsets, weights } = this.lattice;
    const reached = this.reached.view();
    this.nextCut.length = this.reached.length = 0;
    for (const arc of cut) {
      if (arc < 0) this.chargeStep(~arc, 0, depths[this.head(arc)], width);
      else this.chargeArc(arc, 0, depths[heads[arc]], width);
    }
    for (let rank = 0; rank < reached.length; rank++) {
      const node = reached[rank];
      const depth = depths[node];
      if (depth >= width) continue;
      moat?.add(node, moat.width + depth);
      for (let arc = first[node]; arc < first[node + 1]; arc++)
        this.chargeArc(arc, depth, depths[heads[arc]], width);
      for (let arc = node * directions, end = arc + directions; arc < end; arc++) {
        if (weights[arc] > 0)
          this.chargeStep(arc, depth | 0, depths[node + offsets[arc & (offsets.length - 1)]] | 0, width | 0);
      }
    }
    if (moat) moat.width += width;
    for (let rank = 0; rank < reached.length; rank++) depths[reached[rank]] = far;
    for (let rank = 0; rank < cut.length; rank++) depths[this.tail(cut[rank])] = far;
    this.graph.clock.spend(16 + cut.length + reached.length);
  }

  /** Takes off an arc the depth that it climbs within `width`, and keeps it if it still leads out of the moat. */
  private chargeArc(arc: number, from: number, to: number, width: number): void {
    const { reducedCosts } = this;
    if (to >= width) this.nextCut.push(arc);
    if (to < from) return;
    const top = Math.min(to, width);
    // The search's own sum decides what is used up, so that rounding leaves no crumbs.
    reducedCosts[arc] = from + reducedCosts[arc] <= top ? 0 : Math.max(0, reducedCosts[arc] - (top - from));
  }

  /** The same for an arc of the lattice. The shift makes a descent 0, with no branch to guess. */
  private chargeStep(arc: number, from: number, to: number, width: number): void {
    if (to >= width) this.nextCut.push(~arc);
    const climb = (Math.min(to, width) - from) | 0;
    this.lattice.weights[arc] -= climb & ~(climb >> 31);
  }
}
