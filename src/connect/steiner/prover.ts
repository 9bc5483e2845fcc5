import { ascend, rootsOf } from './ascent.js';
import type { BestTree } from './best-tree.js';
import type { Clock } from './clock.js';
import type { Dual } from './dual.js';
import { type Problem, problemOf, reduce } from './problem.js';
import { relax } from './relax.js';
import { ruleOut, STALLED } from './rule-out.js';
import { split } from './split.js';
import { lift } from './subgraph.js';
import { searchSubsets } from './subsets.js';

/** The work that the first round may give a technique: about a second. */
const FIRST_EFFORT = 2 ** 26;
/** From this round on, a round that leaves the gap much as it was is the last. */
const LATE_ROUND = 7;
/** With no more terminals than this, the subset search ends soon however wide the gap is. */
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
  bound = 0;
  private problem: Problem;
  private readonly roots: number[];
  private ascents = 0;
  private leap = FIRST_LEAP;
  private round = 0;

  constructor(
    private readonly best: BestTree,
    private readonly clock: Clock,
  ) {
    const { graph } = best;
    this.roots = rootsOf(graph);
    this.problem = problemOf(graph);
  }

  /** Goes on until the best tree is proved best, or many minutes of work have gained nothing. */
  run(): void {
    const { best } = this;
    let dual = this.ascendAndFollow(5);
    for (let before = Infinity; !this.done; this.round++) {
      this.searchSubsets(dual);
      if (this.done) return;
      if (this.canRelax) dual = this.relaxFrom(dual);
      else if (this.gap < 2 * FIRST_LEAP * this.bound) dual = this.shrink(dual);
      else this.leapFrom(dual);
      if (!this.done) best.polish(Math.min(4 + 2 * this.round, 16));
      const fresh = this.done ? dual : this.ascendAndFollow(Math.min(7 + this.round, 12));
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

  private get effort(): number {
    return FIRST_EFFORT * 2 ** this.round;
  }

  private get canRelax(): boolean {
    return this.problem.graph.heads.length * RELAXATION_WORK <= this.effort;
  }

  /** Returns whether the proof is complete. */
  private readonly raise = (bound: number): boolean => {
    this.bound = Math.max(this.bound, bound);
    return this.done;
  };

  private ascend(): Dual {
    return ascend(this.problem.graph, this.roots[this.ascents++ % this.roots.length], this.clock, this.raise);
  }

  private ascendAndFollow(pieces: number): Dual {
    const dual = this.ascend();
    if (!this.done) this.best.followAscent(this.problem, dual, pieces);
    return dual;
  }

  private searchSubsets(dual: Dual): void {
    const { best, problem, effort } = this;
    const { terminals, heads } = problem.graph;
    // With a gap wider than a usual link, too many sets get through.
    if (terminals > FEW && (best.tree.cost - dual.bound) * terminals > best.tree.cost) return;
    const work = terminals > FEW ? Math.min(effort / 8, 25 * heads.length * 4 ** this.round) : 2 * effort;
    const found = searchSubsets(problem.graph, dual, best.ceiling, work, this.clock);
    if (typeof found !== 'string') best.offer(lift(problem, found));
    if (found !== 'unknown') this.raise(Infinity);
  }

  /** For a large graph and a narrow gap: shrinks it for as long as that works. Returns a dual for what is left. */
  private shrink(first: Dual): Dual {
    let dual = first;
    for (let before = Infinity; !this.done && this.problem.graph.size < STALLED * before; ) {
      before = this.problem.graph.size;
      if (this.reduce(dual)) dual = this.ascend();
    }
    return dual;
  }

  /** Returns whether anything is left to search. */
  private reduce(dual: Dual): boolean {
    const problem = reduce(this.problem, dual, this.best.ceiling, this.clock);
    if (problem === null) this.raise(Infinity);
    else this.problem = problem;
    return problem !== null;
  }

  /** For a large graph and a wide gap: rules out one target after another. */
  private leapFrom(dual: Dual): void {
    const { grain, ceiling } = this.best;
    for (const end = this.clock.work + this.effort / 2; this.clock.work < end && !this.done; ) {
      const target = Math.min(ceiling, this.bound * (1 + this.leap));
      const beyond = target === ceiling ? Infinity : grain.above(target);
      const onBound = (bound: number): boolean => this.raise(Math.min(bound, beyond));
      const ruledOut = ruleOut(this.problem.graph, dual, target, this.clock, onBound);
      this.leap *= ruledOut ? 0.75 : 0.5;
      if (!ruledOut) return;
      this.raise(beyond);
    }
  }

  /** Shrinks the problem, and returns a dual for what is left. */
  private relaxFrom(last: Dual): Dual {
    if (!this.reduce(last)) return last;
    const { best, clock, problem, round, effort } = this;
    const start = clock.work;
    const relaxing = { scale: best.scale, strides: 4 << round, work: effort, isEnough: this.raise };
    const relaxed = relax(problem, relaxing, clock);
    if (relaxed === null) return this.ascend();
    const spent = clock.work - start;
    if (!this.done) best.followUsage(problem, relaxed.usage, 8);
    // Splitting pays only where the relaxation is cheap and has had its chance.
    if (this.done || round < 2 || spent > effort / 4) return relaxed.dual;
    if (split({ ...problem, moats: relaxed.dual.moats }, best, 4 * spent, clock)) this.raise(Infinity);
    return relaxed.dual;
  }
}
