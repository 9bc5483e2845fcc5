/** A cell: `x` is the column and `y` the row, from the grid's `origin` at the top left. */
export interface Point {
  x: number;
  y: number;
  /** The floor, from 0. Only on a grid with a `depth`. */
  z?: number | undefined;
}

/** Many cells in little memory. Each three numbers are a run: its row, its first column, and the column after its last. */
export interface Region {
  runs: Int32Array;
}

/** One cell, a list or a region of cells of which any will do, or everything beyond the border. */
export type Place = Point | readonly Point[] | Region | 'outside';

/** One value for every cell, or a row-major array of them. It is copied. */
export type Layer = number | ArrayLike<number>;

/** The layers at one cell. `Infinity` as its toll or its friction makes it solid. */
export interface Cell {
  /** Paid once, on entering the cell. */
  toll?: number | undefined;
  /** Paid per unit of distance. */
  friction?: number | undefined;
}

/** The same, with the layers that only some grids have. */
export interface CellWithElevation extends Cell {
  /** In the unit of `cellSize`. */
  elevation?: number | undefined;
  /** A terrain type of your own, from 0 to 65,535. It costs nothing. */
  kind?: number | undefined;
  /** The travel between the cell and the one at `z + 1`. */
  climb?: number | undefined;
}

/** Layers for many cells, each one number or a row-major array. */
export type Layers = { [Name in keyof CellWithElevation]?: Layer | undefined };

/** A rectangle of cells on one floor, by its top left cell. */
export interface Area extends Point {
  width: number;
  height: number;
}

/** 4 steps along rows and columns, 6 between hexagons, 8 with the diagonals, or 16 with a knight's too. */
export type Moves = 4 | 6 | 8 | 16;

/** Which rows of hexagons are shifted right, or which columns down. */
export type Stagger = 'odd-r' | 'even-r' | 'odd-q' | 'even-q';

/** Whose friction a step pays: the mean of its two cells, or that of the cell it enters. */
export type Charge = 'mean' | 'entered';

/** The edges that steps cross, to come in on the other side. */
export type Wrap = 'none' | 'x' | 'y' | 'xy';

/**
 * What a step's rise over its run multiplies its travel by. Both named rules give seconds a metre.
 * A list of `[rise over run, factor]` has straight lines between its points, and bars a step beyond its ends.
 * A function bars one with `Infinity`.
 */
export type Slope = 'tobler' | 'langmuir' | SlopeTable | ((slope: number) => number);

export type SlopeTable = readonly (readonly [grade: number, factor: number])[];

/** What a link costs, as travel. `Infinity` bars the step between two neighbours. */
export interface LinkOptions {
  cost: number;
  /** Whether it leaves the step back as it is. */
  oneWay?: boolean | undefined;
}

/** A step between any two cells, such as stairs. Between neighbours, it replaces the ordinary step. */
export interface Link extends LinkOptions {
  from: Point;
  to: Point;
}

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
  moves?: Moves | undefined;
  /** Default `'avoid'`. */
  corners?: Corners | undefined;
  /** Default 1. */
  cellSize?: CellSize | undefined;
  /** With 6 moves. Default `'odd-r'`. */
  stagger?: Stagger | undefined;
  /** With 8 moves on square cells: a diagonal's length, from 1 to 2 straight steps. Default √2. */
  diagonal?: number | undefined;
  /** Default `'mean'`. */
  charge?: Charge | undefined;
  /** Default `'none'`. */
  wrap?: Wrap | undefined;
  /** The heights, in the unit of `cellSize`. They may be negative. */
  elevation?: Layer | undefined;
  /** With an `elevation`. Default `'tobler'`. */
  slope?: Slope | undefined;
  /** With an `elevation`: bars a step whose rise or fall over its run is more than this. */
  maxGrade?: number | undefined;
  links?: readonly Link[] | undefined;
}

/** The options of `Grid.fromRows`. */
export interface RowsOptions extends MoveOptions {
  /** The point of the top left cell. Default `{ x: 0, y: 0 }`. */
  origin?: Point | undefined;
  /** That many floors, one after another in each layer. Points then have a `z`. */
  depth?: number | undefined;
  /** With a `depth`: the travel between a cell and the one at `z + 1`, either way. Default `Infinity`. */
  climb?: Layer | undefined;
  /** Terrain types of your own, from 0 to 65,535. They cost nothing. */
  kind?: Layer | undefined;
  /** With an `elevation` and a `kind`: a step between two cells of this kind counts as level, as on a motor road. */
  levelKind?: number | undefined;
}

/** What a grid is made from. Toll and friction default to 0, but with an `elevation` friction defaults to 1. */
export interface GridOptions extends RowsOptions {
  width: number;
  height: number;
  toll?: Layer | undefined;
  friction?: Layer | undefined;
}
