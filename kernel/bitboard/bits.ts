// A mask is an 8 x 8 tile of cells in 64 bits. The cell at column x and row y is bit 8x + y.
// Directions are those of src/grid/directions.ts.

export const EAST = 0;
export const WEST = 1;
export const SOUTH = 2;
export const NORTH = 3;

export const TOP_ROW: u64 = ((<u64>0x01010101) << 32) | 0x01010101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;

export function bitAt(x: i32, y: i32): u64 {
  return (<u64>1) << (((x & 7) << 3) | (y & 7));
}

/** The cells of `mask` moved one step, less those that leave the tile. */
export function moved(mask: u64, direction: i32): u64 {
  if (direction === EAST) return mask << 8;
  if (direction === WEST) return mask >> 8;
  return direction === SOUTH ? (mask << 1) & ~TOP_ROW : (mask >> 1) & ~BOTTOM_ROW;
}

/** The cells of `mask` that one step takes out of the tile, as a mask of the tile they enter. */
export function spilled(mask: u64, direction: i32): u64 {
  if (direction === EAST) return mask >> 56;
  if (direction === WEST) return mask << 56;
  return direction === SOUTH ? (mask >> 7) & TOP_ROW : (mask << 7) & BOTTOM_ROW;
}

/** The cells of the tile that are beside a cell of `mask`. */
export function beside(mask: u64): u64 {
  return (mask << 8) | (mask >> 8) | (((mask << 1) & ~TOP_ROW) | ((mask >> 1) & ~BOTTOM_ROW));
}

/** All ones if bit `bit` of `value` is set, and otherwise 0. */
export function spread(value: i32, bit: i32): u64 {
  return <u64>-(<i64>((value >> bit) & 1));
}
