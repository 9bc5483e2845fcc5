import type { Option } from 'commander';
import { InputError } from '../base/checks.js';
import { hyphenated } from '../base/options.js';
import type { Question } from '../formats/text/question.js';
import { tell } from './console.js';
import { flagOf } from './flags.js';

/** A command, as far as a map's own question goes. */
export interface Asker {
  name: string;
  options: readonly Option[];
  /** The places that it cannot do without. */
  needs: readonly Option[];
}

/** Throws unless each place that the command needs is among `values`. */
export function checkPlacesGiven({ needs }: Asker, values: object, question?: Question): void {
  const missing = needs.find((option) => !(option.attributeName() in values));
  if (missing === undefined) return;
  const hint = question ? `, and the map's own question, ${question.kind}, has no "${missing.name()}"` : '';
  throw new InputError(`required option '${missing.flags}' not specified${hint}`);
}

/**
 * The options `given`, with a map's own question for what they leave out. A command that asks another kind of
 * question takes only the places that it needs. It tells of each setting that does not hold.
 */
export function withQuestion<Options extends object>(
  command: Asker,
  given: Options,
  question: Question | undefined,
): Options {
  const { kind, ...said } = question ?? {};
  const values: Record<string, unknown> = { ...(given as object) };
  const offered = kind === command.name ? command.options : command.needs;
  for (const [name, value] of Object.entries(said)) {
    const option = offered.find((option) => option.attributeName() === name);
    if (Array.isArray(value)) {
      if (option) values[name] ??= value;
      continue;
    }
    const setting = `the header's ${hyphenated(name)}`;
    if (option === undefined) tell(`${command.name} does not use ${setting}, which is for its ${kind}`);
    else if (!(name in values)) values[name] = option.parseArg?.(String(value), undefined) ?? value;
    else if (values[name] !== value) tell(`${flagOf(name)} replaces ${setting}`);
  }
  checkPlacesGiven(command, values, question);
  return values as Options;
}
