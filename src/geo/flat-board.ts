import { InputError } from '../base/checks.js';
import type { Board } from '../grid/board.js';
import { boardOf, type Grid } from '../grid/grid.js';

/** The board of a grid whose points are a raster's columns and rows. `owner` is the function that needs one. */
export function flatBoardOf(grid: Grid, owner: string): Board {
  const board = boardOf(grid);
  const { origin, hasFloors } = board.shape;
  if (!hasFloors && origin.x === 0 && origin.y === 0) return board;
  throw new InputError([
    `${owner} needs a grid whose points are a raster's columns and rows, so one with no `,
    { option: hasFloors ? 'depth' : 'origin' },
  ]);
}
