import { Frontier } from '../graph/frontier.js';
import type { Graph } from '../graph/graph.js';
import { type Subgraph, subgraphOf } from '../graph/subgraph.js';
import type { Tree } from '../graph/tree.js';
import type { KeyPaths, Removal } from './key-paths.js';

/** The share of a window's paths that get no window of their own. The rest make windows overlap. */
const COVERED = 0.75;

/** A smaller problem: to rejoin the pieces that are left when some paths of a tree are taken out. */
export interface Window extends Subgraph {
  /** What the paths cost. */
  cost: number;
  /** The paths, as nodes of the window. */
  taken: number[];
  /** The tree's nodes that stay. */
  kept: number[];
  /** The nodes of the first paths taken, around which nothing more is to be gained. */
  covered: number[];
}

/**
 * Opens a window at the path `first` that leaves up to `most` pieces. It reaches out from the paths
 * taken by `reach` times their cost for each piece.
 */
export function windowAt(paths: KeyPaths, first: number, most: number, reach: number): Window {
  const { graph, tree } = paths;
  const removal = paths.takeOut(first, most);
  const { cost, joints, removed } = removal;
  const nodesAt = (positions: number[]): number[] => positions.map((position) => tree.nodes[position]);
  const area = nodesNear(graph, nodesAt([...joints, ...removed]), (reach * cost) / most);
  const { pieces, others } = sortOut(graph, tree, removal, area);
  graph.clock.spend(4 * tree.nodes.length);
  return {
    ...subgraphOf(graph, pieces, others),
    cost,
    // The area begins with the nodes that it spread from.
    taken: Array.from({ length: pieces.length + removed.size }, (_, node) => node),
    kept: tree.nodes.filter((_, position) => !removed.has(position)),
    covered: nodesAt([...removal.paths].slice(0, Math.ceil(removal.paths.size * COVERED))),
  };
}

/** Sorts the nodes of `area` into those on each piece of the tree, and the others. */
function sortOut(
  { slots }: Graph,
  tree: Tree,
  { paths, removed }: Removal,
  area: readonly number[],
): { pieces: number[][]; others: number[] } {
  const pieces: number[][] = [];
  const pieceAt = new Int32Array(tree.nodes.length);
  for (const node of area) slots[node] = 1;
  tree.nodes.forEach((node, position) => {
    if (removed.has(position)) return;
    const attached = position > 0 && !paths.has(position);
    pieceAt[position] = attached ? pieceAt[tree.parents[position]] : pieces.push([]) - 1;
    if (slots[node]) pieces[pieceAt[position]].push(node);
    slots[node] = 0;
  });
  const others = area.filter((node) => slots[node]);
  for (const node of others) slots[node] = 0;
  return { pieces, others };
}

/** The nodes within `radius` of `starts`. It takes time only for those. */
function nodesNear(graph: Graph, starts: readonly number[], radius: number): number[] {
  const { first, heads, tolls, travels, slots } = graph;
  const nodes: number[] = [];
  const costs: number[] = [];
  const frontier = new Frontier();
  const offer = (node: number, cost: number): void => {
    if (cost > radius || (slots[node] > 0 && costs[slots[node] - 1] <= cost)) return;
    slots[node] ||= nodes.push(node);
    costs[slots[node] - 1] = cost;
    frontier.push(cost, node);
  };
  for (const node of starts) offer(node, 0);
  for (let node = frontier.pop(); node >= 0; node = frontier.pop()) {
    const cost = frontier.bound;
    if (cost > costs[slots[node] - 1]) continue;
    for (let arc = first[node]; arc < first[node + 1]; arc++)
      offer(heads[arc], cost + tolls[node] + travels[arc]);
    graph.clock.spend(first[node + 1] - first[node]);
  }
  for (const node of nodes) slots[node] = 0;
  return nodes;
}
