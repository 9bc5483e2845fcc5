import { InvalidArgumentError, Option } from 'commander';
import { quote } from '../formats/lines.js';
import type { Legend } from '../formats/text/legend.js';
import type { Cell } from '../grid/types.js';
import { ENGINES } from '../search/plan.js';

/** A number from 0 up, or `inf`. */
export function amount(text: string): number {
  if (/^inf(inity)?$/i.test(text)) return Infinity;
  if (/^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)) return Number(text);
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

/** Reads `#=solid,+=1,~=friction:5`. A symbol may itself be a comma, an equals sign or a space. */
export function legend(text: string, earlier: Legend = {}): Legend {
  const entries = Object.entries(earlier);
  const entry = /( *[^ ]|[^,=]+)=([^,]*),?/uy;
  while (entry.lastIndex < text.length) {
    const rest = text.slice(entry.lastIndex);
    const match = entry.exec(text);
    if (match === null) throw new InvalidArgumentError(`Expected SYMBOL=MEANING at ${quote(rest)}.`);
    entries.push([match[1].trim() || ' ', meaningOf(match[2].trim())]);
  }
  return Object.fromEntries(entries);
}

function meaningOf(text: string): Legend[string] {
  if (text === 'solid' || text === 'marker') return text;
  if (text === 'floor') return 0;
  const cell: Cell = {};
  for (const part of text.split(/\+(?=[tf])/)) {
    const match = /^(?:(toll|friction):)?([\d.][\d.e+-]*|inf|infinity)$/.exec(part);
    if (match === null || Number.isNaN(Number(match[2].replace(/^inf.*/, '0')))) {
      const meanings = 'a toll of 0 or more, floor, solid, marker, friction:N or toll:N+friction:N';
      throw new InvalidArgumentError(`A symbol may be ${meanings}, not ${quote(text)}.`);
    }
    cell[match[1] === 'friction' ? 'friction' : 'toll'] = amount(match[2]);
  }
  return cell;
}

/** The options that more than one command takes, so that each means the same everywhere. */
export const shared = {
  from: (): Option =>
    new Option('--from <place>', 'where to start; given again, any of them')
      .argParser(collect)
      .makeOptionMandatory(),
  to: (): Option =>
    new Option('--to <place>', 'where to end; given again, any of them')
      .argParser(collect)
      .makeOptionMandatory(),
  maxCost: (): Option => new Option('--max-cost <cost>', 'what costs more is unreachable').argParser(amount),
  engine: (): Option => new Option('--engine <name>', 'the search; auto picks the fastest').choices(ENGINES),
  method: (): Option =>
    new Option('--method <name>', 'how to join three places').choices(['meet', 'three-fields']),
  straighten: (): Option => new Option('--straighten', 'straight lines in GeoJSON and pictures'),
  json: (): Option => new Option('--json', 'print the result as JSON, and nothing else'),
};
