import type { Shape } from '../grid/shape.js';

// A search keeps one byte for each cell, its mark. 0 is a cell it has not seen.

/** The low four bits: 0 if the cell has no cost yet, `STEPPED + direction` of the step in, or `SOURCE`. */
export const REACHED = 15;
export const SOURCE = 1;
export const STEPPED = 8;
/** Expanded at its present cost. */
export const CLOSED = 16;
export const TARGET = 32;
/** Not seen either. The bits below this one are the search's own to use. */
export const UNSEEN = 64;

/** Whether a cell with this mark has a cost. */
export function isReached(mark: number): boolean {
  return mark < UNSEEN && (mark & REACHED) !== 0;
}

/** The cell from which `cell` was reached, or -1. */
export function cameFrom(shape: Shape, cell: number, mark: number): number {
  return mark < UNSEEN && mark & STEPPED ? cell - shape.offsets[mark & 7] : -1;
}
