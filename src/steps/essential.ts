// Which steps decide whether there is a way at all, whatever it costs.
//
// A knight's step needs the two cells under its line open and free of links, and those join its ends by three straight
// steps. Under 'avoid' and 'cut' a diagonal needs such a cell beside it, which joins its ends by two. So unless a slope
// bars straight steps, neither kind of step ever leads anywhere new, whichever cells are made solid.

import { FIRST_DIAGONAL, FIRST_KNIGHT } from '../grid/directions.js';
import type { Shape } from '../grid/shape.js';

/** A bit for each direction from a cell whose step other steps cannot stand in for. */
export function essentialDirections(shape: Shape, x: number, y: number): number {
  if (shape.moves === 6) return shape.directionsAt(x, y);
  const squeezes = shape.moves > 6 && shape.corners === 'squeeze';
  return (1 << (squeezes ? FIRST_KNIGHT : FIRST_DIAGONAL)) - 1;
}
