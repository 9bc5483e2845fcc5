import { count } from '../../formats/lines.js';
import { FEW_CELLS, inputsFor, smallCase } from './inputs.js';
import type { Random } from './random.js';
import { cellsIn, type Rows } from './rows.js';
import { shrink } from './shrink.js';
import type { Tester, Trial } from './tester.js';

/** How many seconds shrinking may take. */
const SHRINKING = 8;

/** How many fresh small inputs are tried where a failure will not shrink to a few cells. */
const FRESH_INPUTS = 60;

/** Told how much of a stage is done, from 0 to 1, and a few words on it. */
export type Report = (share: number, status: string) => void;

/** What a program got right before it failed, or in all. */
export interface Passed {
  inputs: number;
  cases: number;
  /** The seconds of its slowest run, and of its quickest. */
  slowest: number;
  quickest: number;
}

/** Tries so many inputs, and stops at the first that the program fails on. */
export async function search(
  tester: Tester,
  inputs: number,
  random: Random,
  report: Report,
): Promise<{ passed: Passed; failure?: Trial }> {
  const passed = { inputs: 0, cases: 0, slowest: 0, quickest: Infinity };
  for (const cases of inputsFor(tester.problem, random)) {
    report(passed.inputs / inputs, `input ${passed.inputs + 1} of ${inputs}`);
    let trial = await tester.try(cases);
    // A cold start or a busy machine is not the program's fault.
    if (trial.verdict === 'time-out') trial = await tester.try(cases);
    if (trial.verdict !== 'right') return { passed, failure: trial };
    passed.inputs++;
    passed.cases += cases.length;
    passed.slowest = Math.max(passed.slowest, trial.run.seconds);
    passed.quickest = Math.min(passed.quickest, trial.run.seconds);
    if (passed.inputs === inputs) break;
  }
  return { passed };
}

/** The smallest input found in the time on which the program fails in the same way as in `first`. */
export async function smallest(
  tester: Tester,
  first: Trial,
  passed: Passed,
  random: Random,
  report: Report,
): Promise<Trial> {
  const { problem } = tester;
  const timedOut = first.verdict === 'time-out';
  // To wait out the whole limit at each step would leave time for very few.
  const timeLimit = timedOut ? Math.min(tester.timeLimit, 0.1 + 3 * passed.quickest) : tester.timeLimit;
  const failures = [first];
  const last = (): Trial => failures[failures.length - 1];
  const start = performance.now();
  const share = (): number => (performance.now() - start) / 1000 / (timedOut ? SHRINKING / 2 : SHRINKING);
  const fails = async (cases: readonly Rows[]): Promise<boolean> => {
    report(share(), `it fails; shrinking the input, now ${count(cellsIn(last().cases), 'cell')}`);
    const trial = await tester.try(cases, timeLimit);
    if (trial.verdict === first.verdict) failures.push(trial);
    return trial.verdict === first.verdict;
  };

  const isSmall = (): boolean => cellsIn(last().cases) <= FEW_CELLS;
  await shrink(problem, first.cases, fails, () => share() < (isSmall() ? 1 : 0.6));
  if (!isSmall()) {
    // A large input may be stuck where a small one would fail too.
    for (let fresh = 0; fresh < FRESH_INPUTS && share() < 0.8 && !isSmall(); fresh++) {
      await fails([smallCase(problem, random)]);
    }
    await shrink(problem, last().cases, fails, () => share() < 1);
  }
  return timedOut && timeLimit < tester.timeLimit ? confirmed(tester, failures) : last();
}

/** Of ever smaller inputs that ran out of a short time, one that runs out of the whole, as the first did. */
async function confirmed(tester: Tester, failures: readonly Trial[]): Promise<Trial> {
  for (const rank of new Set([failures.length - 1, (failures.length - 1) >> 1])) {
    const trial = rank === 0 ? failures[0] : await tester.try(failures[rank].cases);
    if (trial.verdict === 'time-out') return trial;
  }
  return failures[0];
}
