// What only short trips get, and what only long thin grids do.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded, tollsOf } from '../../playground/maps/families.js';
import { boardOf } from '../../src/grid/grid.js';
import { field, Grid, leastCost, route } from '../../src/index.js';
import { RingHeuristic } from '../../src/search/heuristics/rings.js';
import { GridSteps } from '../../src/steps/steps.js';
import { points, WALL_TOLLS } from '../support/arbitraries.js';
import { checkField, checkTrip, closed } from '../support/check.js';
import { FRICTIONS, runs, TOLLS } from '../support/landscapes.js';
import { allPoints, isSolid } from '../support/oracle.js';
import { spy, workOf } from '../support/work.js';
import { worlds } from '../support/worlds.js';

const at = (x, y) => ({ x, y });

test('the rings never say more than the way to the target costs', () => {
  const plain = worlds({ sides: [7, 20, 34], moves: [4, 8] }).map((spec) =>
    Object.assign(spec, { links: [], wrap: 'none' }),
  );
  const cases = plain.chain((spec) => fc.tuple(fc.constant(spec), fc.noBias(points(spec)), fc.nat(16)));
  const property = fc.property(cases, ([spec, target, count]) => {
    fc.pre(!isSolid(spec, target));
    const grid = new Grid(spec);
    const board = boardOf(grid);
    const rings = new RingHeuristic(board, board.shape.cellAt(target), count);
    const costs = field(grid, target, { towards: true, engine: 'heap' });
    const over = allPoints(spec).filter(
      (point) => rings.at(board.shape.cellAt(point)) > costs.at(point) * (1 + 1e-12),
    );
    expect(over).toEqual([]);
  });
  fc.assert(property, runs(0.5));
});

test('ten cells over smooth ground take few cells, no tile, and few steps worked out in full', () => {
  const grid = new Grid({ width: 128, height: 128, friction: tollsOf('terrain', 128), moves: 8 });
  const listed = spy(GridSteps, 'listUsual');
  const work = workOf(() => {
    for (let y = 10; y < 110; y++) leastCost(grid, at(y, y), at(y + 10, y));
  });
  const steps = listed.reduce((sum, [, , wanted]) => sum + wanted.toString(2).replaceAll('0', '').length, 0);
  expect([work.cells < 100 * 110, work.tiles < 10, steps < 3 * work.cells], JSON.stringify(work)).toEqual([
    true,
    true,
    true,
  ]);
});

test.each([
  [1100, 1],
  [2, 1100],
  [1100, 5],
  [6, 1030],
])('a strip of %d x %d, whose pages are oblong, has right answers', (width, height) => {
  const property = fc.property(fc.noBias(fc.nat()), (seed) => {
    const random = seeded(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const layer = (palette) =>
      Array.from({ length: width * height }, () => (random() < 0.97 ? palette[0] : pick(palette)));
    const kind = pick([
      () => ({ toll: layer(pick(WALL_TOLLS)), friction: layer([0]) }),
      () => ({ toll: layer([0, 0, 0, Infinity]), friction: layer([1]), moves: 8 }),
      () => ({
        toll: layer(pick(TOLLS)),
        friction: layer(pick(FRICTIONS)),
        moves: pick([4, 6, 8]),
        corners: 'squeeze',
      }),
    ]);
    const spec = { width, height, ...kind() };
    const grid = new Grid(spec);
    expect(boardOf(grid).shape.makesTiles).toBe(false);
    const [from, to, avoided] = [0, 1, 2].map(() =>
      at(Math.floor(random() * width), Math.floor(random() * height)),
    );
    checkTrip(grid, spec, from, to, {});
    checkTrip(grid, closed(spec, [avoided], [from, to]), from, to, { avoid: [avoided] });
    checkField(spec, from, field(grid, from), Infinity);
    expect(route(grid, from, to, { closest: true }) === null).toBe(false);
  });
  fc.assert(property, runs(0.025));
});

test('a strip of the most cells that a grid may have is made at once', () => {
  const grid = new Grid({ width: 2 ** 28, height: 1, friction: 1 });
  expect(leastCost(grid, at(2 ** 28 - 100, 0), at(2 ** 28 - 1, 0))).toBe(99);
});
