import type { Wording } from '../../base/checks.js';
import type { Board } from '../../grid/board.js';
import { boardOf, Grid } from '../../grid/grid.js';
import type { MoveOptions, Point } from '../../grid/types.js';
import { count, errorAt, type Line, quote } from '../lines.js';
import { Cells, type Layout, widthOf } from './layout.js';
import { legendHint, type Symbols } from './legend.js';
import type { Question } from './question.js';
import { readWord, spaceHint } from './words.js';

/** A grid, and where its markers are. */
export interface ParsedMap {
  grid: Grid;
  /** The cells of each marker, in reading order, and of each place in a header. */
  markers: Record<string, Point[]>;
  /** What a text map's header asks, if anything. */
  question?: Question;
}

/** The width that rows must have, and what says so: `line 1 has`, or `the header says`. */
export interface Width {
  cells: number;
  authority: string;
}

interface Reading {
  board: Board;
  layout: Layout;
  symbols: Symbols;
  width: Width;
  markers: Map<string, Point[]>;
}

/** Turns rows of symbols into a grid, in O(cells) and with no copy of the layers in between. */
export function readRows(layout: Layout, symbols: Symbols, width: Width, options: MoveOptions): ParsedMap {
  const { friction } = symbols;
  const grid = new Grid({
    ...options,
    width: width.cells,
    height: layout.rows.length,
    toll: Infinity,
    friction,
  });
  const reading: Reading = { board: boardOf(grid), layout, symbols, width, markers: new Map() };
  for (let y = 0; y < grid.height; y++) readRow(reading, layout.rows[y], y);
  return { grid, markers: Object.fromEntries(reading.markers) };
}

function readRow(reading: Reading, row: Line, y: number): void {
  const { board, layout, symbols } = reading;
  const { width } = board.shape;
  const cells = new Cells(row.text, layout);
  let x = 0;
  for (; cells.next(); x++) {
    const { start, end } = cells;
    const meaning = symbols.at(row.text, start, end) ?? readWord(row.text.slice(start, end), layout, symbols);
    if (!('toll' in meaning)) throw errorAt(row, start, meaning);
    if (x === width) throw errorAt(row, start, wrongWidth(reading, row));
    board.write(board.shape.cell(x, y), meaning.toll, meaning.friction);
    if (meaning.marker !== undefined) mark(reading, meaning.marker, { x, y }, start);
  }
  if (x === width) return;
  const padding = symbols.get(' ');
  if (padding === undefined) throw errorAt(row, row.text.length, wrongWidth(reading, row));
  for (; x < width; x++) board.write(board.shape.cell(x, y), padding.toll, padding.friction);
}

function mark({ markers, symbols, layout }: Reading, marker: string, point: Point, offset: number): void {
  const points = markers.get(marker);
  if (points === undefined) markers.set(marker, [point]);
  else if (marker === '$' || symbols.isNamed(marker)) points.push(point);
  else {
    throw errorAt(layout.rows[point.y], offset, [
      `marker ${quote(marker)} appears twice; if it is a wall, use `,
      legendHint(marker, 'solid'),
      '; if not, make it "marker" there',
    ]);
  }
}

function wrongWidth({ layout, width }: Reading, row: Line): Wording {
  if (row.text === '') return ['a blank line inside the map'];
  const hint = layout.separator === ' ' ? ['; ', ...spaceHint()] : [];
  return [
    `this row has ${count(widthOf(row, layout), 'cell')}, but ${width.authority} ${width.cells}`,
    ...hint,
  ];
}
