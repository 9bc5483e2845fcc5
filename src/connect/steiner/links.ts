import type { Clock } from './clock.js';
import { Frontier } from './frontier.js';
import type { Graph } from './graph.js';
import type { Tree } from './tree.js';

/** Links taken out of a tree. */
export interface Removal {
  /** In the order taken. */
  links: Set<number>;
  /** Their joints, and the positions that go with them: what is between those, and forks with no link left. */
  joints: number[];
  removed: Set<number>;
  cost: number;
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
    readonly graph: Graph,
    readonly tree: Tree,
    clock: Clock,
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

  /** Takes out `first` and the links nearest to it along the tree, so as to leave up to `most` pieces. */
  takeOut(first: number, most: number): Removal {
    const { graph, tree, uppers } = this;
    const links = this.nearest(first, most);
    const joints = [...new Set([...links].flatMap((link) => [link, uppers[link]]))];
    const removed = new Set(joints.filter((joint) => this.isLoose(joint, links)));
    let cost = 0;
    for (const fork of removed) cost += graph.tolls[tree.nodes[fork]];
    for (const link of links) {
      cost += this.costs[link];
      for (let at = tree.parents[link]; at !== uppers[link]; at = tree.parents[at]) removed.add(at);
    }
    return { links, joints, removed, cost };
  }

  private nearest(first: number, most: number): Set<number> {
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
