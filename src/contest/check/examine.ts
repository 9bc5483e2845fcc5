import type { Contest } from '../judge.js';
import { ALGOSPOT } from './algospot.js';
import { diagnose } from './diagnose.js';
import { JAILBREAK } from './jailbreak.js';
import type { Problem } from './problem.js';
import { Random } from './random.js';
import { type Passed, type Report, search, smallest } from './search.js';
import type { Tester, Trial } from './tester.js';
import { failureToRead, UNREAD } from './unread.js';

/** How a program did. */
export interface Findings {
  passed: Passed;
  /** On the smallest input that was found. */
  failure?: Trial;
  /** Whether that is a plain sample, which it seems not to read. */
  onSample?: boolean;
  diagnosis: string[];
}

export const PROBLEMS: Record<Contest, Problem> = { algospot: ALGOSPOT, jailbreak: JAILBREAK };

/** Tries a program on so many `inputs`, shrinks the first that it fails on, and tries to say why. */
export async function examine(
  tester: Tester,
  { inputs, seed }: { inputs: number; seed: number },
  report: Report = () => {},
): Promise<Findings> {
  const random = new Random(seed);
  const { passed, failure: first } = await search(tester, inputs, random, report);
  if (first === undefined) return { passed, diagnosis: [] };
  const unread = await failureToRead(tester);
  if (unread !== undefined) return { passed, failure: unread, onSample: true, diagnosis: [UNREAD] };
  const failure = await smallest(tester, first, passed, random, report);
  report(1, 'it fails; looking for the cause');
  return { passed, failure, diagnosis: await diagnose(tester, failure, random) };
}
