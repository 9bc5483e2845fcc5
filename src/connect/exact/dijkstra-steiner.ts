// Hougardy, Silvanus and Vygen, "Dijkstra meets Steiner", 2017.
import type { Dual } from '../bounds/dual.js';
import { Frontier } from '../graph/frontier.js';
import { arcCosts, type Graph } from '../graph/graph.js';
import { Agenda, type Task } from './agenda.js';
import { Branches, NONE } from './branches.js';
import { FutureCost } from './future-cost.js';

/** The 8-byte numbers that one search may keep: about 230 MB. */
const MOST_STORED = 28 * 2 ** 20;

/** The nodes of a best tree, `'none'` if none is within the ceiling, or `'unknown'` if work or memory ran out. */
export function dijkstraSteiner(
  graph: Graph,
  dual: Dual,
  ceiling: number,
  work: number,
): number[] | 'none' | 'unknown' {
  if (dual.bound > ceiling) return 'none';
  return FutureCost.fits(graph) ? new DijkstraSteiner(graph, dual, ceiling).run(work) : 'unknown';
}

/**
 * The Dreyfus-Wagner recurrence, over sets of terminals from small to large. The best branch for a set at
 * a node is two branches for its halves joined there, or a neighbour's branch and one more edge.
 * With its future cost, a branch must fit under the ceiling. That leaves few branches, and so few sets.
 */
class DijkstraSteiner {
  private readonly branches = new Branches();
  private readonly agenda: Agenda;
  private readonly futureCost: FutureCost;
  private readonly weights: Float64Array;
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
  ) {
    this.root = dual.root;
    this.futureCost = new FutureCost(graph, dual, ceiling);
    this.weights = arcCosts(graph);
    this.agenda = new Agenda(graph, dual.root);
    this.costs = new Float64Array(graph.size);
    this.lefts = new Int32Array(graph.size);
    this.rights = new Int32Array(graph.size);
    this.stamps = new Int32Array(graph.size);
    this.branchAt = new Int32Array(graph.size).fill(NONE);
  }

  run(mostWork: number): number[] | 'none' | 'unknown' {
    const { graph, branches, agenda } = this;
    const end = graph.clock.work + mostWork;
    for (const task of agenda.sets()) {
      if (graph.clock.work > end || 4 * branches.count + agenda.stored > MOST_STORED) return 'unknown';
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
    this.futureCost.focus(members);
    this.graph.clock.spend(32 + ((members.length * this.graph.terminals) >> 2));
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
    this.graph.clock.spend((to - from + starts[right + 1] - starts[right]) >> 1);
  }

  private offer(node: number, cost: number, left: number, right: number): void {
    const { costs, stamps } = this;
    if (stamps[node] !== this.stamp) {
      stamps[node] = this.stamp;
      // Until a branch is offered, the cost is the least one that is too high.
      costs[node] = (this.ceiling - this.futureCost.leastRest(node)) * (1 + 2 ** -52) + Number.MIN_VALUE;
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
    const { frontier, costs, weights } = this;
    const { first, heads } = this.graph;
    for (let node = frontier.pop(); node >= 0; node = frontier.pop()) {
      const cost = costs[node];
      this.graph.clock.spend(1);
      if (frontier.bound > cost) continue;
      const branch = this.branches.add(node, cost, this.lefts[node], this.rights[node]);
      for (let arc = first[node]; arc < first[node + 1]; arc++)
        this.offer(heads[arc], cost + weights[arc], branch, NONE);
      this.graph.clock.spend(3 + first[node + 1] - first[node]);
    }
  }
}
