// One board for several threads, which only read it.
import { Board } from './board.js';
import type { Census } from './census.js';
import type { Range } from './extremes.js';
import type { Links } from './links.js';
import { Shape } from './shape.js';
import type { GridOptions } from './types.js';

/** Plain data for a worker. Its layers are in shared memory, so sending it does not copy them. */
export interface SharedBoard {
  shape: GridOptions;
  layers: Partial<Pick<Board, 'codes' | 'tolls' | 'frictions' | 'elevations'>>;
  census: Omit<Census, 'add'>;
  ownFrictions: Range;
  links: Links['leaving'];
}

/** Moves a board's layers to shared memory, in O(cells). It must not be edited after, nor have a function for a slope. */
export function shareBoard(board: Board): SharedBoard {
  const { width, height, cellSize, rules } = board.shape;
  const codes = new Uint8Array(new SharedArrayBuffer(board.codes.length));
  codes.set(board.codes);
  const layers: { -readonly [Name in keyof SharedBoard['layers']]: Board[Name] } = { codes };
  for (const name of ['tolls', 'frictions', 'elevations'] as const) {
    if (board[name].length === 0) continue;
    const layer = new Float64Array(new SharedArrayBuffer(board[name].byteLength));
    layer.set(board[name]);
    layers[name] = layer;
  }
  Object.assign(board, layers);
  return {
    // A shape asks only whether there is an elevation.
    shape: { width, height, cellSize, ...rules, elevation: rules.slope === undefined ? undefined : 0 },
    layers,
    census: { ...board.census },
    ownFrictions: board.frictionRange,
    links: board.links.leaving,
  };
}

/** A board on the layers that another thread has shared. */
export function openBoard({ shape, layers, census, ownFrictions, links }: SharedBoard): Board {
  const board = Object.assign(new Board(new Shape(shape), census.baseFriction), layers);
  Object.assign(board.census, census);
  board.ownFrictions.widen(0, ownFrictions.least, ownFrictions.most);
  for (const [from, costs] of links) {
    for (const [to, cost] of costs) board.links.set(from, to, cost);
  }
  return board;
}
