import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fromArrayBuffer } from 'geotiff';
import { afterAll, expect, test } from 'vitest';
import { writePieces } from '../../src/cli/files.js';
import { encodeSquare } from '../../src/formats/raster/geotiff/tiled.js';
import { isTiled, squaresOfRows, writeTiled } from '../../src/formats/raster/geotiff/write-tiled.js';
import { applyIds } from '../../src/formats/raster/surface.js';
import { parseCrs } from '../../src/geo/crs/parse.js';
import { openGeoTiff } from '../../src/raster/index.js';

const folder = mkdtempSync(join(tmpdir(), 'breachway-tiled-'));
afterAll(() => rmSync(folder, { recursive: true }));

const frameOf = (width, height) => ({
  width,
  height,
  transform: [500000, 10, 0, 4000000, 0, -10] as const,
  crs: parseCrs('EPSG:32617', 'crs'),
});

function valuesIn({ x, y, width, height }, at) {
  const values = new Float64Array(width * height);
  for (let index = 0; index < values.length; index++)
    values[index] = at(x + (index % width), y + Math.floor(index / width));
  return values;
}

const byRows = (frame, at) =>
  squaresOfRows(frame, (y, row) => row.set(valuesIn({ x: 0, y, width: frame.width, height: 1 }, at)));

/** As threads give them: out of order, moved between heaps, and null where empty. */
const asThreads = (frame, at) => ({
  atOnce: 5,
  encode: async (square, { ids, room }) => {
    await setTimeout((square.x / 512) % 3 === 0 ? 5 : 0);
    const values = valuesIn(square, at);
    applyIds(values, ids);
    const encoded = encodeSquare(frame, square, values, square.width, room);
    return encoded.tiles.length === 0 ? null : structuredClone(encoded, { transfer: encoded.buffers });
  },
});

async function written(frame, squares, options = {}) {
  const file = join(folder, 'out.tif');
  await writePieces(file, writeTiled(frame, squares, options));
  return readFileSync(file);
}

const same = (a, b) => Buffer.from(a.buffer).equals(Buffer.from(b.buffer));

/** Varied costs, a plain, and a gap wider than a square. */
const patchy = (x, y) => (x > 300 && x < 1600 ? Infinity : x < 1900 ? Math.hypot(x, y) : 7);

test.each([
  ['TIFF', 42, undefined, false],
  ['TIFF of plain tiles', 42, undefined, true],
  ['BigTIFF', 43, 1000, false],
])(
  'a tiled %s holds every cell, and overviews of the nearest',
  async (_, version, mostClassicBytes, plain) => {
    const frame = frameOf(2563, 1030);
    const bytes = await written(frame, byRows(frame, patchy), { mostClassicBytes, plain });
    expect(bytes[2]).toBe(version);
    expect(bytes.equals(await written(frame, asThreads(frame, patchy), { mostClassicBytes, plain }))).toBe(
      true,
    );

    const raster = await openGeoTiff(bytes);
    expect([raster.transform, raster.crs.epsg]).toEqual([frame.transform, 32617]);
    const whole = { x: 0, y: 0, ...frame };
    expect(same(raster.read(whole).values, valuesIn(whole, patchy))).toBe(true);

    const tiff = await fromArrayBuffer(new Uint8Array(bytes).buffer);
    expect(await tiff.getImageCount()).toBe(5);
    for (const level of [2, 3, 4]) {
      const step = 2 ** level;
      const window = { x: 0, y: 0, width: Math.ceil(2563 / step), height: Math.ceil(1030 / step) };
      const nearest = valuesIn(window, (x, y) => patchy(x * step, y * step));
      const expected = nearest.map((value) => (value < Infinity ? value : -9999));
      const [values] = await (await tiff.getImage(level)).readRasters();
      expect(same(values, expected)).toBe(true);
    }
  },
);

test('an allocation holds its ids, and shrinks', async () => {
  const frame = frameOf(700, 600);
  const source = (x, y) => (y > 590 ? Infinity : x > y ? 1 : 2);
  const bytes = await written(frame, byRows(frame, source), { ids: [40, 0] });
  expect(bytes.length).toBeLessThan((700 * 600 * 8) / 30);
  const raster = await openGeoTiff(bytes);
  const at = (x, y) => raster.read({ x, y, width: 1, height: 1 }).values[0];
  expect([at(699, 0), at(0, 590), at(0, 591)]).toEqual([40, 0, Infinity]);
});

test('empty squares take no room but their place in the index', async () => {
  const frame = frameOf(70_000, 70_000);
  const encode = async (square) =>
    square.x === 69_632 && square.y === 69_632
      ? encodeSquare(frame, square, new Float64Array(368 * 368).fill(3))
      : null;
  const bytes = await written(frame, { atOnce: 4, encode });
  expect(bytes.length).toBeLessThan(1.2e6);
  const { values } = (await openGeoTiff(bytes)).read({ x: 69_631, y: 69_999, width: 2, height: 1 });
  expect([...values]).toEqual([Infinity, 3]);
});

test('a square that fails leaves the old file, and no other', async () => {
  const frame = frameOf(2000, 10);
  const file = join(folder, 'out.tif');
  writeFileSync(file, 'old');
  const { encode } = asThreads(frame, patchy);
  const failing = (square, ids) => (square.x > 600 ? Promise.reject(new Error('lost')) : encode(square, ids));
  await expect(written(frame, { atOnce: 4, encode: failing })).rejects.toThrow('lost');
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['out.tif'], 'old']);
});

test('results are tiled past 4096 x 4096, and thin ones only past what strips hold', () => {
  const sizes = [
    [4096, 4096],
    [4097, 4096],
    [1e7, 10],
    [1e7, 100],
  ];
  expect(sizes.map(([width, height]) => isTiled(frameOf(width, height)))).toEqual([false, true, false, true]);
});
