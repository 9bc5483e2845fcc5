import { Grid, type GridOptions, type Point } from 'breachway';
import { seeded, square, tollsOf } from '../../playground/maps/families.js';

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

/** A maze with one way between any two cells, dug depth first. Its floor is 1, and 0,0 is on it. */
export function maze(side: number, wall: number): Float32Array {
  const cells = square(side, () => wall);
  const random = seeded(1);
  const stack: Point[] = [{ x: 0, y: 0 }];
  cells[0] = 1;
  while (stack.length > 0) {
    const { x, y } = stack[stack.length - 1];
    const ahead = [
      { x: x + 2, y },
      { x: x - 2, y },
      { x, y: y + 2 },
      { x, y: y - 2 },
    ].filter(
      (to) => Math.min(to.x, to.y) >= 0 && Math.max(to.x, to.y) < side && cells[to.y * side + to.x] !== 1,
    );
    if (ahead.length === 0) {
      stack.pop();
      continue;
    }
    const next = ahead[Math.floor(random() * ahead.length)];
    cells[((y + next.y) / 2) * side + (x + next.x) / 2] = 1;
    cells[next.y * side + next.x] = 1;
    stack.push(next);
  }
  return cells;
}
