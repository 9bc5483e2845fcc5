import { ascend } from './ascent.js';
import type { Clock } from './clock.js';
import type { Grain } from './grain.js';
import type { Graph } from './graph.js';
import { Links } from './links.js';
import { lift } from './subgraph.js';
import { searchSubsets } from './subsets.js';
import { type Tree, treeOn } from './tree.js';
import { type Window, windowAt } from './window.js';

/** Opening a window takes a pass over the tree, so a tree of more terminals is first cut into districts. */
const MANY = 400;
const DISTRICT = 100;
/** The work that a window may take, for each of its arcs. */
const PATIENCE = 50;

/** How to mend a tree. */
export interface Mending {
  /** The most pieces that a window leaves. */
  pieces: number;
  /** How far a window reaches, in links of usual cost. */
  reach: number;
  grain: Grain;
  clock: Clock;
}

/**
 * Local search: opens a window on each part of the tree in turn, and joins the pieces in the best way.
 * That covers swapping a link, and moving, adding or removing forks. Yields each better tree.
 */
export function* mend(graph: Graph, start: Tree, mending: Mending): Generator<Tree> {
  const { pieces, reach, grain, clock } = mending;
  const covered = new Set<number>();
  let links = new Links(graph, start, clock);
  for (let position = 1; position < links.tree.nodes.length; position++) {
    if (!links.atJoint[position] || covered.has(links.tree.nodes[position])) continue;
    const window = windowAt(links, position, graph.terminals > MANY ? DISTRICT : pieces, reach, clock);
    for (const node of window.covered) covered.add(node);
    const nodes = graph.terminals > MANY ? mendDistrict(window, mending) : rejoin(window, mending);
    if (nodes === null) continue;
    const tree = treeOn(graph, window.kept.concat(lift(window, nodes)), clock);
    if (tree.cost > grain.below(links.tree.cost)) continue;
    yield tree;
    links = new Links(graph, tree, clock);
    position = 0;
  }
}

function mendDistrict({ graph, linked }: Window, mending: Mending): number[] | null {
  return [...mend(graph, treeOn(graph, linked, mending.clock), mending)].at(-1)?.nodes ?? null;
}

function rejoin({ graph, cost }: Window, { grain, clock }: Mending): number[] | null {
  const dual = ascend(graph, 0, clock);
  const found = searchSubsets(graph, dual, grain.below(cost), PATIENCE * graph.heads.length, clock);
  return typeof found === 'string' ? null : found;
}
