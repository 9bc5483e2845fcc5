// Every engine by name, on grids several tiles wide.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { corridor, field, Grid, leastCost, route } from '../../src/index.js';
import { places, points, trips, WALL_TOLLS } from '../support/arbitraries.js';
import { checkField, checkTrip } from '../support/check.js';
import { EXTREMES, JUMPABLE, landscapes, runs, TOLLS } from '../support/landscapes.js';
import { allPoints, bestWays, indexOf, isSolid, tollAt } from '../support/oracle.js';
import { expectNear, validateRoute } from '../support/validate-route.js';

const X = Infinity;
const maxCosts = fc.constantFrom(X, X, X, 7, 40.5, 300);
const WALLS = { tolls: WALL_TOLLS, frictions: [[0]], moves: [4], sized: false };
const WHOLE = {
  tolls: [
    [0, X],
    [0, 0, 2, 61, X],
    [1, 2, 9],
  ],
  frictions: [[0], [1], [3]],
  moves: [4],
  sized: false,
};

describe.each([
  ['tiles', 'any landscape', {}, 0.6],
  ['tiles', 'whole costs', WHOLE, 0.25],
  ['buckets', 'any landscape', {}, 0.2],
  ['heap', 'any landscape', {}, 0.1],
  ['deque', 'walls', { ...WALLS, moves: [4, 8] }, 0.1],
  ['bitboard', 'walls', WALLS, 0.2],
])('%s on %s', (engine, _, choices, share) => {
  test('finds the least cost, and a shortest walk at that cost', () => {
    fc.assert(
      fc.property(fc.noBias(trips(landscapes(choices))), maxCosts, ({ spec, from, to }, maxCost) => {
        checkTrip(new Grid(spec), spec, from, to, { engine, maxCost });
      }),
      runs(share),
    );
  });

  test('gives every cell its least cost and a way back', () => {
    const starts = fc.constantFrom(0, 3, 500, engine === 'bitboard' ? 1 : 2.5);
    const costed = (spec) => fc.tuple(points(spec), starts).map(([point, cost]) => ({ ...point, cost }));
    const sources = (spec) => fc.oneof(places(spec), fc.array(costed(spec), { maxLength: 60 }));
    const cases = landscapes(choices).chain((spec) => fc.tuple(fc.constant(spec), sources(spec)));
    fc.assert(
      fc.property(cases, maxCosts, ([spec, from], maxCost) => {
        checkField(spec, from, field(new Grid(spec), from, { engine, maxCost }), maxCost);
      }),
      runs(share),
    );
  });
});

test('jump finds the nearest of several targets', () => {
  const cases = landscapes(JUMPABLE).chain((spec) =>
    fc.tuple(fc.constant(spec), fc.noBias(points(spec)), fc.array(fc.noBias(points(spec)), { maxLength: 6 })),
  );
  fc.assert(
    fc.property(cases, maxCosts, ([spec, from, to], maxCost) => {
      checkTrip(new Grid(spec), spec, from, to, { engine: 'jump', maxCost });
    }),
    runs(0.5),
  );
});

describe.each(['tiles', 'buckets'])('%s, with values many orders apart', (engine) => {
  const extremes = landscapes({ tolls: [...TOLLS, ...EXTREMES], frictions: [[0], ...EXTREMES] });

  test('gives the very same floats as the heap, and ways back that end', () => {
    const starts = fc.constantFrom(0, 0.5, 2 ** 31 - 900, 1e17);
    fc.assert(
      fc.property(
        extremes.chain((spec) => fc.tuple(fc.constant(spec), points(spec), starts)),
        ([spec, point, cost]) => {
          const grid = new Grid(spec);
          const from = { ...point, cost };
          const found = field(grid, from, { engine });
          const plain = field(grid, from, { engine: 'heap' }).toArray();
          expect(found.toArray().findIndex((value, index) => value !== plain[index])).toBe(-1);
          if (spec.moves === 4 && spec.friction.every((friction) => friction === 0)) return;
          const ends = allPoints(spec)
            .filter((cell) => found.at(cell) < X)
            .map((cell) => indexOf(spec, found.source(cell)));
          expect([...new Set(ends)]).toEqual(isSolid(spec, point) ? [] : [indexOf(spec, point)]);
        },
      ),
      runs(0.5),
    );
  });

  test('finds a route that ties with the least cost', () => {
    fc.assert(
      fc.property(fc.noBias(trips(extremes)), ({ spec, from, to }) => {
        const grid = new Grid(spec);
        const found = route(grid, from, to, { engine });
        expectNear(found?.cost ?? X, leastCost(grid, from, to, { engine: 'heap' }));
        if (found) validateRoute(spec, from, to, found);
      }),
      runs(0.5),
    );
  });
});

test('a corridor adds the way to each cell and the way on, which the kernel finds backwards', () => {
  const cases = landscapes().chain((spec) => fc.tuple(fc.constant(spec), points(spec), points(spec)));
  fc.assert(
    fc.property(cases, ([spec, from, to]) => {
      const found = corridor(new Grid(spec), from, to);
      const [there, back] = [bestWays(spec, from), bestWays(spec, to)];
      for (const point of allPoints(spec)) {
        const [first, second] = [there, back].map((ways) => ways[indexOf(spec, point)].cost);
        expectNear(
          found.at(point),
          first + second < X ? first + second + tollAt(spec, to) - tollAt(spec, point) : X,
        );
      }
    }),
    runs(0.2),
  );
});

test('closest ends on a nearest reachable cell, for regions too', () => {
  const walled = landscapes({
    tolls: [
      [0, X],
      [0, 0, 1, X, X],
    ],
    sized: false,
  });
  const cases = walled.chain((spec) =>
    fc.tuple(fc.constant(spec), points(spec), fc.noBias(points(spec)), fc.nat(9), maxCosts),
  );
  fc.assert(
    fc.property(cases, ([spec, from, corner, side, maxCost]) => {
      const region = allPoints(spec).filter(({ x, y }) =>
        [x - corner.x, y - corner.y].every((gap) => gap >= 0 && gap <= side),
      );
      fc.pre(!isSolid(spec, from));
      const grid = new Grid(spec);
      const costs = field(grid, from, { engine: 'heap', maxCost });
      const reached = allPoints(spec).filter((point) => costs.at(point) < X);
      const found = route(grid, from, region, { closest: true, maxCost });
      if (reached.length === 0) return void expect(found).toBeNull();
      const gap = (a) => Math.min(...region.map((b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2));
      const least = Math.min(...reached.map(gap));
      expect(gap(found.path.at(-1))).toBe(least);
      expectNear(
        found.cost,
        Math.min(...reached.filter((point) => gap(point) === least).map((point) => costs.at(point))),
      );
    }),
    runs(0.5),
  );
});
