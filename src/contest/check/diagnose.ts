// Each finding here is put to the test by more runs of the program. A likeness on one input is not enough.
import { count } from '../../formats/lines.js';
import { fittingMistakes } from './fit.js';
import { caseOf } from './inputs.js';
import type { Random } from './random.js';
import { type Rows, type Size, sizeOf } from './rows.js';
import type { Tester, Trial } from './tester.js';

/** Wide and tall by turns. */
const OBLONGS: Size[] = [3, 4, 5, 6, 7].flatMap((side) => [
  { width: side + 3, height: side },
  { width: side, height: side + 2 },
]);

/** An input that needs more cases than this to fail has more likely outgrown a table. */
const MOST_TRIED_ALONE = 4;

const USUAL = 'This fits a usual mistake:';

/** What can be said with confidence of why a program fails, as sentences. */
export async function diagnose(tester: Tester, failure: Trial, random: Random): Promise<string[]> {
  const { verdict, cases } = failure;
  const ended = verdict === 'wrong' || verdict === 'crash';
  if (ended && (await isFitful(tester, cases))) {
    return ['It got the same input right on another run. Look for memory that is read before it is set.'];
  }
  if (ended && cases.length === 1) {
    const mistakes = await fittingMistakes(tester, failure, random);
    if (mistakes.length > 0) return mistakes.map((mistake) => `${USUAL} ${mistake}`);
  }
  const isOblong = cases.map(sizeOf).some(({ width, height }) => width !== height);
  const oblongs = OBLONGS.map((size) => caseOf(tester.problem, size, random));
  // This comes before left-over state, since to read too few rows spoils the next case too.
  if (isOblong && (await hasSwappedSides(tester, cases, oblongs))) {
    const [first, second] = tester.problem.sides;
    return [
      `${USUAL} width and height are swapped. It is right once the two numbers change places, ` +
        `but the input gives the ${first} first and then the ${second}.`,
    ];
  }
  if (!ended) return [];
  if (cases.length > 1) return leftOver(tester, failure);
  return isOblong ? squaresOnly(tester, oblongs, random) : [];
}

/** Whether the program gets right, in two more runs, what it failed on. */
async function isFitful(tester: Tester, cases: readonly Rows[]): Promise<boolean> {
  const again = [await tester.try(cases), await tester.try(cases)];
  return again.some(({ verdict }) => verdict === 'right');
}

async function hasSwappedSides(tester: Tester, cases: readonly Rows[], oblongs: Rows[]): Promise<boolean> {
  const swapped = { ...tester.problem, sides: tester.problem.sides.toReversed() };
  return (
    (await passesEach(tester, oblongs, swapped)) &&
    (await tester.try(cases, tester.timeLimit, swapped)).verdict === 'right' &&
    !(await passesEach(tester, oblongs))
  );
}

/** Where cases fail only together. */
async function leftOver(tester: Tester, { cases, verdict, printed, right }: Trial): Promise<string[]> {
  if (cases.length > MOST_TRIED_ALONE || !(await passesEach(tester, cases))) return [];
  const alone = 'It gets each of these cases right when that is the only one.';
  // With the first answer wrong or others missing, the fault may be in how it reads or prints several.
  const began = printed[0] === `${right[0]}`;
  if (began && (verdict === 'crash' || printed.length === cases.length)) {
    const advice = 'Reset every table, queue and list, and read each case to its end.';
    return [`${USUAL} state is left from the last case. ${alone} ${advice}`];
  }
  return [`${alone} Look at how it reads and prints several, and at what it keeps between them.`];
}

/** No one model covers the places where a program can mix up its sides, so this only says what was seen. */
async function squaresOnly(tester: Tester, oblongs: Rows[], random: Random): Promise<string[]> {
  const sides = [...OBLONGS, ...OBLONGS].map(({ width }) => width);
  const squares = sides.map((side) => caseOf(tester.problem, { width: side, height: side }, random));
  if (!(await passesEach(tester, squares))) return [];
  let failed = 0;
  for (const rows of oblongs) {
    const { verdict } = await tester.try([rows]);
    if (verdict === 'time-out') return [];
    if (verdict !== 'right') failed++;
  }
  if (failed < oblongs.length / 2) return [];
  return [
    `It got all of ${count(squares.length, 'square map')} right, and failed on ${failed} of ${oblongs.length} ` +
      'oblong ones. Look at each place where it uses the width or the height.',
  ];
}

/** Whether the program is right on each case as an input of its own. */
async function passesEach(
  tester: Tester,
  cases: readonly Rows[],
  spelling = tester.problem,
): Promise<boolean> {
  for (const rows of cases) {
    if ((await tester.try([rows], tester.timeLimit, spelling)).verdict !== 'right') return false;
  }
  return true;
}
