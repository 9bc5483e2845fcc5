import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rimsOf, rimsOn } from '../../src/cli/rims.js';
import { areaOf, pointsIn } from '../../src/grid/region.js';
import { Grid, leastCost } from '../../src/index.js';
import { expectNear } from '../support/validate-route.js';

const SIDE = 120;

function disc({ x, y, radius }) {
  const runs = [];
  for (let row = Math.max(0, y - radius); row <= Math.min(SIDE - 1, y + radius); row++) {
    const half = Math.floor(Math.sqrt(radius ** 2 - (row - y) ** 2));
    runs.push(row, Math.max(0, x - half), Math.min(SIDE, x + half + 1));
  }
  return { runs: Int32Array.from(runs) };
}

const rims = (grid, ...places) =>
  rimsOf(
    { grid: grid },
    places.map((place) => ({ place })),
  );

test('the rim of a large region is a small part of it', () => {
  const whole = disc({ x: 60, y: 60, radius: 50 });
  expect(areaOf(rims(new Grid({ width: SIDE, height: SIDE }), whole)[0])).toBeLessThan(areaOf(whole) / 10);
});

test('a way between rims costs what one between the whole places does', () => {
  const places = fc.oneof(
    fc.record({ x: fc.nat(SIDE - 1), y: fc.nat(SIDE - 1), radius: fc.constantFrom(0, 45, 70) }).map(disc),
    fc.constant('outside'),
  );
  const rules = fc.record({ moves: fc.constantFrom(4, 6, 8, 16), wrap: fc.constantFrom('none', 'x') });
  const frictions = fc.array(fc.constantFrom(0.1, 1, 30, Infinity), { minLength: 53, maxLength: 53 });
  fc.assert(
    fc.property(places, places, rules, frictions, (from, to, options, pattern) => {
      const friction = Array.from({ length: SIDE * SIDE }, (_, index) => pattern[index % 53]);
      const grid = new Grid({ width: SIDE, height: SIDE, friction, ...options });
      expectNear(leastCost(grid, ...rims(grid, from, to)), leastCost(grid, from, to));
    }),
  );
});

test('a rim is the cells near an edge, those that are shared and the first open one, on a map of any size', () => {
  const FAR = 250_000;
  const block = (left, top, side) => ({
    runs: Int32Array.from(Array.from({ length: side }, (_, y) => [top + y, left, left + side]).flat()),
  });
  const whole = block(FAR, FAR, 70);
  const isOpen = (x, y) => y > FAR + 2 || (y === FAR + 2 && x >= FAR + 5);
  const [rim] = rimsOn({ reach: 2, isOpen }, [whole, 'outside', block(FAR + 30, FAR + 30, 2)]);
  const within = (cell, low, high) =>
    [cell.x, cell.y].every((line) => line >= FAR + low && line < FAR + high);
  expect(pointsIn(rim)).toEqual(
    pointsIn(whole).filter(
      (cell) => !within(cell, 2, 68) || within(cell, 30, 32) || (cell.y === FAR + 2 && cell.x <= FAR + 5),
    ),
  );
});
