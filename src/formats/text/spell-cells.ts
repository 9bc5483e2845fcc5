import { valueAt } from '../../grid/layers.js';
import type { Cell, GridOptions } from '../../grid/types.js';
import { writeCell } from './notation.js';

/** A grid's cells as the symbols of a text map. */
export interface Spelling {
  /** Row-major. */
  cells: string[];
  /** `SYMBOL=MEANING` for each symbol that a text map does not know by itself. */
  legend: string[];
  /** Empty where every symbol is one character. */
  separator: string;
}

/** For the kinds of cell with no symbol of their own. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** One character for each cell if there are letters enough, and otherwise words. `plain` is the friction of floor. */
export function spellCells(options: GridOptions, plain: number): Spelling {
  const { kinds, kindOfCell } = kindsOf(options);
  const symbols = kinds.map(({ toll, friction }) => (friction === plain ? usualSymbol(toll) : ''));
  const legend: string[] = [];
  const name = (kind: number, symbol: string): void => {
    symbols[kind] = symbol;
    legend.push(`${symbol}=${writeCell(kinds[kind], plain)}`);
  };
  const mud = kinds.findIndex(({ toll, friction }) => toll === 0 && friction > plain && friction < Infinity);
  if (mud >= 0) name(mud, '~');
  const others = [...kinds.keys()].filter((kind) => symbols[kind] === '');
  const separator = others.length > LETTERS.length ? ',' : '';
  for (const [rank, kind] of others.entries()) {
    if (separator === '') name(kind, LETTERS[rank]);
    else symbols[kind] = writeCell(kinds[kind], plain);
  }
  return { cells: Array.from(kindOfCell, (kind) => symbols[kind]), legend, separator };
}

/** Empty for a toll that has none. */
function usualSymbol(toll: number): string {
  if (toll === Infinity) return '*';
  return Number.isInteger(toll) && toll <= 9 ? '.#23456789'[toll] : '';
}

/** The different pairs of toll and friction in reading order, and which of them each cell has. */
function kindsOf(options: GridOptions): { kinds: Required<Cell>[]; kindOfCell: Uint32Array } {
  const kinds: Required<Cell>[] = [];
  const kindOfCell = new Uint32Array(options.width * options.height);
  const byTollAndFriction = new Map<number, Map<number, number>>();
  for (let index = 0; index < kindOfCell.length; index++) {
    const toll = valueAt(options.toll ?? 0, index);
    const friction = valueAt(options.friction ?? 0, index);
    const byFriction = byTollAndFriction.get(toll) ?? new Map<number, number>();
    if (!byFriction.has(friction)) {
      byFriction.set(friction, kinds.length);
      byTollAndFriction.set(toll, byFriction);
      kinds.push({ toll, friction });
    }
    kindOfCell[index] = byFriction.get(friction) as number;
  }
  return { kinds, kindOfCell };
}
