import { inputOf, type Problem } from '../../contest/check/problem.js';
import type { Passed } from '../../contest/check/search.js';
import { isWellFormed, type Tester, type Trial } from '../../contest/check/tester.js';
import { SCENES } from '../../contest/scenes.js';
import { drawText } from '../../draw/terminal.js';
import { count } from '../../formats/lines.js';
import { printable, screen } from '../console.js';
import { MOST_OUTPUT } from './program.js';

/** Of a program's long text, this many lines are shown from each end, and this many characters of each. */
const LINES_AT_EACH_END = 6;
const LONGEST_LINE = 160;

/** The most cases that are drawn. */
const MOST_DRAWINGS = 3;

const HEADINGS = { wrong: 'Wrong answer', crash: 'Crash', 'time-out': 'Time-out', flood: 'Too much output' };

const SIGNALS: Record<string, string> = {
  SIGSEGV: 'often an index out of range, or recursion that is too deep',
  SIGABRT: 'often a failed assertion, an uncaught exception or an index out of range',
  SIGFPE: 'often a division by zero',
  SIGKILL: 'often for want of memory',
};

export function successLines({ inputs, cases, slowest }: Passed): string[] {
  const tried = count(inputs, 'input') + (cases > inputs ? `, with ${count(cases, 'case')} in all` : '');
  return [`No failure found in ${tried}. The slowest run took ${slowest.toFixed(2)} s.`];
}

/** The input, both answers and the right way. Whatever the program printed is made harmless. */
export function failureLines({ problem, timeLimit }: Tester, failure: Trial, onSample: boolean): string[] {
  const { cases, right, run, verdict } = failure;
  const lines = [
    headingOf(verdict as keyof typeof HEADINGS, onSample),
    '',
    inputOf(problem, cases),
    `right answer: ${right.join(' ')}`,
    ...ownAnswer(failure),
    ...ending(failure, timeLimit, onSample),
  ];
  if (run.errors.trim() !== '') lines.push('It wrote to standard error:', ...excerpt(run.errors));
  return onSample ? lines : [...lines, ...drawings(problem, failure)];
}

function headingOf(verdict: keyof typeof HEADINGS, onSample: boolean): string {
  if (!onSample) return `${HEADINGS[verdict]} on this input:`;
  return `${verdict === 'wrong' ? 'It fails' : `${HEADINGS[verdict]},`} even on a sample as plain as the statement's:`;
}

function ownAnswer(failure: Trial): string[] {
  const { printed, run } = failure;
  if (printed.length === 0) return ['your answer:  none'];
  if (isWellFormed(failure)) return [`your answer:  ${shortened(printed.join(' '))}`];
  const lines = excerpt(run.output);
  return lines.length === 1 ? [`your answer:${lines[0]}`] : ['your answer:', ...lines];
}

/** On a sample, the usual causes of a signal would only mislead. */
function ending(failure: Trial, timeLimit: number, onSample: boolean): string[] {
  const { status } = failure.run;
  switch (failure.verdict) {
    case 'time-out':
      return [`It was still running after ${timeLimit} s. --time-limit allows longer.`];
    case 'flood':
      return [`It was ended once it had printed over ${MOST_OUTPUT / 2 ** 20} MB.`];
    case 'crash':
      if (typeof status === 'number') return [`It exited with code ${status}, and a judge takes only 0.`];
      return [`It was ended by ${status}${status in SIGNALS && !onSample ? `: ${SIGNALS[status]}` : ''}.`];
    default:
      if (isWellFormed(failure)) return [];
      return ['A judge takes one whole number for each case, each on its own line, and no other text.'];
  }
}

function drawings(problem: Problem, { cases }: Trial): string[] {
  if (cases.length > MOST_DRAWINGS) return [];
  return [...SCENES[problem.contest](inputOf(problem, cases))].flatMap((scene, rank) => {
    const text = drawText(scene, screen());
    const title = cases.length > 1 ? `A right way for case ${rank + 1}:` : 'A right way:';
    return text === null ? [] : ['', title, text];
  });
}

function excerpt(text: string): string[] {
  const lines = text.trim().split(/\r?\n/);
  const hidden = lines.length - 2 * LINES_AT_EACH_END;
  if (hidden > 1) lines.splice(LINES_AT_EACH_END, hidden, `... ${hidden} more lines ...`);
  return lines.map((line) => `  ${printable(shortened(line).replaceAll('\t', '  '))}`);
}

function shortened(line: string): string {
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}...` : line;
}
