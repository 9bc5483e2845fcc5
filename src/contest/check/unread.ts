// A program that never sees its input fails for a reason that no input, however small, would explain.
import type { Tester, Trial } from './tester.js';

export const UNREAD: string =
  'Nothing shows that it reads its input. It must read standard input and print to standard output. ' +
  'Many solutions open input.txt instead unless ONLINE_JUDGE is defined, as it is at the judge. ' +
  'If yours does, compile it with -DONLINE_JUDGE.';

/** The program's failure on a sample, if what it does has nothing to do with its input. */
export async function failureToRead(tester: Tester): Promise<Trial | undefined> {
  const { samples } = tester.problem;
  const trials: Trial[] = [];
  for (const rows of samples) trials.push(await tester.try([rows]));
  const failures = trials.filter(({ verdict }) => verdict !== 'right');
  // It may be right on one sample by chance, as when an old input.txt has the same answer.
  if (new Set(trials.map(behaviourOf)).size === 1) return failures[0];
  if (failures.length < trials.length) return undefined;
  // Variables that were never read hold other values at each run.
  const again = await tester.try([samples[0]]);
  return again.verdict !== 'right' && behaviourOf(again) !== behaviourOf(trials[0]) ? failures[0] : undefined;
}

function behaviourOf({ run, printed }: Trial): string {
  return run.stopped ?? `${run.status} ${printed.join(' ')}`;
}
