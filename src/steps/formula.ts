// What a step costs, and when it is barred. Only the fast engines repeat any of this, and tests hold them to it.
//
//   step(a, b) = toll[b] + length(a, b) * (friction[a] + friction[b]) / 2
import type { Board } from '../grid/board.js';
import { OWN_FRICTION } from '../grid/codes.js';

/** What friction costs over a step, given that of its two cells. The step pays the toll of the second as well. */
export function travelOf(length: number, from: number, to: number): number {
  return (length / 2) * (from + to);
}

/** The corner rule, for a diagonal step that goes `dx` across. It is the same both ways. */
export function clearsCorner(board: Board, from: number, to: number, dx: number): boolean {
  const { codes } = board;
  // Between two cells of free floor, every rule allows it.
  return ((codes[from + dx] | codes[to - dx]) & ~OWN_FRICTION) === 0 || passesObstacle(board, from, to, dx);
}

function passesObstacle(board: Board, from: number, to: number, dx: number): boolean {
  const { corners } = board.shape;
  if (corners !== 'cut') return corners === 'squeeze';
  const highest = Math.max(board.toll(from), board.toll(to));
  return (
    (board.isOpen(from + dx) && board.toll(from + dx) <= highest) ||
    (board.isOpen(to - dx) && board.toll(to - dx) <= highest)
  );
}

/** What friction costs over every straight step, or NaN if that is not the same for all. */
export function evenTravel(board: Board): number {
  const even = board.frictionless || (board.evenFriction && board.shape.square);
  return even ? board.leastFriction * board.shape.leastWidth : Number.NaN;
}

/** Whether a step's length and travel depend on nothing but its direction. */
export function stepsAreUniform(board: Board): boolean {
  return board.evenFriction && board.shape.lengthsPerRow === 0;
}

/** No step costs less than this for each unit of its length. */
export function leastRate(board: Board): number {
  return board.leastFriction;
}

/** Whether every step costs a whole number or a half, so that sums are never rounded. */
export function sumsAreExact(board: Board): boolean {
  return board.census.fractional === 0 && (board.shape.whole || board.frictionless);
}
