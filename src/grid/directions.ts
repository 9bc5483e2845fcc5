// Directions 0 to 3 are straight, 4 to 7 diagonal and 8 to 15 a knight's. The opposite of `d` is `d ^ 1`.
// The numbers come first, which lets the bundler put them into the inner loops.

export const EAST = 0;
export const WEST = 1;
export const SOUTH = 2;
export const NORTH = 3;
export const FIRST_DIAGONAL = 4;
export const FIRST_KNIGHT = 8;

export const DX: readonly number[] = [1, -1, 0, 0, 1, -1, -1, 1, 1, -1, -1, 1, 2, -2, -2, 2];
export const DY: readonly number[] = [0, 0, 1, -1, 1, -1, 1, -1, 2, -2, 2, -2, 1, -1, 1, -1];

/** For each knight's step, the straight and the diagonal direction in which the two cells under its line lie. */
export const CROSSED_STRAIGHT: readonly number[] = [2, 3, 2, 3, 0, 1, 1, 0];
export const CROSSED_DIAGONAL: readonly number[] = [4, 5, 6, 7, 4, 5, 6, 7];

/** For each straight or diagonal direction, a bit for each straight one that it is made of. */
export const SIDES: readonly number[] = [0b0001, 0b0010, 0b0100, 0b1000, 0b0101, 0b1010, 0b0110, 0b1001];
