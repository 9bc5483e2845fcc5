/** A cell: `x` is the column and `y` the row, from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

/** One cell, a list of cells of which any will do, or everything beyond the border. */
export type Place = Point | readonly Point[] | 'outside';

/** One value for every cell, or a row-major array of them. It is copied. */
export type Layer = number | ArrayLike<number>;

/** The two layers at one cell. `Infinity` in either makes the cell solid. */
export interface Cell {
  /** Paid once, on entering the cell. */
  toll?: number;
  /** Paid per unit of distance. */
  friction?: number;
}

/** 4 steps along rows and columns, or 8 with the diagonals. */
export type Moves = 4 | 8;

/**
 * What the two cells beside a diagonal step must be.
 * - `'avoid'`: neither is solid or has a toll.
 * - `'cut'`: at least one is neither solid nor higher in toll than both ends.
 * - `'squeeze'`: anything.
 */
export type Corners = 'avoid' | 'cut' | 'squeeze';

/** The side of a square cell, or a cell's width and height: each one number, or one for each row. */
export type CellSize = number | { x: number | ArrayLike<number>; y: number | ArrayLike<number> };

/** How one moves over a grid. */
export interface MoveOptions {
  /** Default 4. */
  moves?: Moves;
  /** Default `'avoid'`. */
  corners?: Corners;
  /** Default 1. */
  cellSize?: CellSize;
}

/** What a grid is made from. Both layers default to 0. */
export interface GridOptions extends MoveOptions {
  width: number;
  height: number;
  toll?: Layer;
  friction?: Layer;
}
