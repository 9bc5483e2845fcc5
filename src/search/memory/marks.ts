// A search keeps one byte for each cell, its mark. 0 is a cell it has not seen.

/**
 * The low five bits: 0 if the cell has no cost yet, `SOURCE`, `LINKED`, or `STEPPED` plus the direction of the step in.
 * A kernel that was not asked for that step writes 2.
 */
export const REACHED = 31;
export const SOURCE = 1;
export const LINKED = 3;
export const STEPPED = 16;
export const SLOT = 15;
/** Expanded at its present cost. */
export const CLOSED = 32;
export const TARGET = 64;
