/**
 * The highest value that still ties with `value`: a relative 1e-9 above it. The margin stays under
 * one half, the finest difference that whole tolls and frictions make, so those never tie falsely.
 */
export function tieLimit(value: number): number {
  return value + Math.min(value * 1e-9, 0.25);
}
