// What a step costs, and when it is barred. Only the fast engines repeat any of this, and tests hold them to it.
//
//   step(a, b) = toll[b] + length(a, b) * friction(a, b) * slope(rise(a, b) / length(a, b))
import type { Board } from '../grid/board.js';
import { OWN_FRICTION } from '../grid/codes.js';
import {
  CROSSED_DIAGONAL,
  CROSSED_STRAIGHT,
  DX,
  DY,
  EAST,
  FIRST_DIAGONAL,
  FIRST_KNIGHT,
  NORTH,
  SOUTH,
  WEST,
} from '../grid/directions.js';
import { slopeFactor } from './slopes.js';

/** What friction costs over a step on level ground, at the mean of its two cells. */
export function meanTravel(length: number, from: number, to: number): number {
  return (length / 2) * (from + to);
}

/** The toll of a step in `direction` into `to`. A large unit pays for the cells that it covers anew. */
export function tollOf(board: Board, to: number, direction: number): number {
  return board.footprints === null ? board.toll(to) : board.footprints.toll(to, direction);
}

/** Whether a cell with this code is open and has no toll. Every corner rule allows a diagonal between two such. */
export function isFloor(code: number): boolean {
  return (code & ~OWN_FRICTION) === 0;
}

/**
 * All that the step from `from` to its neighbour `to` costs but the toll of `to`, or Infinity if it is barred.
 * Both must be open. `length` is the same both ways.
 */
export function travelOf(board: Board, from: number, to: number, direction: number, length: number): number {
  const { shape, links } = board;
  const linked = links.isEmpty ? undefined : links.cost(from, to);
  if (linked !== undefined) return linked;
  let travel: number;
  if (direction >= FIRST_KNIGHT) {
    const first = shape.neighbour(from, CROSSED_STRAIGHT[direction - FIRST_KNIGHT]);
    const second = shape.neighbour(from, CROSSED_DIAGONAL[direction - FIRST_KNIGHT]);
    if (!isFloor(board.codes[first] | board.codes[second])) return Infinity;
    if (!links.isEmpty && (links.isEnd(first) || links.isEnd(second))) return Infinity;
    const ends = board.friction(from) + board.friction(to);
    travel = (length / 4) * (ends + (board.friction(first) + board.friction(second)));
  } else if (direction >= FIRST_DIAGONAL && shape.moves !== 6 && !clearsCorner(board, from, to, direction)) {
    return Infinity;
  } else if (shape.rules.charge === 'entered') {
    travel = length * board.friction(to);
  } else {
    travel = meanTravel(length, board.friction(from), board.friction(to));
  }
  if (shape.rules.slope === undefined) return travel;
  const factor = slopeFactor(board, (board.elevation(to) - board.elevation(from)) / length);
  // An infinite factor bars the step even over free floor.
  return factor === Infinity || travel === Infinity ? Infinity : travel * factor;
}

/** The corner rule, for a diagonal step. */
export function clearsCorner(board: Board, from: number, to: number, direction: number): boolean {
  const { shape } = board;
  if (shape.corners === 'squeeze') return true;
  const across = tollBeside(board, from, shape.neighbour(from, DX[direction] > 0 ? EAST : WEST), to);
  const down = tollBeside(board, from, shape.neighbour(from, DY[direction] > 0 ? SOUTH : NORTH), to);
  if (shape.corners === 'avoid') return across === 0 && down === 0;
  return Math.min(across, down) <= Math.max(board.toll(from), board.toll(to));
}

/** The toll of a cell beside a diagonal. It counts as solid where a link replaces a step of the way round by it. */
function tollBeside(board: Board, from: number, side: number, to: number): number {
  const { links } = board;
  const linked = !links.isEmpty && (links.cost(from, side) ?? links.cost(side, to)) !== undefined;
  return linked || !board.isOpen(side) ? Infinity : board.toll(side);
}
