import { InputError } from '../../base/checks.js';
import type { Output } from '../answer.js';
import { writeWhole } from '../files.js';

/** The options that name a CSV to write beside the answer. */
export const TABLES = ['table', 'coverage'] as const;

export function tableOutput(file: string, option: (typeof TABLES)[number]): Output {
  if (!/\.csv$/i.test(file)) throw new InputError(`${file}: for --${option}, the extension must be .csv`);
  return { extensions: ['.csv'], write: (name, answer) => writeWhole(name, answer[option] ?? []) };
}
