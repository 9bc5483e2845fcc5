import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { corridor, field, Grid, route } from '../../src/index.js';
import {
  ANY_FRICTIONS,
  ANY_TOLLS,
  places,
  points,
  specs,
  trips,
  WALL_TOLLS,
  wallSpecs,
} from '../support/arbitraries.js';
import { checkField, checkTrip, within } from '../support/check.js';
import { allPoints, bestAmong, bestWays, indexOf, isBuried, isSolid, pointsOf } from '../support/oracle.js';
import { expectNear, validateRoute } from '../support/validate-route.js';

const maxCosts = fc.constantFrom(Infinity, Infinity, Infinity, 0, 1, 2.5, 6, 40);
const uniform = { tolls: [[0], [0, 0, Infinity], [0, 0, 0, 0, 0, 0, 0, 0, Infinity]], sized: false };
const HALVES = [0, 1, 2.5, 7];
const WHOLE = [0, 1, 2, 7, 70000];

describe.each([
  ['auto', 'walls', wallSpecs(), HALVES],
  ['bitboard', 'walls', wallSpecs(), WHOLE],
  ['deque', 'walls with 4 or 8 moves', specs({ tolls: WALL_TOLLS, frictions: [[0]] }), HALVES],
  ['deque', 'even friction', specs({ ...uniform, frictions: [[1]], moves: [4] }), HALVES],
  [
    'auto',
    'even friction',
    specs({ ...uniform, frictions: [[1], [0.3]], sides: [1, 9, 31, 32, 33, 40] }),
    HALVES,
  ],
  ['auto', 'any grid', specs(), HALVES],
  ['heap', 'any grid', specs(), HALVES],
  ['buckets', 'any grid', specs(), HALVES],
])('%s on %s', (engine, _, arbitrary, startCosts) => {
  test('finds the least cost, and a shortest walk at that cost', () => {
    fc.assert(
      fc.property(trips(arbitrary), maxCosts, ({ spec, from, to }, maxCost) => {
        checkTrip(new Grid(spec), spec, from, to, { engine, maxCost });
      }),
    );
  });

  test('gives every cell its least cost and a way back', () => {
    const costed = (spec) =>
      fc.tuple(points(spec), fc.constantFrom(...startCosts)).map(([point, cost]) => ({ ...point, cost }));
    const sources = (spec) => fc.oneof(places(spec), fc.array(costed(spec), { maxLength: 5 }));
    const cases = arbitrary.chain((spec) => fc.tuple(fc.constant(spec), sources(spec)));
    fc.assert(
      fc.property(cases, maxCosts, ([spec, from], maxCost) => {
        checkField(spec, from, field(new Grid(spec), from, { engine, maxCost }), maxCost);
      }),
    );
  });
});

test.each([
  ['walls', wallSpecs()],
  ['even friction', specs({ ...uniform, frictions: [[1]], moves: [8] })],
  ['any grid', specs()],
])('queries on %s see each edit, and a kept field sees none', (_, arbitrary) => {
  const cells = fc.oneof(
    { weight: 4, arbitrary: fc.record({ toll: fc.constantFrom(0, 0, 1, Infinity) }) },
    fc.record({ toll: fc.constantFrom(...ANY_TOLLS.flat()) }),
    fc.record({ friction: fc.constantFrom(...ANY_FRICTIONS.flat()) }),
  );
  const turns = (spec) =>
    fc.array(fc.tuple(points(spec), cells, fc.boolean(), places(spec), places(spec)), { maxLength: 6 });
  const cases = arbitrary.chain((spec) => fc.tuple(fc.constant(spec), points(spec), turns(spec)));
  fc.assert(
    fc.property(cases, ([first, source, edits]) => {
      const spec = structuredClone(first);
      const grid = new Grid(spec);
      const kept = field(grid, source);
      for (const [point, cell, undo, from, to] of edits) {
        for (const change of undo ? [cell, grid.get(point)] : [cell]) {
          grid.set(point, change);
          for (const [layer, value] of Object.entries(change)) spec[layer][indexOf(spec, point)] = value;
          checkTrip(grid, spec, from, to, {});
        }
      }
      checkField(first, source, kept, Infinity);
    }),
  );
});

test('closest ends on the cheapest of the reachable cells nearest to the target', () => {
  const mazes = specs({
    tolls: [
      [0, Infinity],
      [0, 0, 1, Infinity, Infinity],
    ],
    sized: false,
  });
  fc.assert(
    fc.property(trips(mazes), maxCosts, ({ spec, from, to }, maxCost) => {
      fc.pre(!isBuried(spec, from));
      const ways = bestWays(spec, from);
      const reached = allPoints(spec).filter(
        (point) => within(ways[indexOf(spec, point)].cost, maxCost) < Infinity,
      );
      const found = route(new Grid(spec), from, to, { closest: true, maxCost });
      if (reached.length === 0) return void expect(found).toBeNull();
      const targets = pointsOf(spec, to);
      const gap = (a) => Math.min(...targets.map((b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2));
      const least = Math.min(...reached.map(gap));
      const best = bestAmong(
        spec,
        ways,
        reached.filter((point) => gap(point) === least),
      );
      validateRoute(spec, from, to, found);
      expect(gap(found.path.at(-1))).toBe(least);
      expectNear(found.cost, best.cost);
      expectNear(found.length, best.length);
    }),
  );
});

test('a corridor is the cost to each cell plus the cost onward', () => {
  fc.assert(
    fc.property(trips(specs({ sides: [1, 2, 3, 5, 9] })), ({ spec, from, to }) => {
      const ways = bestWays(spec, from);
      const targets = pointsOf(spec, to);
      const found = corridor(new Grid(spec), from, to);
      expectNear(found.cost, bestAmong(spec, ways, targets).cost);
      const sums = found.toArray();
      for (const point of allPoints(spec)) {
        const onward = isSolid(spec, point) ? Infinity : bestAmong(spec, bestWays(spec, point), targets).cost;
        expectNear(found.at(point), ways[indexOf(spec, point)].cost + onward);
        expectNear(sums[indexOf(spec, point)], found.at(point));
      }
    }),
  );
});
