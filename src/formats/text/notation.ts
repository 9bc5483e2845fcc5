// How numbers, cells and legends are spelled, in a map's header and on the command line.
import { InputError } from '../../base/checks.js';
import type { Cell, Point } from '../../grid/types.js';
import { quote } from '../lines.js';
import type { Legend } from './legend.js';

/** The number from 0 up, or `inf`, that `text` spells; undefined if it spells none. */
export function amountIn(text: string): number | undefined {
  if (/^inf(inity)?$/i.test(text)) return Infinity;
  return /^(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : undefined;
}

export function readAmount(text: string): number {
  const amount = amountIn(text);
  if (amount !== undefined) return amount;
  const hint = /^\d+,\d+$/.test(text) ? '; write it with a decimal point and no thousands separator' : '';
  throw new InputError(`expected a number, 0 or more, got ${quote(text)}${hint}`);
}

/** The shortest spelling that reads back as the very same number. */
export function writeAmount(amount: number): string {
  return amount === Infinity ? 'inf' : String(amount);
}

/** The cell that `text` spells as `x,y`; undefined if it spells none. */
export function pointIn(text: string): Point | undefined {
  const match = /^(-?\d+),(-?\d+)$/.exec(text);
  return match === null ? undefined : { x: Number(match[1]), y: Number(match[2]) };
}

export function readPoint(text: string): Point {
  const point = pointIn(text);
  if (point !== undefined) return point;
  throw new InputError(`expected a cell such as 3,7 with no space in it, got ${quote(text)}`);
}

export function writePoint({ x, y }: Point): string {
  return `${x},${y}`;
}

/** Reads `#=solid,+=1,~=friction:5`. A symbol may itself be a comma, an equals sign or a space. */
export function readLegend(text: string): [symbol: string, meaning: Legend[string]][] {
  const entries: [string, Legend[string]][] = [];
  const entry = /( *[^ ]|[^,=]+)=([^,]*),?/uy;
  while (entry.lastIndex < text.length) {
    const rest = text.slice(entry.lastIndex);
    const match = entry.exec(text);
    if (match === null) throw new InputError(`expected SYMBOL=MEANING at ${quote(rest)}`);
    entries.push([match[1].trim() || ' ', readMeaning(match[2].trim())]);
  }
  return entries;
}

function readMeaning(text: string): Legend[string] {
  if (text === 'solid' || text === 'marker') return text;
  if (text === 'floor') return 0;
  const cell = cellIn(text);
  if (cell !== undefined) return cell;
  const meanings = 'a toll of 0 or more, floor, solid, marker, friction:N or toll:N+friction:N';
  throw new InputError(`a symbol may be ${meanings}, not ${quote(text)}`);
}

/** The layers that `text` spells as `2`, `friction:3` or `toll:2+friction:3`; undefined if it spells none. */
export function cellIn(text: string): Cell | undefined {
  const cell: Cell = {};
  for (const part of text.split(/\+(?=[tf])/)) {
    const amount = amountIn(part.replace(/^(toll|friction):/, ''));
    if (amount === undefined) return undefined;
    cell[part.startsWith('friction:') ? 'friction' : 'toll'] = amount;
  }
  return cell;
}

/** The spelling of a cell, where `plain` is the friction that goes without saying. */
export function writeCell({ toll, friction }: Required<Cell>, plain: number): string {
  if (friction === plain) return writeAmount(toll);
  const own = `friction:${writeAmount(friction)}`;
  return toll === 0 ? own : `toll:${writeAmount(toll)}+${own}`;
}
