import type { Board } from '../grid/board.js';

/** Makes one value for each board, on first use. The value is collected with its board. */
export function perBoard<T>(make: (board: Board) => T): (board: Board) => T {
  return (board) => {
    let value = board.derived.get(make) as T | undefined;
    if (value === undefined) {
      value = make(board);
      board.derived.set(make, value);
    }
    return value;
  };
}
