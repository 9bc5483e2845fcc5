import { destructiveBound } from '../bounds/destructive-bound.js';
import type { Dual } from '../bounds/dual.js';
import { dualAscent } from '../bounds/dual-ascent.js';
import { flowRelaxation } from '../bounds/flow-relaxation.js';
import { rootsOf } from '../graph/graph.js';
import { lift } from '../graph/subgraph.js';
import type { Incumbent } from '../heuristics/incumbent.js';
import { type Problem, problemOf, reduce } from '../reductions/problem.js';
import { dijkstraSteiner } from './dijkstra-steiner.js';

/** The work that the first round may give a technique: about a second. */
const FIRST_WORK = 2 ** 26;
/** From this round on, a round that leaves the gap much as it was is the last. */
const LATE_ROUND = 7;
/** With no more terminals than this, Dijkstra-Steiner ends soon however wide the gap is. */
const FEW = 12;
/** About what a useful run of the relaxation takes, for each arc. */
const RELAXATION_WORK = 200;
/** The first target to rule out is this share above the bound. */
const FIRST_LEAP = 0.006;

/**
 * Narrows the gap between the best tree and the bound, in rounds that each take twice the work of the last.
 * A round tries for a proof, raises the bound, and looks for a better tree.
 */
export class Prover {
  /** No tree that is better than the best costs less than this. True at every moment. */
  private bound = 0;
  private problem: Problem;
  private readonly roots: number[];
  private ascents = 0;
  private leap = FIRST_LEAP;
  private round = 0;

  constructor(
    private readonly best: Incumbent,
    private readonly onBound: (bound: number) => void,
  ) {
    this.roots = rootsOf(best.graph);
    this.problem = problemOf(best.graph);
  }

  /** Goes on until the best tree is proved best, or many minutes of work have gained nothing. */
  run(): void {
    const { best } = this;
    let dual = this.ascendAndPrune(5);
    for (let before = Infinity; !this.done; this.round++) {
      this.searchExactly(dual);
      if (this.done) return;
      if (this.problem.graph.heads.length * RELAXATION_WORK <= this.work) dual = this.relaxFrom(dual);
      else this.leapFrom(dual);
      if (!this.done) best.polish(Math.min(4 + 2 * this.round, 16));
      const fresh = this.done ? dual : this.ascendAndPrune(Math.min(7 + this.round, 12));
      // A relaxation goes on best from its own moats, so a near tie does not unseat them.
      if (fresh.bound > 1.001 * dual.bound) dual = fresh;
      if (this.round >= LATE_ROUND && this.gap > 0.99 * before) return;
      before = this.gap;
    }
  }

  private get done(): boolean {
    return this.bound > this.best.ceiling;
  }

  private get gap(): number {
    return this.best.tree.cost - this.bound;
  }

  private get work(): number {
    return FIRST_WORK * 2 ** this.round;
  }

  /** Returns whether the proof is complete. */
  private readonly raise = (bound: number): boolean => {
    this.bound = Math.max(this.bound, bound);
    this.onBound(this.bound);
    return this.done;
  };

  private ascend(): Dual {
    const root = this.roots[this.ascents++ % this.roots.length];
    return dualAscent(this.problem.graph, root, this.raise);
  }

  private ascendAndPrune(pieces: number): Dual {
    const dual = this.ascend();
    if (!this.done) this.best.ascendAndPrune(this.problem, dual, pieces);
    return dual;
  }

  private searchExactly(dual: Dual): void {
    const { best, problem, work } = this;
    const { terminals, heads } = problem.graph;
    // With a gap wider than a usual key path, too many sets get through.
    if (terminals > FEW && (best.tree.cost - dual.bound) * terminals > best.tree.cost) return;
    const most = terminals > FEW ? Math.min(work / 8, 25 * heads.length * 4 ** this.round) : 2 * work;
    const found = dijkstraSteiner(problem.graph, dual, best.ceiling, most);
    if (typeof found !== 'string') best.offer(lift(problem, found));
    if (found !== 'unknown') this.raise(Infinity);
  }

  /** For a large graph and a wide gap: rules out one target after another. */
  private leapFrom(dual: Dual): void {
    const { grain, ceiling } = this.best;
    for (
      const end = this.best.graph.clock.work + this.work / 2;
      this.best.graph.clock.work < end && !this.done;
    ) {
      const target = Math.min(ceiling, this.bound * (1 + this.leap));
      const beyond = target === ceiling ? Infinity : grain.above(target);
      const onBound = (bound: number): boolean => this.raise(Math.min(bound, beyond));
      const ruledOut = destructiveBound(this.problem.graph, dual, target, onBound);
      this.leap *= ruledOut ? 0.75 : 0.5;
      if (!ruledOut) return;
      this.raise(beyond);
    }
  }

  /** Shrinks the problem, and returns a dual for what is left. */
  private relaxFrom(last: Dual): Dual {
    const { best, round, work } = this;
    const problem = reduce(this.problem, last, best.ceiling);
    if (problem === null) {
      this.raise(Infinity);
      return last;
    }
    this.problem = problem;
    const limits = { strides: 4 << round, work, isEnough: this.raise };
    const relaxed = flowRelaxation(problem, best.tree, limits);
    if (relaxed === null) return this.ascend();
    if (!this.done) best.followUsage(problem, relaxed.usage, 8);
    return relaxed.dual;
  }
}
