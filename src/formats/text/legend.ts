import { checkCost, InputError, type Setting, show } from '../../base/checks.js';
import type { Cell } from '../../grid/types.js';
import { quote } from '../lines.js';

/**
 * What the symbols of a map stand for: a number is a toll, `'marker'` is floor whose position is
 * reported, and a `Cell` gives either layer or both.
 */
export type Legend = Record<string, number | 'solid' | 'marker' | Cell>;

/** What one symbol stands for. */
export interface Meaning extends Required<Cell> {
  /** The symbol itself, if it is a marker. */
  marker: string | undefined;
}

/** The symbols that are markers unless a legend says otherwise. */
export const MARKERS: readonly string[] = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ$@'];

/** The symbols of a text map. */
export function textLegend(): Legend {
  const legend: Legend = { '.': 0, '#': 1, '*': 'solid' };
  for (let digit = 0; digit <= 9; digit++) legend[digit] = digit;
  for (const marker of MARKERS) legend[marker] = 'marker';
  return legend;
}

/** Returns a caller's legend if it is an object. `Symbols` checks its entries. */
export function checkLegend(legend: Legend): Legend {
  if (typeof legend === 'object' && legend !== null) return legend;
  throw new InputError(`legend must be an object such as { '#': 'solid' }, got ${show(legend)}`);
}

/** A format's own legend with a caller's changes, checked and laid out for quick look-up. */
export class Symbols {
  readonly #words = new Map<string, Meaning>();
  readonly #ascii: (Meaning | undefined)[] = new Array(128).fill(undefined);

  constructor(
    defaults: Legend,
    readonly changes: Legend,
    readonly friction: number,
  ) {
    checkCost('friction', friction);
    checkLegend(changes);
    for (const [symbol, entry] of Object.entries({ ...defaults, ...changes })) {
      const meaning = meaningOf(symbol, entry, friction);
      this.#words.set(symbol, meaning);
      if (symbol.length === 1 && symbol < '\x80') this.#ascii[symbol.charCodeAt(0)] = meaning;
    }
  }

  /** Whether the caller's legend names `symbol`. */
  isNamed(symbol: string): boolean {
    return Object.hasOwn(this.changes, symbol);
  }

  get(symbol: string): Meaning | undefined {
    return this.#words.get(symbol);
  }

  /** `get(text.slice(start, end))`, without making a string for an ASCII character. */
  at(text: string, start: number, end: number): Meaning | undefined {
    const code = text.charCodeAt(start);
    return end === start + 1 && code < 128 ? this.#ascii[code] : this.get(text.slice(start, end));
  }
}

function meaningOf(symbol: string, entry: Legend[string], friction: number): Meaning {
  const name = `legend ${quote(symbol)}`;
  if (entry === 'marker') return { toll: 0, friction, marker: symbol };
  const cell = entry === 'solid' ? { toll: Infinity } : typeof entry === 'number' ? { toll: entry } : entry;
  if (typeof cell !== 'object' || cell === null || Array.isArray(cell)) {
    throw new InputError(
      `${name} must be a toll, "solid", "marker" or { toll, friction }, got ${show(entry)}`,
    );
  }
  const stray = Object.keys(cell).find((key) => key !== 'toll' && key !== 'friction');
  if (stray !== undefined) throw new InputError(`${name} may have toll and friction, got ${quote(stray)}`);
  return {
    toll: checkCost(`toll of ${name}`, cell.toll ?? 0),
    friction: checkCost(`friction of ${name}`, cell.friction ?? friction),
    marker: undefined,
  };
}

/** How to give `symbol` a meaning. */
export function legendHint(symbol: string, meaning: 0 | 'solid' | 'marker'): Setting {
  return { option: 'legend', value: { [symbol]: meaning } };
}
