import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RunIndex } from '../../src/geo/run-index.js';

/** The far corner of a raster of 2^36 cells. */
const [WIDTH, WEST, NORTH] = [2 ** 18, 2 ** 18 - 4000, 2 ** 18 - 260];

const stretch = fc
  .tuple(fc.nat(1999), fc.oneof(fc.nat(3), fc.nat(1999)))
  .map(([x, more]) => [WEST + x, WEST + x + more + 1]);

test('a window gets the parts of the runs that are in it, short or long', () => {
  const runs = fc.array(fc.tuple(fc.nat(9), stretch, fc.nat(2 ** 30)), { maxLength: 40 });
  const cellsOf = (y, left, right, label) =>
    Array.from({ length: right - left }, (_, x) => `${left + x} ${y} ${label}`);
  fc.assert(
    fc.property(runs, stretch, fc.nat(9), fc.nat(5), (given, [west, east], top, more) => {
      const index = new RunIndex(WIDTH);
      for (const [y, [left, right], label] of given) index.add(NORTH + y, left, right, label);
      const found = [];
      const window = { x: west, y: NORTH + top, width: east - west, height: more + 1 };
      index.forEachIn(window, (...run) => found.push(...cellsOf(...run)));
      const expected = given
        .filter(([y]) => y >= top && y <= top + more)
        .flatMap(([y, [left, right], label]) =>
          cellsOf(NORTH + y, Math.max(left, west), Math.min(right, east), label),
        );
      expect(found.sort().join()).toBe(expected.sort().join());
    }),
  );
});

test('a run across the raster is held whole, and not by its length', () => {
  const index = new RunIndex(WIDTH);
  index.add(7, 0, WIDTH, 3);
  const found = [];
  index.forEachIn({ x: 1, y: 0, width: WIDTH - 1, height: 9 }, (...run) => found.push(run));
  expect(found).toEqual([[7, 1, WIDTH, 3]]);
});
