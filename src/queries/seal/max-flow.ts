// A maximum flow by two search trees that are kept between augmentations (Boykov and Kolmogorov 2004).
import { NodeQueue } from './node-queue.js';
import type { Residual } from './residual.js';

// A node's state: the tree that it is in, if any, and for each tree whether it waits in that tree's queue.
const SOURCE_TREE = 1;
const SINK_TREE = 2;
const EITHER_TREE = 3;
const QUEUED_SHIFT = 2;

// In place of a parent.
const ROOT = -1;
const ORPHAN = -2;

/** Times and depths are kept in 16 bits. A depth only guides the choice of a parent, so it may be capped. */
const MOST = 0xffff;
/** The nodes that are grown from or adopted between two reports. */
const REPORT_EVERY = 1 << 15;

export class MaxFlow {
  private readonly states: Uint8Array;
  private readonly parents: Int32Array;
  /** When a node was last seen to have a way to a root, and how many arcs that way had. */
  private readonly checkedAt: Uint16Array;
  private readonly depths: Uint16Array;
  private now = 1;
  private readonly activeSources = new NodeQueue();
  private readonly activeSinks = new NodeQueue();
  private readonly orphans = new NodeQueue();
  private totalFlow = 0;
  private workDone = 0;

  /** No way from a source to a sink may be without a limit. */
  constructor(
    private readonly residual: Residual,
    sources: readonly number[],
    sinks: readonly number[],
  ) {
    const { nodeCount } = residual;
    this.states = new Uint8Array(nodeCount);
    this.parents = new Int32Array(nodeCount);
    this.checkedAt = new Uint16Array(nodeCount);
    this.depths = new Uint16Array(nodeCount);
    for (const node of sources) this.attach(node, ROOT, SOURCE_TREE);
    for (const node of sinks) this.attach(node, ROOT, SINK_TREE);
  }

  /** Sends all that can be sent, and returns how much that is. It is all once either tree can grow no more. */
  saturate(onProgress: (share: number) => void): number {
    const { activeSources, activeSinks } = this;
    let nextReport = REPORT_EVERY;
    while (activeSinks.length > 0 && activeSources.length > 0) {
      this.growFrom(activeSinks.shift(), SINK_TREE);
      this.growFrom(activeSources.shift(), SOURCE_TREE);
      if (this.workDone < nextReport) continue;
      nextReport = this.workDone + REPORT_EVERY;
      // How much work is left cannot be known. As a rule, all of it is about one visit to each node.
      onProgress(this.workDone / (this.workDone + this.residual.nodeCount / 2));
    }
    return this.totalFlow;
  }

  private attach(node: number, parent: number, tree: number): void {
    this.states[node] |= tree;
    this.parents[node] = parent;
    this.activate(node, tree);
  }

  private activate(node: number, tree: number): void {
    if (this.states[node] & (tree << QUEUED_SHIFT)) return;
    this.states[node] |= tree << QUEUED_SHIFT;
    (tree === SOURCE_TREE ? this.activeSources : this.activeSinks).push(node);
  }

  /** Takes a node's free neighbours into its tree, and augments wherever it touches the other tree. */
  private growFrom(node: number, tree: number): void {
    const { states, residual } = this;
    const { arcEnds } = residual;
    states[node] &= ~(tree << QUEUED_SHIFT);
    this.workDone++;
    while (states[node] & tree) {
      let touched = -1;
      for (let rank = 0, count = residual.listArcs(node, tree === SOURCE_TREE); rank < count; rank++) {
        const other = arcEnds[rank];
        const its = states[other] & EITHER_TREE;
        if (its === 0) this.attach(other, node, tree);
        else if (its !== tree) touched = other;
      }
      if (touched < 0) return;
      if (tree === SOURCE_TREE) this.augment(node, touched);
      else this.augment(touched, node);
      while (this.orphans.length > 0) this.adopt(this.orphans.shift());
    }
  }

  /** Fills the way from a source down to `from`, over to `to` and up to a sink. */
  private augment(from: number, to: number): void {
    const { parents, residual } = this;
    let amount = residual.roomOn(from, to);
    for (let node = from; parents[node] !== ROOT; node = parents[node])
      amount = Math.min(amount, residual.roomOn(parents[node], node));
    for (let node = to; parents[node] !== ROOT; node = parents[node])
      amount = Math.min(amount, residual.roomOn(node, parents[node]));

    residual.sendAlong(from, to, amount);
    this.sendToRoot(from, SOURCE_TREE, amount);
    this.sendToRoot(to, SINK_TREE, amount);
    this.totalFlow += amount;
    if (this.now === MOST) {
      this.checkedAt.fill(0);
      this.now = 0;
    }
    this.now++;
  }

  /** Those nearest the root are adopted first, since the others may then find a way through them. */
  private sendToRoot(start: number, tree: number, amount: number): void {
    const { parents, residual } = this;
    const cutOff: number[] = [];
    for (let node = start; parents[node] !== ROOT; node = parents[node]) {
      const parent = parents[node];
      if (
        tree === SOURCE_TREE
          ? residual.sendAlong(parent, node, amount)
          : residual.sendAlong(node, parent, amount)
      )
        cutOff.push(node);
    }
    for (const node of cutOff.reverse()) this.orphan(node);
  }

  private orphan(node: number): void {
    this.parents[node] = ORPHAN;
    this.orphans.push(node);
  }

  /** Gives an orphan the parent in its tree that is nearest to a root, or else frees it and orphans its children. */
  private adopt(node: number): void {
    const { states, parents, residual } = this;
    const { arcEnds } = residual;
    const tree = states[node] & EITHER_TREE;
    this.workDone++;
    const candidates = residual.listArcs(node, tree !== SOURCE_TREE);
    let leastDepth = MOST + 1;
    let best = ORPHAN;
    for (let rank = 0; rank < candidates; rank++) {
      const depth = states[arcEnds[rank]] & tree ? this.depthOf(arcEnds[rank]) : MOST + 1;
      if (depth >= leastDepth) continue;
      leastDepth = depth;
      best = arcEnds[rank];
    }
    parents[node] = best;
    if (best !== ORPHAN) return;

    states[node] &= ~tree;
    for (let rank = 0; rank < candidates; rank++)
      if (states[arcEnds[rank]] & tree) this.activate(arcEnds[rank], tree);
    for (let rank = 0, count = residual.listArcs(node, tree === SOURCE_TREE); rank < count; rank++) {
      if (states[arcEnds[rank]] & tree && parents[arcEnds[rank]] === node) this.orphan(arcEnds[rank]);
    }
  }

  /** The arcs from a node up to its root, or more than `MOST` if the way ends at an orphan. */
  private depthOf(start: number): number {
    const { parents, checkedAt, depths, now } = this;
    let depth = 0;
    let top = start;
    for (; checkedAt[top] !== now && parents[top] >= 0; top = parents[top]) depth++;
    if (parents[top] === ORPHAN) return MOST + 1;
    if (parents[top] !== ROOT) depth += depths[top];
    for (let node = start, left = depth; node !== top; node = parents[node], left--) {
      checkedAt[node] = now;
      depths[node] = Math.min(left, MOST);
    }
    return Math.min(depth, MOST);
  }
}
