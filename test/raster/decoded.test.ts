import { once } from 'node:events';
import { fstatSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { deflateSync, inflateSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { decodedBytes, shareDecoded, useDecoded } from '../../src/cli/maps/decoded.js';
import { openRaster } from '../../src/cli/maps/raster-files.js';
import { readerOf } from '../../src/formats/raster/bytes.js';
import { encodeDirectory } from '../../src/formats/raster/geotiff/directory.js';
import { sharing } from '../../src/formats/raster/store.js';
import { cropped, wholeOf } from '../../src/geo/window.js';
import { openGeoTiff } from '../../src/raster/index.js';
import { asciiOf } from './support.js';

const folder = mkdtempSync(join(tmpdir(), 'breachway-decoded-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => {
  sharing.store = undefined;
  sharing.needs.clear();
  vi.unstubAllEnvs();
});

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A TIFF in strips of `rows`, of 32-bit floats unless `tags` say otherwise. */
function inStrips(width, height, rows, strips, tags = {}) {
  const directory = (start) => {
    let end = start;
    const offsets = strips.map(({ length }) => {
      end += length;
      return end - length;
    });
    const all = {
      256: Uint32Array.of(width),
      257: Uint32Array.of(height),
      258: Uint16Array.of(32),
      273: Uint32Array.from(offsets),
      278: Uint32Array.of(rows),
      279: Uint32Array.from(strips, ({ length }) => length),
      339: Uint16Array.of(3),
      ...tags,
    };
    return encodeDirectory(Object.entries(all).map(([number, values]) => [Number(number), values]));
  };
  return Buffer.concat([directory(directory(0).length), ...strips]);
}

const SIZE = { width: 900, height: 1200 };
const VALUES = new Float32Array(900 * 1200).map((_, index) => index % 1009);
const rowsOf = (top, rows) => new Uint8Array(VALUES.buffer, 4 * 900 * top, 4 * 900 * rows);
const DEFLATED = { 259: Uint16Array.of(8) };
const STRIPS = inStrips(
  900,
  1200,
  2,
  Array.from({ length: 600 }, (_, strip) => deflateSync(rowsOf(2 * strip, 2), { level: 1 })),
  DEFLATED,
);

function windowsOf({ width, height }, count) {
  return Array.from({ length: count }, (_, rank) => {
    const [x, y] = [(rank * 331) % width, (rank * 577) % height];
    return {
      x,
      y,
      width: Math.min(width - x, 1 + ((rank * 97) % 300)),
      height: Math.min(height - y, 1 + ((rank * 53) % 300)),
    };
  });
}

function expectWindows(raster, values, count = 20) {
  for (const window of [...windowsOf(raster, count), wholeOf(raster)]) {
    const [got, expected] = [raster.read(window).values, cropped(values, raster, window)];
    expect(got.findIndex((value, index) => value !== expected[index])).toBe(-1);
  }
}

/** A file that counts what is read of it, and how often a block is inflated. */
function counted(bytes, identity) {
  const { size, read } = readerOf(bytes);
  const file = {
    size,
    identity,
    bytes: 0,
    inflated: 0,
    read: (offset, length) => {
      file.bytes += length;
      return read(offset, length);
    },
    inflate: (stored) => {
      file.inflated++;
      return inflateSync(stored);
    },
  };
  return file;
}

const FIXTURES = readdirSync('test/fixtures/raster').filter((name) => /(?<!jpeg|complex)\.tif$/.test(name));

test.each([0, 1e6])('every kind of TIFF reads the same with %d bytes of memory', async (memory) => {
  const open = (name) =>
    openRaster(`test/fixtures/raster/${name}`, { band: name.startsWith('bands') ? 2 : undefined });
  const rasters = await Promise.all(FIXTURES.map(open));
  const wholes = rasters.map((raster) => raster.read(wholeOf(raster)).values);
  useDecoded(shareDecoded(memory));
  for (const [rank, raster] of rasters.entries()) expectWindows(raster, wholes[rank]);
});

test.each([100_000, 2e6, 5e6])(
  'each strip is decoded once, and what passes %d bytes goes to disk',
  async (memory) => {
    const files = [counted(STRIPS, 'strips'), counted(STRIPS, 'strips')];
    const rasters = await Promise.all(files.map((file) => openGeoTiff(file)));
    const shared = shareDecoded(memory);
    for (const raster of rasters) {
      useDecoded(shared);
      expectWindows(raster, VALUES);
    }
    expect(files.map(({ inflated }) => inflated)).toEqual([600, 0]);
    const { most } = decodedBytes();
    expect(most / VALUES.byteLength).toBeCloseTo(1, 2);
    expect(fstatSync(shared.scratch).size / 1e5).toBeCloseTo(Math.max(0, most - memory) / 1e5, 0);
    expect(fstatSync(shared.scratch).size > 0).toBe(most > memory);
  },
);

test('threads that read the same strips at once decode each of them once', async () => {
  const contents = `
    import { parentPort, workerData } from 'node:worker_threads';
    import { inflateSync } from 'node:zlib';
    import { useDecoded } from './src/cli/maps/decoded.js';
    import { openFile } from './src/cli/open-file.js';
    import { openGeoTiff } from './src/formats/raster/geotiff/read.js';
    const { shared, file, window, started } = workerData;
    let inflated = 0;
    const inflate = (stored) => { inflated++; return inflateSync(stored); };
    openGeoTiff({ ...openFile(file), inflate }).then((raster) => {
      useDecoded(shared);
      Atomics.add(started, 0, 1);
      while (Atomics.load(started, 0) < 2) Atomics.wait(started, 0, 1, 1);
      parentPort.postMessage({ values: raster.read(window).values, inflated });
    });`;
  const outfile = join(folder, 'worker.cjs');
  buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    platform: 'node',
    outfile,
    logLevel: 'error',
  });
  const common = {
    shared: shareDecoded(2e6),
    file: saved('strips.tif', STRIPS),
    started: new Int32Array(new SharedArrayBuffer(4)),
  };
  const windows = [0, 450].map((x) => ({ x, y: 0, width: 450, height: 1200 }));
  const results = await Promise.all(
    windows.map(
      async (window) =>
        (await once(new Worker(outfile, { workerData: { ...common, window } }), 'message'))[0],
    ),
  );
  expect(results[0].inflated + results[1].inflated).toBe(600);
  for (const [rank, { values }] of results.entries())
    expect(Buffer.from(values.buffer).equals(Buffer.from(cropped(VALUES, SIZE, windows[rank]).buffer))).toBe(
      true,
    );
});

test('one uncompressed strip is read by the bytes of the window', async () => {
  const file = counted(inStrips(900, 1200, 1200, [rowsOf(0, 1200)]), 'plain');
  const raster = await openGeoTiff(file);
  useDecoded(shareDecoded(0));
  file.bytes = 0;
  raster.read({ x: 400, y: 700, width: 15, height: 15 });
  expect([file.bytes, decodedBytes().most]).toEqual([15 * 15 * 4, 0]);
  expectWindows(raster, VALUES);
});

test('wide rows of single bits are read from any column', async () => {
  const bytes = new Uint8Array(3 * 2501).map((_, index) => index * 37);
  const tags = { 258: Uint16Array.of(1), 339: Uint16Array.of(1) };
  const raster = await openGeoTiff(counted(inStrips(20_003, 3, 3, [bytes], tags), 'bits'));
  const { values } = raster.read(wholeOf(raster));
  useDecoded(shareDecoded(0));
  expectWindows(raster, values, 60);
});

test('a long list of strips is not read when the file is opened', async () => {
  const strips = Array.from({ length: 20_000 }, (_, strip) => new Uint8Array(Float32Array.of(strip).buffer));
  const file = counted(inStrips(1, 20_000, 1, strips), 'long');
  const { values } = (await openGeoTiff(file)).read({ x: 0, y: 19_967, width: 1, height: 2 });
  expect([...values]).toEqual([19_967, 19_968]);
  expect(file.bytes).toBeLessThan(12_000);
});

test('a compressed strip that is too large for the memory is refused, with the command that mends it', async () => {
  const file = saved('one strip.tif', inStrips(9000, 9000, 9000, [new Uint8Array(9)], DEFLATED));
  const raster = await openRaster(file, {});
  useDecoded(shareDecoded(1e8));
  expect(() => raster.read({ x: 0, y: 0, width: 1, height: 1 })).toThrow(
    /9000 x 9000 cells are too large to unpack in this memory: convert it with gdal_translate -co TILED=YES .*one strip.tif" tiled.tif/,
  );
  useDecoded(shareDecoded(1e8, 1e9));
  expect(() => raster.read({ x: 0, y: 0, width: 1, height: 1 })).toThrow('damaged');
});

test.each([0, 1e6])('an ASCII grid is read by windows, with %d bytes of memory', async (memory) => {
  const values = new Float64Array(400 * 100).map((_, index) => index / 8);
  const rows = Array.from({ length: 100 }, (_, y) => values.subarray(400 * y, 400 * (y + 1)).join(' '));
  const shared = shareDecoded(memory);
  useDecoded(shared);
  expectWindows(await openRaster(saved('grid.asc', asciiOf(rows.join('/'))), {}), values);
  expect(fstatSync(shared.scratch).size >= values.byteLength).toBe(memory === 0);
  expect(decodedBytes().least).toBeGreaterThan(values.byteLength);

  const short = await openRaster(saved('short.asc', asciiOf('1 2/3')), {});
  expect(() => short.read({ x: 0, y: 0, width: 1, height: 1 })).toThrow(
    'line 8 has 1 values where ncols is 2',
  );
});

test('a temporary folder that is missing matters only once the memory is full', async () => {
  vi.stubEnv('TMPDIR', join(folder, 'missing'));
  const raster = await openGeoTiff(counted(STRIPS, 'strips'));
  useDecoded(shareDecoded(100_000));
  expect(raster.read({ x: 5, y: 0, width: 1, height: 1 }).values[0]).toBe(5);
  expect(() => raster.read(wholeOf(raster))).toThrow(/the scratch file in .*missing: .*set TMPDIR/);
});

test('files of a large mosaic are closed and opened again, and one that has been replaced is noticed', async () => {
  const countOpen = () => readdirSync('/dev/fd').length;
  const before = countOpen();
  const rasters = [];
  for (let rank = 0; rank < 100; rank++)
    rasters.push(await openRaster(saved(`${rank}.asc`, asciiOf(`${rank}`)), {}));
  expect(countOpen() - before).toBeLessThanOrEqual(32);
  renameSync(saved('new.asc', asciiOf('7')), join(folder, '0.asc'));
  expect(() => rasters[0].read(wholeOf(rasters[0]))).toThrow('0.asc changed while it was read');
  for (let rank = 1; rank < 100; rank++)
    expect(rasters[rank].read(wholeOf(rasters[rank])).values[0]).toBe(rank);
});
