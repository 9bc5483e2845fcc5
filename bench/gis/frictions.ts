import { type Engine, type Field, field, Grid, type Point } from 'breachway';
import { seeded, smooth, square } from '../../playground/maps/families.js';

/** Squares of 32-bit friction from 1 to 10. */
export const FRICTIONS = {
  'white noise': (side: number): Float32Array => {
    const random = seeded(1);
    return square(side, () => 1 + 9 * random());
  },
  smooth: (side: number): Float32Array => smooth(side, seeded(1), 1, 10),
};

/** Hills from 40 m below the sea to 260 m above it, with slopes on both sides of every turn in Langmuir's rule. */
export const hillsOf = (side: number): Float32Array => smooth(side, seeded(3), -40, 260);

export const middleOf = (side: number): Point => ({ x: side >> 1, y: side >> 1 });

/** Builds the grid and its field from the middle, moving as r.cost and scikit-image do. */
export function fieldOf(friction: Float32Array, cellSize = 1, engine: Engine = 'auto'): Field {
  const side = Math.sqrt(friction.length);
  const grid = new Grid({ width: side, height: side, friction, moves: 8, corners: 'squeeze', cellSize });
  return field(grid, middleOf(side), { engine });
}
