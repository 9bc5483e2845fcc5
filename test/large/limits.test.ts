import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { allowanceFor } from '../../src/cli/large/choose.js';
import { checkDisk } from '../../src/cli/large/disk.js';
import { planOf } from '../../src/raster/surface/plan.js';
import { among, CLI } from '../cli/support.js';

const VALLEY = resolve('examples/valley.tif');
const demand = {
  stores: 1,
  hasTrees: false,
  bytesPerCell: 0,
  prefersBlocks: false,
  searchesAll: true,
  costFiles: [],
};
const sized = (side) => ({ width: side, height: side });

test('a raster is searched by blocks only past the memory, or where that is quicker', () => {
  const choice = (side, options, more = {}) =>
    allowanceFor(VALLEY, sized(side), { demand: { ...demand, ...more }, memory: 2 ** 30, ...options })
      ?.threads;
  expect([choice(5000, {}), choice(9000, { threads: 1 }), choice(2 ** 18, { threads: 3 })]).toEqual([
    undefined,
    1,
    3,
  ]);
  const quicker = { prefersBlocks: true };
  expect([1, 2].map((threads) => choice(2000, { threads }, quicker))).toEqual([undefined, 2]);
  expect(choice(5000, { threads: 1 }, quicker)).toBe(1);
});

test("a container's limit on memory holds, even against --memory", () => {
  vi.spyOn(process, 'constrainedMemory').mockReturnValue(2 ** 29);
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => vi.restoreAllMocks());
  const bytesWith = (memory) => allowanceFor(VALLEY, sized(9000), { demand, memory }).bytes;
  expect(bytesWith(undefined)).toBeLessThan(2 ** 28);
  expect(bytesWith(2 ** 33)).toBeLessThan(2 ** 29);
  const whole = (side) => () =>
    allowanceFor(VALLEY, sized(side), { demand: { ...demand, wholeFor: '--size' } });
  expect(whole(4000)()).toBeNull();
  expect(whole(9000)).toThrow(/--size needs the whole raster in memory/);
});

test('what cannot go by blocks is refused past its limit, with the way to crop', () => {
  const refusal = (side, options) => () => allowanceFor(VALLEY, sized(side), options);
  expect(refusal(20_000, {})).toThrow(
    /only field, route, corridor and matrix go beyond: crop it, as with gdal_translate/,
  );
  expect(refusal(2 ** 18 + 1, { demand })).toThrow(/past the limit of 2\^36 cells/);
  const turning = { ...demand, wholeFor: '--turn-cost' };
  expect(refusal(9000, { demand: turning, memory: 2 ** 30 })).toThrow(
    /--turn-cost needs the whole raster in memory.*raise --memory/,
  );
  expect(allowanceFor(VALLEY, sized(5000), { demand: turning })).toBeNull();
});

test('a search of more open cells than any disk holds is refused at the start, but not one of as much nodata', () => {
  const planWith = (friction) =>
    planOf(
      {
        ...sized(2 ** 24),
        transform: [0, 1, 0, 0, 0, -1],
        crs: null,
        findBlankCorners: () => [],
        read: () => ({ values: Float32Array.of(friction) }),
      },
      {},
    );
  const writing = { stores: 1, keptBytes: 2 ** 30, decodedBytes: 0, files: [] };
  expect(() => checkDisk(planWith(1), writing)).toThrow(
    /the scratch files need about .*TB, and .* has .* free: set TMPDIR/,
  );
  expect(() => checkDisk(planWith(Infinity), writing)).not.toThrow();
});

test.skipIf(process.platform === 'win32')(
  'a scratch file that cannot grow is named as the cause, and nothing is left',
  () => {
    const { cwd } = among({});
    const words = [
      process.execPath,
      CLI,
      'field',
      VALLEY,
      '--from',
      'outside',
      '--memory',
      '100kB',
      '--out',
      'cost.tif',
    ];
    const { status, stderr } = spawnSync('bash', ['-c', 'ulimit -f 200; exec "$@"', '-', ...words], {
      cwd,
      env: { ...process.env, TMPDIR: cwd },
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^breachway: .*the scratch file in .*: file too large; set TMPDIR.*\n$/),
    ]);
    expect(readdirSync(cwd)).toEqual([]);
  },
);
