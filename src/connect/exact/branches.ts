import { doubled } from '../../base/grow.js';
import { IntList } from '../graph/int-list.js';

export const NONE = -1;

/**
 * The branches that Dijkstra-Steiner has kept, by number. Each hangs from a node, whose toll it leaves
 * out. It is a terminal alone, another branch and one more edge, or two branches from the same node.
 */
export class Branches {
  costs = new Float64Array(16);
  readonly nodes = new IntList();
  private readonly lefts = new IntList();
  private readonly rights = new IntList();

  get count(): number {
    return this.nodes.length;
  }

  add(node: number, cost: number, left: number, right: number): number {
    const branch = this.count;
    if (branch === this.costs.length) this.costs = doubled(this.costs);
    this.costs[branch] = cost;
    this.nodes.push(node);
    this.lefts.push(left);
    this.rights.push(right);
    return branch;
  }

  /** All the nodes on a branch. Some may repeat. */
  nodesOn(branch: number): number[] {
    const parts = [branch];
    for (const part of parts) {
      for (const child of [this.lefts.items[part], this.rights.items[part]])
        if (child !== NONE) parts.push(child);
    }
    return parts.map((part) => this.nodes.items[part]);
  }
}
