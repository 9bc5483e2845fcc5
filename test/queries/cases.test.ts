import { describe, expect, test } from 'vitest';
import { corridor, field, Grid, leastCost, parseMap, route } from '../../src/index.js';

const at = (x, y) => ({ x, y });
/** `/` separates rows. */
const map = (rows, options = {}) => parseMap(rows.replaceAll('/', '\n'), { friction: 1, ...options }).grid;
const ENGINES = ['auto', 'heap', 'deque', 'buckets', 'bitboard'];

test('a query leaves nothing behind for the next', () => {
  const grid = map('...');
  const trips = [
    [0, 2],
    [0, 2],
    [2, 0],
  ];
  expect(trips.map(([from, to]) => leastCost(grid, at(from, 0), at(to, 0)))).toEqual([2, 2, 2]);
});

test('x is the column and y the row', () => {
  expect(leastCost(map('.../**.'), at(0, 0), at(2, 1))).toBe(3);
});

test('the estimate is not too high on diagonals', () => {
  expect(route(map('..../..*./..../....', { moves: 8 }), at(3, 0), at(0, 2)).cost).toBeCloseTo(
    3 + Math.SQRT2,
    12,
  );
});

test('the estimate is not too high where friction is under 1', () => {
  const grid = new Grid({ width: 5, height: 2, friction: [1, 1, 1, 1, 1, 0.25, 0.25, 0.25, 0.25, 0.25] });
  expect(leastCost(grid, at(0, 0), at(4, 0))).toBe(2.25);
});

test('a corner is not cut', () => {
  expect(leastCost(map('.*/..', { moves: 8 }), at(0, 0), at(1, 1))).toBe(2);
});

test('the cheapest target wins, not the nearest as the crow flies', () => {
  const found = route(map('.*..../.*..../......'), at(2, 0), [at(0, 0), at(5, 0)]);
  expect([found.cost, found.path.at(-1)]).toEqual([3, at(5, 0)]);
});

test('a field spreads from all its sources', () => {
  const found = field(map('.....'), [at(0, 0), at(4, 0)]);
  expect([...found.toArray()]).toEqual([0, 1, 2, 1, 0]);
  expect([found.source(at(1, 0)), found.source(at(3, 0))]).toEqual([at(0, 0), at(4, 0)]);
});

test('a corridor keeps both of two tied routes', () => {
  const grid = new Grid({
    width: 3,
    height: 3,
    friction: [1, 1, 1, 1, 9, 1, 1, 1, 1],
    moves: 8,
    corners: 'cut',
  });
  const found = corridor(grid, at(1, 0), at(1, 2));
  expect([found.cost, found.at(at(0, 1)), found.at(at(2, 1))]).toEqual(new Array(3).fill(2 * Math.SQRT2));
});

test('costs that differ only by rounding tie, and the shorter walk wins', () => {
  const grid = new Grid({ width: 4, height: 2, toll: [0, 0.1, 0.2, 0, 0, 0.3, 0, 0] });
  expect(route(grid, at(0, 0), at(3, 0)).length).toBe(3);
  expect(leastCost(grid, at(0, 0), at(2, 0), { maxCost: 0.3 })).toBeCloseTo(0.3, 12);
});

test('whole costs never tie, however large', () => {
  const grid = new Grid({ width: 3, height: 2, toll: [0, 2 ** 50 + 1, 0, 0, 2 ** 50, 0] });
  expect(route(grid, at(0, 0), at(2, 0))).toMatchObject({ cost: 2 ** 50, length: 4 });
  expect(leastCost(grid, at(0, 0), at(2, 0), { maxCost: 2 ** 50 - 1 })).toBe(Infinity);
});

test.each([2 ** 8, 2 ** 16, 2 ** 24 + 1, 2 ** 32, 2 ** 45])(
  'tolls of %d neither wrap nor saturate',
  (toll) => {
    const grid = new Grid({ width: 100, height: 1, toll });
    expect([leastCost(grid, at(0, 0), at(99, 0)), field(grid, at(0, 0)).at(at(99, 0))]).toEqual([
      99 * toll,
      99 * toll,
    ]);
  },
);

test('a search is not stopped by costs too vast to count buckets in', () => {
  const grid = new Grid({
    width: 200,
    height: 2,
    friction: 0.5,
    toll: Array.from({ length: 400 }, (_, i) => (i % 200 === 150 ? 1e300 : 0)),
  });
  expect([field(grid, at(0, 0)).at(at(199, 1)), route(grid, at(0, 0), at(199, 1)).cost]).toEqual([
    1e300, 1e300,
  ]);
});

describe.each(ENGINES)('on the %s engine', (engine) => {
  const free = (rows) => map(rows, { friction: 0 });

  test('free floor costs nothing, and is crossed directly', () => {
    expect(route(free('.#./...'), at(0, 0), at(2, 0), { engine })).toMatchObject({
      cost: 0,
      length: 4,
      opened: [],
    });
  });

  test('no path wraps round the edge', () => {
    expect(route(free('.*./.*.'), at(0, 1), at(2, 0), { engine })).toBeNull();
  });

  test('a route to its own start costs nothing, even on a door', () => {
    expect(route(free('#'), at(0, 0), at(0, 0), { engine })).toMatchObject({ cost: 0, path: [at(0, 0)] });
  });

  test('coming in from outside pays the border, and going out is free', () => {
    const grid = free('###/#.#/###');
    expect(route(grid, 'outside', at(0, 0), { engine })).toMatchObject({ cost: 1, opened: [at(0, 0)] });
    expect(leastCost(grid, at(0, 0), 'outside', { engine })).toBe(0);
  });

  test('a dear source does not end the search ahead of a cheap one', () => {
    const found = field(free('.###.'), [{ x: 4, y: 0, cost: 9 }, at(0, 0)], { engine });
    expect([...found.toArray()]).toEqual([0, 1, 2, 3, 3]);
    expect(found.source(at(4, 0))).toEqual(at(0, 0));
  });

  test('a field can be deeper than 65,535, and start beyond 2^32', () => {
    const grid = new Grid({ width: 70_001, height: 1, toll: 1 });
    expect(field(grid, [{ x: 0, y: 0, cost: 2 ** 40 }], { engine }).at(at(70_000, 0))).toBe(2 ** 40 + 70_000);
    expect(route(grid, at(0, 0), at(70_000, 0), { engine }).cost).toBe(70_000);
  });

  test('costs far apart can share a tile, in a maze that outgrows the memory set aside', () => {
    const side = 401;
    const gapAt = (y) => (y % 4 === 1 ? side - 1 : 0);
    const toll = Array.from({ length: side * side }, (_, i) =>
      Math.floor(i / side) % 2 === 0 || i % side === gapAt(Math.floor(i / side)) ? 1 : Infinity,
    );
    const grid = new Grid({ width: side, height: side, toll });
    const steps = 201 * 400 + 400;
    expect(field(grid, at(0, 0), { engine }).toArray()[side * side - 1]).toBe(steps);
    expect(route(grid, at(0, 0), at(400, 400), { engine }).length).toBe(steps);
  });
});

test('following next over free floor is a shortest walk', () => {
  const found = field(new Grid({ width: 30, height: 30 }), at(3, 4), { engine: 'deque' });
  let steps = 0;
  for (let point = found.next(at(29, 29)); point !== null; point = found.next(point)) steps++;
  expect(steps).toBe(26 + 25);
});

test('a target walled in, on a grid large enough for the side flood to show it, has no way through', () => {
  const grid = new Grid({ width: 500, height: 500, friction: 1 });
  for (const wall of [at(399, 400), at(401, 400), at(400, 399), at(400, 401)])
    grid.set(wall, { toll: Infinity });
  expect(route(grid, at(0, 0), at(400, 400))).toBeNull();
  expect(route(grid, at(0, 0), at(400, 400), { closest: true })).toMatchObject({ cost: 798, partial: true });
});

test('a corridor keeps the small digits beside a large toll', () => {
  const grid = new Grid({ width: 2, height: 1, toll: [1e9, 0], friction: 0.7 });
  expect(corridor(grid, at(0, 0), at(1, 0)).at(at(0, 0))).toBe(0.7);
});

test('the way back is within the cost of the way out, where sums round by more than a whole', () => {
  const friction = Array.from({ length: 90 * 90 }, (_, index) => (index % 11 === 0 ? 1.3 : 1e12));
  const grid = new Grid({ width: 90, height: 90, friction, moves: 8 });
  for (let y = 0; y < 90; y += 3) {
    const { cost } = route(grid, at(0, 40), at(89, y));
    expect(route(grid, at(89, y), at(0, 40), { maxCost: cost })?.cost / cost).toBeCloseTo(1, 12);
    expect(route(grid, at(89, y), at(0, 40), { maxCost: cost * (1 - 1e-10) })).toBeNull();
  }
});

test('costs within a relative 1e-9 tie, and no run of such ties adds up to more', () => {
  // The top row is the shorter walk, and each door on it is dearer by a little.
  const rowOf = (extra) => Array.from({ length: 21 }, (_, x) => (x % 2 === 1 ? 1 + extra : 0));
  const ladder = (extra) => new Grid({ width: 21, height: 2, toll: [...rowOf(extra), ...rowOf(0)] });
  expect(route(ladder(5e-10), at(0, 0), at(20, 0)).length).toBe(20);
  expect(route(ladder(5e-9), at(0, 0), at(20, 0)).cost).toBeLessThanOrEqual(10 * (1 + 1e-9));
});

test.each([1e-300, 1e150, 1e306, Number.MAX_VALUE])('every engine ends on a friction of %d', (value) => {
  const friction = Array.from({ length: 40 * 40 }, (_, index) => (index % 7 === 0 ? 1 : value));
  const grid = new Grid({ width: 40, height: 40, friction, moves: 8, cellSize: 30 });
  const plain = field(grid, at(0, 0), { engine: 'heap' }).toArray();
  for (const engine of ['tiles', 'buckets'])
    expect(field(grid, at(0, 0), { engine }).toArray()).toEqual(plain);
});

test('a long field reports its progress', () => {
  const shares = [];
  field(new Grid({ width: 1000, height: 1000, friction: 1 }), at(0, 0), {
    onProgress: (share) => shares.push(share),
  });
  expect(shares.length).toBeGreaterThan(1);
  expect(shares).toEqual(shares.filter((share) => share > 0 && share <= 1).toSorted((a, b) => a - b));
});

test("a cost beside other keys may be the caller's own, and is refused", () => {
  const grid = new Grid({ width: 3, height: 1, friction: 1 });
  expect(() => field(grid, { x: 0, y: 0, hp: 10, cost: 50 }, { maxCost: 3 })).toThrow(
    'has a cost beside "hp"',
  );
  expect(() => field(grid, [{ x: 0, y: 0, cost: 1, name: 'a' }])).toThrow('has a cost beside "name"');
  expect(field(grid, { x: 0, y: 0, hp: 10 }).at({ x: 2, y: 0 })).toBe(2);
});

test('a grid with an elevation and no friction gives walking times', () => {
  const grids = [
    new Grid({ width: 2, height: 1, elevation: 0, slope: 'langmuir', cellSize: 100 }),
    Grid.fromRows([[0, 0]], (elevation) => ({ elevation }), { slope: 'langmuir', cellSize: 100 }),
    parseMap('..', { elevation: 0, slope: 'langmuir', cellSize: 100 }).grid,
  ];
  expect(grids.map((grid) => leastCost(grid, { x: 0, y: 0 }, { x: 1, y: 0 }))).toEqual([72, 72, 72]);
});
