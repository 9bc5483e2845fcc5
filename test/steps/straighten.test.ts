import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grid, parseMap, route, straighten } from '../../src/index.js';
import { trips } from '../support/arbitraries.js';
import { runs } from '../support/landscapes.js';
import { clearsCorner, indexOf, isSolid, linkBetween, step, tollAt } from '../support/oracle.js';
import { expectNear } from '../support/validate-route.js';
import { worlds } from '../support/worlds.js';

const at = (x, y) => ({ x, y });

/** The cells under a line, each with its share of the line, by cutting it at every edge. */
function cellsUnder(a, b) {
  const cuts = (axis) =>
    Array.from(
      { length: Math.abs(b[axis] - a[axis]) },
      (_, edge) => (edge + 0.5) / Math.abs(b[axis] - a[axis]),
    );
  const times = [...new Set([0, 1, ...cuts('x'), ...cuts('y')])].sort((first, second) => first - second);
  return times.slice(1).map((end, index) => {
    const middle = (times[index] + end) / 2;
    return {
      x: Math.round(a.x + middle * (b.x - a.x)),
      y: Math.round(a.y + middle * (b.y - a.y)),
      share: end - times[index],
    };
  });
}

test('the lines are legal, cost the friction along them, and are never dearer than the route', () => {
  const square = worlds({ moves: [4, 8, 16], sized: false, level: true, sides: [5, 14, 30] });
  let shortened = 0;
  fc.assert(
    fc.property(fc.noBias(trips(square)), ({ spec, from, to }) => {
      const grid = new Grid(spec);
      const found = route(grid, from, to);
      if (found === null) return;
      const { points, cost, length } = straighten(grid, found);
      const ranks = points.map((point) => found.path.findIndex(({ x, y }) => x === point.x && y === point.y));
      expect([ranks[0], ranks.at(-1)]).toEqual([0, found.path.length - 1]);
      expect(ranks).toEqual([...new Set(ranks)].sort((a, b) => a - b));
      const sums = { cost: from === 'outside' ? tollAt(spec, points[0]) : 0, length: 0 };
      for (let index = 1; index < points.length; index++) {
        const [a, b] = [points[index - 1], points[index]];
        if (ranks[index] === ranks[index - 1] + 1) {
          sums.cost += step(spec, a, b).toll + step(spec, a, b).travel;
          sums.length += step(spec, a, b).length;
          continue;
        }
        const cells = cellsUnder(a, b);
        const span = Math.hypot(b.x - a.x, b.y - a.y);
        sums.length += span;
        cells.forEach((cell, rank) => {
          expect(isSolid(spec, cell)).toBe(false);
          sums.cost += span * cell.share * spec.friction[indexOf(spec, cell)];
          if (rank === 0) return;
          const before = cells[rank - 1];
          expect(linkBetween(spec, before, cell)).toBeUndefined();
          if (before.x !== cell.x && before.y !== cell.y)
            expect(clearsCorner(spec, before, cell.x - before.x, cell.y - before.y)).toBe(true);
          if (tollAt(spec, cell) > 0) expect(found.opened).toContainEqual(at(cell.x, cell.y));
          sums.cost += tollAt(spec, cell);
        });
      }
      expectNear(cost, sums.cost);
      expectNear(length, sums.length);
      expect(cost).toBeLessThanOrEqual(found.cost);
      if (cost < 0.99 * found.cost) shortened++;
    }),
    runs(8),
  );
  expect(shortened).toBeGreaterThan(20);
});

test.each([4, 8, 16])('over even ground, a route of %d moves becomes the straight line', (moves) => {
  const grid = new Grid({ width: 700, height: 300, friction: 2, moves });
  for (const end of [at(699, 290), at(3, 299), at(1, 1), at(500, 0)]) {
    const { points, cost } = straighten(grid, route(grid, at(0, 0), end));
    expect(points).toEqual([at(0, 0), end]);
    expect(cost).toBeCloseTo(2 * Math.hypot(end.x, end.y), 9);
  }
});

test('it bends once round the end of a wall, close to it', () => {
  const grid = new Grid({ width: 201, height: 101, friction: 1, moves: 8 });
  for (let y = 0; y < 70; y++) grid.set(at(100, y), { toll: Infinity });
  const { points, length } = straighten(grid, route(grid, at(0, 5), at(200, 20)));
  expect(points.length).toBeLessThanOrEqual(4);
  expect(length).toBeLessThan(1.005 * (Math.hypot(100, 65) + Math.hypot(100, 50)));
});

test('it keeps to a road that is cheaper than the line', () => {
  const { grid, markers } = parseMap('S...\n~~~.\n~~~E', { friction: 1, legend: { '~': { friction: 9 } } });
  expect(straighten(grid, route(grid, markers.S, markers.E)).points).toEqual([
    at(0, 0),
    at(2, 0),
    at(3, 1),
    at(3, 2),
  ]);
});

test.each([
  [{ moves: 6 }, 'is for square cells'],
  [{ cellSize: { x: 2, y: 1 } }, 'is for square cells'],
  [{ elevation: 0 }, 'without elevation'],
])('it refuses a grid with %j', (options, message) => {
  const grid = new Grid({ width: 3, height: 3, friction: 1, ...options });
  expect(() => straighten(grid, route(grid, at(0, 0), at(2, 2)))).toThrow(message);
});

test('it refuses no route, and one that an edit has cut', () => {
  const grid = new Grid({ width: 3, height: 1, friction: 1 });
  const found = route(grid, at(0, 0), at(2, 0));
  grid.set(at(1, 0), { toll: Infinity });
  expect(() => straighten(grid, null)).toThrow('route must be what route() returns');
  expect(() => straighten(grid, found)).toThrow('no step from 0,0 to 1,0');
});
