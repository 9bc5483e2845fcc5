import { type Graph, GraphBuilder } from './graph.js';

/** A graph made from part of another. */
export interface Subgraph {
  graph: Graph;
  /** For each node, the node that it was. For a terminal, one of those merged into it. */
  origins: Int32Array;
}

/**
 * The graph on `nodes`, after a terminal for each of `groups`, whose nodes are merged and toll-free.
 * No node may be listed twice. An edge is left out if `dropped` marks its arcs.
 */
export function subgraphOf(
  graph: Graph,
  groups: readonly (readonly number[])[],
  nodes: ArrayLike<number>,
  dropped?: Uint8Array,
): Subgraph {
  const { first, heads, travels, tolls, slots } = graph;
  const origins = new Int32Array(groups.length + nodes.length);
  origins.set(groups.map((group) => group[0]));
  origins.set(nodes, groups.length);
  const forEachMember = (visit: (old: number, node: number) => void): void => {
    for (let node = 0; node < groups.length; node++) for (const old of groups[node]) visit(old, node);
    for (let node = groups.length; node < origins.length; node++) visit(origins[node], node);
  };

  let arcs = 0;
  forEachMember((old, node) => {
    slots[old] = node + 1;
    arcs += first[old + 1] - first[old];
  });
  const builder = new GraphBuilder(origins.length, groups.length, arcs >> 1);
  forEachMember((old, node) => {
    if (node >= groups.length) builder.tolls[node] = tolls[old];
    for (let arc = first[old]; arc < first[old + 1]; arc++) {
      const other = slots[heads[arc]] - 1;
      if (other > node && !dropped?.[arc]) builder.link(node, other, travels[arc]);
    }
    graph.clock.spend(first[old + 1] - first[old]);
  });
  forEachMember((old) => {
    slots[old] = 0;
  });
  return { graph: builder.build(graph.clock), origins };
}

/** The graph on its terminals and the other nodes that `keeps`, in the same order. */
export function restrict(graph: Graph, keeps: (node: number) => boolean, dropped?: Uint8Array): Subgraph {
  const nodes = new Int32Array(graph.size);
  let count = 0;
  for (let node = graph.terminals; node < graph.size; node++) if (keeps(node)) nodes[count++] = node;
  const terminals = Array.from({ length: graph.terminals }, (_, terminal) => [terminal]);
  return subgraphOf(graph, terminals, nodes.subarray(0, count), dropped);
}

/** What `nodes` of a subgraph are called in the whole graph. */
export function lift({ origins }: Subgraph, nodes: readonly number[]): number[] {
  return nodes.map((node) => origins[node]);
}

/** A subgraph of a subgraph, as one of the whole graph. */
export function nested(outer: Subgraph, { graph, origins }: Subgraph): Subgraph {
  return { graph, origins: origins.map((node) => outer.origins[node]) };
}
