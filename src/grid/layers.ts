import { Board, OWN_FRICTION, TOLL_BITS } from './board.js';
import { SMALL_TOLLS } from './census.js';
import { checkCost, InputError, isCost, show } from './checks.js';
import type { Shape } from './shape.js';
import type { Layer } from './types.js';

/** Checks a caller's layers and copies them to a new board. O(cells). */
export function readLayers(shape: Shape, toll: Layer, friction: Layer): Board {
  const tolls = checkLayer(shape, 'toll', toll);
  const frictions = checkLayer(shape, 'friction', friction);
  // No friction equals NaN, so with a friction array every cell keeps its own.
  const board = new Board(shape, typeof frictions === 'number' ? frictions : Number.NaN);
  if (typeof frictions !== 'number') board.frictions = new Float64Array(shape.size);
  else if (tolls === Infinity) return board;
  // One toll for all is read as one row, again and again.
  const values = typeof tolls === 'number' ? new Float64Array(shape.width).fill(tolls) : tolls;
  for (let y = 0; y < shape.height; y++) {
    const start = typeof tolls === 'number' ? 0 : y * shape.width;
    if (typeof frictions === 'number') readTolls(board, y, values, start);
    else readBoth(board, y, values, start, frictions);
  }
  return board;
}

// Each reader stores the commonest cells itself, with no branch on their value, and leaves the rest to `readCell`.

function readTolls(board: Board, y: number, tolls: ArrayLike<number>, start: number): void {
  const { codes, census, baseFriction, shape } = board;
  const { width } = shape;
  const first = shape.cell(0, y);
  const highest = baseFriction === Infinity ? 0 : SMALL_TOLLS;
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
  const { codes, census, shape } = board;
  const { width } = shape;
  const first = shape.cell(0, y);
  for (let x = 0; x < width; x++) {
    const toll = tolls[start + x];
    const friction = frictions[y * width + x];
    if (toll === 0 && typeof friction === 'number' && friction > 0 && friction < Infinity) {
      codes[first + x] = OWN_FRICTION;
      board.frictions[first + x] = friction;
      census.add(0, friction, 1);
    } else {
      readCell(board, x, y, toll, friction);
    }
  }
}

function readCell(board: Board, x: number, y: number, toll: unknown, friction: unknown): void {
  if (isCost(toll) && isCost(friction)) board.write(board.shape.cell(x, y), toll, friction + 0);
  else checkCost(`${isCost(toll) ? 'friction' : 'toll'} at ${x},${y}`, isCost(toll) ? friction : toll);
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
