import { type Layout, maze, noise, open, serpent } from './layouts.js';
import { LONGEST_SIDE, type Problem } from './problem.js';
import type { Random } from './random.js';
import type { Rows, Size } from './rows.js';

/** The most cells of a case that a person can follow by eye. */
export const FEW_CELLS = 50;

/** How many cases an input of the largest maps has, where it may have several. A script must still be in time. */
const LARGEST_CASES = 4;

/**
 * Inputs without end, each as its cases. They come in rounds of 50 that go from tiny to the largest, so that
 * a fault of any size shows early.
 */
export function* inputsFor(problem: Problem, random: Random): Generator<Rows[]> {
  const { shortestSide: least, mostCases } = problem;
  const several = (count: number, make: () => Rows): Rows[] =>
    Array.from({ length: Math.min(count, mostCases) }, make);
  const upTo = (most: number): Size => ({
    width: random.between(least, most),
    height: random.between(least, most),
  });
  const strips = (length: number): Size[] => [
    { width: length, height: least },
    { width: least, height: length },
  ];
  const largest = { width: LONGEST_SIDE, height: LONGEST_SIDE };

  yield [caseOf(problem, { width: least, height: least }, random)];
  for (;;) {
    for (const side of [3, 3, 4, 5]) yield [caseOf(problem, upTo(side), random)];
    for (const size of strips(random.between(3, 6))) yield [problem.make(size, open, random, true)];
    for (let rank = 0; rank < 28; rank++) {
      const count = [1, 2, 5, mostCases][rank % 4];
      yield several(count, () => smallCase(problem, random));
    }
    for (const side of [12, 12, 12, 20, 20, 20, 40, LONGEST_SIDE]) {
      yield several(side > 20 ? 3 : 20, () => caseOf(problem, upTo(side), random));
    }
    for (const size of strips(LONGEST_SIDE))
      yield several(LARGEST_CASES, () => caseOf(problem, size, random));
    yield [problem.make(largest, open, random, false)];
    yield [problem.make(largest, open, random, true)];
    yield [problem.make(largest, serpent, random, true)];
    for (const layout of [serpent, maze, noise]) {
      yield several(LARGEST_CASES, () => problem.make(largest, layout, random, false));
    }
  }
}

/** A case of at most `FEW_CELLS`, and mostly with room for a detour. */
export function smallCase(problem: Problem, random: Random): Rows {
  const short = random.chance(0.15) ? random.between(problem.shortestSide, 2) : random.between(3, 7);
  const long = random.between(short, Math.min(10, Math.floor(FEW_CELLS / short)));
  const size = random.chance(0.5) ? { width: short, height: long } : { width: long, height: short };
  return caseOf(problem, size, random);
}

export function caseOf(problem: Problem, size: Size, random: Random): Rows {
  const layouts: Layout[] = [noise, noise, noise, noise, maze, maze, maze, serpent, open];
  const layout = random.pick(layouts);
  return problem.make(size, layout, random, layout === open && random.chance(0.5));
}
