import { Argument, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../base/checks.js';
import type { Legend } from '../formats/text/legend.js';
import { amountIn, readLegend } from '../formats/text/notation.js';
import { ENGINES } from '../search/plan.js';
import { CONTESTS } from './contests.js';

/** A number from 0 up, or `inf`. */
export function amount(text: string): number {
  const value = amountIn(text);
  if (value !== undefined) return value;
  throw new InvalidArgumentError('It must be a number, 0 or more.');
}

/** Any number, or `inf` with or without a sign. */
export function signed(text: string): number {
  const value = Number(text.replace(/inf(inity)?$/i, 'Infinity'));
  if (text.trim() === '' || Number.isNaN(value)) throw new InvalidArgumentError('It must be a number.');
  return value;
}

export function pixels(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 64 && Number(text) <= 8192) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 64 to 8192.');
}

/** For an option that may be given more than once. */
export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** Reads `#=solid,+=1,~=friction:5`. */
export function legend(text: string, earlier: Legend = {}): Legend {
  try {
    return { ...earlier, ...Object.fromEntries(readLegend(text)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InvalidArgumentError(`${error.message[0].toUpperCase()}${error.message.slice(1)}.`);
  }
}

/** The options and arguments that more than one command takes, so that each means the same everywhere. */
export const shared = {
  contest: (): Argument => new Argument('<contest>', 'the problem').choices(Object.keys(CONTESTS)),
  from: (): Option =>
    new Option('--from <place>', 'where to start; given again, any of them')
      .argParser(collect)
      .makeOptionMandatory(),
  to: (): Option =>
    new Option('--to <place>', 'where to end; given again, any of them')
      .argParser(collect)
      .makeOptionMandatory(),
  maxCost: (): Option => new Option('--max-cost <cost>', 'what costs more is unreachable').argParser(amount),
  size: (): Option =>
    new Option('--size <cells>', 'the side of a square unit; a place is its top left').argParser(amount),
  engine: (): Option => new Option('--engine <name>', 'the search; auto picks the fastest').choices(ENGINES),
  method: (): Option =>
    new Option('--method <name>', 'how to join three places').choices(['meet', 'three-fields']),
  straighten: (): Option => new Option('--straighten', 'straight lines in GeoJSON and pictures'),
  json: (): Option => new Option('--json', 'print the result as JSON, and nothing else'),
};
