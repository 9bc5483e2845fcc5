// Alternative-based tests, as in Duin and Volgenant, "Reduction tests for the Steiner problem in graphs", 1989.
import type { Graph } from '../graph/graph.js';
import { restrict, type Subgraph } from '../graph/subgraph.js';

/** Nodes with more neighbours than a cell can have are never dropped, which keeps the tests O(1) a node. */
const FEW = 8;
/** The most neighbours of a neighbour that are tried as stand-ins. */
const MOST_RIVALS = 64;

/**
 * The graph without edges and nodes that some best tree does without:
 * - an edge between two nodes that touch the same stretch of free floor;
 * - a dead end;
 * - a node with two edges that another node has too, for no more toll or travel, like the second door
 *   between two rooms.
 */
export function alternativeTests(graph: Graph): Subgraph {
  const edges = new Edges(graph);
  const gone = new Uint8Array(graph.size);
  for (let node = graph.terminals; node < graph.size; node++) {
    if (edges.degree(node) <= FEW) edges.dropShortcuts(node);
    graph.clock.spend(8);
  }
  for (let node = graph.terminals; node < graph.size; node++) {
    graph.clock.spend(8);
    if (edges.degree(node) > FEW || !edges.isNeedless(node)) continue;
    gone[node] = 1;
    for (let arc = graph.first[node]; arc < graph.first[node + 1]; arc++) edges.drop(arc);
  }
  return restrict(graph, (node) => !gone[node], edges.dropped);
}

/** Each test looks only at the edges still there, so two alternatives never drop each other. */
class Edges {
  readonly dropped: Uint8Array;

  constructor(private readonly graph: Graph) {
    this.dropped = new Uint8Array(graph.heads.length);
  }

  /** Dropped edges included. */
  degree(node: number): number {
    return this.graph.first[node + 1] - this.graph.first[node];
  }

  drop(arc: number): void {
    this.dropped[arc] = this.dropped[this.graph.twins[arc]] = 1;
  }

  dropShortcuts(node: number): void {
    const { first, heads, travels, tolls } = this.graph;
    for (let way = first[node]; way < first[node + 1]; way++) {
      if (tolls[heads[way]] > 0 || travels[way] > 0 || this.dropped[way]) continue;
      for (let arc = first[node]; arc < first[node + 1]; arc++) {
        const other = heads[arc];
        if (other < node || arc === way || this.degree(other) > FEW) continue;
        if (this.travel(other, heads[way]) === 0) this.drop(arc);
      }
    }
  }

  isNeedless(node: number): boolean {
    const { first, heads } = this.graph;
    let [edges, via] = [0, -1];
    for (let arc = first[node]; arc < first[node + 1]; arc++) {
      if (this.dropped[arc]) continue;
      edges++;
      if (via < 0 || this.degree(heads[arc]) < this.degree(via)) via = heads[arc];
    }
    if (edges !== 2 || this.degree(via) > MOST_RIVALS) return edges < 2;
    for (let arc = first[via]; arc < first[via + 1]; arc++) {
      if (!this.dropped[arc] && this.canStandIn(heads[arc], node)) return true;
    }
    return false;
  }

  private canStandIn(rival: number, node: number): boolean {
    const { first, heads, travels, tolls } = this.graph;
    if (rival === node || tolls[rival] > tolls[node] || this.degree(rival) > FEW) return false;
    for (let arc = first[node]; arc < first[node + 1]; arc++) {
      if (this.dropped[arc] || heads[arc] === rival) continue;
      if (this.travel(rival, heads[arc]) > travels[arc]) return false;
    }
    return true;
  }

  private travel(node: number, other: number): number {
    const { first, heads, travels } = this.graph;
    for (let arc = first[node]; arc < first[node + 1]; arc++) {
      if (heads[arc] === other && !this.dropped[arc]) return travels[arc];
    }
    return Infinity;
  }
}
