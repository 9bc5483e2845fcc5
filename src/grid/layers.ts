import { checkCost, InputError, isCost, show } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import { Board } from './board.js';
import { Census } from './census.js';
import { IN_PAGE, INFINITE_TOLL, OWN_FRICTION, PAGE_BITS, TOLL_BITS } from './codes.js';
import { EAST } from './directions.js';
import { EXTRAS, type Extra, Page, solidCodes } from './page.js';
import { isKind } from './rules.js';
import type { Shape } from './shape.js';
import type { CellWithElevation, Layer, Point } from './types.js';

/** A layer's value at a row-major index. */
export function valueAt(layer: Layer, index: number): number {
  return typeof layer === 'number' ? layer : layer[index];
}

/** Checks a caller's layers and copies them to a new board. O(cells), or O(pages) if both are numbers. */
export function readLayers(shape: Shape, toll: Layer, friction: Layer): Board {
  const tolls = checkLayer(shape, 'toll', toll);
  const frictions = checkLayer(shape, 'friction', friction);
  if (typeof frictions === 'number' && typeof tolls === 'number')
    return tolls === Infinity ? solidBoard(shape, frictions) : evenBoard(shape, tolls, frictions);
  // No friction equals NaN, so with a friction array every cell keeps its own.
  const board = solidBoard(shape, typeof frictions === 'number' ? frictions : Number.NaN);
  if (typeof frictions !== 'number') addLayer(board, 'frictions');
  // One toll for all is read as one row, again and again.
  const values = typeof tolls === 'number' ? new Float64Array(shape.width).fill(tolls) : tolls;
  for (let y = 0; y < shape.height; y++) {
    const start = typeof tolls === 'number' ? 0 : y * shape.width;
    if (typeof frictions === 'number') readTolls(board, y, values, start);
    else readBoth(board, y, values, start, frictions);
  }
  // Now, and not in the frame of the first query.
  board.ownFrictions();
  return board;
}

/** A board for `write` to fill. The codes of all its pages are in one array. */
function solidBoard(shape: Shape, baseFriction: number): Board {
  const { pageLength } = shape;
  const codes = solidCodes((shape.pages + 1) * pageLength);
  const spare = new Page(codes, shape.pages * pageLength, pageLength, 0);
  const pages: Page[] = [];
  for (let page = 0; page < shape.tableLength; page++)
    pages.push(page < shape.pages ? new Page(codes, page * pageLength, pageLength, 1) : spare);
  return new Board(shape, pages, new Census(baseFriction));
}

/** Its pages that are alike are one page, until they are edited. */
function evenBoard(shape: Shape, toll: number, friction: number): Board {
  const { pageLength } = shape;
  const byExtent = new Map<number, Page>();
  const pages: Page[] = [];
  for (let number = 0; number < shape.tableLength; number++) {
    const { left, right, top, bottom } = shape.boxOfPage(number);
    const first = shape.cell(left, top) & IN_PAGE;
    const columns = Math.max(0, right - left);
    const rows = Math.max(0, bottom - top);
    const extent = (first << 16) | (columns << 8) | rows;
    let page = byExtent.get(extent);
    if (page === undefined) {
      page = new Page(solidCodes(pageLength), 0, pageLength, 0);
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++)
          page.write(first + (row << shape.columnBits) + column, toll, friction, friction);
      }
      byExtent.set(extent, page);
    }
    pages.push(page);
  }
  const census = new Census(friction);
  if (friction < Infinity) census.add(toll, friction, shape.width * shape.height);
  return new Board(shape, pages, census);
}

/** Gives every page of a new board a layer, all in one buffer. */
function addLayer(board: Board, name: Extra | 'frictions'): void {
  const { pages, pageLength } = board.shape;
  const values = new (name === 'kind' ? Uint16Array : Float64Array)(pages * pageLength);
  for (let page = 0; page < pages; page++)
    board
      .writable(page << PAGE_BITS)
      .adopt(name, values.subarray(page * pageLength, (page + 1) * pageLength));
}

// Each reader stores the commonest cells itself, with no branch on their value, and leaves the rest to `readCell`.

function readTolls(board: Board, y: number, tolls: ArrayLike<number>, start: number): void {
  const { census, shape } = board;
  const { baseFriction } = census;
  const highest = baseFriction === Infinity ? 0 : INFINITE_TOLL;
  let stored = 0;
  let tolled = 0;
  let heavy = 0;
  for (let x = 0; x < shape.width; ) {
    const first = shape.cell(x, y);
    const page = board.page(first >> PAGE_BITS);
    const { codes } = page;
    const shift = page.start + (first & IN_PAGE) - x;
    for (const end = x + shape.runFrom(x); x < end; x++) {
      const toll = tolls[(start + x) | 0];
      const code = typeof toll === 'number' && toll < highest ? toll & TOLL_BITS : -1;
      if (code === toll && code >= 0) {
        codes[(shift + x) | 0] = code;
        stored++;
        tolled += +(code > 0);
        heavy += +(code > 1);
      } else if (toll !== Infinity) {
        readCell(board, x, y, toll, baseFriction);
      }
    }
  }
  census.add(0, baseFriction, stored - tolled);
  census.add(1, baseFriction, tolled - heavy);
  census.add(2, baseFriction, heavy);
}

function readBoth(
  board: Board,
  y: number,
  tolls: ArrayLike<number>,
  start: number,
  frictions: ArrayLike<number>,
): void {
  const { census, shape } = board;
  const row = y * shape.width;
  let stored = 0;
  let fractional = 0;
  for (let x = 0; x < shape.width; ) {
    const first = shape.cell(x, y);
    const { codes, start: firstCode, frictions: own } = board.page(first >> PAGE_BITS);
    const shift = (first & IN_PAGE) - x;
    for (const end = x + shape.runFrom(x); x < end; x++) {
      const toll = tolls[(start + x) | 0];
      const friction = frictions[(row + x) | 0];
      if (toll === 0 && typeof friction === 'number' && friction > 0 && friction < Infinity) {
        codes[(firstCode + shift + x) | 0] = OWN_FRICTION;
        own[(shift + x) | 0] = friction;
        stored++;
        fractional += +(friction !== Math.floor(friction));
      } else {
        readCell(board, x, y, toll, friction);
      }
    }
  }
  // Any friction of the right kind will do for the count.
  census.add(0, 1, stored - fractional);
  census.add(0, 0.5, fractional);
}

function readCell(board: Board, x: number, y: number, toll: unknown, friction: unknown): void {
  board.write(board.shape.cell(x, y), costAt('toll', x, y, toll), costAt('friction', x, y, friction));
}

/** Returns a layer's value at a cell if it can be a cost, and otherwise throws an error that says where. */
export function costAt(layer: string, x: number, y: number, value: unknown): number {
  // Adding 0 turns -0 into 0.
  return isCost(value) ? value + 0 : checkCost(`${layer} at ${x},${y}`, value);
}

/** The same for one of the other layers. */
function extraAt(name: Extra, x: number, y: number, value: unknown): number {
  if (name === 'kind' ? isKind(value) : Number.isFinite(value)) return value as number;
  const wanted = name === 'kind' ? 'a whole number from 0 to 65535' : 'a finite number';
  throw new InputError(`${name} at ${x},${y} must be ${wanted}, got ${show(value)}`);
}

/** Checks one of a caller's other layers and copies it to a board. O(cells). */
export function readExtra(board: Board, name: Extra, layer: Layer): void {
  const { shape } = board;
  if (typeof layer !== 'number') checkLayer(shape, name, layer);
  addLayer(board, name);
  for (let y = 0; y < shape.height; y++) {
    for (let x = 0; x < shape.width; ) {
      const first = shape.cell(x, y);
      const values = board.page(first >> PAGE_BITS)[name];
      for (let place = first & IN_PAGE, end = x + shape.runFrom(x); x < end; x++, place++)
        values[place] = extraAt(name, x, y, valueAt(layer, y * shape.width + x));
    }
  }
}

/** Throws unless `cell` is an object that is empty or names a layer of the board. Other keys may stand beside a layer. */
export function checkCell({ shape }: Board, cell: CellWithElevation, x: number, y: number): void {
  if (typeof cell !== 'object' || cell === null) {
    throw new InputError(`cell at ${x},${y} must be { toll, friction }, got ${show(cell)}`);
  }
  let named = cell.toll !== undefined || cell.friction !== undefined;
  if (named && shape.extras.length === 0 && cell.elevation === undefined) return;
  for (const name of EXTRAS) {
    if (cell[name] === undefined) continue;
    if (shape.extras.includes(name)) extraAt(name, x, y, cell[name]);
    // A game's own tile may well have a `kind`.
    else if (!named || name === 'elevation')
      throw new InputError(
        `cell at ${x},${y} has ${name === 'elevation' ? 'an' : 'a'} ${name}, but the grid was made without one`,
      );
    named = true;
  }
  if (!named) checkOptions(`cell at ${x},${y}`, cell, ['toll', 'friction', ...shape.extras]);
}

/** Gives a cell those of the other layers that a caller has named, and that are checked. */
export function writeExtras(board: Board, cell: number, layers: CellWithElevation): void {
  for (const name of board.shape.extras) {
    const value = layers[name];
    if (value !== undefined) board.setExtra(name, cell, value);
  }
}

/**
 * Fills a board that is all solid, and has a base friction of 0, from a caller's nested arrays. O(cells).
 * The base becomes the first friction that says anything about the ground.
 */
export function readRows<T>(
  board: Board,
  rows: ArrayLike<ArrayLike<T>>,
  toCell: (value: T, point: Point) => CellWithElevation,
): void {
  const { shape } = board;
  const usualFriction = shape.rules.slope === undefined ? 0 : 1;
  let baseIsChosen = false;
  for (let y = 0; y < shape.height; y++) {
    const row = rows[y];
    if (row?.length !== shape.width) {
      throw new InputError(`row ${y} must have ${shape.width} cells like row 0, got ${row?.length}`);
    }
    for (let x = 0, cell = shape.cell(0, y); x < shape.width; x++, cell = shape.step(cell, EAST)) {
      const layers = toCell(row[x], { x, y });
      if (isKind(layers?.kind) && !shape.extras.includes('kind')) shape.extras.push('kind');
      checkCell(board, layers, x, y);
      const { toll = 0, friction = usualFriction } = layers;
      writeExtras(board, cell, layers);
      if (!baseIsChosen && friction < Infinity && (friction > 0 || toll < Infinity)) {
        baseIsChosen = true;
        chooseBase(board, costAt('friction', x, y, friction));
      }
      board.write(cell, costAt('toll', x, y, toll), costAt('friction', x, y, friction));
    }
  }
  board.ownFrictions();
}

/** The cells so far are solid, and those that had the old base of 0 now have it as their own. */
function chooseBase(board: Board, friction: number): void {
  const { codes } = board.page(0);
  for (let at = 0; friction > 0 && at < codes.length; at++) codes[at] |= OWN_FRICTION;
  board.census.baseFriction = friction;
}

function checkLayer({ width, height }: Shape, name: string, layer: Layer): Layer {
  if (typeof layer === 'number') return checkCost(name, layer);
  if (typeof layer !== 'object' || typeof layer?.length !== 'number') {
    throw new InputError(`${name} must be a number or an array of numbers, got ${show(layer)}`);
  }
  if (layer.length !== width * height) {
    const hint = Array.isArray(layer[0]) ? '; for nested arrays, use Grid.fromRows' : '';
    throw new InputError(
      `${name} must have ${width * height} values for a ${width} x ${height} grid, got ${layer.length}${hint}`,
    );
  }
  return layer;
}
