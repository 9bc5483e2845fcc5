// Delta debugging (Zeller and Hildebrandt, "Simplifying and Isolating Failure-Inducing Input", 2002), on maps.
import { answersTo, type Problem } from './problem.js';
import { pointsOf, type Rows, rowsOf, sizeOf, transposed } from './rows.js';

type Cases = readonly Rows[];

/** Whether the program still fails. */
export type Fails = (cases: Cases) => Promise<boolean>;

/** One kind of thing to take away from some cases, such as the rows of the first. */
interface Reduction {
  /** How many of them there are. */
  count(cases: Cases): number;
  /** The ways to do without those from `start` up to `end`. */
  without(cases: Cases, start: number, end: number): Cases[];
}

/**
 * Takes cases, rows, columns and then doors away for as long as the program still fails and `goOn` allows.
 * Every input that it tries keeps to the contest's rules, and it tries none twice.
 */
export async function shrink(
  problem: Problem,
  failing: Cases,
  fails: Fails,
  goOn: () => boolean,
): Promise<void> {
  let cases = failing;
  const tried = new Set([JSON.stringify(cases)]);

  const adoptAny = async (candidates: Cases[]): Promise<boolean> => {
    for (const candidate of candidates) {
      const key = JSON.stringify(candidate);
      if (tried.has(key) || !goOn()) continue;
      tried.add(key);
      if (answersTo(problem, candidate).includes(Infinity) || !(await fails(candidate))) continue;
      cases = candidate;
      return true;
    }
    return false;
  };

  /** Tries stretches of about this share of each kind of thing. */
  const sweep = async (reductions: Reduction[], parts: number): Promise<void> => {
    for (const { count, without } of reductions) {
      const length = Math.ceil(count(cases) / parts);
      for (let start = 0; start < count(cases) && goOn(); ) {
        if (!(await adoptAny(without(cases, start, start + length)))) start += length;
      }
    }
  };

  /** From halves down to single things, and all of the reductions at each grain. */
  const reduce = async (reductions: Reduction[], coarsest: number): Promise<boolean> => {
    const before = cases;
    for (let parts = coarsest; goOn(); parts *= 2) {
      const finest = reductions.every(({ count }) => count(cases) <= parts);
      await sweep(reductions, parts);
      if (finest) break;
    }
    return cases !== before;
  };

  const forEachCase = (make: (rank: number) => Reduction[]): Reduction[] => [...cases.keys()].flatMap(make);
  for (let changed = true; changed; ) {
    await reduce([WHOLE_CASES], 2);
    const lines = forEachCase((rank) => [
      linesOf(problem, rank, (rows) => rows),
      linesOf(problem, rank, transposed),
    ]);
    const symbols = forEachCase((rank) => problem.plainer.map((change) => symbolsOf(problem, rank, change)));
    changed = (await reduce(lines, 2)) || (await reduce(symbols, 1));
  }
}

const WHOLE_CASES: Reduction = {
  count: (cases) => cases.length,
  without: (cases, start, end) => [cases.toSpliced(start, end - start)].filter((left) => left.length > 0),
};

/** The rows of one case as `turn` shows it, which is its own inverse. */
function linesOf(problem: Problem, rank: number, turn: (rows: Rows) => Rows): Reduction {
  return {
    count: (cases) => turn(cases[rank]).length,
    without(cases, start, end) {
      const left = turn(cases[rank]).toSpliced(start, end - start);
      if (left.length < problem.shortestSide) return [];
      return problem.mend(turn(left)).map((rows) => cases.with(rank, rows));
    },
  };
}

/** The cells of one case that hold `from`, which give way to `to`. */
function symbolsOf(problem: Problem, rank: number, [from, to]: readonly [string, string]): Reduction {
  return {
    count: (cases) => pointsOf(cases[rank], from).length,
    without(cases, start, end) {
      const rows = cases[rank];
      let seen = -1;
      const changed = rowsOf(sizeOf(rows), ({ x, y }) => {
        if (rows[y][x] !== from) return rows[y][x];
        seen++;
        return seen >= start && seen < end ? to : from;
      });
      return problem.mend(changed).map((mended) => cases.with(rank, mended));
    },
  };
}
