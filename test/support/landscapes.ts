// Grids several tiles wide, with the features that small random ones lack.
import fc from 'fast-check';
import { maze, seeded } from '../../playground/maps/families.js';

const X = Infinity;
/** SCALE=2 makes them larger. */
const SCALE = Number(process.env.SCALE ?? 1);

/** Each gives a function from a cell to a number from 0 up to 1, which picks its value from a palette. */
const PATTERNS = {
  noise: (random) => () => random(),
  patches: (random) => {
    const side = 2 + Math.floor(12 * random());
    const picks = Array.from({ length: 997 }, random);
    return (x, y) => picks[(Math.floor(x / side) + 31 * Math.floor(y / side)) % picks.length];
  },
  river: (random, width, height) => {
    const [middle, bend] = [random() * height, 3 + 9 * random()];
    const bridge = Math.floor(1.5 * width * random());
    return (x, y) => (x !== bridge && Math.abs(y - middle - 6 * Math.sin(x / bend)) < 2 ? 0.99 : 0);
  },
  bands: (random) => {
    const [apart, upright] = [3 + Math.floor(20 * random()), random() < 0.5];
    return (x, y) => ((upright ? x : y) % apart === apart - 1 ? 0.99 : 0.5 * random());
  },
  maze: (random, width, height) => {
    const walls = maze(width, height, random);
    return (x, y) => 0.99 * walls[y * width + x];
  },
  serpentine: (_, width) => (x, y) => (y % 2 === 1 && x !== (y % 4 === 1 ? width - 1 : 0) ? 0.99 : 0),
  diagonals: () => (x, y) => ((x - y) % 15 === 0 && x % 45 !== 44 ? 0 : 0.99),
  'one odd cell': (random, width, height) => {
    const [oddX, oddY] = [width, height].map((side) => Math.floor(side * random()));
    return (x, y) => (x === oddX && y === oddY ? 0.99 : 0);
  },
};

export const TOLLS = [
  [0],
  [0],
  [0, X],
  [0, 0, 0, X],
  [0, 1],
  [0, 0, 2, 61, X],
  [0, 260],
  [0, 0.1, 0.3, 70.5],
  [1, 2, 9],
];
export const FRICTIONS = [
  [0],
  [1],
  [2],
  [0.7],
  [0, 1],
  [0, 0, 5, X],
  [1, 0.5],
  [1, 1000],
  [1, 1.3, 2.9, 9.5],
];
/** So far apart that a step can vanish in a sum. */
export const EXTREMES = [
  [1e-9, 1, 1e9],
  [1e-5, 0.3, 4000, 1e13],
  [0.7, 1e18],
];

/** The choices for a grid that jump point search serves. */
export const JUMPABLE = {
  tolls: [
    [0, Infinity],
    [0, 0, 0, Infinity],
  ],
  frictions: [[1], [0.7]],
  moves: [8],
  corners: ['avoid'],
  sized: false,
};

/** What `new Grid` takes, from a seed and the choices for each option. */
export function landscapeOf(seed, choices = {}) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const {
    tolls = TOLLS,
    frictions = FRICTIONS,
    moves = [4, 8],
    corners = ['avoid', 'cut', 'squeeze'],
    sized = true,
  } = choices;
  // Tiles begin every 15 cells, and the bitboard's every 8.
  const [width, height] = [0, 1].map(
    () => pick([14, 15, 29, 30, 31, 44, 46, 48, 57]) + pick([0, 45 * (SCALE - 1)]),
  );
  const layer = (palette) => {
    const pattern = PATTERNS[pick(Object.keys(PATTERNS))](random, width, height);
    return Array.from(
      { length: width * height },
      (_, i) => palette[Math.floor(palette.length * pattern(i % width, Math.floor(i / width)))],
    );
  };
  const byRow = {
    x: Array.from({ length: height }, (_, y) => 3 - y / 50),
    y: Array.from({ length: height }, (_, y) => 2 + y / 90),
  };
  return {
    width,
    height,
    toll: layer(pick(tolls)),
    friction: layer(pick(frictions)),
    moves: pick(moves),
    corners: pick(corners),
    cellSize: sized ? pick([1, 1, 1, 30, { x: 2, y: 0.5 }, byRow]) : 1,
  };
}

/** A failure shows the seed, from which `landscapeOf` makes the grid again. */
export const landscapes = (choices) =>
  fc.noShrink(fc.noBias(fc.nat())).map((seed) => {
    const spec = landscapeOf(seed, choices);
    return Object.defineProperty(spec, fc.toStringMethod, { value: () => `landscapeOf(${seed})` });
  });

/** For a slow property: a share of the usual number of runs. Unless RUNS is set, that is halved, but not to under twelve. */
export function runs(share) {
  const all = Math.ceil(share * fc.readConfigureGlobal().numRuns);
  return { numRuns: process.env.RUNS ? all : Math.min(all, Math.max(12, Math.ceil(all / 2))) };
}
