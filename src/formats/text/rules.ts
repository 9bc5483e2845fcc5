// The lines of a header that say how one moves.
import { checkChoice, InputError } from '../../base/checks.js';
import { valueAt } from '../../grid/layers.js';
import { CHARGES, CORNERS, MOVES, SLOPES, STAGGERS, WRAPS } from '../../grid/rules.js';
import type { CellSize, GridOptions, Layer, Link, MoveOptions } from '../../grid/types.js';
import { count, quote } from '../lines.js';
import { type Entry, entriesOf, lineError, onlyEntry, readEntry, wordsOf } from './entries.js';
import { amountIn, readAmount, readPoint, writeAmount, writePoint } from './notation.js';

/** The rules that are one of a few words, the default first. */
const CHOICES = {
  moves: MOVES,
  stagger: STAGGERS,
  corners: CORNERS,
  charge: CHARGES,
  wrap: WRAPS,
  slope: SLOPES,
};

/** The keys of a header that make up its rules. */
export function ruleKeys(): string[] {
  return [...Object.keys(CHOICES), 'diagonal', 'cell-size', 'cell-width', 'cell-height', 'elevation', 'link'];
}

/** The rules that a header gives, but for the links and the elevation, which must fit the rows. */
export function readRules(entries: readonly Entry[]): MoveOptions {
  const rules: Record<string, unknown> = {};
  for (const [key, choices] of Object.entries(CHOICES)) {
    const entry = onlyEntry(entries, key);
    if (entry === undefined) continue;
    rules[key] = readEntry(entry, (value) =>
      checkChoice<unknown>(key, amountIn(value) ?? value.toLowerCase(), choices),
    );
  }
  const diagonal = onlyEntry(entries, 'diagonal');
  if (diagonal) rules.diagonal = readEntry(diagonal, readAmount);
  const cellSize = readCellSize(entries);
  return cellSize === undefined ? rules : { ...rules, cellSize };
}

function readCellSize(entries: readonly Entry[]): CellSize | undefined {
  const [side, width, height] = ['cell-size', 'cell-width', 'cell-height'].map((key) =>
    onlyEntry(entries, key),
  );
  const oblong = width ?? height;
  if (oblong === undefined) return side && readEntry(side, readAmount);
  if (side || !width || !height) {
    throw lineError(oblong.line, 'give either cell-size, or both cell-width and cell-height');
  }
  const readSizes = (value: string): Layer => {
    const sizes = wordsOf(value).map(readAmount);
    return sizes.length === 1 ? sizes[0] : sizes;
  };
  return { x: readEntry(width, readSizes), y: readEntry(height, readSizes) };
}

/** The heights of a map of this size, if the header has them: one line for each row. */
export function readElevation(entries: readonly Entry[], width: number, height: number): Layer | undefined {
  const rows = entriesOf(entries, 'elevation');
  if (rows.length === 0) return undefined;
  if (rows.length !== height) {
    const cause = `the map has ${count(height, 'row')}, but ${count(rows.length, 'line')} of elevation`;
    throw lineError(rows[Math.min(height, rows.length - 1)].line, cause);
  }
  return rows.flatMap((row) =>
    readEntry(row, (value) => {
      const heights = wordsOf(value).map(readHeight);
      if (heights.length === width) return heights;
      throw new InputError(
        `a row has ${count(width, 'cell')}, but this has ${count(heights.length, 'height')}`,
      );
    }),
  );
}

function readHeight(word: string): number {
  const size = amountIn(word.replace(/^-/, '')) ?? Infinity;
  if (size === Infinity) throw new InputError(`expected a height, got ${quote(word)}`);
  return word.startsWith('-') ? -size : size;
}

/** Reads `0,0 <-> 5,2 cost 3`, or the same with `->` for one way. */
export function readLink(value: string): Link {
  const match = /^([-\d,]+?)\s*(<->|->)\s*([-\d,]+)\s+cost\s+(\S+)$/i.exec(value);
  if (match === null) {
    throw new InputError('expected a link such as "0,0 <-> 5,2 cost 3", or with -> for one way');
  }
  const [, from, arrow, to, cost] = match;
  return { from: readPoint(from), to: readPoint(to), cost: readAmount(cost), oneWay: arrow === '->' };
}

const UNWRITABLE = ['maxGrade', 'kind', 'origin', 'depth'] as const;

/** The lines for a grid's rules, as `toOptions` gives them. A default goes without saying, but for the moves. */
export function writeRules(options: GridOptions): string[] {
  const { diagonal, cellSize = 1, links = [] } = options;
  if (typeof options.slope === 'function') throw new InputError('a map file cannot hold a slope function');
  if (typeof options.slope === 'object') throw new InputError('a map file cannot hold a slope table');
  const unwritable = UNWRITABLE.find((name) => options[name] !== undefined);
  if (unwritable !== undefined) throw new InputError(`a map file cannot hold a grid's ${unwritable}`);
  const lines: string[] = [];
  for (const [key, [usual]] of Object.entries(CHOICES)) {
    const value = options[key as keyof typeof CHOICES] ?? usual;
    if (value !== usual || key === 'moves') lines.push(`${key}: ${value}`);
  }
  if (diagonal !== undefined) lines.push(`diagonal: ${diagonal}`);
  if (typeof cellSize === 'object') {
    lines.push(`cell-width: ${writeSizes(cellSize.x)}`, `cell-height: ${writeSizes(cellSize.y)}`);
  } else if (cellSize !== 1) lines.push(`cell-size: ${cellSize}`);
  return [...lines, ...links.map(writeLink), ...writeElevation(options)];
}

function writeSizes(sizes: Layer): string {
  return typeof sizes === 'number' ? String(sizes) : Array.from(sizes).join(' ');
}

function writeLink({ from, to, cost, oneWay }: Link): string {
  return `link: ${writePoint(from)} ${oneWay ? '->' : '<->'} ${writePoint(to)} cost ${writeAmount(cost)}`;
}

function writeElevation({ width, height, elevation }: GridOptions): string[] {
  if (elevation === undefined) return [];
  return Array.from({ length: height }, (_, y) => {
    const heights = Array.from({ length: width }, (_, x) => valueAt(elevation, y * width + x));
    return `elevation: ${heights.join(' ')}`;
  });
}
