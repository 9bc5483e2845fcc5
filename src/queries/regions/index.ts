import { boardOf, type Grid } from '../../grid/grid.js';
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
  const labelling = new Labelling(boardOf(grid));
  const cellNowAt = (point: Point): number => {
    // This is the same board each time, but that of a view is first brought up to date.
    const cell = boardOf(grid).shape.cellAt(point);
    labelling.followEdits();
    return cell;
  };
  return {
    at: (point) => labelling.regionOf(cellNowAt(point)),
    size: (point) => labelling.sizeOfRegion(cellNowAt(point)),
  };
}
