import { boardOf, type Grid } from '../grid/grid.js';

/** Which cells of a map are open, and how they are joined. */
export interface Ground {
  width: number;
  height: number;
  wrapsX: boolean;
  wrapsY: boolean;
  /** Whether a diagonal step may pass one cell that is solid or has a toll, and whether it may pass between two. */
  cutsCorners: boolean;
  squeezes: boolean;
  isOpen(x: number, y: number): boolean;
}

export function groundOf(grid: Grid): Ground {
  const board = boardOf(grid);
  const { shape } = board;
  const { width, height, wrapsX, wrapsY, moves, corners } = shape;
  return {
    width,
    height,
    wrapsX,
    wrapsY,
    cutsCorners: moves >= 8 && corners !== 'avoid',
    squeezes: moves >= 8 && corners === 'squeeze',
    isOpen: (x, y) => board.isOpen(shape.cell(x, y)),
  };
}
