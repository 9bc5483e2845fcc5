import { EXIT, printable, printLines } from '../console.js';
import type { Contest } from '../contests.js';
import { checkWritable, protect, writeWhole } from '../files.js';
import { withProgress } from '../progress.js';
import { ALGOSPOT } from './algospot.js';
import { diagnose } from './diagnose.js';
import { JAILBREAK } from './jailbreak.js';
import { inputOf, type Problem } from './problem.js';
import { Program } from './program.js';
import { Random } from './random.js';
import { failureLines, successLines } from './report.js';
import { type Passed, search, smallest } from './search.js';
import { Tester, type Trial } from './tester.js';

export interface Options {
  out?: string;
  /** In seconds. */
  timeLimit: number;
  inputs: number;
  seed: number;
}

/** How a program did. */
export interface Findings {
  passed: Passed;
  /** On the smallest input that was found. */
  failure?: Trial;
  diagnosis: string[];
}

export const PROBLEMS: Record<Contest, Problem> = { algospot: ALGOSPOT, jailbreak: JAILBREAK };

/** Answers the command. */
export async function check(contest: Contest, command: string[], options: Options): Promise<void> {
  const { out } = options;
  for (const word of command) protect(word);
  if (out !== undefined) await checkWritable(out);
  const program = new Program(command);
  const tester = new Tester(PROBLEMS[contest], program, options.timeLimit);
  const { passed, failure, diagnosis } = await examine(tester, options).finally(() => program.close());
  if (failure === undefined) return printLines(successLines(passed));

  process.exitCode = EXIT.mismatch;
  if (out !== undefined) await writeWhole(out, inputOf(tester.problem, failure.cases));
  await printLines([
    ...failureLines(tester, failure),
    ...diagnosis.flatMap((sentence) => ['', sentence]),
    ...(out === undefined ? [] : ['', printable(`wrote ${out}`)]),
  ]);
}

/** Looks for an input that a program fails on, shrinks it, and tries to say why. */
export function examine(
  tester: Tester,
  { inputs, seed }: Pick<Options, 'inputs' | 'seed'>,
): Promise<Findings> {
  const random = new Random(seed);
  return withProgress(async (report) => {
    const { passed, failure: first } = await search(tester, inputs, random, report);
    if (first === undefined) return { passed, diagnosis: [] };
    const failure = await smallest(tester, first, passed, random, report);
    report(1, 'it fails; looking for the cause');
    return { passed, failure, diagnosis: await diagnose(tester, failure, random) };
  });
}
