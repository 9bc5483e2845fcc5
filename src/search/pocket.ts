import type { Board } from '../grid/board.js';
import { perBoard } from './per-board.js';
import type { Query } from './search.js';

const IN_POCKET = 1;
const A_SOURCE = 2;

/** All zero between floods. */
const marksOf = /* @__PURE__ */ perBoard((board) => new Uint8Array(board.shape.size));

/**
 * All the cells joined to the targets, if there are at most `most` and no source is among them:
 * the proof that there is no way through. Otherwise null. O(most).
 */
export function pocketOf(
  board: Board,
  { sources, targets }: Pick<Query, 'sources' | 'targets'>,
  most: number,
): number[] | null {
  if (sources.cells.length + targets.length > most) return null;
  const { moves, offsets } = board.shape;
  const marks = marksOf(board);
  const cells: number[] = [];
  let escaped = false;
  const enter = (cell: number): void => {
    escaped ||= marks[cell] === A_SOURCE || cells.length >= most;
    marks[cell] = IN_POCKET;
    cells.push(cell);
  };

  for (const cell of sources.cells) marks[cell] = A_SOURCE;
  for (const cell of targets) enter(cell);
  for (let index = 0; index < cells.length && !escaped; index++) {
    for (let direction = 0; direction < moves; direction++) {
      const next = cells[index] + offsets[direction];
      if (marks[next] !== IN_POCKET && board.canStep(cells[index], direction)) enter(next);
    }
  }
  for (const cell of sources.cells) marks[cell] = 0;
  for (const cell of cells) marks[cell] = 0;
  return escaped ? null : cells;
}
