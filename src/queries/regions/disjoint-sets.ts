import { doubled } from '../../base/grow.js';

/** Union-find with path halving, over the numbers from 0. A set's root is its least member. */
export class DisjointSets {
  private parents = new Int32Array(256);

  /** Puts a number in a set of its own, whatever it was in before. All lower ones must have had room made for them. */
  makeSet(member: number): void {
    if (member >= this.parents.length) this.parents = doubled(this.parents);
    this.parents[member] = member;
  }

  rootOf(member: number): number {
    const { parents } = this;
    let root = member;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  /** `makeSet` and then `unite`, for a member that is above all of the other's set. */
  addToSet(member: number, other: number): void {
    this.parents[member] = this.parents[other];
  }

  /** A lower member of its set, or itself if it is the root. */
  lowerMember(member: number): number {
    return this.parents[member];
  }

  unite(first: number, second: number): void {
    const firstRoot = this.rootOf(first);
    const secondRoot = this.rootOf(second);
    if (firstRoot < secondRoot) this.parents[secondRoot] = firstRoot;
    else this.parents[firstRoot] = secondRoot;
  }
}
