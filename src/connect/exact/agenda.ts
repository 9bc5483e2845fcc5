import type { Graph } from '../graph/graph.js';

/** What a task takes beside its lists, in numbers. */
const TASK = 32;

/** A set of terminals to find branches for. */
export interface Task {
  /** The same for the same set, and the sum of its members' keys. */
  key: bigint;
  members: number[];
  /** Pairs of ranks of the sets that make it up. Empty for a single terminal. */
  halves: number[];
}

/**
 * The sets of terminals that Dijkstra-Steiner has to look at: each terminal, and each union of two
 * disjoint sets that have a branch at the same node. A set that is done, and has branches, gets a rank.
 */
export class Agenda {
  /** By rank, the number of the set's first branch. */
  readonly starts: number[] = [0];
  /** About how many numbers it holds. */
  stored = 0;
  private readonly done: Task[] = [];
  /** By rank, the last rank that it was compared with. */
  private readonly compared: number[] = [];
  /** For each terminal, the last rank that has it. */
  private readonly holders: Int32Array;
  /** For each node, the ranks that have a branch there. */
  private readonly ranksAt: (number[] | undefined)[];
  /** By size, the sets still to do. */
  private readonly pending: Map<bigint, Task>[];

  constructor(
    private readonly graph: Graph,
    root: number,
  ) {
    const { size, terminals } = graph;
    this.holders = new Int32Array(terminals).fill(-1);
    this.ranksAt = new Array(size);
    this.pending = Array.from({ length: terminals }, () => new Map());
    for (let terminal = 0; terminal < terminals; terminal++) {
      // A bit for the terminal, above 64 bits of noise, which are all that a Map looks at to spread its keys.
      const key =
        (1n << BigInt(64 + terminal)) +
        BigInt(Math.imul(terminal + 1, 0x9e3779b1) >>> 0) * BigInt(terminal + 1);
      if (terminal !== root) this.pending[1].set(key, { key, members: [terminal], halves: [] });
    }
  }

  /** From small to large, so that each comes after all that it can be made of. */
  *sets(): Generator<Task> {
    for (const tasks of this.pending) {
      yield* tasks.values();
      tasks.clear();
    }
  }

  /** Notes that a set is done, and has its branches at `nodes`. */
  file(task: Task, nodes: Int32Array): void {
    const { compared, starts } = this;
    this.stored -= task.halves.splice(0).length;
    if (nodes.length === 0) {
      this.stored -= task.members.length + TASK;
      return;
    }
    const rank = this.done.push(task) - 1;
    compared.push(-1);
    starts.push(starts[rank] + nodes.length);
    for (const member of task.members) this.holders[member] = rank;
    for (const node of nodes) this.note(node, rank);
  }

  private note(node: number, rank: number): void {
    const ranks = this.ranksAt[node] ?? [];
    for (const older of ranks) if (this.compared[older] !== rank) this.compare(older, rank);
    ranks.push(rank);
    this.ranksAt[node] = ranks;
    this.graph.clock.spend(1 + (ranks.length >> 1));
  }

  private compare(older: number, rank: number): void {
    const [left, right] = [this.done[older], this.done[rank]];
    this.compared[older] = rank;
    this.graph.clock.spend(1);
    for (const member of left.members) if (this.holders[member] === rank) return;
    const tasks = this.pending[left.members.length + right.members.length];
    const key = left.key + right.key;
    let task = tasks.get(key);
    if (task === undefined) {
      task = { key, members: left.members.concat(right.members), halves: [] };
      tasks.set(key, task);
      this.stored += task.members.length + TASK;
    }
    task.halves.push(older, rank);
    this.stored += 2;
    this.graph.clock.spend(16);
  }
}
