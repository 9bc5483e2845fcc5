import type { Clock } from './clock.js';
import { Frontier } from './frontier.js';
import { arcCosts, type Graph } from './graph.js';

const JOINED = -1;

/**
 * The shortest-path heuristic (Takahashi and Matsuyama): from `root`, join the nearest terminal left,
 * again and again. Gives the nodes used. The graph must join its terminals.
 */
export function growTree(graph: Graph, root: number, weights: Float64Array, clock: Clock): number[] {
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
    clock.spend(1);
    if (frontier.key > costs[node]) continue;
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
    clock.spend(first[node + 1] - first[node]);
  }
  return nodes;
}

/** The same, with each node made cheaper by how much a relaxation uses it. */
export function growTreeByUsage(graph: Graph, root: number, usage: Float32Array, clock: Clock): number[] {
  const weights = arcCosts(graph, clock);
  for (let node = 0; node < graph.size; node++) {
    const share = 1.01 - Math.min(1, usage[node]);
    for (let arc = graph.first[node]; arc < graph.first[node + 1]; arc++) weights[arc] *= share;
    clock.spend(1);
  }
  return growTree(graph, root, weights, clock);
}
