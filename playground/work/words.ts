import { InputError, type Setting, type Wording } from '../../src/base/checks.js';
import { formatNumber } from '../../src/draw/numbers.js';
import { count } from '../../src/formats/lines.js';
import type { Point } from '../../src/grid/types.js';
import { OUTSIDE } from '../model/setup.js';

export const amount = (value: number): string => (value === Infinity ? '∞' : formatNumber(value, 6));
export const position = ({ x, y }: Point): string => `${x},${y}`;
export const doors = (opened: number): string => (opened === 0 ? 'no doors' : count(opened, 'door'));
export const nameOf = (label: string): string => (label === OUTSIDE ? 'the outside' : label);

export const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

const LIST = new Intl.ListFormat('en-GB');

export const listOf = (items: readonly string[]): string => LIST.format(items);

/** `A, B and the outside`, or `12 places`. */
export function namesOf(labels: readonly string[]): string {
  if (labels.length > 5) return `all ${labels.length} places`;
  return listOf(labels.map(nameOf));
}

/** A cost as a count of doors, where that is all it is. */
export function price(cost: number, opened: number): string {
  if (cost !== opened) return `Cost ${amount(cost)}`;
  return cost === 0 ? 'No doors to open' : `${count(cost, 'door')} to open`;
}

/** What the page calls the library's options. */
const CONTROLS: Record<string, string> = {
  legend: 'the legend',
  solidLayers: 'the "Solid layers" box',
  solidProperties: 'the "Solid properties" box',
};

/** The message of any error in parts, which a worker can post. */
export function wordingOf(error: unknown): Wording {
  return error instanceof InputError ? error.wording : [(error as Error).message];
}

/** An error as a sentence, with its options as the page calls them. */
export function sentenceOf(error: unknown): string {
  const plain = wordingOf(error)
    .map((part) => (typeof part === 'string' ? part : onPage(part)))
    .join('');
  return `${capital(plain)}${/[.?]$/.test(plain) ? '' : '.'}`;
}

/** A legend is typed as JSON. */
function onPage({ option, value }: Setting): string {
  const control = CONTROLS[option] ?? option;
  if (value === undefined) return control;
  if (typeof value !== 'object') return `${control} ${value}`;
  const entries = Object.entries(value).map((entry) => entry.map((side) => JSON.stringify(side)).join(': '));
  return `${control} { ${entries.join(', ')} }`;
}
