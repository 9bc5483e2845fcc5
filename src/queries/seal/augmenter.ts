// Finds augmenting paths by greedy best-first search, back from the sinks. Any path will do, so a search heads for the
// sources by distances that may be out of date. Those are measured anew once the searches have cost twice as much as that does.
import { entryOf, exitOf, type Residual } from './residual.js';

// In place of the node that a search came from.
const UNSEEN = -1;
const CLOSED = -2;
/** The end of a list, and the distance of a node that no source has ever had a way to. */
const NONE = -1;
/** The nodes that are searched between two reports. */
const REPORT_EVERY = 1 << 15;

export class Augmenter {
  totalFlow = 0;
  /** In arcs from the nearest source. */
  private readonly distances: Int32Array;
  /** The next node on the way to a sink. A search that fails leaves its nodes set, so no later one enters them. */
  private readonly successors: Int32Array;
  /** The open nodes are in a linked list for each distance, and the expanded ones in one more. */
  private readonly listLinks: Int32Array;
  private listHeads = new Int32Array(0);
  private measuredNodes = 0;
  private workDone = 0;
  private nextMeasure = 0;
  private nextReport = REPORT_EVERY;

  /** No way from a source to a sink may be without a limit. */
  constructor(
    private readonly residual: Residual,
    private readonly sources: Int32Array,
    private readonly sinks: Int32Array,
    private readonly onProgress: (share: number) => void,
  ) {
    this.distances = new Int32Array(residual.nodeCount).fill(NONE);
    this.successors = new Int32Array(residual.nodeCount);
    this.listLinks = new Int32Array(residual.nodeCount);
    this.measureBeforeFlow();
  }

  /** Sends flow until no way is left whose arcs all have more room than `least`. */
  fillWaysOver(least: number): void {
    this.successors.fill(UNSEEN);
    this.closeSinks();
    for (const sink of this.sinks) {
      while (this.distances[sink] !== NONE && this.augmentTo(sink, least)) {
        if (this.workDone >= this.nextMeasure) this.measureDistances(least);
        this.reportProgress();
      }
    }
  }

  /** A way through another sink is found from that one. */
  private closeSinks(): void {
    for (const sink of this.sinks) this.successors[sink] = CLOSED;
  }

  private reportProgress(): void {
    if (this.workDone < this.nextReport) return;
    this.nextReport = this.workDone + REPORT_EVERY;
    // How much work is left cannot be known. As a rule, all of it is a few visits to each node.
    this.onProgress(this.workDone / (this.workDone + 2 * this.measuredNodes));
  }

  /** `measureDistances` in half the time. While nothing flows, a way only ever goes forwards through a cell. */
  private measureBeforeFlow(): void {
    const { distances, listLinks: queue } = this;
    const { cellGraph, arcEnds } = this.residual;
    let length = 0;
    for (const source of this.sources) {
      if (distances[source] === NONE) queue[length++] = source >> 1;
      distances[source] = 0;
    }
    let distance = 0;
    for (let front = 0; front < length; front++) {
      const index = queue[front];
      distance = distances[entryOf(index)] + 1;
      distances[exitOf(index)] = distance;
      for (let rank = 0, count = cellGraph.listNeighbours(index, true, arcEnds); rank < count; rank++) {
        if (distances[entryOf(arcEnds[rank])] !== NONE) continue;
        distances[entryOf(arcEnds[rank])] = distance + 1;
        queue[length++] = arcEnds[rank];
      }
    }
    this.noteMeasure(2 * length, distance);
  }

  /** A breadth-first search from the sources. What it misses keeps its old distance, and is closed until the next round. */
  private measureDistances(least: number): void {
    const { distances, successors, residual, listLinks: queue } = this;
    const { arcEnds } = residual;
    let length = 0;
    successors.fill(CLOSED);
    for (const source of this.sources) {
      if (successors[source] === CLOSED) queue[length++] = source;
      successors[source] = UNSEEN;
      distances[source] = 0;
    }
    for (let front = 0; front < length; front++) {
      const node = queue[front];
      const distance = distances[node] + 1;
      for (let rank = 0, count = residual.listArcs(node, true, least); rank < count; rank++) {
        const other = arcEnds[rank];
        if (successors[other] === UNSEEN) continue;
        successors[other] = UNSEEN;
        distances[other] = distance;
        queue[length++] = other;
      }
    }
    this.closeSinks();
    this.noteMeasure(length, distances[queue[length - 1]]);
  }

  private noteMeasure(nodes: number, farthest: number): void {
    if (farthest >= this.listHeads.length) this.listHeads = new Int32Array(farthest + 1).fill(NONE);
    this.measuredNodes = Math.max(this.measuredNodes, nodes);
    this.workDone += nodes;
    this.nextMeasure = this.workDone + 2 * nodes;
  }

  /** Fills one way to a sink. Returns false if there is none. */
  private augmentTo(sink: number, least: number): boolean {
    const { distances, successors, listLinks, listHeads, residual } = this;
    const { arcEnds } = residual;
    let nearest = distances[sink];
    let farthest = nearest;
    let expanded = NONE;
    let node = sink;
    while (nearest > 0) {
      for (let rank = 0, count = residual.listArcs(node, false, least); rank < count; rank++) {
        const other = arcEnds[rank];
        const distance = distances[other];
        if (successors[other] !== UNSEEN || distance === NONE) continue;
        successors[other] = node;
        listLinks[other] = listHeads[distance];
        listHeads[distance] = other;
        if (distance < nearest) nearest = distance;
        if (distance > farthest) farthest = distance;
      }
      this.workDone++;
      while (nearest <= farthest && listHeads[nearest] === NONE) nearest++;
      if (nearest > farthest) return false;
      node = listHeads[nearest];
      listHeads[nearest] = listLinks[node];
      listLinks[node] = expanded;
      expanded = node;
    }
    this.totalFlow += residual.fillWay(node, sink, successors);
    this.forgetList(expanded);
    for (let distance = 0; distance <= farthest; distance++) {
      this.forgetList(listHeads[distance]);
      listHeads[distance] = NONE;
    }
    return true;
  }

  private forgetList(first: number): void {
    for (let node = first; node !== NONE; node = this.listLinks[node]) this.successors[node] = UNSEEN;
  }
}
