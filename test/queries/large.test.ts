// Grids too large for the oracle, where the fast paths that small ones never reach are held to the heap.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { field, Grid, leastCost, route } from '../../src/index.js';
import { places, points } from '../support/arbitraries.js';
import { near } from '../support/oracle.js';
import { expectNear, validateRoute } from '../support/validate-route.js';

const X = Infinity;
const times = (count, value) => new Array(count).fill(value);
const FEW = { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 16) };

/** Each layer is drawn from its palette, in square patches. */
const largeSpecs = ({
  tolls,
  frictions = [[0]],
  moves = [4],
  corners = ['avoid'],
  sizes = [
    [150, 131],
    [33, 600],
    [700, 9],
  ],
}) =>
  fc
    .tuple(
      ...[sizes, tolls, frictions, moves, corners, [1, 1, 3, 8]].map((choices) =>
        fc.constantFrom(...choices),
      ),
      fc.nat(),
    )
    .map(([[width, height], toll, friction, moves, corners, patch, seed]) => {
      const layer = (palette, salt) => {
        const picks = fc.sample(fc.noBias(fc.nat(palette.length - 1)), { seed: seed + salt, numRuns: 4099 });
        const pick = (x, y) => picks[(Math.floor(x / patch) + 709 * Math.floor(y / patch)) % picks.length];
        return Array.from(
          { length: width * height },
          (_, index) => palette[pick(index % width, Math.floor(index / width))],
        );
      };
      return { width, height, toll: layer(toll, 0), friction: layer(friction, 1), moves, corners };
    });

test.each([
  ['walls', { tolls: [[0, 1], [0, 0, 0, 1], [0, 1, 1, 1], [0, 0, 1, 1, 1, X], [1]] }],
  [
    'small whole tolls',
    {
      tolls: [
        [0, 0, 1, 5, 61],
        [1, 2, 3, 9, X],
      ],
      frictions: [[0], [0], [2]],
    },
  ],
  ['open ground', { tolls: [[0], [...times(60, 0), X], [0, 0, 0, X]], frictions: [[1], [0.7]], moves: [8] }],
  [
    'ground more open than a jump is long',
    {
      tolls: [[...times(1500, 0), X]],
      frictions: [[1]],
      moves: [8],
      sizes: [
        [800, 40],
        [40, 800],
        [270, 270],
      ],
    },
  ],
  [
    'real costs',
    {
      tolls: [[0], [...times(9, 0), 1e6, X], [0, 0.5, 70]],
      frictions: [[1, 1.5, 2.25, 9.9], [0, 0, 1], [...times(20, 3), 1e-5, 5000], [1]],
      moves: [4, 8],
      corners: ['avoid', 'cut', 'squeeze'],
    },
  ],
])('on large grids of %s, auto agrees with the heap', (_, kind) => {
  const cases = largeSpecs(kind).chain((spec) =>
    fc.tuple(
      fc.constant(spec),
      fc.array(fc.noBias(fc.tuple(points(spec), points(spec))), { minLength: 5, maxLength: 5 }),
      places(spec),
    ),
  );
  fc.assert(
    fc.property(fc.noShrink(cases), fc.constantFrom(X, X, 20, 150), ([spec, trips, place], maxCost) => {
      const grid = new Grid(spec);
      for (const [from, to] of [...trips, [place, trips[0][0]], [trips[0][0], place]]) {
        const slow = route(grid, from, to, { engine: 'heap', maxCost });
        const fast = route(grid, from, to, { maxCost });
        expectNear(leastCost(grid, from, to, { maxCost }), slow?.cost ?? X);
        expectNear(fast?.cost ?? X, slow?.cost ?? X);
        expectNear(fast?.length ?? X, slow?.length ?? X);
        if (fast) validateRoute(spec, from, to, fast);
      }
      for (const from of [place, trips.map(([point], index) => ({ ...point, cost: 17 * index }))]) {
        const slow = field(grid, from, { engine: 'heap', maxCost }).toArray();
        const fast = field(grid, from, { maxCost }).toArray();
        expect(fast.findIndex((cost, index) => !near(cost, slow[index]))).toBe(-1);
      }
    }),
    FEW,
  );
});

test.each([4, 8])('a route with %d moves that covers a large grid agrees with the heap', (moves) => {
  const side = 800;
  const friction = Array.from({ length: side * side }, (_, index) =>
    index === 5 ? 0.01 : 1 + ((index * index) % 13) / 2,
  );
  const spec = { width: side, height: side, toll: friction.map(() => 0), friction, moves };
  const [from, to] = [
    { x: 3, y: 9 },
    { x: 770, y: 790 },
  ];
  const grid = new Grid(spec);
  const slow = route(grid, from, to, { engine: 'heap' });
  const fast = route(grid, from, to);
  validateRoute(spec, from, to, fast);
  expectNear(fast.cost, slow.cost);
  expectNear(fast.length, slow.length);
});
