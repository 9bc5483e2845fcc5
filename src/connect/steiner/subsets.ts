import { Agenda, type Task } from './agenda.js';
import { Branches, NONE } from './branches.js';
import type { Clock } from './clock.js';
import type { Dual } from './dual.js';
import { Frontier } from './frontier.js';
import type { Graph } from './graph.js';
import { Outlook } from './outlook.js';

/** The 8-byte numbers that one search may keep: about 230 MB. */
const MOST_STORED = 28 * 2 ** 20;

/** The nodes of a best tree, `'none'` if none is within the ceiling, or `'unknown'` if work or memory ran out. */
export function searchSubsets(
  graph: Graph,
  dual: Dual,
  ceiling: number,
  work: number,
  clock: Clock,
): number[] | 'none' | 'unknown' {
  if (dual.bound > ceiling) return 'none';
  return Outlook.fits(graph) ? new SubsetSearch(graph, dual, ceiling, clock).run(work) : 'unknown';
}

/**
 * The Dreyfus-Wagner recurrence, over sets of terminals from small to large. The best branch for a set at
 * a node is two branches for its halves joined there, or a neighbour's branch and one more edge.
 *
 * Two tests leave few branches, and so few sets. With the least that the rest can cost, a branch must fit
 * under the ceiling. And it must not cost more than another way to tie its set to the rest
 * (Hougardy, Silvanus and Vygen).
 */
class SubsetSearch {
  private readonly branches = new Branches();
  private readonly agenda: Agenda;
  private readonly outlook: Outlook;
  private readonly root: number;
  // By node, for the set in hand. They count where `stamps` has the present `stamp`.
  private readonly costs: Float64Array;
  private readonly lefts: Int32Array;
  private readonly rights: Int32Array;
  private readonly stamps: Int32Array;
  private stamp = 0;
  /** By node, a branch. A stale entry is out of the range that is being looked at. */
  private readonly branchAt: Int32Array;
  private readonly frontier = new Frontier();

  constructor(
    private readonly graph: Graph,
    dual: Dual,
    private readonly ceiling: number,
    private readonly clock: Clock,
  ) {
    this.root = dual.root;
    this.outlook = new Outlook(graph, dual, ceiling, clock);
    this.agenda = new Agenda(graph, dual.root, clock);
    this.costs = new Float64Array(graph.size);
    this.lefts = new Int32Array(graph.size);
    this.rights = new Int32Array(graph.size);
    this.stamps = new Int32Array(graph.size);
    this.branchAt = new Int32Array(graph.size).fill(NONE);
  }

  run(mostWork: number): number[] | 'none' | 'unknown' {
    const { graph, clock, branches, agenda } = this;
    const end = clock.work + mostWork;
    for (const task of agenda.sets()) {
      if (clock.work > end || 4 * branches.count + agenda.stored > MOST_STORED) return 'unknown';
      const from = branches.count;
      this.start(task);
      this.spread();
      const nodes = branches.nodes.items.subarray(from, branches.count);
      if (task.members.length < graph.terminals - 1) agenda.file(task, nodes);
      else if (nodes.includes(this.root)) return branches.nodesOn(from + nodes.indexOf(this.root));
    }
    return 'none';
  }

  private start({ members, halves }: Task): void {
    this.stamp++;
    this.frontier.clear();
    this.outlook.focus(members);
    this.clock.spend(32 + ((members.length * this.graph.terminals) >> 2));
    if (halves.length === 0) this.offer(members[0], 0, NONE, NONE);
    for (let index = 0; index < halves.length; index += 2) this.join(halves[index], halves[index + 1]);
  }

  private join(left: number, right: number): void {
    const { branchAt } = this;
    const { starts } = this.agenda;
    const { costs } = this.branches;
    const nodes = this.branches.nodes.items;
    const [from, to] = [starts[left], starts[left + 1]];
    for (let branch = from; branch < to; branch++) branchAt[nodes[branch]] = branch;
    for (let branch = starts[right]; branch < starts[right + 1]; branch++) {
      const other = branchAt[nodes[branch]];
      if (other >= from && other < to) this.offer(nodes[branch], costs[branch] + costs[other], branch, other);
    }
    this.clock.spend((to - from + starts[right + 1] - starts[right]) >> 1);
  }

  private offer(node: number, cost: number, left: number, right: number): void {
    const { costs, stamps } = this;
    if (stamps[node] !== this.stamp) {
      stamps[node] = this.stamp;
      // Until a branch is offered, the cost is the least one that is too high.
      costs[node] = (this.ceiling - this.outlook.leastRest(node)) * (1 + 2 ** -52) + Number.MIN_VALUE;
    }
    if (cost >= costs[node]) return;
    costs[node] = cost;
    this.lefts[node] = left;
    this.rights[node] = right;
    if (right === NONE) this.frontier.push(cost, node);
    else this.frontier.seed(cost, node);
  }

  /** Dijkstra's search from the joined branches. */
  private spread(): void {
    const { frontier, costs, outlook } = this;
    const { first, heads } = this.graph;
    const { weights } = outlook;
    let tied = Infinity;
    for (let node = frontier.pop(); node >= 0 && frontier.key <= tied; node = frontier.pop()) {
      const cost = costs[node];
      this.clock.spend(1);
      if (frontier.key > cost) continue;
      const branch = this.branches.add(node, cost, this.lefts[node], this.rights[node]);
      tied = Math.min(tied, (cost + outlook.tieCost(node)) * (1 + 1e-12));
      for (let arc = first[node]; arc < first[node + 1]; arc++)
        this.offer(heads[arc], cost + weights[arc], branch, NONE);
      this.clock.spend(3 + first[node + 1] - first[node]);
    }
  }
}
