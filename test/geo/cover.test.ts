import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cover } from '../../src/geo/cover.js';
import { pointsIn } from '../../src/grid/region.js';
import { patchesIn } from '../../src/raster/patches.js';

test('a cover knows the first region that holds each cell, and how many runs do', () => {
  const run = fc.tuple(fc.nat(1), fc.nat(12), fc.nat(6)).map(([y, left, more]) => [y, left, left + more + 1]);
  const region = fc.array(run, { maxLength: 4 }).map((runs) => ({ runs: Int32Array.from(runs.flat()) }));
  fc.assert(
    fc.property(fc.array(region, { maxLength: 5 }), run, (regions, [y, left, right]) => {
      const cover = new Cover(regions);
      const cells = regions.flatMap((each, index) => pointsIn(each).map((point) => ({ ...point, index })));
      const expected = [];
      for (let x = left; x < right; x++) {
        const holders = cells.filter((cell) => cell.x === x && cell.y === y);
        expect(cover.firstAt(x, y)).toBe(holders[0]?.index ?? -1);
        if (holders.length > 0) expected.push([x, holders[0].index, holders.length]);
      }
      const visited = [];
      cover.forEachIn(y, left, right, (from, to, first, holders) => {
        for (let x = from; x < to; x++) visited.push([x, first, holders]);
      });
      expect(visited).toEqual(expected);
    }),
    { numRuns: 500 },
  );
});

test('patches are read in windows, and their runs go on across them', () => {
  const [width, height] = [17_000, 260];
  const read = (window) => {
    expect(window.width * window.height).toBeLessThanOrEqual(2 ** 22);
    const values = new Float32Array(window.width * window.height);
    for (let row = 0; row < window.height; row++) {
      if (![255, 256].includes(window.y + row)) continue;
      for (let x = 0; x < window.width; x++)
        values[row * window.width + x] = window.x + x < 16_000 ? 0 : window.x + x < 16_500 ? 7 : 2;
    }
    return { values };
  };
  expect(patchesIn({ width, height, read }).map(({ id, region }) => [id, ...region.runs])).toEqual([
    [2, 255, 16_500, 17_000, 256, 16_500, 17_000],
    [7, 255, 16_000, 16_500, 256, 16_000, 16_500],
  ]);
});
