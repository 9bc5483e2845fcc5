import { Board } from './board.js';
import { checkCost, InputError, isCost, show } from './checks.js';
import type { Shape } from './shape.js';
import type { Layer } from './types.js';

/** Checks a caller's layers and copies them to a new board. O(cells). */
export function readLayers(shape: Shape, toll: Layer, friction: Layer): Board {
  const tolls = checkLayer(shape, 'toll', toll);
  const frictions = checkLayer(shape, 'friction', friction);
  // No friction equals NaN, so with a friction array every cell keeps its own.
  const board = new Board(shape, typeof frictions === 'number' ? frictions : Number.NaN);
  for (let y = 0; y < shape.height; y++) readRow(board, y, tolls, frictions);
  return board;
}

function readRow(board: Board, y: number, tolls: Layer, frictions: Layer): void {
  const { width } = board.shape;
  const first = board.shape.cell(0, y);
  for (let x = 0, index = y * width; x < width; x++, index++) {
    const toll = typeof tolls === 'number' ? tolls : tolls[index];
    const friction = typeof frictions === 'number' ? frictions : frictions[index];
    if (!isCost(toll)) checkCost(`toll at ${x},${y}`, toll);
    if (!isCost(friction)) checkCost(`friction at ${x},${y}`, friction);
    board.write(first + x, toll, friction + 0);
  }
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
