import { isDeepStrictEqual } from 'node:util';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../base/checks.js';
import { ANSWERS } from '../contest/judge.js';
import { quote } from '../formats/lines.js';
import type { Legend } from '../formats/text/legend.js';
import { amountIn, readLegend } from '../formats/text/notation.js';
import { ENGINES } from '../search/engines/choose.js';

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

const MOST_THREADS = 256;

function threads(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_THREADS) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_THREADS}.`);
}

/** A kilobyte is 1024 bytes, as it is to Slurm, Docker and GRASS. */
function bytes(text: string): number {
  const [, number, prefix] = /^(\d+\.?\d*|\.\d+) ?([kmgt])i?b?$/i.exec(text) ?? [];
  if (Number(number) > 0) return Number(number) * 1024 ** (1 + 'kmgt'.indexOf(prefix.toLowerCase()));
  throw new InvalidArgumentError('It must be a size with its unit, such as 500MB or 2GB.');
}

/** The parsers that add a value to the earlier ones. Only an option with one of these may be given again. */
const GATHERERS = new WeakSet<object>([legend]);

/** The parser of an option that may be given more than once. It lists the values, each read by `parse`. */
export function collecting<T>(parse: (text: string) => T): (text: string, earlier?: T[]) => T[] {
  const gather = (text: string, earlier: T[] = []): T[] => [...earlier, parse(text)];
  GATHERERS.add(gather);
  return gather;
}

/** For an option of plain text that may be given more than once. */
export const collect: (text: string, earlier?: string[]) => string[] = collecting((text) => text);

/** Makes it an error to give again an option that takes one value. Commander would keep only the last. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    const takesValue = option.required || option.optional;
    if (!takesValue || option.variadic || (option.parseArg && GATHERERS.has(option.parseArg))) continue;
    const given: string[] = [];
    command.on(`option:${option.name()}`, (text: string) => {
      given.push(text);
      if (given.length > 1) {
        throw new InputError(`${option.long} takes one value, and was given twice: ${given.join(' and ')}`);
      }
    });
  }
}

/** Reads `#=solid,+=1,~=friction:5`, and adds it to an earlier legend. */
export function legend(text: string, earlier: Legend = {}): Legend {
  try {
    const meanings = new Map(Object.entries(earlier));
    for (const [symbol, meaning] of readLegend(text)) {
      if (!isDeepStrictEqual(meanings.get(symbol) ?? meaning, meaning))
        throw new InputError(`the symbol ${quote(symbol)} is given two meanings`);
      meanings.set(symbol, meaning);
    }
    return Object.fromEntries(meanings);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InvalidArgumentError(`${error.message[0].toUpperCase()}${error.message.slice(1)}.`);
  }
}

/** The options and arguments that more than one command takes, so that each means the same everywhere. */
export const shared = {
  contest: (): Argument => new Argument('<contest>', 'the problem').choices(Object.keys(ANSWERS)),
  from: (): Option =>
    new Option('--from <place>', 'where to start: any of the places; may be repeated')
      .argParser(collect)
      .makeOptionMandatory(),
  to: (): Option =>
    new Option('--to <place>', 'where to end: any of the places; may be repeated')
      .argParser(collect)
      .makeOptionMandatory(),
  maxCost: (): Option =>
    new Option('--max-cost <cost>', 'treat what costs more as unreachable').argParser(amount),
  size: (): Option =>
    new Option(
      '--size <cells>',
      'the side of a square unit that moves; a place is its top left, or on a raster its centre',
    ).argParser(amount),
  engine: (): Option =>
    new Option('--engine <name>', 'the search algorithm; auto picks the fastest').choices(ENGINES),
  method: (): Option =>
    new Option('--method <name>', 'how to join three places').choices(['meet', 'three-fields']),
  straighten: (): Option => new Option('--straighten', 'straighten the lines in GeoJSON and pictures'),
  threads: (): Option =>
    new Option(
      '--threads <count>',
      'the most threads that search (default: one for each core, if the job is large)',
    ).argParser(threads),
  memory: (): Option =>
    new Option(
      '--memory <size>',
      'how much to use, such as 2GB; a raster that needs more goes through scratch files (default: half of all there is)',
    ).argParser(bytes),
  json: (): Option => new Option('--json', 'print the result as JSON, and nothing else'),
};
