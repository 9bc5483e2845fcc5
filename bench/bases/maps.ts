import { Grid } from 'breachway';
import { maze, seeded, square } from '../../playground/maps/families.js';

/** Noise with 45% rock, smoothed four times by the majority of each 3 x 3. */
function caves(side: number): Float32Array {
  const random = seeded(1);
  let rock = square(side, () => Number(random() < 0.45));
  for (let round = 0; round < 4; round++) {
    const before = rock;
    rock = square(side, (x, y) => {
      let count = 0;
      for (let row = y - 1; row <= y + 1; row++) {
        for (let column = x - 1; column <= x + 1; column++)
          count += before[((row + side) % side) * side + ((column + side) % side)];
      }
      return Number(count > 4);
    });
  }
  return rock;
}

/** Each gives a value for every cell, which is 0 where that is open. */
export const ROCK = {
  caves,
  'open ground': (side: number): Float32Array => new Float32Array(side * side),
  maze: (side: number): Float32Array => maze(side, side, seeded(1)),
};

export function gridOf(rock: Float32Array): Grid {
  const side = Math.sqrt(rock.length);
  return new Grid({ width: side, height: side, toll: rock.map((value) => (value ? Infinity : 0)) });
}
