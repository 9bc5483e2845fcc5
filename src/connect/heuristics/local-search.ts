// The moves include those of Uchoa and Werneck, "Fast local search for Steiner trees in graphs", 2010.
import { dualAscent } from '../bounds/dual-ascent.js';
import { dijkstraSteiner } from '../exact/dijkstra-steiner.js';
import type { Grain } from '../graph/grain.js';
import type { Graph } from '../graph/graph.js';
import { lift } from '../graph/subgraph.js';
import { type Tree, treeOn } from '../graph/tree.js';
import { KeyPaths } from './key-paths.js';
import { type Window, windowAt } from './window.js';

/** Opening a window takes a pass over the tree, so a tree of more terminals is first cut into districts. */
const MANY = 400;
const DISTRICT = 100;
/** The work that a window may take, for each of its arcs. */
const PATIENCE = 50;

/** The windows that a local search opens. */
export interface Windows {
  /** The most pieces that a window leaves. */
  pieces: number;
  /** How far a window reaches, in paths of usual cost. */
  reach: number;
  grain: Grain;
}

/**
 * Local search: opens a window on each part of the tree in turn, and joins the pieces in the best way.
 * That covers swapping a path, and moving, adding or removing forks. Yields each better tree.
 */
export function* localSearch(graph: Graph, start: Tree, windows: Windows): Generator<Tree> {
  const { pieces, reach, grain } = windows;
  const isLarge = graph.terminals > MANY;
  const covered = new Set<number>();
  let paths = new KeyPaths(graph, start);
  for (let position = 1; position < paths.tree.nodes.length; position++) {
    if (!paths.atJoint[position] || covered.has(paths.tree.nodes[position])) continue;
    const window = windowAt(paths, position, isLarge ? DISTRICT : pieces, reach);
    for (const node of window.covered) covered.add(node);
    const nodes = isLarge ? searchDistrict(window, windows) : rejoin(window, windows);
    if (nodes === null) continue;
    const tree = treeOn(graph, window.kept.concat(lift(window, nodes)));
    if (tree.cost > grain.below(paths.tree.cost)) continue;
    yield tree;
    paths = new KeyPaths(graph, tree);
    position = 0;
  }
}

function searchDistrict({ graph, taken }: Window, windows: Windows): number[] | null {
  return [...localSearch(graph, treeOn(graph, taken), windows)].at(-1)?.nodes ?? null;
}

function rejoin({ graph, cost }: Window, { grain }: Windows): number[] | null {
  const dual = dualAscent(graph, 0);
  const found = dijkstraSteiner(graph, dual, grain.below(cost), PATIENCE * graph.heads.length);
  return typeof found === 'string' ? null : found;
}
