import { lowestBit } from '../base/bits.js';
import type { Job } from '../base/job.js';
import type { Board } from '../grid/board.js';
import { cellsUnder, seenBy } from '../grid/views/unit.js';

/**
 * For a unit that stands on solid cells, as under a new tower: a fork of the board where it can walk out. The solid cells
 * that are nearer to it than any open one are floor there, of their own friction or else that of the open one.
 */
export function* withWayOut(board: Board, starts: readonly number[], size: number): Job<Board> {
  const view = seenBy(board, size);
  const { shape } = view;
  const fits = (cell: number): boolean =>
    shape.holds(cell) &&
    shape.holds(shape.cellRound(shape.x(cell) + size - 1, shape.y(cell) + size - 1, cell));
  const buried = new Set(starts.filter(fits));
  let front = [...buried];
  let exits: number[] = [];
  while (front.length > 0) {
    const ahead = new Set<number>();
    for (const cell of front) {
      // The corner rule may bar a diagonal, so only hexagons count those.
      const present = shape.moves === 6 ? shape.directionsAt(shape.x(cell), shape.y(cell)) : 0b1111;
      for (let bits = present; bits !== 0; bits &= bits - 1)
        ahead.add(shape.neighbour(cell, lowestBit(bits)));
    }
    front = [...ahead].filter((cell) => fits(cell) && !buried.has(cell));
    exits = front.filter((cell) => view.isOpen(cell));
    if (exits.length > 0) break;
    for (const cell of front) buried.add(cell);
    yield;
  }
  const fork = board.fork();
  if (exits.length === 0) return fork;
  for (const cell of cellsUnder(shape, [...buried], size)) {
    const friction = board.friction(cell);
    if (!board.isOpen(cell)) fork.rewrite(cell, 0, friction < Infinity ? friction : view.friction(exits[0]));
  }
  return fork;
}
