import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded, square, tollsOf } from '../../playground/maps/families.js';
import { complete } from '../../src/base/job.js';
import { boardOf } from '../../src/grid/grid.js';
import { seenBy, UnitView } from '../../src/grid/views/unit.js';
import { field, Grid, leastCost, parseMap, prepare, route } from '../../src/index.js';
import { buildLandmarks } from '../../src/search/heuristics/landmarks/guide.js';
import { Workspace } from '../../src/search/memory/workspace.js';
import { points, trips } from '../support/arbitraries.js';
import { checkField, checkTrip, closed, finish, ownOf } from '../support/check.js';
import { runs } from '../support/landscapes.js';
import { squaresOf, under } from '../support/large-units.js';
import { spy, workOf } from '../support/work.js';
import { edit, worlds } from '../support/worlds.js';

const X = Infinity;
const at = (x, y) => ({ x, y });
const WORLDS = worlds({ sides: [2, 3, 12, 20, 34, 34], moves: [4, 8] }).map((spec) =>
  Object.assign(spec, { links: [] }),
);

test('a large unit has the routes and fields of its squares, among other units and through edits', () => {
  const cases = trips(WORLDS).chain((trip) =>
    fc.tuple(fc.constant(trip), fc.array(fc.noBias(points(trip.spec)), { maxLength: 6 })),
  );
  fc.assert(
    fc.property(cases, fc.constantFrom(2, 2, 3, 5), fc.nat(), ([trip, avoid], size, seed) => {
      const { from, to } = trip;
      const random = seeded(seed);
      let { spec } = trip;
      const grid = new Grid(spec);
      if (seed % 2 === 0) {
        prepare(grid);
        // As if a long trip had paid for the unit's own landmarks.
        const unit = seenBy(boardOf(grid), Math.min(size, spec.width + 1, spec.height + 1));
        complete(buildLandmarks(new Workspace(unit)));
      }
      const seen = (...places) => {
        const own = ownOf(...places)
          .flatMap((point) => under(spec, point, size))
          .filter(({ x, y }) => x < spec.width && y < spec.height);
        return squaresOf(closed(spec, avoid, own), size);
      };
      checkTrip(grid, seen(from, to), from, to, { size, avoid });
      for (let edits = 0; edits < 4; edits++) spec = edit(grid, spec, random, { links: false });
      checkTrip(grid, seen(from, to), from, to, { size, avoid });
      const towards = random() < 0.5;
      checkField(seen(from), from, field(grid, from, { size, avoid, towards }), X, towards);
    }),
    runs(0.6),
  );
});

test('a tank pays for each door cell once as it rolls through, and needs a gap as wide as itself', () => {
  const { grid } = parseMap('..#..\n..#..\n..*..', { friction: 1 });
  const found = route(grid, at(0, 0), at(3, 0), { size: 2 });
  expect([found.cost, found.opened]).toEqual([5, [at(2, 0), at(2, 1)]]);
  expect([2, 3, 1e9].map((size) => leastCost(grid, at(0, 1), at(3, 1), { size }))).toEqual([7, X, X]);
});

test.each([
  ['one dear door', square(300, (x, y) => (x === 100 && y === 100 ? 500 : 0))],
  ['walls everywhere', tollsOf('noise50', 300)],
])('%s keeps a large unit on the tiles', (_, toll) => {
  const grid = new Grid({ width: 300, height: 300, toll, friction: 1 });
  expect(workOf(() => field(grid, at(0, 0), { size: 2 })).cells).toBeLessThan(300);
});

test.each([2, 7, 16])("the tiles give the heap's very floats for a size of %d", (size) => {
  for (const rules of [
    {},
    { moves: 8, corners: 'squeeze', wrap: 'xy' },
    { moves: 8, corners: 'cut', charge: 'entered' },
  ]) {
    const random = seeded(size);
    const toll = square(90, () => (random() < 0.002 ? 0.3 : Math.floor(62 * random() ** 9)));
    const grid = new Grid({ width: 90, height: 90, toll, friction: 0.7, ...rules });
    for (const towards of [false, true]) {
      const [swept, plain] = ['tiles', 'heap'].map((engine) =>
        field(grid, at(9, 9), { size, engine, towards }).toArray(),
      );
      expect(swept.findIndex((cost, index) => cost !== plain[index])).toBe(-1);
    }
  }
});

test('the squares follow a whole repaint, and more sizes than stay made', () => {
  const grid = new Grid({ width: 100, height: 100, friction: 1 });
  const costs = () =>
    Array.from({ length: 12 }, (_, rank) => leastCost(grid, at(0, 0), at(9, 0), { size: rank + 2 }));
  expect(costs()).toEqual(new Array(12).fill(9));
  for (let index = 0; index < 10_000; index++)
    grid.set(at(index % 100, Math.floor(index / 100)), { friction: 2 });
  expect(leastCost(grid, at(80, 80), at(89, 80), { size: 13 })).toBe(X);
  expect(leastCost(grid, at(70, 80), at(79, 80), { size: 13 })).toBe(18);
  expect(costs()).toEqual(new Array(12).fill(18));
});

test.each([
  [{}, 0, 'size must be a whole number, 1 or more, got 0'],
  [{}, 1.5, 'got 1.5'],
  [{ moves: 6 }, 2, 'needs 4 or 8 moves, got 6'],
  [{ moves: 16 }, 2, 'needs 4 or 8 moves, got 16'],
  [{ links: [{ from: at(0, 0), to: at(3, 3), cost: 1 }] }, 2, 'no links'],
])('with %j, a size of %d is refused', (options, size, message) => {
  expect(() => route(new Grid({ width: 4, height: 4, ...options }), at(0, 0), at(1, 1), { size })).toThrow(
    message,
  );
});

test('a task keeps its size while 40 others are used, of which only eight stay made', () => {
  const grid = new Grid({ width: 300, height: 300, friction: tollsOf('terrain', 300) });
  const trip = [grid, at(0, 0), at(250, 250), { size: 2 }];
  const expected = route(...trip);
  const useSizes = (first, count) => {
    for (let size = first; size < first + count; size++) leastCost(grid, at(0, 0), at(3, 0), { size });
  };
  const found = finish(route.start(...trip), (step) => {
    if (step === 2) useSizes(3, 40);
    grid.set(expected.path.at(-2 - step), { toll: X });
  });
  expect(found).toEqual(expected);

  route.start(...trip).step(0);
  useSizes(3, 40);
  const made = spy(UnitView, 'makePage');
  useSizes(35, 8);
  expect(made).toHaveLength(0);
  useSizes(34, 1);
  expect(made.length).toBeGreaterThan(0);
});

test('a task with a size answers though a link is made before its first step', () => {
  const grid = new Grid({ width: 40, height: 40, friction: 1 });
  prepare(grid);
  const task = route.start(grid, at(0, 0), at(38, 38), { size: 2 });
  grid.link(at(0, 0), at(30, 30), { cost: 0 });
  expect(finish(task).cost).toBe(76);
});

test('a large unit makes only the pages that it comes to, however much it avoids', () => {
  const grid = new Grid({ width: 2000, height: 2000, friction: 1 });
  const runs = Int32Array.from({ length: 3 * 400 }, (_, index) => [100 + index / 3, 100, 500][index % 3]);
  const made = spy(UnitView, 'makePage');
  expect(leastCost(grid, at(60, 90), at(90, 60), { size: 30, avoid: { runs } })).toBe(60);
  expect(made.length).toBeLessThan(30);
  expect(leastCost(grid, at(60, 300), at(600, 300), { size: 30, avoid: { runs } })).toBe(540 + 2 * 200);
});
