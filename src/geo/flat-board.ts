import { InputError } from '../base/checks.js';
import type { Board } from '../grid/board.js';
import { boardOf, type Grid } from '../grid/grid.js';

/** The board of a grid whose points are a raster's columns and rows. `owner` is the function that needs one. */
export function flatBoardOf(grid: Grid, owner: string): Board {
  const board = boardOf(grid);
  const { origin, depth } = grid;
  if (depth === 1 && origin.x === 0 && origin.y === 0) return board;
  throw new InputError([
    `${owner} needs a grid whose points are a raster's columns and rows, so one with no `,
    { option: depth > 1 ? 'depth' : 'origin' },
  ]);
}
