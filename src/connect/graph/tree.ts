import { Frontier } from './frontier.js';
import type { Graph } from './graph.js';

/** A tree that joins a graph's terminals, and has no other leaves. */
export interface Tree {
  cost: number;
  /** Terminal 0 first, and every other node after its parent. */
  nodes: number[];
  /** For each entry of `nodes` but the first: its parent's position there, and the travel to it. */
  parents: number[];
  travels: number[];
}

/**
 * The least spanning tree of `nodes` (Prim), less its dead ends. The nodes must join the terminals, and
 * may repeat. So a set of nodes is all that any technique has to find.
 */
export function treeOn(graph: Graph, nodes: readonly number[]): Tree {
  const { first, heads, travels, slots } = graph;
  nodes.forEach((node, index) => {
    slots[node] = index + 1;
  });
  const gaps = new Float64Array(nodes.length).fill(Infinity);
  const parents = new Int32Array(nodes.length);
  const tree: Tree = { cost: 0, nodes: [], parents: [], travels: [] };
  const frontier = new Frontier();
  gaps[slots[0] - 1] = 0;
  for (let node = 0; node >= 0; node = frontier.pop()) {
    const index = slots[node] - 1;
    if (index < 0) continue;
    slots[node] = 0;
    for (let arc = first[node]; arc < first[node + 1]; arc++) {
      const other = slots[heads[arc]] - 1;
      if (other < 0 || gaps[other] <= travels[arc]) continue;
      gaps[other] = travels[arc];
      parents[other] = tree.nodes.length;
      frontier.push(travels[arc], heads[arc]);
    }
    tree.nodes.push(node);
    tree.parents.push(parents[index]);
    tree.travels.push(gaps[index]);
    graph.clock.spend(8 + first[node + 1] - first[node]);
  }
  for (const node of nodes) slots[node] = 0;
  return withoutDeadEnds(graph, tree);
}

function withoutDeadEnds({ terminals, tolls }: Graph, { nodes, parents, travels }: Tree): Tree {
  const needed = new Uint8Array(nodes.length);
  for (let index = nodes.length - 1; index >= 0; index--) {
    if (nodes[index] < terminals || needed[index]) needed[index] = needed[parents[index]] = 1;
  }
  const tree: Tree = { cost: 0, nodes: [], parents: [], travels: [] };
  const positions = new Int32Array(nodes.length);
  nodes.forEach((node, index) => {
    if (!needed[index]) return;
    positions[index] = tree.nodes.push(node) - 1;
    tree.parents.push(positions[parents[index]]);
    tree.travels.push(travels[index]);
    tree.cost += tolls[node] + travels[index];
  });
  return tree;
}
