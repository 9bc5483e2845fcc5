import { ANSWERS, type Contest } from '../judge.js';
import type { Layout } from './layouts.js';
import type { Random } from './random.js';
import { type Rows, type Size, sizeOf } from './rows.js';

/** The longest side of a map, in both contests. */
export const LONGEST_SIDE = 100;

/** A way to get a problem wrong. */
export interface Model {
  /** What a program that answers like this has done. Models of one mistake have the same words. */
  mistakes: readonly string[];
  /** Infinity where it finds no way, and so may print anything. */
  answer(rows: Rows): number;
}

/** What the check knows of a contest. */
export interface Problem {
  contest: Contest;
  shortestSide: number;
  /** The most cases in one input. Where that is above 1, an input begins with their number. */
  mostCases: number;
  /** The order of the two numbers above a map. */
  sides: readonly (keyof Size)[];
  /** A case that keeps to the rules. `crowded` asks for as many doors or walls to pass as there can be. */
  make(size: Size, layout: Layout, random: Random, crowded: boolean): Rows;
  /** Puts back what a case must have, after lines were cut from it. It may still have no way through. */
  mend(cut: Rows): Rows[];
  /** Changes of a symbol that make a case plainer. No chain of them leads back. */
  plainer: readonly (readonly [from: string, to: string])[];
  models: readonly Model[];
  /** Cases with different answers, as plain as the statement's own samples. */
  samples: readonly Rows[];
}

/** The input that holds these cases. */
export function inputOf({ mostCases, sides }: Problem, cases: readonly Rows[]): string {
  const lines = cases.flatMap((rows) => [sides.map((side) => sizeOf(rows)[side]).join(' '), ...rows]);
  return `${(mostCases > 1 ? [cases.length, ...lines] : lines).join('\n')}\n`;
}

/** The right answers, as `judge` finds them. Infinity where there is no way through. */
export function answersTo(problem: Problem, cases: readonly Rows[]): number[] {
  return ANSWERS[problem.contest](inputOf(problem, cases));
}
