/** An option that a message names, with the value that is meant if there is one. */
export interface Setting {
  option: string;
  value?: string | number | boolean | object;
}

/** A message in parts, so that the command can name a flag where the library names an option. */
export type Wording = readonly (string | Setting)[];

/** A fault in what the caller gave us, as opposed to a fault of ours. */
export class InputError extends Error {
  override name = 'InputError';
  /** The first option that the message names: the one at fault, or the one that would mend it. */
  readonly option: string | undefined;
  /** The message, with each option that it names as a part of its own. */
  readonly wording: Wording;

  constructor(message: string | Wording, options?: ErrorOptions) {
    const wording = typeof message === 'string' ? [message] : message;
    super(wording.map(inCode).join(''), options);
    this.wording = wording;
    this.option = wording.find((part) => typeof part !== 'string')?.option;
  }
}

/** A part of a message as a program would spell it. */
function inCode(part: string | Setting): string {
  if (typeof part === 'string') return part;
  const { option, value } = part;
  if (value === undefined) return `\`${option}\``;
  if (typeof value !== 'object') return `\`${option}: ${show(value)}\``;
  const entries = Object.entries(value).map(([key, entry]) => `${show(key)}: ${show(entry)}`);
  return `\`${option}: { ${entries.join(', ')} }\``;
}

/** The most cells a grid may have: 16,384 x 16,384. */
export const MAX_CELLS: number = 2 ** 28;

/** A value as an error message shows it. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Refuses a size that no grid can have. Readers call it on a header, before they allocate. */
export function checkSize(width: number, height: number): void {
  checkWhole('width', width, 1);
  checkWhole('height', height, 1);
  if (width * height > MAX_CELLS) {
    throw new InputError(`${width} x ${height} is past the limit of ${MAX_CELLS} cells (16384 x 16384)`);
  }
}

/** Returns `value` if it is a whole number of `least` or more, and otherwise throws an error that calls it `name`. */
export function checkWhole(name: string, value: number, least: number): number {
  if (Number.isInteger(value) && value >= least) return value;
  throw new InputError(`${name} must be a whole number, ${least} or more, got ${show(value)}`);
}

/** Whether `value` can be a cost: a number from 0 to `Infinity`. */
export function isCost(value: unknown): value is number {
  return typeof value === 'number' && value >= 0;
}

/** Returns `value` if it can be a cost, and otherwise throws an error that calls it `name`. */
export function checkCost(name: string, value: unknown): number {
  if (!isCost(value)) throw new InputError(`${name} must be 0 or more, got ${show(value)}`);
  // Adding 0 turns -0 into 0.
  return value + 0;
}

/** Returns `value` if it is one of `choices`, and otherwise throws an error that lists them. */
export function checkChoice<T>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  const shown = choices.map(show);
  throw new InputError(
    `${name} must be ${shown.slice(0, -1).join(', ')} or ${shown.at(-1)}, got ${show(value)}`,
  );
}
