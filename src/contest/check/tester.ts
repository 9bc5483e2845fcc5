import { answersTo, inputOf, type Problem } from './problem.js';
import type { Rows } from './rows.js';

/** What a program did with one input. */
export interface Run {
  /** Why we ended it, if we did. */
  stopped?: 'time-out' | 'flood';
  /** Its exit code, or the signal that ended it. */
  status: number | string;
  output: string;
  errors: string;
  seconds: number;
}

/** The program under test. */
export interface Solution {
  /** `timeLimit` is in seconds. */
  run(input: string, timeLimit: number): Promise<Run>;
}

/** One run of the program, judged. */
export interface Trial {
  cases: readonly Rows[];
  right: number[];
  /** The words that it printed. */
  printed: string[];
  verdict: 'right' | 'wrong' | 'crash' | 'time-out' | 'flood';
  run: Run;
}

/** Puts a program to the test on a problem. */
export class Tester {
  constructor(
    readonly problem: Problem,
    readonly program: Solution,
    /** In seconds. */
    readonly timeLimit: number,
  ) {}

  /** `spelling` is the problem as the input is to spell it. */
  async try(cases: readonly Rows[], timeLimit = this.timeLimit, spelling = this.problem): Promise<Trial> {
    const right = answersTo(this.problem, cases);
    const run = await this.program.run(inputOf(spelling, cases), timeLimit);
    const printed = run.output.match(/\S+/g) ?? [];
    const answered = printed.join(' ') === right.join(' ') ? 'right' : 'wrong';
    return { cases, right, printed, run, verdict: run.stopped ?? (run.status === 0 ? answered : 'crash') };
  }
}

/** Whether the program printed one whole number for each case, and nothing else. */
export function isWellFormed({ printed, cases }: Trial): boolean {
  return printed.length === cases.length && printed.every((word) => /^-?\d+$/.test(word));
}
