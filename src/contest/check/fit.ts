import { smallCase } from './inputs.js';
import { answersTo, type Model } from './problem.js';
import type { Random } from './random.js';
import type { Rows } from './rows.js';
import type { Tester, Trial } from './tester.js';

/** On how many more cases a model must foretell the program's very answer: wrong answers, and right ones. */
const WRONG_ANSWERS = 8;
const RIGHT_ANSWERS = 4;

/** On how many cases it must do so where the model of another mistake would not. */
const AGAINST_EACH_RIVAL = 2;

/** How many cases are looked through for those. */
const MOST_CANDIDATES = 4000;

/** A kind of case that a model has yet to be tried on. */
interface Need {
  left: number;
  isMetBy(rows: Rows, foretold: number): boolean;
}

/** The mistakes of a model that answers as the program does, on its failure and on cases that tell models apart. */
export async function fittingMistakes(
  tester: Tester,
  failure: Trial,
  random: Random,
): Promise<readonly string[]> {
  const trials = [failure];
  for (const model of tester.problem.models) {
    if (!trials.every((trial) => foretells(model, trial))) continue;
    if (await holds(tester, model, trials, random)) return model.mistakes;
  }
  return [];
}

function foretells(model: Model, { cases, printed, verdict }: Trial): boolean {
  const answer = model.answer(cases[0]);
  if (answer === Infinity) return verdict !== 'right';
  return (verdict === 'right' || verdict === 'wrong') && printed.join(' ') === `${answer}`;
}

/** Tries the program on each kind of case that the model needs, and adds the runs to `trials`. */
async function holds(tester: Tester, model: Model, trials: Trial[], random: Random): Promise<boolean> {
  const { problem } = tester;
  const rightOn = (rows: Rows): number => answersTo(problem, [rows])[0];
  const rivals = problem.models.filter(({ mistakes }) => mistakes.join() !== model.mistakes.join());
  let needs: Need[] = [
    { left: WRONG_ANSWERS, isMetBy: (rows, foretold) => foretold !== rightOn(rows) },
    { left: RIGHT_ANSWERS, isMetBy: (rows, foretold) => foretold === rightOn(rows) && foretold > 0 },
    ...rivals.map(
      (rival): Need => ({
        left: AGAINST_EACH_RIVAL,
        isMetBy: (rows, foretold) => foretold !== rival.answer(rows),
      }),
    ),
  ];
  const seen = new Set<string>();
  for (let candidate = 0; candidate < MOST_CANDIDATES && needs.length > 0; candidate++) {
    const rows = smallCase(problem, random);
    const foretold = model.answer(rows);
    if (foretold === Infinity || seen.has(rows.join())) continue;
    seen.add(rows.join());
    // The first need leads, and the cases for it often meet the others.
    if (!needs[0].isMetBy(rows, foretold)) continue;
    const trial = await tester.try([rows]);
    trials.push(trial);
    if (!foretells(model, trial)) return false;
    for (const need of needs) if (need.isMetBy(rows, foretold)) need.left--;
    needs = needs.filter(({ left }) => left > 0);
  }
  return needs.length === 0;
}
