import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { boardOf } from '../../src/grid/grid.js';
import { cellsOf, sourcesOf } from '../../src/grid/places.js';
import { openBoard, shareBoard } from '../../src/grid/share.js';
import { field, Grid, InputError, leastCost, matrix, parseMap } from '../../src/index.js';
import { Pairs } from '../../src/queries/matrix/pairs.js';
import { Bitboard } from '../../src/search/engines/bitboard/bitboard.js';
import { TileKernel } from '../../src/search/engines/tiles/kernel.js';
import { places, WALL_TOLLS } from '../support/arbitraries.js';
import { within } from '../support/check.js';
import { landscapes, runs } from '../support/landscapes.js';
import { bestAmong, bestWays, pointsOf } from '../support/oracle.js';
import { expectNear, validateRoute } from '../support/validate-route.js';
import { worlds } from '../support/worlds.js';

const X = Infinity;
const lists = (spec, maxLength) => fc.noBias(fc.array(places(spec), { minLength: 1, maxLength }));
const jobs = (specs) => specs.chain((spec) => fc.tuple(fc.constant(spec), lists(spec, 2), lists(spec, 6)));
const wallMaps = landscapes({ tolls: WALL_TOLLS, frictions: [[0]], moves: [4], sized: false });

afterEach(() => vi.restoreAllMocks());

test.each([
  ['grids several tiles wide', worlds(), 0.06],
  ['small grids', worlds({ sides: [1, 2, 3, 5, 9] }), 0.75],
  ['wall maps', wallMaps, 0.1],
])('on %s, each pair has the least cost, and a shortest walk at that cost', (_, specs, share) => {
  fc.assert(
    fc.property(jobs(specs), fc.constantFrom(X, X, X, 7, 40.5), ([spec, from, to], maxCost) => {
      const grid = new Grid(spec);
      const routes = from.map(() => []);
      const onRoute = (route, row, column) => {
        routes[row][column] = route;
      };
      const costs = matrix(grid, from, to, { maxCost });
      expect(matrix(grid, from, to, { maxCost, onRoute })).toEqual(costs);
      from.forEach((start, row) => {
        const ways = bestWays(spec, start);
        to.forEach((end, column) => {
          const best = bestAmong(spec, ways, pointsOf(spec, end));
          const found = routes[row][column];
          expectNear(costs[row][column], within(best.cost, maxCost));
          expectNear(found?.cost ?? X, costs[row][column]);
          if (found === undefined) return;
          validateRoute(spec, start, end, found);
          expectNear(found.length, best.length);
        });
      });
    }),
    runs(share),
  );
});

test('a search that stops and goes on many times gives the very floats of a field', () => {
  fc.assert(
    fc.property(fc.oneof(worlds(), wallMaps), (spec) => {
      const grid = new Grid(spec);
      const start = { x: spec.width >> 1, y: 2 };
      const costs = field(grid, start, { engine: 'heap' });
      const ends = Array.from({ length: 60 }, (_, i) => ({
        x: (7 * i) % spec.width,
        y: (11 * i) % spec.height,
      }));
      ends.sort((a, b) => costs.at(a) - costs.at(b) || 0);
      expect(matrix(grid, [start], ends)).toEqual([ends.map((end) => costs.at(end))]);
    }),
    runs(1),
  );
});

test('a board opened from shared memory gives the same costs and the same walks', () => {
  const plain = fc.oneof(worlds(), wallMaps).filter(({ slope }) => typeof slope !== 'function');
  const rowsOn = (board, from, to) => {
    const sources = from.map((place) => sourcesOf(board, place, 'from'));
    const targets = to.map((place) => cellsOf(board, place, 'to'));
    const pairs = new Pairs(board, sources, targets, { limit: X, onProgress: () => {} });
    const walks = [];
    return [from.map((_, row) => pairs.row(row, (cells) => walks.push(cells))), walks];
  };
  fc.assert(
    fc.property(jobs(plain), ([spec, from, to]) => {
      const board = boardOf(new Grid(spec));
      const expected = rowsOn(board, from, to);
      const opened = openBoard(structuredClone(shareBoard(board)));
      expect(opened.page(0).codes.buffer).toBeInstanceOf(SharedArrayBuffer);
      expect(opened.leastFriction).toBe(board.leastFriction);
      expect(rowsOn(opened, from, to)).toEqual(expected);
      expect(rowsOn(board, from, to)).toEqual(expected);
    }),
    runs(0.4),
  );
});

describe.each([
  ['a raster', TileKernel.prototype, 'settle', (index) => ({ friction: 1 + (index % 7) / 3 })],
  ['a wall map', Bitboard.prototype, 'advance', (index) => ({ toll: Number(index % 7 < 5) })],
])('the work on %s', (_, engine, method, cellAt) => {
  const SIDE = 600;
  const near = [20, 40, 60].map((x) => ({ x, y: 80 - x }));
  const far = { x: SIDE - 9, y: SIDE - 9 };
  const rows = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => y * SIDE + x));
  const newGrid = () => Grid.fromRows(rows, cellAt);
  /** Tiles settled, or the bitboard's own count. */
  function workOf(grid, from, to) {
    const spy = vi.spyOn(engine, method);
    const costs = matrix(grid, from, to);
    const work = spy.mock.calls.reduce((sum, [given]) => sum + (method === 'advance' ? given : 1), 0);
    spy.mockRestore();
    return { costs, work };
  }

  test('ends with the last target, and is one search however many targets there are', () => {
    const grid = newGrid();
    const whole = workOf(grid, near, [far]).work;
    const { work } = workOf(grid, near, near);
    expect(work).toBeGreaterThan(0);
    expect(work).toBeLessThan(whole / 8);
    const diagonal = Array.from({ length: 10 }, (_, i) => ({ x: far.x - 50 * i, y: far.y - 50 * i }));
    expect(workOf(grid, near, diagonal).work).toBeLessThan(1.2 * whole);
  });

  test('does not grow to the whole grid for a target that is walled off', () => {
    const grid = newGrid();
    const whole = workOf(grid, near, [far]).work;
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      grid.set({ x: far.x + dx, y: far.y + dy }, { toll: X });
    }
    const { costs, work } = workOf(grid, near, [far, ...near]);
    expect(costs).toEqual(
      near.map((start) => [far, ...near].map((end) => expect.closeTo(leastCost(grid, start, end)))),
    );
    expect(work).toBeLessThan(whole / 8);
  });
});

test('progress rises from 0 to 1, and a callback may ask queries but not edit', () => {
  const grid = new Grid({ width: 400, height: 400, friction: 1, moves: 8 });
  const corners = [0, 399].flatMap((x) => [0, 399].map((y) => ({ x, y })));
  const shares = [];
  const ask = () => leastCost(grid, { x: 5, y: 5 }, { x: 90, y: 60 }, { engine: 'tiles' });
  const onProgress = (share) => shares.push(share) && ask();
  expect(matrix(grid, corners, corners, { onProgress, onRoute: ask })).toEqual(matrix(grid, corners));
  expect(shares.length).toBeGreaterThan(3);
  expect([0, ...shares, 1]).toEqual([0, ...shares, 1].sort((a, b) => a - b));
  const onRoute = () => grid.set(corners[0], { toll: 1 });
  expect(() => matrix(grid, corners, corners, { onRoute })).toThrow('cannot be edited inside a callback');
});

test('empty lists and solid places have their rows', () => {
  const { grid } = parseMap('.*');
  const ends = [{ x: 0, y: 0 }, { x: 1, y: 0 }, []];
  expect(matrix(grid, [])).toEqual([]);
  expect(matrix(grid, ends, [])).toEqual([[], [], []]);
  expect(matrix(grid, ends)).toEqual([
    [0, X, X],
    [X, X, X],
    [X, X, X],
  ]);
});

test.each([
  [['outside'], 'from must be a list of places, got "outside"'],
  [[['outside'], { maxCost: 3 }], 'to must be a list of places'],
  [[['outside'], ['outside', { x: 2, y: 0 }]], 'to[1] 2,0 is off the 2 x 1 grid'],
  [[[], [], { maxCost: -1 }], 'maxCost must be 0 or more'],
  [[[], [], { onRoute: true }], 'onRoute must be a function, got true'],
  [[[], [], { closest: true }], 'matrix has no option "closest"'],
])('%j is refused', (given, message) => {
  const call = () => matrix(parseMap('..').grid, ...given);
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
