// The kernel holds one tile of 16 x 16 cells, and nothing from one tile to the next.
// src/search/engines/tiles/kernel.ts copies the tile in and out.

export const SIDE = 16;

/** One byte a cell, row by row: the codes. */
export const CODES: usize = 2048;
/** One float a cell, row by row: the search's costs, and the grid's layers. */
export const LABELS: usize = CODES + 256;
export const FRICTIONS: usize = LABELS + 2048;
export const TOLLS: usize = FRICTIONS + 2048;
export const LINE: usize = 8 * SIDE;
/**
 * Half the length of a step from each row, as 16 floats a row. Each even direction has two: for the even columns and
 * for the odd ones.
 */
export const HALF_LENGTHS: usize = TOLLS + 2048;
export const ELEVATIONS: usize = HALF_LENGTHS + 2048;
/** For a large unit: the tolls under the tile's squares, in rows just long enough, and two layers for the tolls of its steps. */
export const GROUND: usize = ELEVATIONS + 2048 + 512;
export const TOLLS_THERE: usize = GROUND + 4 * 2048;
export const TOLLS_BACK: usize = TOLLS_THERE + 2048 + 256;
/** For each row, and then for each column, 16 bits for the cells that improved. Then how many cells are new. */
export const REPORT: usize = TOLLS_BACK + 2048;
export const SETTINGS: usize = REPORT + 128;

/**
 * A plane has a float for each cell too. Two more after each row, and two rows between planes, stay Infinity,
 * so that a neighbour can be read with no bounds check. A step over the edge then leads nowhere, whatever it costs.
 */
export const ROW: usize = 8 * (SIDE + 2);
export const PLANE: usize = ROW * (SIDE + 2);
/** The costs, and then a plane of step costs for each direction. */
export const COSTS: usize = REPORT + 1024;
/** All of those again, transposed, lie this much further on. */
export const TURNED: usize = 17 * PLANE;
export const SPARE: usize = COSTS + 2 * TURNED;
/** Two bytes a cell. */
export const KINDS: usize = SPARE + 8192;
/** A slope table's index, and its segments as src/grid/shape.ts has them. */
export const BUCKETS: usize = KINDS + 1024;
export const SEGMENTS: usize = BUCKETS + 2048;

for (let at = COSTS - 3 * ROW; at < SPARE; at += 8) store<f64>(at, Infinity);

// As in src/grid/directions.ts. The opposite of `d` is `d ^ 1`, and the even ones lead on in memory.
export const EAST = 0;
export const WEST = 1;
export const SOUTH = 2;
export const NORTH = 3;
export const SOUTH_EAST = 4;
export const NORTH_WEST = 5;
export const SOUTH_WEST = 6;
export const NORTH_EAST = 7;
export const FIRST_KNIGHT = 8;
const DX = memory.data<i8>([1, -1, 0, 0, 1, -1, -1, 1, 1, -1, -1, 1, 2, -2, -2, 2]);
const DY = memory.data<i8>([0, 0, 1, -1, 1, -1, 1, -1, 2, -2, 2, -2, 1, -1, 1, -1]);

/** The direction of the step that goes `across` and `down`. */
export function directionOf(across: i32, down: i32): i32 {
  let direction = 0;
  while (dx(direction) !== across || dy(direction) !== down) direction++;
  return direction;
}

export function dx(direction: i32): i32 {
  return load<i8>(DX + direction);
}

export function dy(direction: i32): i32 {
  return load<i8>(DY + direction);
}

/** From a cell of a plane to the one `across` and `down` from it. */
export function offset(across: i32, down: i32): usize {
  return <usize>(8 * across + <i32>ROW * down);
}

/** For two cells of row `y`, side by side. */
export function halfLengths(y: usize, direction: i32): v128 {
  return v128.load(LINE * y + 8 * direction, HALF_LENGTHS);
}
