import { Grid, type GridOptions } from 'breachway';
import { maze, seeded, square, tollsOf } from '../../playground/maps/families.js';

/** The friction families of docs/figures.md. */
export const FAMILIES = {
  smooth: (side: number): Float32Array => tollsOf('terrain', side),
  white: (side: number): Float32Array => {
    const random = seeded(1);
    return square(side, () => 1 + 9 * random());
  },
  colony: (side: number): Float32Array => {
    const ground = tollsOf('terrain', side);
    return square(side, (x, y) => {
      const kind = ground[y * side + x];
      if (x % 64 === 0 || y % 64 === 0) return 0.5;
      return kind <= 2 ? Infinity : kind <= 6 ? 1 : 3;
    });
  },
  contrast: (side: number): Float32Array => {
    const random = seeded(1);
    return square(side, () => 10 ** (4 * random()));
  },
};

/** A square grid of these frictions, with 8 moves unless `options` says otherwise. */
export function gridOf(friction: Float32Array, options: Partial<GridOptions> = {}): Grid {
  const side = Math.sqrt(friction.length);
  return new Grid({ width: side, height: side, friction, moves: 8, ...options });
}

/** Corridors `breadth` cells wide, each the length of the map, joined at alternate ends. */
export function serpentine(side: number, wall: number, breadth = 1): Float32Array {
  return square(side, (x, y) => {
    const gap = Math.floor(y / (breadth + 1)) % 2 === 0 ? side - 1 - x : x;
    return y % (breadth + 1) === breadth && gap >= breadth ? wall : 1;
  });
}

/** A maze whose floor is 1. */
export function mazeOf(side: number, wall: number): Float32Array {
  return maze(side, side, seeded(1)).map((isWall) => (isWall ? wall : 1));
}
