import { boardsOf, type Grid } from '../../grid/grid.js';
import type { Point } from '../../grid/types.js';
import { Labelling } from './labelling.js';

/** The parts of a grid that steps open in both directions join. It answers for the grid as it is now. */
export interface Regions {
  /** The row-major index of the first cell of the point's region, or null on a solid cell. */
  at(point: Point): number | null;
  /** How many cells that region has, or 0 on a solid cell. */
  size(point: Point): number;
}

/**
 * Labels the regions of a grid, so that "can A reach B?" needs no search. Keep the result: it follows the grid's edits.
 *
 * O(cells) now. The first call after an edit takes about O(√cells) on one floor, and any other O(log cells).
 *
 * @example
 * const { grid } = parseMap('.*..');
 * regions(grid).at({ x: 3, y: 0 }); // 2
 */
export function regions(grid: Grid): Regions {
  // It gives the same board each time, but first brings that of a view up to date.
  const currentBoard = boardsOf(grid);
  const { shape } = currentBoard();
  const labelling = new Labelling(currentBoard());
  return {
    at(point: Point): number | null {
      const cell = shape.cellAt(point);
      return currentBoard().isOpen(cell) ? labelling.regionOf(cell) : null;
    },
    size(point: Point): number {
      const cell = shape.cellAt(point);
      return currentBoard().isOpen(cell) ? labelling.sizeOfRegion(cell) : 0;
    },
  };
}
