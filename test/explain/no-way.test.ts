import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeBarred, whyNoNetwork, whyNoRoute } from '../../src/explain/no-way.js';
import { connect, Grid, leastCost, parseMap } from '../../src/index.js';

const X = Infinity;
const [WIDTH, HEIGHT] = [5, 3];
const cell = fc.record({ x: fc.nat(WIDTH - 1), y: fc.nat(HEIGHT - 1) });
const isNear = ({ from, to }) => Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1;
const pairOf = ({ from, to }) =>
  [from, to]
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(' ');

/** Thin walls and one-way steps between neighbours, and one-way links between any other cells. */
const links = fc.uniqueArray(
  fc
    .tuple(cell, fc.oneof(cell, fc.constantFrom('x', 'y'), fc.constantFrom('x', 'y')), fc.boolean())
    .map(([from, end, oneWay]) => ({
      from,
      to: typeof end === 'string' ? { ...from, [end]: from[end] - 1 } : end,
      oneWay,
    }))
    .filter(({ from, to }) => to.x >= 0 && to.y >= 0 && (from.x !== to.x || from.y !== to.y))
    .map((link) => (isNear(link) ? { ...link, cost: X } : { ...link, cost: 0, oneWay: true })),
  { minLength: 6, maxLength: 16, selector: pairOf },
);
const tolls = fc.array(fc.constantFrom(0, 0, 0, X), { minLength: WIDTH * HEIGHT, maxLength: WIDTH * HEIGHT });
const gridOf = (toll, links) => new Grid({ width: WIDTH, height: HEIGHT, toll, links });

test('the barred steps of a route are as few as can be, and opening them gives a route', () => {
  const counts = new Set();
  for (const [toll, given, from, to] of fc.sample(fc.tuple(tolls, links, cell, cell), 1500)) {
    const grid = gridOf(toll, given);
    if (leastCost(grid, from, to) < X) continue;
    // Here each barred step costs 1, and all else is free.
    const priced = given.map((link) =>
      isNear(link) ? { ...link, cost: 1 } : { ...link, from: link.to, to: link.from, cost: 1 },
    );
    const fewest = leastCost(gridOf(toll, [...given, ...priced]), from, to);
    const { buried, barred } = whyNoRoute(grid, from, to);
    expect(buried).toBe([from, to].some((end) => grid.get(end).toll === X));
    expect(barred.length).toBe(fewest < X ? fewest : 0);
    counts.add(barred.length);
    for (const step of barred) {
      const link = given.find((link) => pairOf(link) === pairOf(step));
      expect(step.oneWay).toBe(link.oneWay);
      grid.link(step.from, step.to, { cost: 0 });
    }
    expect(leastCost(grid, from, to) < X).toBe(fewest < X);
  }
  expect([...counts]).toEqual(expect.arrayContaining([0, 1, 2]));
});

test('a network has a cause just where it has no answer, and links are blamed just where they are at fault', () => {
  fc.assert(
    fc.property(tolls, links, cell, cell, (toll, given, first, second) => {
      const grid = gridOf(toll, given);
      const cause = whyNoNetwork(grid, [first, second]);
      expect(cause === null).toBe(connect(grid, [first, second]) !== null);
      if (cause === null) return;
      const opened = given.map((link) => ({ ...link, cost: 0, oneWay: false }));
      expect(cause.barred.length > 0).toBe(connect(gridOf(toll, opened), [first, second]) !== null);
    }),
  );
});

test('a place that is cut off is led out through those that it is joined to', () => {
  const { grid, markers } = parseMap(`breachway map 1
    link: 4,0 <-> 5,0 cost inf
    link: 5,0 -> 6,0 cost inf
    place P: 1,0 3,0
    map:
    A.*...BCD`);
  const { place, barred } = whyNoNetwork(
    grid,
    [...'APBCD'].map((name) => markers[name]),
  );
  expect([place, describeBarred(barred, ({ x }) => `${x}`)]).toEqual([
    0,
    '2 thin walls and one-way links, the first between 4 and 5',
  ]);
});
