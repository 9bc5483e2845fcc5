import { examine, PROBLEMS } from '../../contest/check/examine.js';
import { inputOf } from '../../contest/check/problem.js';
import { Tester } from '../../contest/check/tester.js';
import type { Contest } from '../../contest/judge.js';
import { EXIT, printable, printLines } from '../console.js';
import { checkWritable, protect, writeWhole } from '../files.js';
import { withProgress } from '../progress.js';
import { Program } from './program.js';
import { failureLines, successLines } from './report.js';

export interface Options {
  out?: string;
  /** In seconds. */
  timeLimit: number;
  inputs: number;
  seed: number;
}

/** Answers the command. */
export async function check(contest: Contest, command: string[], options: Options): Promise<void> {
  const { out } = options;
  for (const word of command) protect(word);
  if (out !== undefined) await checkWritable(out);
  const program = new Program(command);
  const tester = new Tester(PROBLEMS[contest], program, options.timeLimit);
  const {
    passed,
    failure,
    onSample = false,
    diagnosis,
  } = await withProgress((report) => examine(tester, options, report)).finally(() => program.close());
  if (failure === undefined) return printLines(successLines(passed));

  process.exitCode = EXIT.mismatch;
  if (out !== undefined) await writeWhole(out, inputOf(tester.problem, failure.cases));
  await printLines([
    ...failureLines(tester, failure, onSample),
    ...diagnosis.flatMap((sentence) => ['', sentence]),
    ...(out === undefined ? [] : ['', printable(`wrote ${out}`)]),
  ]);
}
