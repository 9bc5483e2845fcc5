import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { allowanceFor } from '../../src/cli/large/choose.js';
import { checkDisk } from '../../src/cli/large/disk.js';
import { shareDecoded } from '../../src/cli/maps/decoded.js';
import { regionOf } from '../../src/grid/region.js';
import { field } from '../../src/index.js';
import { budgetOf } from '../../src/large/budget.js';
import { ThreadCrew } from '../../src/large/crew.js';
import { largeHeatOf } from '../../src/large/heat.js';
import { LargeRaster } from '../../src/large/raster.js';
import { rasterGrid, readGeoTiff } from '../../src/raster/index.js';
import { planOf } from '../../src/raster/surface/plan.js';
import { among, CLI } from '../cli/support.js';
import { arrayOf } from './support.js';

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

test('threads that open the raster for themselves give the bits of a whole field', async () => {
  const raster = await readGeoTiff(readFileSync(VALLEY));
  const plan = planOf(raster, {});
  const { overlaid, pavings, solid, paved, crossings } = plan;
  const brief = {
    file: VALLEY,
    options: {},
    others: {},
    decoded: shareDecoded(1e4),
    features: { overlaid, pavings, solid, paved, crossings },
  };
  const large = new LargeRaster(
    plan,
    budgetOf(plan, demand, 1e5, 2),
    demand,
    { spare: 1e4, walk: 0 },
    (shared) => {
      // This thread has no hand, so it can do no task itself.
      const crew = new ThreadCrew(null);
      for (const _ of [1, 2]) {
        const worker = new Worker(resolve('dist/block-worker.js'), { workerData: { ...brief, shared } });
        onTestFinished(() => worker.terminate());
        crew.hire(worker);
      }
      return crew;
    },
  );
  await vi.waitUntil(() => large.crew.size === 2, { timeout: 30_000, interval: 20 });
  await large.search(0, [regionOf([{ x: 100, y: 70 }])], {});
  const heat = await largeHeatOf(large, { kind: 'costs', store: 0 }, 'cost');
  expect(arrayOf(heat, raster)).toEqual(field(rasterGrid(raster), { x: 100, y: 70 }).toArray());
  expect(heat.cells).toBeGreaterThan(30_000);
});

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
