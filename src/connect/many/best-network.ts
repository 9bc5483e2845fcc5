import type { Clock } from '../graph/clock.js';
import type { Grain } from '../graph/grain.js';
import { type Tree, treeOn } from '../graph/tree.js';
import { Incumbent } from '../heuristics/incumbent.js';
import { layOut } from '../lay-out.js';
import { describePaths } from '../network.js';
import { contractFreeFloor } from './free-floor.js';
import type { Instance } from './instance.js';
import { Quotient } from './quotient.js';

/** The best network known on the board, and the best bound. */
export class BestNetwork {
  cost = Infinity;
  private bound = 0;
  private laidOut: number[][] = [];
  /** A tree that is better than `laidOut`. Laying out is slow, and waits until the paths are needed. */
  private better: { tree: Tree; quotient: Quotient } | null = null;

  constructor(
    readonly instance: Instance,
    readonly grain: Grain,
  ) {}

  get paths(): number[][] {
    const { board, terminals } = this.instance;
    if (this.better) this.laidOut = layOut(board, terminals, this.better.quotient.walksOf(this.better.tree));
    this.better = null;
    return this.laidOut;
  }

  get lowerBound(): number {
    const bound = this.grain.roundUp(this.bound);
    return bound > this.grain.below(this.cost) ? this.cost : bound;
  }

  get proved(): boolean {
    return this.lowerBound === this.cost;
  }

  /** Takes note that no better network costs less than `bound`. */
  readonly raise = (bound: number): void => {
    this.bound = Math.max(this.bound, bound);
  };

  /** Takes the network on these walks, if it is better. Gives its paths. */
  offer(walks: readonly number[][]): number[][] {
    const { board, terminals } = this.instance;
    const paths = layOut(board, terminals, walks);
    const { cost } = describePaths(board, terminals, paths);
    if (cost < this.cost) [this.cost, this.laidOut, this.better] = [cost, paths, null];
    return paths;
  }

  /** The best network as a tree on the graph of a region that holds it. Any better tree found there is taken. */
  within(region: Int32Array, clock: Clock): Incumbent {
    const { instance, grain } = this;
    const quotient = new Quotient(instance, contractFreeFloor(instance, region, clock), clock);
    const onBetter = (tree: Tree): void => {
      if (tree.cost > grain.below(this.cost)) return;
      this.cost = tree.cost;
      this.better = { tree, quotient };
    };
    const first = treeOn(quotient.graph, quotient.nodesOn(this.paths));
    onBetter(first);
    return new Incumbent(quotient.graph, first, grain, onBetter);
  }
}
