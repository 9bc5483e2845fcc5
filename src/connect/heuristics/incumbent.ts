import { type Dual, fromRoot } from '../bounds/dual.js';
import { dualAscent } from '../bounds/dual-ascent.js';
import type { Grain } from '../graph/grain.js';
import { type Graph, terminalsIn } from '../graph/graph.js';
import { lift, nested, restrict, type Subgraph } from '../graph/subgraph.js';
import { type Tree, treeOn } from '../graph/tree.js';
import { type Problem, problemOf } from '../reductions/problem.js';
import { localSearch } from './local-search.js';
import { shortestPathTree, shortestPathTreeByUsage } from './shortest-path.js';

/** A node that the relaxation uses less than this is left out of the search for a tree. */
const LEAST_USAGE = 0.02;
// The thinner the graph, the farther a window can afford to reach.
const POLISH_REACH = 0.4;
const CORE_REACH = 1.3;
const QUICK_REACH = 0.7;

/**
 * The best tree known on a graph, and the ways to look for a better one. Ascend-and-prune is from Polzin and
 * Vahdati Daneshmand, "Improved algorithms for the Steiner problem in networks", 2001.
 */
export class Incumbent {
  /** The most pieces with which the present tree has been polished. */
  private polished = 0;

  /** `onBetter` is told of each tree that is cheaper than all before it. */
  constructor(
    readonly graph: Graph,
    public tree: Tree,
    readonly grain: Grain,
    private readonly onBetter?: (tree: Tree) => void,
  ) {}

  /** The most that a better tree can cost. */
  get ceiling(): number {
    return this.grain.below(this.tree.cost);
  }

  /** Takes the tree on these nodes, if it is better. */
  offer(nodes: readonly number[]): void {
    this.take(treeOn(this.graph, nodes));
  }

  /** A quick search for a better tree, with no bound. */
  improve(): void {
    for (const round of [0, 1]) {
      const dual = dualAscent(this.graph, round % this.graph.terminals);
      this.ascendAndPrune(problemOf(this.graph), dual, 8, QUICK_REACH);
      this.polish(3 + 2 * round);
    }
  }

  /** Grows a tree among the nodes that an ascent's root reaches at no reduced cost. */
  ascendAndPrune(problem: Problem, dual: Dual, pieces: number, reach = CORE_REACH): void {
    const costs = fromRoot(problem.graph, dual, 0);
    if (terminalsIn(problem.graph).some((terminal) => costs[terminal] > 0)) return;
    const core = restrict(problem.graph, (node) => costs[node] === 0);
    this.searchWithin(nested(problem, core), shortestPathTree(core.graph, dual.root), pieces, reach);
  }

  /** Grows a tree among the nodes that the relaxation uses. */
  followUsage(problem: Problem, usage: Float32Array, pieces: number): void {
    const grown = new Set(shortestPathTreeByUsage(problem.graph, problem.root, usage));
    const core = restrict(problem.graph, (node) => usage[node] > LEAST_USAGE || grown.has(node));
    const nodes = [...core.origins.keys()].filter((node) => grown.has(core.origins[node]));
    this.searchWithin(nested(problem, core), nodes, pieces, CORE_REACH);
  }

  /** Local search with all of the graph near the tree. */
  polish(pieces: number): void {
    if (pieces <= this.polished) return;
    this.searchWithin(problemOf(this.graph), this.tree.nodes, pieces, POLISH_REACH);
    this.polished = pieces;
  }

  private searchWithin(part: Subgraph, nodes: number[], pieces: number, reach: number): void {
    const take = (tree: Tree): void => this.take({ ...tree, nodes: lift(part, tree.nodes) });
    const first = treeOn(part.graph, nodes);
    take(first);
    for (const tree of localSearch(part.graph, first, { pieces, reach, grain: this.grain })) take(tree);
  }

  private take(tree: Tree): void {
    if (tree.cost > this.ceiling) return;
    this.tree = tree;
    this.polished = 0;
    this.onBetter?.(tree);
  }
}
