import { checkCost, InputError, isCost, show } from '../base/checks.js';
import { checkOptions } from '../base/options.js';
import { Board } from './board.js';
import { INFINITE_TOLL, OWN_FRICTION, TOLL_BITS } from './codes.js';
import type { Shape } from './shape.js';
import type { CellWithElevation, Layer, Point } from './types.js';

const LAYERS: readonly string[] = ['toll', 'friction', 'elevation'];

/** A layer's value at a row-major index. */
export function valueAt(layer: Layer, index: number): number {
  return typeof layer === 'number' ? layer : layer[index];
}

/** Checks a caller's layers and copies them to a new board. O(cells). */
export function readLayers(shape: Shape, toll: Layer, friction: Layer): Board {
  const tolls = checkLayer(shape, 'toll', toll);
  const frictions = checkLayer(shape, 'friction', friction);
  // No friction equals NaN, so with a friction array every cell keeps its own.
  const board = new Board(shape, typeof frictions === 'number' ? frictions : Number.NaN);
  if (typeof frictions !== 'number') board.frictions = new Float64Array(shape.strips.size);
  else if (tolls === Infinity) return board;
  // One toll for all is read as one row, again and again.
  const values = typeof tolls === 'number' ? new Float64Array(shape.width).fill(tolls) : tolls;
  for (let y = 0; y < shape.height; y++) {
    const start = typeof tolls === 'number' ? 0 : y * shape.width;
    if (typeof frictions === 'number') readTolls(board, y, values, start);
    else readBoth(board, y, values, start, frictions);
  }
  // Now, and not in the frame of the first query.
  board.ownFrictions.refreshAll();
  return board;
}

// Each reader stores the commonest cells itself, with no branch on their value, and leaves the rest to `readCell`.

function readTolls(board: Board, y: number, tolls: ArrayLike<number>, start: number): void {
  const { codes, census, baseFriction, shape } = board;
  const { width } = shape;
  const first = shape.cell(0, y);
  const highest = baseFriction === Infinity ? 0 : INFINITE_TOLL;
  let stored = 0;
  let tolled = 0;
  let heavy = 0;
  for (let x = 0; x < width; x++) {
    const toll = tolls[start + x];
    const code = typeof toll === 'number' && toll < highest ? toll & TOLL_BITS : -1;
    if (code === toll && code >= 0) {
      codes[first + x] = code;
      stored++;
      tolled += +(code > 0);
      heavy += +(code > 1);
    } else if (toll !== Infinity) {
      readCell(board, x, y, toll, baseFriction);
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
  const { codes, census, shape, frictions: own } = board;
  const { width, strips } = shape;
  const first = shape.cell(0, y);
  const row = y * width;
  let stored = 0;
  let fractional = 0;
  // A strip at a time. The first begins on the ring.
  for (let left = 0, right = strips.columns - 1; left < width; left = right, right += strips.columns) {
    const shift = strips.indexAt(left + 1, y + 1) - left;
    let least = Infinity;
    let most = -Infinity;
    for (let x = left, end = Math.min(right, width); x < end; x++) {
      const toll = tolls[(start + x) | 0];
      const friction = frictions[(row + x) | 0];
      if (toll === 0 && typeof friction === 'number' && friction > 0 && friction < Infinity) {
        codes[(first + x) | 0] = OWN_FRICTION;
        own[(shift + x) | 0] = friction;
        least = Math.min(least, friction);
        most = Math.max(most, friction);
        stored++;
        fractional += +(friction !== Math.floor(friction));
      } else {
        readCell(board, x, y, toll, friction);
      }
    }
    for (let index = shift + left; index < shift + left + shape.reach; index++)
      strips.store(own, index, own[index]);
    board.ownFrictions.widen(((shift + left) / strips.row) | 0, least, most);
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

/** Returns an elevation if it is one, and otherwise throws an error that says where. */
function elevationAt(x: number, y: number, value: unknown): number {
  if (Number.isFinite(value)) return value as number;
  throw new InputError(`elevation at ${x},${y} must be a finite number, got ${show(value)}`);
}

/** Checks a caller's heights and copies them to a board. O(cells). */
export function readElevations(board: Board, layer: Layer): void {
  const { shape } = board;
  const { width, height, strips } = shape;
  if (typeof layer !== 'number') checkLayer(shape, 'elevation', layer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = elevationAt(x, y, valueAt(layer, y * width + x));
      strips.store(board.elevations, strips.indexAt(x + 1, y + 1), value);
    }
  }
}

/** Throws unless `cell` is an object that is empty or names a layer of the board. Other keys may stand beside a layer. */
export function checkCell({ shape }: Board, cell: CellWithElevation, x: number, y: number): void {
  if (typeof cell !== 'object' || cell === null) {
    throw new InputError(`cell at ${x},${y} must be { toll, friction }, got ${show(cell)}`);
  }
  if (cell.elevation !== undefined) {
    if (shape.rules.slope === undefined)
      throw new InputError(`cell at ${x},${y} has an elevation, but the grid was made without one`);
    elevationAt(x, y, cell.elevation);
  } else if (cell.toll === undefined && cell.friction === undefined) {
    checkOptions(`cell at ${x},${y}`, cell, LAYERS);
  }
}

/** Fills a board that is all solid, and has no base friction yet, from a caller's nested arrays. O(cells). */
export function readRows<T>(
  board: Board,
  rows: ArrayLike<ArrayLike<T>>,
  toCell: (value: T, point: Point) => CellWithElevation,
): void {
  const { shape } = board;
  for (let y = 0; y < shape.height; y++) {
    const row = rows[y];
    if (row?.length !== shape.width) {
      throw new InputError(`row ${y} must have ${shape.width} cells like row 0, got ${row?.length}`);
    }
    for (let x = 0; x < shape.width; x++) {
      const cell = toCell(row[x], { x, y });
      checkCell(board, cell, x, y);
      const { toll = 0, friction = 0, elevation } = cell;
      if (elevation !== undefined) board.setElevation(shape.cell(x, y), elevation);
      board.adopt(shape.cell(x, y), costAt('toll', x, y, toll), costAt('friction', x, y, friction));
    }
  }
  board.ownFrictions.refreshAll();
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
