/**
 * The highest value that still ties with `value`: a relative 1e-9 above it, less room for the rounding
 * of a sum that is taken again in another order. The margin stays under one half, the finest difference
 * that whole tolls and frictions make, so those never tie falsely.
 */
export function tieLimit(value: number): number {
  return value + Math.min(value * 0.999e-9, 0.25);
}
