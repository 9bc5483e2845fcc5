// Roads and barriers in the same cells. The judge is geometry: which side of the river a position is on.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { field, leastCost } from '../../src/index.js';
import { costSurface, rasterGrid } from '../../src/raster/index.js';
import { collection, evenSheet, feature } from './support.js';

const [WIDTH, HEIGHT] = [40, 24];
const [LAND, ROAD] = [1, 0.001];
const MAP = evenSheet(WIDTH, HEIGHT, LAND);
const [NORTH, SOUTH] = [
  { x: 20, y: 0 },
  { x: 20, y: HEIGHT - 1 },
];

const cellOf = ([x, y]) => ({ x: Math.min(WIDTH - 1, Math.max(0, Math.floor(x))), y: Math.floor(y) });
const lowered = (line, by) => line.map(([x, y]) => [x, y + by]);
const riverOf = (line, breadth = 0) =>
  breadth === 0
    ? feature({}, 'LineString', line)
    : feature({}, 'Polygon', [[...line, ...lowered(line, breadth).reverse()]]);
const layersOf = (rivers, roads) => ({
  barrier: { features: collection(...rivers) },
  overlay: {
    features: collection(...roads.map((line) => feature({ pace: ROAD }, 'LineString', line))),
    field: 'pace',
  },
});
const gridOf = (rivers, roads, options = {}) => rasterGrid(MAP, { ...layersOf(rivers, roads), ...options });

const between = (min, max) => fc.integer({ min: 1000 * min, max: 1000 * max }).map((at) => at / 1000);
const courses = fc
  .array(between(7, 14), { minLength: 8, maxLength: 8 })
  .map((ys) => ys.map((y, rank) => [6 * rank - 1, y]));
const breadths = fc.oneof(fc.constant(0), between(0.05, 3));
const gaps = between(0.02, 0.9);
const rules = fc.record({ moves: fc.constantFrom(4, 8, 16), corners: fc.constantFrom('cut', 'avoid') });

/** The cost of following the road on one bank from west to east. */
function costAlong(grid, bank) {
  const reached = field(grid, bank);
  const roadIn = (x) =>
    Array.from({ length: HEIGHT }, (_, y) => ({ x, y })).filter(
      (cell) => grid.get(cell).friction === ROAD && reached.at(cell) < Infinity,
    );
  return leastCost(grid, roadIn(2), roadIn(WIDTH - 3));
}

describe('a road beside a river is neither a bridge nor cut', () => {
  test('and keeps its own cells', () => {
    fc.assert(
      fc.property(courses, breadths, gaps, rules, fc.nat(2), (course, breadth, gap, options, buffer) => {
        const road = lowered(course, -gap);
        const grid = gridOf([riverOf(course, breadth)], [road], { ...options, buffer });
        expect(leastCost(grid, NORTH, SOUTH)).toBe(Infinity);
        expect(leastCost(grid, cellOf(road[1]), cellOf(road[6]))).toBeLessThan(100 * ROAD);
        expect(leastCost(grid, cellOf(road[1]), SOUTH)).toBe(Infinity);
      }),
    );
  });

  test('with another on the far bank', () => {
    fc.assert(
      fc.property(courses, breadths, gaps, gaps, rules, (course, breadth, above, below, options) => {
        const roads = [lowered(course, -above), lowered(course, breadth + below)];
        const grid = gridOf([riverOf(course, breadth)], roads, { ...options, onNote: expect.unreachable });
        expect(leastCost(grid, NORTH, SOUTH)).toBe(Infinity);
        for (const bank of [NORTH, SOUTH]) expect(costAlong(grid, bank)).toBeLessThan(150 * ROAD);
      }),
    );
  });

  test('even if both are drawn in many pieces', () => {
    const piecesOf = (line) =>
      line.slice(1).flatMap(([x, y], rank) => {
        const middle = [(line[rank][0] + x) / 2, (line[rank][1] + y) / 2];
        return [
          [line[rank], middle],
          [[x, y], middle],
        ];
      });
    fc.assert(
      fc.property(courses, gaps, gaps, (course, above, below) => {
        const grid = gridOf(
          [riverOf(course)],
          [lowered(course, -above), lowered(course, below)].flatMap(piecesOf),
        );
        expect(leastCost(grid, NORTH, SOUTH)).toBe(Infinity);
        for (const bank of [NORTH, SOUTH]) expect(costAlong(grid, bank)).toBeLessThan(150 * ROAD);
      }),
    );
  });

  test('between two rivers', () => {
    fc.assert(
      fc.property(courses, gaps, gaps, (course, above, below) => {
        const grid = gridOf([riverOf(lowered(course, -above)), riverOf(lowered(course, below))], [course]);
        const costs = field(grid, cellOf(course[1]));
        expect([costs.at(NORTH), costs.at(SOUTH)]).toEqual([Infinity, Infinity]);
        expect(costs.at(cellOf(course[6]))).toBeLessThan(100 * ROAD);
      }),
    );
  });
});

test('a road that crosses is a bridge, at any angle, and the only way over', () => {
  fc.assert(
    fc.property(
      courses,
      breadths,
      between(2, 38),
      between(2, 38),
      gaps,
      rules,
      (course, breadth, top, bottom, gap, options) => {
        const bridge = [
          [top, 0.5],
          [bottom, HEIGHT - 0.5],
        ];
        const grid = gridOf(
          [riverOf(course, breadth)],
          [lowered(course, -gap), bridge, lowered(course, breadth + gap)],
          options,
        );
        expect(leastCost(grid, cellOf(bridge[0]), cellOf(bridge[1]))).toBeLessThan(100 * ROAD);
        // With the bridge and the cells near it shut, the river holds.
        const [[x0, y0], [x1, y1]] = bridge;
        for (let y = 1; y < HEIGHT - 1; y++) {
          const middle = x0 + ((x1 - x0) * (y + 0.5 - y0)) / (y1 - y0);
          for (let x = Math.max(0, Math.ceil(middle - 7)); x < Math.min(WIDTH, middle + 7); x++)
            grid.set({ x, y }, { toll: Infinity });
        }
        expect(leastCost(grid, NORTH, SOUTH)).toBe(Infinity);
      },
    ),
  );
});

describe('where roads end', () => {
  const river = (y, breadth = 0) =>
    riverOf(
      [
        [-1, y],
        [41, y],
      ],
      breadth,
    );
  const down = (from, to, x = 20.3) => [
    [x, from],
    [x, to],
  ];

  test.each([
    ['short of the river', river(10.5), [down(2, 10.4)], false],
    ['on it', river(10.5), [down(2, 10.5)], false],
    ['on it, at the side of a cell', river(10), [down(2, 10), down(20, 10, 5.5)], false],
    ['a hair beyond it', river(10.5), [down(2, 10.505)], false],
    ['short of it on both banks', river(10.5), [down(2, 10.45), down(10.55, 20)], false],
    ['in the water on both banks', river(10.2, 2), [down(2, 11.1), down(11.3, 20)], false],
    ['beyond it', river(10.5), [down(2, 10.6)], true],
    ['on it, where another starts', river(10.5), [down(2, 10.5), down(10.5, 20)], true],
    [
      'a hair beyond it, and another starts a hair further',
      river(10.5),
      [down(2, 10.505), down(10.506, 20)],
      true,
    ],
    ['in the water, where another starts', river(10.2, 2), [down(2, 11.1), down(11.102, 20)], true],
    ['on either side, within one cell', river(10.5), [down(10.49, 10.51)], true],
  ])('%s', (_, barrier, roads, isBridge) => {
    expect(leastCost(gridOf([barrier], roads), NORTH, SOUTH) < Infinity).toBe(isBridge);
  });

  test('an area, or a line that is solid, opens nothing', () => {
    const town = feature({ pace: 0.5 }, 'Polygon', [
      [
        [5, 5],
        [15, 5],
        [15, 15],
        [5, 15],
      ],
    ]);
    const overlay = {
      features: collection(town, feature({ pace: Infinity }, 'LineString', down(2, 20))),
      field: 'pace',
    };
    const grid = rasterGrid(MAP, { overlay, barrier: { features: river(10.5) } });
    expect([grid.get({ x: 6, y: 6 }).friction, leastCost(grid, NORTH, SOUTH)]).toEqual([0.5, Infinity]);
  });

  test('a map with no room for a barrier between two roads says so', () => {
    const notes = [];
    const along = (y) => [
      [-1, y],
      [41, y],
    ];
    const narrow = evenSheet(WIDTH, 2, LAND);
    costSurface(narrow, {
      ...layersOf([river(0.9)], [along(0.8), along(1.2)]),
      onNote: (note) => notes.push(note),
    });
    expect(notes).toEqual([expect.stringContaining('there is no room for a barrier between the roads')]);
  });
});
