import { expect, test, vi } from 'vitest';
import { field, Grid, leastCost, route } from '../../src/index.js';

const origin = { x: 0, y: 0 };
const small = (options = {}) => new Grid({ width: 3, height: 2, ...options });

test("the caller's array stays theirs", () => {
  const toll = new Float64Array([0, 0.5, 0, 0, 0.5, 0]);
  const grid = small({ toll });
  toll[1] = 9;
  grid.set({ x: 1, y: 1 }, { toll: 7 });
  expect([grid.get({ x: 1, y: 0 }).toll, toll[4]]).toEqual([0.5, 0.5]);
});

test('set changes only the layers that it names', () => {
  const grid = small({ toll: 2, friction: 3 });
  grid.set(origin, { friction: Infinity });
  expect(grid.get(origin)).toEqual({ toll: 2, friction: Infinity });
  grid.set(origin, { toll: 100, friction: 0 });
  grid.set(origin, { toll: Infinity });
  expect(grid.get(origin)).toEqual({ toll: Infinity, friction: 0 });
});

test('a refused edit changes nothing', () => {
  const grid = small();
  expect(() => grid.set(origin, { toll: 5, friction: -1 })).toThrow(
    'friction at 0,0 must be 0 or more, got -1',
  );
  expect(grid.get(origin)).toEqual({ toll: 0, friction: 0 });
});

test('fromRows reads nested arrays and strings', () => {
  const grid = Grid.fromRows(['.#.', '...'], (symbol) => ({ toll: symbol === '#' ? 9 : 0, friction: 1 }), {
    moves: 8,
  });
  expect([grid.width, grid.height, leastCost(grid, origin, { x: 2, y: 0 })]).toEqual([3, 2, 4]);
});

test.each([
  [() => small({ toll: [0, 0, 0, 0, -2, 0] }), 'toll at 1,1 must be 0 or more, got -2'],
  [() => small({ toll: [0, '1', 0, 0, 0, 0] }), 'toll at 1,0 must be 0 or more, got "1"'],
  [() => small({ toll: [0, 0, null, 0, 0, 0] }), 'toll at 2,0 must be 0 or more, got null'],
  [() => small({ friction: [0, 0, Number.NaN, 0, 0, 0] }), 'friction at 2,0 must be 0 or more, got NaN'],
  [() => small({ friction: -1 }), 'friction must be 0 or more, got -1'],
  [() => small({ toll: [1, 2] }), 'toll must have 6 values for a 3 x 2 grid, got 2'],
  [
    () =>
      small({
        toll: [
          [0, 0, 0],
          [0, 0, 0],
        ],
      }),
    'use Grid.fromRows',
  ],
  [() => small({ width: 0 }), 'width must be a whole number, 1 or more, got 0'],
  [() => small({ moves: 5 }), 'moves must be 4, 6, 8 or 16, got 5'],
  [() => small({ corners: 'round' }), 'corners must be "avoid", "cut" or "squeeze", got "round"'],
  [() => small({ cellSize: { x: [1, 0], y: 1 } }), 'cellSize.x at row 1 must be finite and above 0, got 0'],
  [() => new Grid({ width: 16385, height: 16384 }), '16385 x 16384 is past the limit'],
  [() => Grid.fromRows([[0, 0], [0]], (toll) => ({ toll })), 'row 1 must have 2 cells like row 0, got 1'],
  [() => route(small(), { x: 3, y: 0 }, origin), 'from 3,0 is off the 3 x 2 grid'],
  [() => route(small(), origin, [{ x: 0.5, y: 0 }]), 'to must have a whole x and y, got 0.5,0'],
  [() => route(small(), origin, [1, 1]), 'to must be { x, y }, got 1'],
  [() => route(small(), origin, 'inside'), 'to must be { x, y }, a list of them or "outside", got "inside"'],
  [() => route({}, origin, origin), 'grid must be a Grid, got an object'],
  [() => route(small(), origin, origin, { maxCost: -1 }), 'maxCost must be 0 or more, got -1'],
  [() => route(small(), origin, origin, { engine: 'fast' }), 'engine must be'],
  [
    () => field(small(), [{ x: 1, y: 0, cost: -Infinity }]),
    'cost at 1,0 must be a finite number or Infinity, got -Infinity',
  ],
  [() => field(small(), origin).at({ x: 0, y: 2 }), 'point 0,2 is off the 3 x 2 grid'],
  [
    () => field(small({ toll: 2 }), origin, { engine: 'deque' }),
    'the deque engine needs every step to cost 0 or 1',
  ],
  [
    () => leastCost(small({ toll: 2 }), origin, origin, { engine: 'bitboard' }),
    'needs every toll to be 0, 1 or solid',
  ],
  [
    () => route(small({ moves: 8 }), origin, origin, { engine: 'bitboard' }),
    'the bitboard engine needs 4 moves',
  ],
])('bad input %# is named', (attempt, message) => {
  expect(attempt).toThrow(message);
});

test('without WebAssembly, auto still answers and the bitboard says why it cannot', async () => {
  vi.resetModules();
  vi.stubGlobal('WebAssembly', undefined);
  const bare = await import('../../src/index.js');
  const grid = new bare.Grid({ width: 3, height: 1, toll: [0, 1, 0] });
  const cost = bare.leastCost(grid, origin, { x: 2, y: 0 });
  vi.unstubAllGlobals();
  expect(cost).toBe(1);
  expect(() => bare.field(grid, origin, { engine: 'bitboard' })).toThrow('needs WebAssembly');
});

test('a grid from rows knows its least friction, though its first cell is dearer', () => {
  const grid = Grid.fromRows(['411', '411'], (tile) => ({ friction: Number(tile) }));
  expect(leastCost(grid, { x: 0, y: 0 }, { x: 2, y: 1 })).toBe(4.5);
});
