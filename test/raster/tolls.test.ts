// A feature's toll is paid once a crossing.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { connect, field, Grid, leastCost, route, tradeOffs } from '../../src/index.js';
import { addObstacles, type Frame } from '../../src/raster/index.js';

const SIDE = 30;
const SHEET: Frame = { width: SIDE, height: SIDE, transform: [0, 1, 0, 0, 0, 1], crs: null };
const [WEST, EAST] = [
  { x: 0, y: 15 },
  { x: 29, y: 15 },
];
const feature = (toll, type, coordinates) => ({
  type: 'Feature',
  properties: { toll },
  geometry: { type, coordinates },
});
const collection = (...features) => ({ type: 'FeatureCollection', features });
const ring = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];
const strip = (toll, left, right) => feature(toll, 'Polygon', [ring(left, -5, right, 35)]);

function gridOf(files, options = {}) {
  const grid = new Grid({ width: SIDE, height: SIDE, moves: 8, corners: 'cut', ...options });
  for (const file of files) addObstacles(SHEET, grid, file, { tollField: 'toll' });
  return grid;
}

const between = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((at) => at / 100 + 0.0013);
const bends = fc.array(between(3, 20), { minLength: 5, maxLength: 5 });
const rules = fc.record({
  moves: fc.constantFrom(4, 8, 16),
  corners: fc.constantFrom('cut', 'avoid', 'squeeze'),
});

/** A winding river from edge to edge, as a line if it has no breadth. */
function riverOf(xs, breadth, first = 0, last = 4) {
  const line = xs.map((x, rank) => [x, 8.3 * rank - 1]).slice(first, last + 1);
  if (breadth === 0) return feature(1000, 'LineString', line);
  return feature(1000, 'Polygon', [[...line, ...line.map(([x, y]) => [x + breadth, y]).reverse()]]);
}

test('whatever the breadth, the course and the moves, by a route and by a network', () => {
  fc.assert(
    fc.property(
      bends,
      fc.oneof(fc.constant(0), between(0, 2), between(0, 7)),
      rules,
      (xs, breadth, options) => {
        const grid = gridOf([riverOf(xs, breadth)], options);
        expect([
          leastCost(grid, WEST, EAST),
          leastCost(grid, EAST, WEST),
          connect(grid, [WEST, EAST]).cost,
        ]).toEqual([1000, 1000, 1000]);
      },
    ),
    { numRuns: 300 },
  );
});

test('and where a river is in several features', () => {
  fc.assert(
    fc.property(
      bends,
      fc.oneof(fc.constant(0), between(0, 4)),
      fc.constantFrom(4, 8, 16),
      (xs, breadth, moves) => {
        const pieces = [0, 1, 2, 3].map((first) => riverOf(xs, breadth, first, first + 1));
        expect(leastCost(gridOf([collection(...pieces)], { moves }), WEST, EAST)).toBe(1000);
      },
    ),
    { numRuns: 300 },
  );
});

test('a straight crossing pays at each bank, and walks no further for it', () => {
  const grid = gridOf([strip(1000, 10, 22)], { friction: 1 });
  expect(route(grid, WEST, EAST)).toMatchObject({
    toll: 1000,
    travel: 29,
    opened: [
      { x: 10, y: 15 },
      { x: 21, y: 15 },
    ],
  });
  expect(field(grid, WEST).at({ x: 15, y: 15 })).toBe(515);
  expect(tradeOffs(grid, WEST, EAST).map(({ toll }) => toll)).toEqual([1000]);
});

test('a network that serves three sites over one bridge pays once', () => {
  const grid = gridOf([strip(1000, 10, 22)], { friction: 1, moves: 4 });
  expect(connect(grid, [WEST, EAST, { x: 29, y: 0 }]).cost).toBe(1000 + 29 + 15);
});

test('an island takes one crossing to reach, and two features take two', () => {
  const moat = feature(1000, 'Polygon', [ring(5, 5, 25, 25), ring(12, 12, 18, 18)]);
  expect(leastCost(gridOf([moat]), WEST, { x: 15, y: 15 })).toBe(1000);
  expect(leastCost(gridOf([collection(strip(1000, 5, 10), strip(300, 10, 20))]), WEST, EAST)).toBe(1300);
});

test('tolls of different files add up, and in one file the greatest holds', () => {
  const [river, rail] = [strip(1000, 10, 11), strip(5000, 10, 11)];
  expect(leastCost(gridOf([river, rail]), WEST, EAST)).toBe(6000);
  expect(leastCost(gridOf([collection(rail, river)]), WEST, EAST)).toBe(5000);
  expect(leastCost(gridOf([strip(1000, 10, 15)], { toll: 1 }), WEST, EAST)).toBe(1029);
});

test('a toll bridge between solid cells is paid once, along its length', () => {
  const friction = Array.from({ length: SIDE * SIDE }, (_, index) =>
    Math.floor(index / SIDE) === 15 ? 0 : Infinity,
  );
  const bridge = feature(1000, 'LineString', [
    [5.5, 15.5],
    [20.5, 15.5],
  ]);
  expect(leastCost(gridOf([bridge], { friction }), WEST, EAST)).toBe(1000);
});

test('a feature across an edge that wraps is one feature', () => {
  const parts = feature(1000, 'MultiPolygon', [[ring(-1, -5, 1, 35)], [ring(27, -5, 31, 35)]]);
  const grid = gridOf([parts, strip('Infinity', 10, 12)], { wrap: 'x' });
  expect(leastCost(grid, { x: 5, y: 5 }, { x: 20, y: 5 })).toBe(1000);
});

test('no crossing pays less beside solid cells, or where other tolls lie', () => {
  const cells = fc.array(fc.nat(SIDE * SIDE - 1), { maxLength: 250, size: 'max' });
  fc.assert(
    fc.property(
      bends,
      fc.oneof(fc.constant(0), between(0, 4)),
      rules,
      cells,
      (xs, breadth, options, listed) => {
        const toll = new Float64Array(SIDE * SIDE);
        for (const cell of listed) toll[cell] = cell % 3 === 0 ? 1 : Infinity;
        const grid = gridOf([riverOf(xs, breadth)], { ...options, toll });
        expect(leastCost(grid, WEST, EAST)).toBeGreaterThanOrEqual(1000);
      },
    ),
    { numRuns: 100 },
  );
});
