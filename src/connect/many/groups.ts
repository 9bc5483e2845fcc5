/** Numbers in groups that can be merged: a union-find. */
export class Groups {
  private readonly parents: Int32Array;

  constructor(public count: number) {
    this.parents = new Int32Array(count).map((_, member) => member);
  }

  /** The least member of the group. */
  leader(member: number): number {
    const { parents } = this;
    let at = member;
    for (; parents[at] !== at; at = parents[at]) parents[at] = parents[parents[at]];
    return at;
  }

  /** Returns whether they were apart. */
  merge(first: number, second: number): boolean {
    const [a, b] = [this.leader(first), this.leader(second)];
    if (a === b) return false;
    this.parents[Math.max(a, b)] = Math.min(a, b);
    this.count--;
    return true;
  }
}
