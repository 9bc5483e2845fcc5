import type { Clock } from './clock.js';
import { Frontier } from './frontier.js';
import type { Graph } from './graph.js';
import { type Subgraph, subgraphOf } from './subgraph.js';
import type { Tree } from './tree.js';

/** The share of a window's links that get no window of their own. The rest make windows overlap. */
const COVERED = 0.75;

/** A smaller problem: to rejoin the pieces that are left when some links of a tree are taken out. */
export interface Window extends Subgraph {
  /** What the links cost. */
  cost: number;
  /** The links, as nodes of the window. */
  linked: number[];
  /** The tree's nodes that stay. */
  kept: number[];
  /** The nodes of the first links taken, around which nothing more is to be gained. */
  covered: number[];
}

/**
 * A tree as links, also called key paths: the stretches between its terminals and forks, which are
 * its joints. All numbers here are positions in the tree. A link goes by its lower joint.
 */
export class Links {
  /** For each joint, the links that end there. Undefined elsewhere. */
  readonly atJoint: (number[] | undefined)[];
  /** For each link, its upper joint, and its cost without the tolls of its joints. */
  private readonly uppers: Int32Array;
  private readonly costs: Float64Array;

  constructor(
    private readonly graph: Graph,
    readonly tree: Tree,
    private readonly clock: Clock,
  ) {
    const { nodes, parents, travels } = tree;
    const children = new Int32Array(nodes.length);
    for (let position = 1; position < nodes.length; position++) children[parents[position]]++;
    this.atJoint = nodes.map((node, position) =>
      node < graph.terminals || children[position] > 1 ? [] : undefined,
    );
    this.uppers = new Int32Array(nodes.length);
    this.costs = new Float64Array(nodes.length);
    for (let position = 1; position < nodes.length; position++) {
      const parent = parents[position];
      const starts = this.atJoint[parent] !== undefined;
      this.uppers[position] = starts ? parent : this.uppers[parent];
      this.costs[position] =
        travels[position] + (starts ? 0 : this.costs[parent] + graph.tolls[nodes[parent]]);
      if (this.atJoint[position]?.push(position)) this.atJoint[this.uppers[position]]?.push(position);
    }
    clock.spend(4 * nodes.length);
  }

  /** Takes out `first` and the links nearest to it along the tree, so as to leave up to `most` pieces. The window reaches out from them by `reach` times their cost for each piece. */
  windowAt(first: number, most: number, reach: number): Window {
    const { graph, tree, clock } = this;
    const taken = this.take(first, most);
    const removed = new Set<number>();
    const covered: number[] = [];
    const around: number[] = [];
    let cost = 0;
    [...taken].forEach((link, rank) => {
      cost += this.costs[link];
      if (rank < taken.size * COVERED) covered.push(tree.nodes[link]);
      around.push(tree.nodes[link], tree.nodes[this.uppers[link]]);
      for (let at = tree.parents[link]; at !== this.uppers[link]; at = tree.parents[at]) removed.add(at);
      for (const joint of [link, this.uppers[link]]) {
        if (removed.has(joint) || !this.isLoose(joint, taken)) continue;
        removed.add(joint);
        cost += graph.tolls[tree.nodes[joint]];
      }
    });
    for (const position of removed) around.push(tree.nodes[position]);

    const area = nodesNear(graph, around, (reach * cost) / most, clock);
    const pieces: number[][] = [];
    const pieceAt: number[][] = [];
    const kept: number[] = [];
    for (const node of area) graph.slots[node] = 1;
    tree.nodes.forEach((node, position) => {
      if (removed.has(position)) return;
      const attached = position > 0 && !taken.has(position);
      pieceAt[position] = attached ? pieceAt[tree.parents[position]] : pieces[pieces.push([]) - 1];
      kept.push(node);
      if (graph.slots[node]) pieceAt[position].push(node);
      graph.slots[node] = 0;
    });
    clock.spend(4 * tree.nodes.length);
    const others = area.filter((node) => graph.slots[node]);
    // The area begins with the nodes that it spread from.
    const linked = Array.from({ length: pieces.length + removed.size }, (_, node) => node);
    return { ...subgraphOf(graph, pieces, others, clock), cost, linked, kept, covered };
  }

  private take(first: number, most: number): Set<number> {
    const taken = new Set<number>();
    const frontier = new Frontier();
    let pieces = 1;
    for (let link = first; link >= 0 && pieces < most; link = frontier.pop()) {
      if (taken.has(link)) continue;
      taken.add(link);
      pieces++;
      for (const joint of [link, this.uppers[link]]) {
        if (this.isLoose(joint, taken)) pieces--;
        for (const next of this.atJoint[joint] ?? []) frontier.push(frontier.key + this.costs[link], next);
      }
    }
    return taken;
  }

  /** Whether a joint is a fork that has lost all its links. */
  private isLoose(joint: number, taken: Set<number>): boolean {
    const isFork = this.tree.nodes[joint] >= this.graph.terminals;
    return isFork && (this.atJoint[joint] ?? []).every((link) => taken.has(link));
  }
}

/** The nodes within `radius` of `starts`. It takes time only for those. */
function nodesNear(graph: Graph, starts: readonly number[], radius: number, clock: Clock): number[] {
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
    const cost = frontier.key;
    if (cost > costs[slots[node] - 1]) continue;
    for (let arc = first[node]; arc < first[node + 1]; arc++)
      offer(heads[arc], cost + tolls[node] + travels[arc]);
    clock.spend(first[node + 1] - first[node]);
  }
  for (const node of nodes) slots[node] = 0;
  return nodes;
}
