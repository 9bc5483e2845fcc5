// avoid, reach, negative starting costs, and the lists that a field gives.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tollsOf } from '../../playground/maps/families.js';
import { field, Grid, leastCost, route } from '../../src/index.js';
import { points, trips } from '../support/arbitraries.js';
import { checkField, checkTrip, closed, ownOf } from '../support/check.js';
import { runs } from '../support/landscapes.js';
import { allPoints, bestAmong, bestWays, indexOf, pointsOf, stepsFrom } from '../support/oracle.js';
import { expectNear } from '../support/validate-route.js';
import { worlds } from '../support/worlds.js';

const X = Infinity;
const at = (x, y) => ({ x, y });
const SIDES = { sides: [2, 5, 12, 20, 34] };
const somePoints = (spec, maxLength) => fc.array(fc.noBias(points(spec)), { maxLength, size: 'max' });

test("avoided cells are solid but for the query's own, and the grid is left as it was", () => {
  const cases = trips(worlds(SIDES)).chain((trip) => fc.tuple(fc.constant(trip), somePoints(trip.spec, 40)));
  fc.assert(
    fc.property(cases, ([{ spec, from, to }, avoid]) => {
      const grid = new Grid(spec);
      const before = grid.toOptions();
      checkTrip(grid, closed(spec, avoid, ownOf(from, to)), from, to, { avoid });
      checkField(closed(spec, avoid, ownOf(from)), from, field(grid, from, { avoid }), X);
      expect(grid.toOptions()).toEqual(before);
      checkTrip(grid, spec, from, to, {});
    }),
    runs(0.5),
  );
});

test.each([
  ['bitboard', {}],
  ['tiles', { friction: 1 }],
])('on the %s, a query inside a callback neither sees nor spoils what another avoids', (engine, options) => {
  const side = engine === 'bitboard' ? 1500 : 700;
  const toll = tollsOf('noise50', side);
  const gridOf = () => new Grid({ width: side, height: side, toll, ...options });
  const wall = (y) => Array.from({ length: side - 1 }, (_, x) => at(x, y));
  const [grid, walled] = [gridOf(), gridOf()];
  // Some lie in the tiles where the search pauses.
  const avoid = [
    ...wall(20),
    ...Array.from({ length: side / 4 - 8 }, (_, rank) => at(side - 9 - 4 * rank, 4 * rank + 30)),
  ];
  for (const point of avoid) walled.set(point, { toll: X });
  const trips = () => [undefined, wall(30)].map((avoid) => leastCost(grid, at(0, 0), at(0, 40), { avoid }));
  const [alone, inside] = [trips(), []];
  const onProgress = () => inside.length < 3 && inside.push(trips());
  const costs = field(grid, at(0, 0), { engine, avoid, onProgress }).toArray();
  const expected = field(walled, at(0, 0)).toArray();
  expect(costs.findIndex((cost, index) => cost !== expected[index])).toBe(-1);
  expect([inside[0], inside.at(-1), trips()]).toEqual([alone, alone, alone]);
});

test('a callback that throws leaves no cell closed', () => {
  const grid = new Grid({ width: 400, height: 400, friction: 1 });
  const onProgress = () => {
    throw new Error('stop');
  };
  expect(() => field(grid, at(0, 0), { avoid: [at(5, 5)], engine: 'heap', onProgress })).toThrow('stop');
  expect(grid.get(at(5, 5)).toll).toBe(0);
});

test('reach ends on the cheapest cell within that many steps over an empty grid', () => {
  fc.assert(
    fc.property(trips(worlds(SIDES)), fc.nat(4), ({ spec, from, to }, reach) => {
      const { width, height, moves, stagger, wrap } = spec;
      const empty = { width, height, moves, stagger, wrap, corners: 'squeeze', cellSize: 1, links: [] };
      Object.assign(empty, { toll: spec.toll.map(() => 0), friction: spec.toll.map(() => 0) });
      let near = pointsOf(spec, to);
      for (let steps = 0; steps < reach; steps++) {
        const found = new Set(
          [...near, ...near.flatMap((point) => stepsFrom(empty, point).map((step) => step.to))].map((point) =>
            indexOf(spec, point),
          ),
        );
        near = allPoints(spec).filter((_, index) => found.has(index));
      }
      const { cost, length } = bestAmong(spec, bestWays(spec, from), near);
      expectNear(leastCost(new Grid(spec), from, to, { reach }), cost);
      expectNear(route(new Grid(spec), from, to, { reach })?.length ?? X, cost < X ? length : X);
    }),
    runs(0.5),
  );
});

test.each(['auto', 'buckets', 'heap'])(
  '%s takes negative starting costs, and lists its cells and paths',
  (engine) => {
    const costs = fc.array(fc.constantFrom(-1e17, -1000, -1000, -37.5, -3, -1e-20, 0, 4), {
      minLength: 4,
      maxLength: 4,
    });
    const cases = worlds(SIDES).chain((spec) =>
      fc.tuple(fc.constant(spec), somePoints(spec, 4), costs, fc.boolean()),
    );
    fc.assert(
      fc.property(cases, ([spec, starts, paid, towards]) => {
        const sources = starts.map((point, index) => ({ ...point, cost: paid[index] }));
        const found = field(new Grid(spec), sources, { engine, towards });
        const ways = bestWays(spec, sources, towards);
        const scale = Math.max(1, ...paid.map(Math.abs));
        const reached = allPoints(spec).filter((point) => ways[indexOf(spec, point)].cost < X);
        const listed = [...found.cells()].sort((a, b) => indexOf(spec, a) - indexOf(spec, b));
        expect(listed).toEqual(reached.map((point) => ({ ...point, cost: found.at(point) })));
        for (const { x, y, cost } of listed) {
          const expected = ways[indexOf(spec, { x, y })].cost;
          if (Math.abs(cost - expected) > 1e-8 * Math.max(scale, Math.abs(expected)))
            expect(cost).toBe(expected);
        }
        for (const point of reached.filter((_, rank) => rank % 37 === 0)) {
          const walk = [point];
          while (found.next(walk.at(-1)) !== null && walk.length <= reached.length)
            walk.push(found.next(walk.at(-1)));
          expect(walk.length).toBeLessThanOrEqual(reached.length);
          expect([found.path(point), found.source(point)]).toEqual([walk, walk.at(-1)]);
        }
      }),
      runs(0.5),
    );
  },
);

test('a grid behind a proxy says what to do', () => {
  const grid = new Proxy(new Grid({ width: 2, height: 1 }), {});
  for (const use of [
    () => route(grid, at(0, 0), at(1, 0)),
    () => grid.set(at(0, 0), {}),
    () => grid.unlink(at(0, 0), at(1, 0)),
  ])
    expect(use).toThrow('markRaw');
});
