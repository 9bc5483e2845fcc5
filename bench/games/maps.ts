import { field, Grid, type Point } from 'breachway';
import { seeded, square } from '../../playground/maps/families.js';

export const SIDE = 512;

export interface Trip {
  from: Point;
  to: Point;
}

/** Rooms of 31 x 31, with a one-cell door in four of five walls. */
function rooms(random: () => number): Float32Array {
  const tolls = square(SIDE, (x, y) => (x % 32 === 31 || y % 32 === 31 ? Infinity : 0));
  const along = (): number => Math.floor(random() * 31);
  for (let y = 0; y < SIDE; y += 32) {
    for (let x = 0; x < SIDE; x += 32) {
      if (random() < 0.8) tolls[(y + along()) * SIDE + x + 31] = 0;
      if (random() < 0.8) tolls[(y + 31) * SIDE + x + along()] = 0;
    }
  }
  return tolls;
}

/** A depth-first maze with corridors 31 cells wide. */
function maze(random: () => number): Float32Array {
  const tolls = square(SIDE, () => Infinity);
  const dig = (x: number, y: number): void => {
    for (let row = y; row < y + 31; row++) tolls.fill(0, row * SIDE + x, row * SIDE + x + 31);
  };
  const explore = (x: number, y: number): void => {
    dig(x, y);
    const ways = [
      [32, 0],
      [-32, 0],
      [0, 32],
      [0, -32],
    ];
    while (ways.length > 0) {
      const [[dx, dy]] = ways.splice(Math.floor(random() * ways.length), 1);
      if (x + dx < 0 || x + dx >= SIDE || tolls[(y + dy) * SIDE + x + dx] !== Infinity) continue;
      dig(x + dx / 2, y + dy / 2);
      explore(x + dx, y + dy);
    }
  };
  explore(0, 0);
  return tolls;
}

/** One cell in ten is solid. */
function scatter(random: () => number): Float32Array {
  return square(SIDE, () => (random() < 0.1 ? Infinity : 0));
}

/** Maps of floor and solid cells, under the rules of the Moving AI benchmarks. */
export function generatedMaps(): [string, Grid][] {
  return Object.entries({ rooms, maze, random: scatter }).map(([name, make]) => [
    name,
    new Grid({ width: SIDE, height: SIDE, toll: make(seeded(1)), friction: 1, moves: 8 }),
  ]);
}

/** Trips between random cells that can be reached from near the middle of the grid. */
export function randomTrips(grid: Grid, count: number): Trip[] {
  const random = seeded(2);
  const middle = [0, 1, 2].map((shift) => ({ x: (grid.width >> 1) + shift, y: grid.height >> 1 }));
  const reach = field(grid, middle);
  const pick = (): Point => {
    const point = { x: Math.floor(random() * grid.width), y: Math.floor(random() * grid.height) };
    return reach.at(point) < Infinity ? point : pick();
  };
  return Array.from({ length: count }, () => ({ from: pick(), to: pick() }));
}

/** Trips between cells that are ten apart in a straight line, at random places and in random directions. */
export function shortTrips({ width, height }: Grid, count: number): Trip[] {
  const random = seeded(4);
  return Array.from({ length: count }, () => {
    const from = {
      x: 10 + Math.floor(random() * (width - 20)),
      y: 10 + Math.floor(random() * (height - 20)),
    };
    const angle = 2 * Math.PI * random();
    const [across, down] = [Math.cos(angle), Math.sin(angle)].map((share) => Math.round(10 * share) | 0);
    return { from, to: { x: from.x + across, y: from.y + down } };
  });
}

/** A value for each cell, as `rows[y][x]`. */
export function rowsOf<T>(grid: Grid, value: (cell: { toll: number; friction: number }) => T): T[][] {
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => value(grid.get({ x, y }))),
  );
}
