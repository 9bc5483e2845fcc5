import { Frontier } from '../graph/frontier.js';
import type { Graph } from '../graph/graph.js';
import type { Tree } from '../graph/tree.js';

/** Key paths taken out of a tree. */
export interface Removal {
  /** In the order taken. */
  paths: Set<number>;
  /** Their joints, and the positions that go with them: what is between those, and forks with no path left. */
  joints: number[];
  removed: Set<number>;
  cost: number;
}

/**
 * A tree as key paths: the stretches between its terminals and forks, which are
 * its joints. All numbers here are positions in the tree. A path goes by its lower joint.
 */
export class KeyPaths {
  /** For each joint, the paths that end there. Undefined elsewhere. */
  readonly atJoint: (number[] | undefined)[];
  /** For each path, its upper joint, and its cost without the tolls of its joints. */
  private readonly uppers: Int32Array;
  private readonly costs: Float64Array;

  constructor(
    readonly graph: Graph,
    readonly tree: Tree,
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
      if (this.atJoint[position] === undefined) continue;
      for (const joint of [position, this.uppers[position]]) this.atJoint[joint]?.push(position);
    }
    graph.clock.spend(4 * nodes.length);
  }

  /** Takes out `first` and the paths nearest to it along the tree, so as to leave up to `most` pieces. */
  takeOut(first: number, most: number): Removal {
    const { graph, tree, uppers } = this;
    const paths = this.nearest(first, most);
    const joints = [...new Set([...paths].flatMap((path) => [path, uppers[path]]))];
    const removed = new Set(joints.filter((joint) => this.isLoose(joint, paths)));
    let cost = 0;
    for (const fork of removed) cost += graph.tolls[tree.nodes[fork]];
    for (const path of paths) {
      cost += this.costs[path];
      for (let at = tree.parents[path]; at !== uppers[path]; at = tree.parents[at]) removed.add(at);
    }
    return { paths, joints, removed, cost };
  }

  private nearest(first: number, most: number): Set<number> {
    const taken = new Set<number>();
    const frontier = new Frontier();
    let pieces = 1;
    for (let path = first; path >= 0 && pieces < most; path = frontier.pop()) {
      if (taken.has(path)) continue;
      taken.add(path);
      pieces++;
      for (const joint of [path, this.uppers[path]]) {
        if (this.isLoose(joint, taken)) pieces--;
        for (const next of this.atJoint[joint] ?? []) frontier.push(frontier.bound + this.costs[path], next);
      }
    }
    return taken;
  }

  /** Whether a joint is a fork that has lost all its paths. */
  private isLoose(joint: number, taken: Set<number>): boolean {
    const isFork = this.tree.nodes[joint] >= this.graph.terminals;
    return isFork && (this.atJoint[joint] ?? []).every((path) => taken.has(path));
  }
}
