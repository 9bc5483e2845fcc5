// What a trip sees of a prepared grid. Its code comes with `prepare`, so a bundle without that has none of it.
import type { Board } from '../../grid/board.js';
import type { Settings } from '../run.js';

/** Serves one trip. */
export interface Guide {
  /** Has the landmarks follow up to `edits` edits. True once they fit the board as it is. */
  catchUp(edits: number): boolean;
  /** To be asked right after that. */
  bounds(): Settings['boundFor'];
  /** Told how many milliseconds the trip `took`. It may then work on its landmarks, until `deadline` at most. */
  repay(took: number, deadline: number): void;
}

/** By the board of a prepared grid: gives a guide on that board, or on the board of a large unit there. */
export const guides: WeakMap<Board, (searched: Board) => Guide> = /* @__PURE__ */ new WeakMap();
