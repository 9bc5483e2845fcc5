// The one rule for ties, as docs/model.md states it.

/** The relative error that rounding can leave in a sum of many thousands of steps. */
const ROUNDING = 2 ** -42;
/** Under one half, the finest difference that whole tolls and frictions make. */
const FINEST = 0.2;

/**
 * The highest value that still ties with `value`: a relative 1e-9 above it, less room for rounding, but never
 * so far that whole costs would tie. Where sums are not `exact`, a vast one rounds by more than that, and gets
 * the room that it needs.
 */
export function tieLimit(value: number, exact = false): number {
  const size = Math.abs(value);
  const margin = Math.min(size * 0.999e-9, FINEST);
  return value + (exact && size <= 2 ** 53 ? margin : Math.max(margin, 4 * ROUNDING * size));
}

/** A search that has seen every key below this has seen all that ties with `cost`, however its keys were rounded. */
export function beyondTies(cost: number): number {
  return justAbove(tieLimit(tieLimit(cost)));
}

/** How far another order of adding could move `value`. */
export function rounding(value: number): number {
  return Math.min(Math.abs(value) * ROUNDING, FINEST);
}

/** The least float above `value`, or the one after that. */
export function justAbove(value: number): number {
  return value + Math.abs(value) * 2 ** -52 + Number.MIN_VALUE;
}
