import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, field, Grid, InputError, leastCost, parseMap, route } from '../../src/index.js';
import { BestFirst } from '../../src/search/engines/best-first.js';
import { FirstWalk } from '../../src/walk/first-walk.js';
import { spy } from '../support/work.js';

const X = Infinity;
const at = (x, y) => ({ x, y });
const gridOf = (width, height, options) => new Grid({ width, height, friction: 1, ...options });

test.each(['odd-r', 'even-r', 'odd-q', 'even-q'])('a range of 3 on %s hexagons has 37 cells', (stagger) => {
  const range = field(gridOf(20, 20, { moves: 6, stagger }), at(9, 10), { maxCost: 3 });
  expect(range.toArray().filter((cost) => cost < X)).toHaveLength(37);
});

test('a flow field leads to the goal that is cheapest to enter', () => {
  const grid = gridOf(8, 1, { toll: [100, 0, 0, 0, 0, 0, 0, 0] });
  const flow = field(grid, [at(0, 0), at(7, 0)], { towards: true });
  expect([flow.at(at(2, 0)), flow.next(at(2, 0)), flow.source(at(2, 0))]).toEqual([5, at(3, 0), at(7, 0)]);
});

test.each([
  ['tobler', 0.6 * Math.exp(3.5 * 0.35), 0.6 * Math.exp(3.5 * 0.25)],
  ['langmuir', 0.72 + 6 * 0.3, 0.72 + 1.9998 * 0.3],
])('%s gives seconds a metre, up and down', (slope, up, down) => {
  const grid = gridOf(2, 1, { elevation: [-10, -7], cellSize: 10, slope });
  expect(leastCost(grid, at(0, 0), at(1, 0))).toBeCloseTo(10 * up, 13);
  expect(leastCost(grid, at(1, 0), at(0, 0))).toBeCloseTo(10 * down, 13);
  expect(connect(grid, [at(0, 0), at(1, 0)]).cost).toBeCloseTo(5 * (up + down), 13);
});

test("Tobler's factor is good to the last bits on any cliff, in the kernel too", () => {
  for (const rise of [0.013, 0.9, 7.7, 55, 202.7, 202.8, 1e6]) {
    const elevation = Array.from({ length: 60 * 60 }, (_, index) => (index % 60 < 50 ? 0 : rise));
    const level = 0.6 * Math.exp(3.5 * 0.05);
    const expected = 49 * level + 0.6 * Math.exp(3.5 * (rise + 0.05));
    const cost = field(gridOf(60, 60, { elevation }), at(0, 30), { engine: 'tiles' }).at(at(50, 30));
    // The rounding of a power is multiplied by the power, in the expected value too.
    expect(cost === expected || Math.abs(cost / expected - 1) < 2e-15 * (1 + rise)).toBe(true);
  }
});

test('an edge that wraps is no border', () => {
  const grid = gridOf(5, 5, { wrap: 'x' });
  expect([leastCost(grid, at(0, 2), at(4, 2)), leastCost(grid, at(0, 2), 'outside')]).toEqual([1, 2]);
  expect(route(gridOf(5, 5, { wrap: 'xy' }), at(0, 0), 'outside')).toBeNull();
});

test('a link between neighbours keeps their length, and any other has none', () => {
  const grid = gridOf(5, 1, { toll: [0, 0, 0, 0, 2], links: [{ from: at(0, 0), to: at(1, 0), cost: 0.5 }] });
  grid.link(at(1, 0), at(4, 0), { cost: 0.25, oneWay: true });
  expect(route(grid, at(0, 0), at(4, 0))).toMatchObject({ cost: 2.75, toll: 2, travel: 0.75, length: 1 });
  expect(route(grid, at(4, 0), at(0, 0))).toMatchObject({ cost: 3.5, length: 4 });
});

test('no diagonal slips past a thin wall', () => {
  const links = [0, 1].map((y) => ({ from: at(0, y), to: at(1, y), cost: X }));
  const costs = ['avoid', 'cut', 'squeeze'].map((corners) =>
    leastCost(gridOf(2, 2, { moves: 8, corners, links }), at(0, 0), at(1, 1)),
  );
  expect(costs).toEqual([X, X, Math.SQRT2]);
});

test('a cell may have any number of links, added after a query', () => {
  const grid = gridOf(300, 2, { friction: 50 });
  expect(leastCost(grid, at(0, 0), at(299, 1))).toBe(15_000);
  for (let x = 2; x < 300; x++) grid.link(at(0, 0), at(x, 1), { cost: x });
  expect(route(grid, at(0, 0), at(299, 1)).path).toEqual([at(0, 0), at(299, 1)]);
});

test('a walled-off floor is reached by its stairs, and the flood knows it', () => {
  const grid = gridOf(801, 400, { moves: 8, corners: 'cut' });
  for (let y = 0; y < 400; y++) grid.set(at(400, y), { toll: X });
  grid.set(at(0, 399), { friction: 0.01 });
  grid.link(at(399, 399), at(800, 0), { cost: 1, oneWay: true });
  expect(leastCost(grid, at(0, 0), at(401, 0))).toBeCloseTo(399 * Math.SQRT2 + 400, 9);
  expect(leastCost(grid, at(401, 0), at(0, 0))).toBe(X);
});

test.each([
  { moves: 6 },
  { moves: 16 },
  { moves: 8, wrap: 'xy' },
  { moves: 8, elevation: 0 },
  { moves: 8, charge: 'entered', links: [{ from: at(5, 5), to: at(250, 250), cost: 1 }] },
])('a field with %j runs on the kernel', (options) => {
  const expand = vi.spyOn(BestFirst.prototype, 'expand');
  onTestFinished(() => expand.mockRestore());
  field(gridOf(300, 300, options), at(150, 150));
  expect(expand.mock.calls.length).toBeLessThan(3000);
});

test.each([{ moves: 6, stagger: 'even-q' }, { moves: 16 }, { moves: 8, diagonal: 1, wrap: 'xy' }])(
  'the heuristic for %j is exact on open ground, so a beeline needs no search',
  (options) => {
    const expand = vi.spyOn(BestFirst.prototype, 'expand');
    onTestFinished(() => expand.mockRestore());
    const entered = spy(FirstWalk, 'enter');
    const { path } = route(gridOf(600, 600, options), at(20, 30), at(500, 200));
    expect([expand.mock.calls.length, entered.length]).toEqual([0, path.length]);
  },
);

test('get and set take the elevation, and fromRows takes it from the tiles', () => {
  const grid = Grid.fromRows([[3, -2]], (elevation) => ({ friction: 1, elevation }), { slope: 'langmuir' });
  grid.set(at(0, 0), { elevation: -3 });
  expect([grid.get(at(0, 0)), grid.get(at(1, 0)).elevation]).toEqual([
    { toll: 0, friction: 1, elevation: -3 },
    -2,
  ]);
  expect(gridOf(1, 1).get(at(0, 0))).toEqual({ toll: 0, friction: 1 });
});

test('toOptions shares nothing with its grid, and keeps one number as one', () => {
  const link = { from: at(0, 0), to: at(2, 0), cost: 4 };
  const grid = parseMap('.#.', { friction: 2, wrap: 'y', links: [link], cellSize: { x: 2, y: [3] } }).grid;
  const options = grid.toOptions();
  grid.set(at(1, 0), { toll: 5 });
  expect(options).toEqual({
    width: 3,
    height: 1,
    toll: Float64Array.of(0, 1, 0),
    friction: 2,
    moves: 4,
    corners: 'avoid',
    charge: 'mean',
    wrap: 'y',
    cellSize: { x: 2, y: 3 },
    links: [link],
  });
});

test('a slope function may ask queries, but not edit its grid', () => {
  const other = gridOf(40, 40, { moves: 8, corners: 'cut' });
  const asking = gridOf(20, 20, { elevation: 0, slope: () => leastCost(other, at(0, 0), at(2, 0)) });
  expect(leastCost(asking, at(0, 0), at(19, 0))).toBe(38);
  const editing = gridOf(2, 1, { elevation: 0, slope: () => editing.link(at(0, 0), at(1, 0), { cost: 0 }) });
  expect(() => leastCost(editing, at(0, 0), at(1, 0))).toThrow('cannot be edited');
});

const sloped = (slope) => () => route(gridOf(2, 1, { elevation: [0, 1], slope }), at(0, 0), at(1, 0));

test.each([
  [() => gridOf(4, 3, { moves: 6, wrap: 'y' }), 'even number of staggered rows, got 3'],
  [() => gridOf(3, 4, { moves: 6, stagger: 'odd-q', wrap: 'xy' }), 'even number of staggered columns, got 3'],
  [() => gridOf(2, 2, { moves: 6, cellSize: { x: 1, y: 2 } }), 'all cells must have one size'],
  [() => gridOf(2, 2, { moves: 5 }), 'moves must be 4, 6, 8 or 16, got 5'],
  [() => gridOf(2, 2, { stagger: 'odd-r' }), '`stagger` is for hexagons'],
  [() => gridOf(2, 2, { moves: 6, stagger: 'odd' }), 'stagger must be'],
  [() => gridOf(2, 2, { diagonal: 1 }), '`diagonal` is for square cells'],
  [() => gridOf(2, 2, { moves: 16, diagonal: 1 }), '`diagonal` is for square cells'],
  [() => gridOf(2, 2, { moves: 8, diagonal: 1, cellSize: { x: 1, y: 2 } }), '`diagonal` is for square cells'],
  [() => gridOf(2, 2, { moves: 8, diagonal: 2.5 }), 'diagonal must be from 1 to 2, got 2.5'],
  [() => gridOf(2, 2, { moves: 16, charge: 'entered' }), 'does not go with `moves: 16`'],
  [() => gridOf(2, 2, { wrap: true }), 'wrap must be "none", "x", "y" or "xy", got true'],
  [() => gridOf(2, 2, { slope: 'tobler' }), '`slope` needs an `elevation`'],
  [() => gridOf(2, 2, { elevation: 0, slope: 'naismith' }), 'slope must be'],
  [() => gridOf(2, 1, { elevation: [0, Number.NaN] }), 'elevation at 1,0 must be a finite number, got NaN'],
  [() => gridOf(2, 1, { elevation: [0] }), 'elevation must have 2 values'],
  [() => gridOf(2, 1).set(at(0, 0), { friction: 1, elevation: 2 }), 'the grid was made without one'],
  [sloped(() => -1), 'the slope function must give 0 or more, got -1 for a slope of 1'],
  [sloped(() => Number.NaN), 'got NaN'],
  [
    () => gridOf(2, 1, { links: [{ from: at(0, 0), to: at(2, 0), cost: 1 }] }),
    "a link's to 2,0 is off the 2 x 1 grid",
  ],
  [
    () => gridOf(2, 1, { links: [{ from: at(0, 0), to: at(1, 0), cost: 1, oneway: true }] }),
    'did you mean "oneWay"?',
  ],
  [
    () => gridOf(2, 1).link(at(0, 0), at(1, 0), {}),
    'the cost of the link from 0,0 must be 0 or more, got undefined',
  ],
  [() => gridOf(2, 1).link(at(0, 0), at(0, 0), { cost: 1 }), 'a link needs two cells'],
  [() => route(gridOf(2, 1), at(0, 0), at(1, 0), { towards: true }), 'route has no option "towards"'],
  [
    () => route(gridOf(9, 9, { friction: 0, wrap: 'x' }), at(0, 0), at(1, 0), { engine: 'bitboard' }),
    'no wrapping',
  ],
])('what has no meaning is refused by name: %#', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

test('a link that is removed from a grid that wraps leaves no cell solid for the tiles', () => {
  const gridOf = () => new Grid({ width: 120, height: 120, friction: 1, wrap: 'x' });
  const grid = gridOf();
  grid.link({ x: 50, y: 50 }, { x: 80, y: 80 }, { cost: 1 });
  grid.unlink({ x: 50, y: 50 }, { x: 80, y: 80 });
  const [costs, expected] = [grid, gridOf()].map((one) => field(one, { x: 0, y: 0 }).toArray());
  expect(costs.filter((cost, index) => cost !== expected[index]).length).toBe(0);
});
