import type { Board } from '../../grid/board.js';
import { layOut } from '../lay-out.js';
import { describePaths, type Network } from '../network.js';
import { ascend } from '../steiner/ascent.js';
import { BestTree } from '../steiner/best-tree.js';
import { Clock } from '../steiner/clock.js';
import { problemOf } from '../steiner/problem.js';
import { Prover } from '../steiner/prover.js';
import { type Tree, treeOn } from '../steiner/tree.js';
import type { Terminal } from '../terminals.js';
import { Contraction } from './contraction.js';
import { regionAround, wholeRegion } from './regions.js';
import { spanningOf } from './spanning.js';
import { Territories } from './territories.js';

/** A region with more steps than this is searched near the first answer before it is searched whole. */
const LARGE = 2 ** 23;
/** A region with more steps than this is never made a graph, which would take over 2 GB. */
const TOO_LARGE = 2 ** 25;
/** The steps in a search near the network. */
const NEARBY = 2 ** 21;

/** Where a search stands. */
export interface Standing {
  cost: number;
  lowerBound: number;
  /** The work done since the first answer. */
  work: number;
  /** The milliseconds that it takes to turn the best tree into a result. */
  windUp: number;
}

/** Joins any number of places. After the first answer, it asks `goOn` about every 0.2 ms. */
export function joinMany(
  board: Board,
  terminals: readonly Terminal[],
  goOn: (standing: Standing) => boolean,
): Network | null {
  const territories = new Territories(board, terminals);
  if (!territories.joined) return null;
  const search = new NetworkSearch(territories, goOn);
  return search.cost < Infinity ? search.run() : null;
}

class NetworkSearch {
  cost: number;
  private readonly firstBound: number;
  private readonly windUp: number;
  private readonly clock: Clock;
  private paths: number[][];
  /** A tree that is better than `paths`, and is yet to be laid out. */
  private better: { tree: Tree; contraction: Contraction } | null = null;
  private prover: Prover | null = null;

  constructor(
    private readonly territories: Territories,
    goOn: (standing: Standing) => boolean,
  ) {
    const { board, terminals } = territories;
    const { walks, lowerBound } = spanningOf(territories);
    const start = performance.now();
    this.paths = layOut(board, terminals, walks);
    this.cost = describePaths(board, terminals, this.paths).cost;
    this.windUp = performance.now() - start;
    this.firstBound = lowerBound;
    this.clock = new Clock((work) =>
      goOn({ cost: this.cost, lowerBound: this.lowerBound, work, windUp: this.windUp }),
    );
  }

  run(): Network {
    const { board, terminals, extent, grain } = this.territories;
    const steps = extent.count * board.shape.moves;
    this.clock.run(() => {
      for (let again = steps > LARGE; again && !this.proved; )
        again = this.searchNearby() && steps > TOO_LARGE;
      if (steps > TOO_LARGE || this.proved) return;
      this.prover = new Prover(this.bestTreeOn(wholeRegion(this.territories, this.clock)), this.clock);
      this.prover.run();
    });
    const { cost, paths, opened } = describePaths(board, terminals, this.layOut());
    // The layout can hit on a saving. Were that to close the gap, the proved network would depend on the clock.
    const lowerBound = this.proved ? cost : Math.max(0, Math.min(this.lowerBound, grain.below(cost)));
    return { cost, lowerBound, optimal: lowerBound === cost, paths, opened };
  }

  private get lowerBound(): number {
    const { grain } = this.territories;
    const bound = Math.max(this.firstBound, grain.roundUp(this.prover?.bound ?? 0));
    return bound > grain.below(this.cost) ? this.cost : bound;
  }

  private get proved(): boolean {
    return this.lowerBound === this.cost;
  }

  /** Returns whether it gained. A bound found there would hold only there. */
  private searchNearby(): boolean {
    const { territories, cost, clock } = this;
    const best = this.bestTreeOn(
      regionAround(territories, this.layOut(), NEARBY / territories.board.shape.moves, clock),
    );
    best.followAscent(problemOf(best.graph), ascend(best.graph, 0, clock), 5);
    best.polish(4);
    return this.cost < cost;
  }

  private bestTreeOn(region: Int32Array): BestTree {
    const { territories, clock } = this;
    const contraction = new Contraction(territories, region, clock);
    const { graph } = contraction;
    const onBetter = (tree: Tree): void => {
      if (tree.cost > territories.grain.below(this.cost)) return;
      this.cost = tree.cost;
      this.better = { tree, contraction };
    };
    const first = treeOn(graph, contraction.nodesOn(this.layOut()), clock);
    onBetter(first);
    return new BestTree(graph, first, territories.grain, clock, onBetter);
  }

  private layOut(): number[][] {
    const { board, terminals } = this.territories;
    if (this.better) this.paths = layOut(board, terminals, this.better.contraction.walksOf(this.better.tree));
    this.better = null;
    return this.paths;
  }
}
