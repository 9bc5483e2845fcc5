import type { Board } from '../grid/board.js';

/** Makes one value for each board, on first use. The value is collected with its board. */
export function perBoard<T>(make: (board: Board) => T): (board: Board) => T {
  const made = new WeakMap<Board, T>();
  return (board) => {
    if (!made.has(board)) made.set(board, make(board));
    return made.get(board) as T;
  };
}
