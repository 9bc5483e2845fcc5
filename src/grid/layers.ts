import { InputError } from '../base/checks.js';
import { Board } from './board.js';
import { Census } from './census.js';
import { IN_PAGE, INFINITE_TOLL, OWN_FRICTION, PAGE_BITS, TOLL_BITS } from './codes.js';
import { type Extra, Page, solidCodes, type Values } from './page.js';
import { isKind } from './rules.js';
import type { Shape } from './shape.js';
import type { CellWithElevation, Layer, Point } from './types.js';
import { type CellCosts, checkCell, checkLayer, valueFor } from './values.js';
import type { Lineage } from './view.js';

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
  if (typeof frictions === 'number') {
    for (let y = 0; y < shape.lines; y++) readTolls(board, y, tolls as ArrayLike<number>);
  } else {
    addLayer(board, 'frictions');
    // A page at a time, which writes that large array in order.
    for (let page = 0; page < shape.pages; page++) readBoth(board, page, tolls, frictions);
  }
  return board;
}

/** A board for `write` to fill. The codes of all its pages are in one array. */
export function solidBoard(shape: Shape, baseFriction: number, lineage?: Lineage): Board {
  const { pageLength } = shape;
  const codes = solidCodes((shape.pages + 1) * pageLength);
  const spare = new Page(codes, shape.pages * pageLength, pageLength, 0);
  const pages: Page[] = [];
  for (let page = 0; page < shape.tableLength; page++)
    pages.push(page < shape.pages ? new Page(codes, page * pageLength, pageLength, 1) : spare);
  return new Board(shape, pages, new Census(baseFriction), lineage);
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
  if (friction < Infinity) census.add(toll, friction, shape.width * shape.lines);
  return new Board(shape, pages, census);
}

/** Gives every page of a new board a layer, all in one buffer. */
function addLayer(board: Board, name: Extra | 'frictions'): void {
  const { pages, pageLength } = board.shape;
  const values = arrayFor(name, pages * pageLength);
  for (let page = 0; page < pages; page++)
    board
      .writable(page << PAGE_BITS)
      .adopt(name, values.subarray(page * pageLength, (page + 1) * pageLength));
}

// Each reader stores the commonest cells itself, with no branch on their value, and leaves the rest to `readCell`.

function readTolls(board: Board, y: number, tolls: ArrayLike<number>): void {
  const { census, shape } = board;
  const { baseFriction } = census;
  const highest = baseFriction === Infinity ? 0 : INFINITE_TOLL;
  const start = y * shape.width;
  let stored = 0;
  let tolled = 0;
  let heavy = 0;
  for (
    let x = 0, first = shape.cellOnLine(0, y);
    x < shape.width;
    first += (1 << PAGE_BITS) - shape.columnInPage(first)
  ) {
    const page = board.page(first >> PAGE_BITS);
    const { codes } = page;
    const shift = page.start + (first & IN_PAGE) - x;
    for (const end = Math.min(x + shape.pageWidth - shape.columnInPage(first), shape.width); x < end; x++) {
      const toll = tolls[(start + x) | 0];
      const code = typeof toll === 'number' && toll < highest ? toll & TOLL_BITS : -1;
      if (code === toll && code >= 0) {
        codes[(shift + x) | 0] = code;
        stored++;
        tolled += +(code > 0);
        heavy += +(code > 1);
      } else if (toll !== Infinity) {
        readCell(board, shape.cellOnLine(x, y), toll, baseFriction);
      }
    }
  }
  census.add(0, baseFriction, stored - tolled);
  census.add(1, baseFriction, tolled - heavy);
  census.add(2, baseFriction, heavy);
}

function readBoth(board: Board, number: number, tolls: Layer, frictions: ArrayLike<number>): void {
  const { census, shape } = board;
  const page = board.page(number);
  const { codes, start, frictions: own } = page;
  const { left, right, top, bottom } = shape.boxOfPage(number);
  const corner = shape.cell(left, top) + shape.floorOf(number << PAGE_BITS);
  const first = shape.index(corner);
  let least = Infinity;
  let most = -Infinity;
  let stored = 0;
  let fractional = 0;
  for (let row = 0; row < bottom - top; row++) {
    let index = (first + row * shape.width) | 0;
    let cell = corner + (row << shape.columnBits);
    for (const end = cell + right - left; cell < end; cell++, index++) {
      const toll = valueAt(tolls, index);
      const friction = frictions[index];
      if (toll === 0 && typeof friction === 'number' && friction > 0 && friction < Infinity) {
        codes[(start + (cell & IN_PAGE)) | 0] = OWN_FRICTION;
        own[cell & IN_PAGE] = friction;
        if (friction < least) least = friction;
        if (friction > most) most = friction;
        stored++;
        fractional += +(friction !== Math.floor(friction));
      } else {
        readCell(board, cell, toll, friction);
        // The range is then worked out later.
        least = Number.NaN;
      }
    }
  }
  page.least = least;
  page.most = most;
  // Any friction of the right kind will do for the count.
  census.add(0, 1, stored - fractional);
  census.add(0, 0.5, fractional);
}

function readCell(board: Board, cell: number, toll: unknown, friction: unknown): void {
  const { shape } = board;
  board.write(cell, valueFor(shape, 'toll', cell, toll), valueFor(shape, 'friction', cell, friction));
}

/** Checks one of a caller's other layers and copies it to a new board. O(cells), or O(pages) if it is a number. */
export function readExtra(board: Board, name: Extra, layer: Layer): void {
  const { shape, census } = board;
  const { width, lines } = shape;
  checkLayer(shape, name, layer);
  if (typeof layer === 'number') {
    const values = arrayFor(name, shape.pageLength).fill(layer);
    for (let page = 0; page < shape.pages; page++)
      (board.writable(page << PAGE_BITS)[name] as Values) = values;
    if (name === 'climb') census.addClimb(layer, width * lines);
    return;
  }
  addLayer(board, name);
  for (let y = 0; y < lines; y++) {
    for (let x = 0; x < width; ) {
      let cell = shape.cellOnLine(x, y);
      const values = board.page(cell >> PAGE_BITS)[name];
      for (const end = x + shape.runFrom(x); x < end; x++, cell++) {
        values[cell & IN_PAGE] = valueFor(shape, name, cell, layer[y * width + x]);
        if (name === 'climb') census.addClimb(values[cell & IN_PAGE], 1);
      }
    }
  }
}

/** Gives a cell those of the other layers that a caller has named, and that are checked. */
export function writeExtras(board: Board, cell: number, layers: CellWithElevation): void {
  for (const name of board.shape.extras) {
    const value = layers[name];
    if (value !== undefined) board.setExtra(name, cell, value + 0);
  }
}

/** Fills a board that is all solid, and has a base friction of 0, from a caller's nested arrays. O(cells). */
export function readRows<T>(
  board: Board,
  rows: ArrayLike<ArrayLike<T>>,
  toCell: (value: T, point: Point) => CellWithElevation,
): void {
  const { shape } = board;
  const usual = { toll: 0, friction: shape.rules.slope === undefined ? 0 : 1 };
  for (let y = 0; y < shape.lines; y++) {
    if (rows[y]?.length !== shape.width)
      throw new InputError(`row ${y} must have ${shape.width} cells like row 0, got ${rows[y]?.length}`);
  }
  readCells(board, (cell, x, y) => {
    const layers = toCell(rows[y][x], shape.point(cell));
    if (isKind(layers?.kind) && !shape.extras.includes('kind')) shape.extras.push('kind');
    const checked = checkCell(shape, cell, layers, usual.toll, usual.friction);
    writeExtras(board, cell, layers);
    return checked;
  });
}

/** The same from a function. The base becomes the first friction that says anything about the ground. */
export function readCells(board: Board, costsAt: (cell: number, x: number, line: number) => CellCosts): void {
  const { shape } = board;
  let baseIsChosen = false;
  for (let y = 0; y < shape.lines; y++) {
    for (
      let x = 0, cell = shape.cellOnLine(0, y);
      x < shape.width;
      x++, cell += shape.offsetAcross(cell, 1)
    ) {
      const { toll, friction } = costsAt(cell, x, y);
      if (!baseIsChosen && friction < Infinity && (friction > 0 || toll < Infinity)) {
        baseIsChosen = true;
        chooseBase(board, friction);
      }
      board.write(cell, toll, friction);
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

function arrayFor(name: string, length: number): Values {
  return new (name === 'kind' ? Uint16Array : Float64Array)(length);
}
