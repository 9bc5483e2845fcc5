import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grid, leastCost, parseMap, route } from '../../src/index.js';
import { points } from '../support/arbitraries.js';
import { runs } from '../support/landscapes.js';
import { worlds } from '../support/worlds.js';

const at = (x, y) => ({ x, y });
const closest = { closest: true };

test('closest steps out from under a new tower, and a plain route does not', () => {
  const { grid } = parseMap('....', { friction: 2 });
  grid.set(at(0, 0), { toll: Infinity });
  expect(route(grid, at(0, 0), at(3, 0))).toBeNull();
  expect(route(grid, at(0, 0), at(3, 0), closest)).toMatchObject({
    cost: 6,
    length: 3,
    opened: [],
    partial: false,
  });
  expect(grid.get(at(0, 0)).toll).toBe(Infinity);
});

test('it leaves a large block by the nearest side, and never walks through it', () => {
  const { grid } = parseMap('..*****.', { friction: 1 });
  const found = route(grid, at(3, 0), at(7, 0), closest);
  expect([found.path[0], found.partial]).toEqual([at(3, 0), true]);
  expect(route(grid, at(3, 0), at(0, 0), closest).path).toEqual([3, 2, 1, 0].map((x) => at(x, 0)));
  expect(found.path.at(-1)).toEqual(at(1, 0));
});

test('a cell that is solid by its friction is crossed at that of the way out', () => {
  const grid = new Grid({ width: 3, height: 1, friction: [Infinity, 3, 3] });
  expect(route(grid, at(0, 0), at(2, 0), closest).cost).toBe(6);
});

test('a large unit drives off a tower that is under one of its corners', () => {
  const { grid } = parseMap('*....\n.....', { friction: 1 });
  expect(route(grid, at(0, 0), at(3, 0), { ...closest, size: 2 }).cost).toBe(3);
});

test('with no open cell, or no room for the unit, there is no way', () => {
  expect(route(parseMap('***').grid, at(1, 0), at(2, 0), closest)).toBeNull();
  expect(route(parseMap('...\n...').grid, at(2, 1), at(0, 0), { ...closest, size: 2 })).toBeNull();
});

test('from one solid cell among open ones, it costs what it would with that cell open', () => {
  const cases = worlds({ sides: [5, 20], tolls: [[0, 0, 0, 2]], frictions: [[1, 3], [0]] }).chain((spec) =>
    fc.tuple(fc.constant(spec), fc.noBias(points(spec)), fc.noBias(points(spec))),
  );
  const property = fc.property(cases, ([spec, from, to]) => {
    const grid = new Grid(spec);
    grid.set(from, { toll: 0 });
    const cost = leastCost(grid, from, to);
    fc.pre(cost < Infinity && (from.x !== to.x || from.y !== to.y));
    grid.set(from, { toll: Infinity });
    expect(route(grid, from, to, closest).cost).toBeCloseTo(cost, 6);
  });
  fc.assert(property, runs(0.25));
});
