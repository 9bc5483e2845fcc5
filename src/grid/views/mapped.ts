import { InputError, show } from '../../base/checks.js';
import type { Board } from '../board.js';
import { PAGE_BITS } from '../codes.js';
import { readCells, solidBoard } from '../layers.js';
import type { Cell } from '../types.js';
import { type CellCosts, checkCell } from '../values.js';

/** What a unit makes of a cell. A layer that it leaves out stays. */
export type ToCell = (cell: Record<'kind' | 'toll' | 'friction', number>) => Cell;

/**
 * The board of a caller's view. It has tolls and frictions of its own, since engines are chosen by what holds for all cells,
 * and shares the other layers. Returns a function that gives it, brought up to date with its source.
 */
export function mappedBoard(sourceOf: () => Board, toCell: ToCell): () => Board {
  if (typeof toCell !== 'function') throw new InputError(`view needs a function, got ${show(toCell)}`);
  let seen = sourceOf().snapshot();
  const { shape, lineage } = seen;
  const board = solidBoard(shape, 0, lineage);
  // Most cells are like the last.
  let asked = { kind: -1, toll: 0, friction: 0 };
  let answer: CellCosts;
  const costsAt = (source: Board, cell: number): CellCosts => {
    const [kind, toll, friction] = [source.kind(cell), source.toll(cell), source.friction(cell)];
    if (kind !== asked.kind || toll !== asked.toll || friction !== asked.friction) {
      answer = checkCell(shape, cell, lineage.callBack(toCell, { kind, toll, friction }), toll, friction, []);
      asked = { kind, toll, friction };
    }
    return answer;
  };
  const borrow = (source: Board, pages: Iterable<number>): void => {
    for (const page of pages) board.writable(page << PAGE_BITS).borrow(source.page(page));
    board.census.copyLeaps(source.census);
  };
  readCells(board, (cell) => costsAt(seen, cell));
  borrow(seen, new Uint8Array(shape.pages).keys());

  return () => {
    const source = sourceOf();
    if (source.version === seen.version) return board;
    const pages = source.changedPages(seen);
    for (const page of pages) {
      const { left, right, top, bottom } = shape.boxOfPage(page);
      for (let y = top; y < bottom; y++) {
        for (let x = left, cell = shape.cellRound(x, y, page << PAGE_BITS); x < right; x++, cell++) {
          const { toll, friction } = costsAt(source, cell);
          if (toll !== board.toll(cell) || friction !== board.friction(cell))
            board.rewrite(cell, toll, friction);
        }
      }
    }
    seen = source.snapshot();
    borrow(seen, pages);
    return board;
  };
}
