// Takahashi and Matsuyama, "An approximate solution for the Steiner problem in graphs", 1980.
import { Frontier } from '../graph/frontier.js';
import { arcCosts, type Graph } from '../graph/graph.js';

const JOINED = -1;

/**
 * The shortest-path heuristic: from `root`, join the nearest terminal left,
 * again and again. Gives the nodes used. The graph must join its terminals.
 */
export function shortestPathTree(
  graph: Graph,
  root: number,
  weights: Float64Array = arcCosts(graph),
): number[] {
  const { size, terminals, first, heads } = graph;
  const costs = new Float64Array(size).fill(Infinity);
  const parents = new Int32Array(size);
  const frontier = new Frontier();
  const nodes: number[] = [];
  let waiting = terminals;
  const join = (node: number): void => {
    if (node < terminals) waiting--;
    nodes.push(node);
    parents[node] = JOINED;
    costs[node] = 0;
    frontier.push(0, node);
  };

  for (join(root); waiting > 0; ) {
    let node = frontier.pop();
    graph.clock.spend(1);
    if (frontier.bound > costs[node]) continue;
    if (node < terminals && parents[node] !== JOINED) {
      for (let parent = parents[node]; parent !== JOINED; node = parent, parent = parents[node]) join(node);
      continue;
    }
    for (let arc = first[node]; arc < first[node + 1]; arc++) {
      const cost = costs[node] + weights[arc];
      const next = heads[arc];
      if (cost >= costs[next]) continue;
      costs[next] = cost;
      parents[next] = node;
      frontier.push(cost, next);
    }
    graph.clock.spend(first[node + 1] - first[node]);
  }
  return nodes;
}

/** The same, with each node made cheaper by how much a relaxation uses it. */
export function shortestPathTreeByUsage(graph: Graph, root: number, usage: Float32Array): number[] {
  const weights = arcCosts(graph);
  for (let node = 0; node < graph.size; node++) {
    const share = 1.01 - Math.min(1, usage[node]);
    for (let arc = graph.first[node]; arc < graph.first[node + 1]; arc++) weights[arc] *= share;
    graph.clock.spend(1);
  }
  return shortestPathTree(graph, root, weights);
}
