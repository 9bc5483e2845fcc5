import { describe, expect, test } from 'vitest';
import { maze, seeded, square, tollsOf } from '../../playground/maps/families.js';
import { connect, corridor, field, Grid, InputError, leastCost, route, tradeOffs } from '../../src/index.js';

const at = (x, y) => ({ x, y });
const gridOf = (side, options) => new Grid({ width: side, height: side, ...options });
const random = seeded(1);
const rough = (side) => gridOf(side, { friction: square(side, () => 1 + 9 * random()), moves: 8 });
const scattered = square(700, (x, y) => (x % 699 > 0 && y > 0 && random() < 0.3 ? Infinity : 0));
const far = ({ width }) => at(width - 1, width - 1);
const PLACES = [at(0, 0), at(50, 3), at(20, 55), at(58, 40), at(30, 30)];

describe.each([
  [
    'leastCost on the heap',
    rough(250),
    (grid, options) => leastCost(grid, at(0, 0), far(grid), { ...options, engine: 'heap' }),
  ],
  [
    'leastCost on buckets',
    rough(250),
    (grid, options) => leastCost(grid, at(0, 0), far(grid), { ...options, engine: 'buckets' }),
  ],
  ['route on tiles', rough(500), (grid, options) => route(grid, at(0, 0), far(grid), options)],
  [
    'route by jumps',
    gridOf(700, { toll: scattered, friction: 1, moves: 8 }),
    (grid, options) => route(grid, at(0, 0), far(grid), options),
  ],
  [
    'route on the bitboard',
    gridOf(1500, { toll: tollsOf('noise70', 1500) }),
    (grid, options) => route(grid, at(0, 0), far(grid), options),
  ],
  ['field', rough(500), (grid, options) => field(grid, at(0, 0), options).at(far(grid))],
  ['corridor', rough(500), (grid, options) => corridor(grid, at(0, 0), far(grid), options).at(at(400, 9))],
  [
    'tradeOffs',
    gridOf(151, { toll: maze(151, 151, seeded(1)) }),
    (grid, options) => tradeOffs(grid, at(0, 0), far(grid), options),
  ],
  [
    'connect',
    gridOf(60, { toll: tollsOf('terrain', 60) }),
    (grid, options) => connect(grid, PLACES, options).cost,
  ],
])('inside the callback of %s', (_, grid, ask) => {
  const others = [rough(40), gridOf(40, { toll: 1 }), grid];
  const inner = () =>
    others.map((other) => [
      route(other, at(0, 0), at(35, 0))?.cost,
      field(other, at(0, 0), { maxCost: 20 }).at(at(2, 0)),
      tradeOffs(other, at(0, 0), at(3, 0)).length,
    ]);

  test('a query of any grid is right, and so is the outer one', () => {
    const [alone, inside] = [ask(grid, {}), inner()];
    let calls = 0;
    const onProgress = () => {
      calls++;
      expect(inner()).toEqual(inside);
    };
    expect(ask(grid, { onProgress })).toEqual(alone);
    expect(calls).toBeGreaterThan(0);
  });

  test('an edit of its grid throws and changes nothing, and other grids can be edited', () => {
    const [alone, cell] = [ask(grid, {}), grid.get(at(1, 0))];
    const other = gridOf(2);
    const onProgress = () => {
      other.set(at(0, 0), { toll: 4 });
      grid.set(at(1, 0), { toll: 99 });
    };
    expect(() => ask(grid, { onProgress })).toThrow(InputError);
    expect([other.get(at(0, 0)).toll, grid.get(at(1, 0))]).toEqual([4, cell]);
    grid.set(at(1, 0), cell);
    expect(ask(grid, {})).toEqual(alone);
  });
});
