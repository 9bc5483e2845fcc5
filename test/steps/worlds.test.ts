// Every query on every kind of step, with the options mixed at random.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { connect, corridor, field, Grid, route, tradeOffs } from '../../src/index.js';
import { dreyfusWagner } from '../connect/oracle.js';
import { jobs, validateNetwork } from '../connect/support.js';
import { places, points, trips } from '../support/arbitraries.js';
import { checkField, checkNearest, checkTrip, within } from '../support/check.js';
import { runs } from '../support/landscapes.js';
import { allPoints, bestAmong, bestWays, centreOf, indexOf, isBuried, pointsOf } from '../support/oracle.js';
import { expectNear, validateRoute } from '../support/validate-route.js';
import { worlds } from '../support/worlds.js';
import { unbeatenWays } from '../trade-offs/oracle.js';

const X = Infinity;
const maxCosts = fc.constantFrom(X, X, X, 7, 40.5, 300);
const SMALL = { sides: [1, 2, 3, 4, 5, 6, 9, 12] };

describe.each([
  ['auto', 'grids several tiles wide', {}, 0.5],
  ['auto', 'small grids', SMALL, 2],
  ['heap', 'small grids', SMALL, 0.5],
])('%s on %s', (engine, _, choices, share) => {
  test('finds the least cost, and a shortest walk at that cost', () => {
    fc.assert(
      fc.property(fc.noBias(trips(worlds(choices))), maxCosts, ({ spec, from, to }, maxCost) => {
        checkTrip(new Grid(spec), spec, from, to, { engine, maxCost });
      }),
      runs(share),
    );
  });

  test('gives every cell its least cost and its next step, from a place or towards it', () => {
    const cases = worlds(choices).chain((spec) => fc.tuple(fc.constant(spec), places(spec)));
    fc.assert(
      fc.property(cases, maxCosts, fc.boolean(), ([spec, place], maxCost, towards) => {
        checkField(spec, place, field(new Grid(spec), place, { engine, maxCost, towards }), maxCost, towards);
      }),
      runs(share),
    );
  });
});

test('the kernel gives the very same floats as the heap, and so does a copy of the grid', () => {
  const cases = worlds().chain((spec) => fc.tuple(fc.constant(spec), points(spec), fc.boolean()));
  fc.assert(
    fc.property(cases, ([spec, place, towards]) => {
      const grid = new Grid(spec);
      const { slope, ...plain } = grid.toOptions();
      const named = typeof slope !== 'function';
      const copy = new Grid({ ...structuredClone(plain), slope });
      const costs = field(copy, place, { towards, engine: named ? 'tiles' : 'buckets' }).toArray();
      const slow = field(grid, place, { towards, engine: 'heap' }).toArray();
      expect(costs.findIndex((cost, index) => cost !== slow[index])).toBe(-1);
    }),
    runs(2),
  );
});

test('with 4 moves and no friction, next takes the fewest steps among the cheapest ways', () => {
  const free = worlds({ frictions: [[0]], moves: [4], sized: false, sides: [3, 9, 20] }).map((spec) => ({
    ...spec,
    links: spec.links.filter(({ cost }) => cost === X),
  }));
  fc.assert(
    fc.property(
      free.chain((spec) => fc.tuple(fc.constant(spec), points(spec), fc.boolean())),
      ([spec, place, towards]) => {
        if (spec.toll.some((toll) => toll % 1 > 0)) return;
        const found = field(new Grid(spec), place, { towards });
        const ways = bestWays(spec, place, towards);
        const stepsFrom = (point) => (found.next(point) === null ? 0 : 1 + stepsFrom(found.next(point)));
        const wrong = allPoints(spec).find(
          (point) => found.at(point) < X && stepsFrom(point) !== ways[indexOf(spec, point)].length,
        );
        expect(wrong).toBeUndefined();
      },
    ),
    runs(0.5),
  );
});

test('queries see each link, unlink and new height, and a kept field sees none', () => {
  const cases = worlds({ sides: [4, 14, 20, 32] }).chain((spec) =>
    fc.tuple(
      fc.constant(spec),
      fc.array(fc.noBias(fc.tuple(points(spec), points(spec), fc.constantFrom(0, 3, X, null))), {
        maxLength: 4,
      }),
    ),
  );
  fc.assert(
    fc.property(cases, ([first, edits]) => {
      const spec = { ...first, elevation: first.elevation?.slice() };
      const grid = new Grid(spec);
      const [start, end] = [allPoints(spec)[0], allPoints(spec).at(-1)];
      const kept = field(grid, start);
      for (const [from, to, cost] of edits) {
        if (cost === null && spec.links.length > 0) {
          const ends = [spec.links[0].from, spec.links[0].to].map((point) => indexOf(spec, point));
          grid.unlink(spec.links[0].to, spec.links[0].from);
          spec.links = spec.links.filter(
            (link) => ![link.from, link.to].every((point) => ends.includes(indexOf(spec, point))),
          );
        } else if (cost !== null && indexOf(spec, from) !== indexOf(spec, to)) {
          grid.link(from, to, { cost });
          spec.links = [...spec.links, { from, to, cost }];
        }
        if (spec.elevation) {
          grid.set(from, { elevation: -0.5 });
          spec.elevation[indexOf(spec, from)] = -0.5;
        }
        checkTrip(grid, spec, start, end, {});
      }
      checkField(first, start, kept, X);
    }),
    runs(0.4),
  );
});

test('a corridor is the cost to each cell plus the cost onward', () => {
  fc.assert(
    fc.property(trips(worlds({ sides: [2, 5, 16, 33] })), ({ spec, from, to }) => {
      const found = corridor(new Grid(spec), from, to);
      const [there, onward] = [bestWays(spec, from), bestWays(spec, to, true)];
      expectNear(found.cost, bestAmong(spec, there, pointsOf(spec, to)).cost);
      for (const [index, sum] of found.toArray().entries())
        expectNear(sum, there[index].cost + onward[index].cost);
    }),
    runs(0.5),
  );
});

test('closest ends on the cheapest of the reachable cells nearest in a straight line', () => {
  const walled = worlds({
    sides: [2, 6, 12, 20],
    sized: false,
    tolls: [
      [0, X],
      [0, 1, X, X],
    ],
  });
  fc.assert(
    fc.property(fc.noBias(trips(walled)), maxCosts, ({ spec, from, to }, maxCost) => {
      fc.pre(!isBuried(spec, from));
      const ways = bestWays(spec, from);
      const reached = allPoints(spec).filter((point) => within(ways[indexOf(spec, point)].cost, maxCost) < X);
      const found = route(new Grid(spec), from, to, { closest: true, maxCost });
      const turns = (axis) => (spec.wrap?.includes(axis) ? [-1, 0, 1] : [0]);
      const images = pointsOf(spec, to).flatMap(({ x, y }) =>
        turns('x').flatMap((across) =>
          turns('y').map((down) => centreOf(spec, { x: x + across * spec.width, y: y + down * spec.height })),
        ),
      );
      if (reached.length === 0 || images.length === 0) return void expect(found).toBeNull();
      const gap = (point) =>
        Math.min(
          ...images.map(({ x, y }) => Math.hypot(x - centreOf(spec, point).x, y - centreOf(spec, point).y)),
        );
      validateRoute(spec, from, to, found);
      checkNearest(spec, ways, reached, gap, found);
    }),
  );
});

test('tradeOffs gives every unbeaten route', () => {
  fc.assert(
    fc.property(trips(worlds({ sides: [1, 2, 3, 5, 8] })), ({ spec, from, to }) => {
      const routes = tradeOffs(new Grid(spec), from, to);
      const ways = unbeatenWays(spec, from, to);
      expect(routes).toHaveLength(ways.length);
      routes.forEach((found, index) => {
        validateRoute(spec, from, to, found);
        for (const sum of ['toll', 'travel', 'length']) expectNear(found[sum], ways[index][sum]);
      });
    }),
  );
});

test.each([
  ['two or three places', SMALL, 2, 3, 1],
  ['three places on the kernel', { sides: [16, 20, 31] }, 3, 3, 0.2],
  ['more places', { sides: [2, 4, 6, 9] }, 4, 6, 1],
])('connect joins %s at the least cost, by the mean of both directions', (_, choices, least, most, share) => {
  fc.assert(
    fc.property(jobs(worlds(choices), least, most), fc.boolean(), ({ spec, places: list }, meet) => {
      const method = meet && most === 3 ? 'meet' : undefined;
      const network = connect(new Grid(spec), list, { timeLimit: X, method });
      expectNear(network?.cost ?? X, dreyfusWagner(spec, list));
      if (network) validateNetwork(spec, list, network);
    }),
    runs(share),
  );
});

test('on plain grids with no friction, a field towards some goals has their costs and tolls', () => {
  const plain = worlds({ frictions: [[0]], moves: [4], level: true, sides: [1, 3, 9, 20] }).map((spec) => ({
    ...spec,
    links: [],
    wrap: undefined,
  }));
  const goals = (spec) =>
    fc.array(
      fc.tuple(points(spec), fc.constantFrom(0, 0, 1, 2.5)).map(([point, cost]) => ({ ...point, cost })),
      { maxLength: 3 },
    );
  fc.assert(
    fc.property(
      plain.chain((spec) => fc.tuple(fc.constant(spec), fc.oneof(places(spec), goals(spec)))),
      ([spec, place]) => {
        checkField(spec, place, field(new Grid(spec), place, { towards: true }), X, true);
      },
    ),
  );
});

test('with no friction, next follows links and wrapped steps, whatever is edited after the field is made', () => {
  const free = worlds({ frictions: [[0]], moves: [4], level: true, sides: [1, 2, 3, 9, 20] });
  fc.assert(
    fc.property(
      free.chain((spec) => fc.tuple(fc.constant(spec), places(spec), maxCosts)),
      ([spec, place, maxCost]) => {
        const grid = new Grid(spec);
        const found = field(grid, place, { maxCost });
        for (const { from, to } of spec.links) grid.unlink(from, to);
        checkField(spec, place, found, maxCost);
      },
    ),
  );
});
