import type { Clock } from './clock.js';
import { terminalsIn } from './distances.js';
import { type Dual, fromRoot } from './dual.js';
import type { Grain } from './grain.js';
import { arcCosts, type Graph } from './graph.js';
import { growTree, growTreeByUsage } from './grow-tree.js';
import { mend } from './mend.js';
import type { Problem } from './problem.js';
import { lift, lower, restrict, type Subgraph } from './subgraph.js';
import { type Tree, treeOn } from './tree.js';

/** A node that the relaxation uses less than this is left out of the search for a tree. */
const LEAST_USAGE = 0.02;
// The thinner the graph, the farther a window can afford to reach, and the more pieces it can leave.
const POLISH_REACH = 0.4;
const CORE_REACH = 1.3;
const UNION_REACH = 4;
const UNION_PIECES = 16;

/** The best tree known on the whole graph, and the ways to look for a better one. */
export class BestTree {
  /** The most pieces with which the present tree has been polished. */
  private polished = 0;

  /** `onBetter` is told of each tree that is cheaper than all before it. */
  constructor(
    readonly graph: Graph,
    public tree: Tree,
    readonly grain: Grain,
    private readonly clock: Clock,
    private readonly onBetter: (tree: Tree) => void,
  ) {}

  /** The most that a better tree can cost. */
  get ceiling(): number {
    return this.grain.below(this.tree.cost);
  }

  /** The geometric mean of the tree's cost for each node and for each terminal. */
  get scale(): number {
    return this.tree.cost / Math.sqrt(this.tree.nodes.length * this.graph.terminals);
  }

  /** Takes the tree on these nodes of the whole graph, if it is better. */
  offer(nodes: readonly number[]): void {
    const tree = treeOn(this.graph, nodes, this.clock);
    if (tree.cost > this.ceiling) return;
    this.tree = tree;
    this.polished = 0;
    this.onBetter(tree);
  }

  /** Grows a tree among the nodes that an ascent's root reaches at no remaining cost. */
  followAscent(problem: Problem, dual: Dual, pieces: number): void {
    const { graph } = problem;
    const costs = fromRoot(graph, dual, 0, this.clock);
    if (terminalsIn(graph).some((terminal) => costs[terminal] > 0)) return;
    const core = restrict(graph, (node) => costs[node] === 0, this.clock);
    this.refine(
      problem,
      core,
      growTree(core.graph, dual.root, arcCosts(core.graph, this.clock), this.clock),
      pieces,
    );
  }

  /** Grows a tree among the nodes that the relaxation uses. */
  followUsage(problem: Problem, usage: Float32Array, pieces: number): void {
    const { graph, root } = problem;
    const nodes = growTreeByUsage(graph, root, usage, this.clock);
    const grown = new Set(nodes);
    const core = restrict(graph, (node) => usage[node] > LEAST_USAGE || grown.has(node), this.clock);
    this.refine(problem, core, lower(core, nodes), pieces);
  }

  /** Mends the tree with all of the graph near it. */
  polish(pieces: number): void {
    const { graph, grain, clock } = this;
    if (pieces <= this.polished) return;
    for (const { nodes } of mend(graph, this.tree, { pieces, reach: POLISH_REACH, grain, clock }))
      this.offer(nodes);
    this.polished = pieces;
  }

  /** Mends a new tree within a thin part of a problem, and then takes the best of it and the tree in hand. */
  private refine(problem: Problem, core: Subgraph, nodes: number[], pieces: number): void {
    const thin = { graph: core.graph, origins: core.origins.map((node) => problem.origins[node]) };
    const before = this.tree.nodes;
    const fresh = this.mendWithin(thin, nodes, pieces, CORE_REACH);
    const both = new Set(before.concat(lift(thin, fresh)));
    const union = restrict(this.graph, (node) => both.has(node), this.clock);
    this.mendWithin(union, lower(union, this.tree.nodes), UNION_PIECES, UNION_REACH);
  }

  private mendWithin(part: Subgraph, nodes: number[], pieces: number, reach: number): number[] {
    const { grain, clock } = this;
    let tree = treeOn(part.graph, nodes, clock);
    if (tree.cost <= this.ceiling) this.offer(lift(part, tree.nodes));
    for (tree of mend(part.graph, tree, { pieces, reach, grain, clock })) {
      if (tree.cost <= this.ceiling) this.offer(lift(part, tree.nodes));
    }
    return tree.nodes;
  }
}
