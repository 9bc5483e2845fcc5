// Rasters on other grids, mosaics, and windows.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { converter } from '../../src/geo/crs/convert.js';
import { toPixel } from '../../src/geo/frame.js';
import { mosaicOn } from '../../src/geo/resample/mosaic.js';
import { asReader, cropped, frameIn, partsOf, readWhole, wholeOf } from '../../src/geo/window.js';
import {
  centreOf,
  costSurface,
  openGeoTiff,
  rasterGrid,
  readGeoTiff,
  resample,
} from '../../src/raster/index.js';
import { collection, evenSheet, feature, fixture, rasterOf } from './support.js';

const crsOf = (crs) => rasterOf('1', { crs }).crs;
const frameOf = (crs, [west, north], size, width, height = width) => ({
  width,
  height,
  transform: [west, size, 0, north, 0, -size],
  crs: crsOf(crs),
});
const filled = (frame, valueAt) => ({
  ...frame,
  values: Float64Array.from({ length: frame.width * frame.height }, (_, index) =>
    valueAt(index % frame.width, Math.floor(index / frame.width)),
  ),
});
const part = (raster, window) => ({
  ...frameIn(raster, window),
  values: cropped(raster.values, raster, window),
});
const rough = (x, y) => 1 + ((7 * x * x + 13 * y + x * y) % 100);
const sumOf = ({ values }) => values.reduce((sum, value) => sum + value, 0);
const worstGap = (first, second) =>
  first.reduce((worst, value, index) => Math.max(worst, Math.abs(value - second[index])), 0);

const UTM = frameOf('EPSG:32617', [700000, 4100000], 400, 150, 140);
const DEGREES = frameOf('EPSG:4326', [-78.9, 37.1], 0.005, 190, 140);

const windowsIn = ({ width, height }) =>
  fc
    .tuple(fc.nat(width - 1), fc.nat(width - 1), fc.nat(height - 1), fc.nat(height - 1))
    .map(([a, b, c, d]) => ({
      x: Math.min(a, b),
      y: Math.min(c, d),
      width: Math.abs(a - b) + 1,
      height: Math.abs(c - d) + 1,
    }));

test.each([
  // GDAL measures the kernel's width over the whole map, and we at its middle.
  ['bilinear', 'warped-bilinear.tif', 1e-3],
  ['nearest', 'warped-near.tif', 0],
])('%s gives what gdalwarp does', async (method, name, tolerance) => {
  const warped = await readGeoTiff(fixture(name));
  const ours = resample(warped, await openGeoTiff(fixture('degrees.tif')), method);
  expect(worstGap(ours.values, warped.values)).toBeLessThanOrEqual(tolerance);
});

test.each([
  ['UTM from degrees', UTM, DEGREES],
  [
    'round a pole',
    frameOf('EPSG:3413', [-700000, 700000], 10000, 140),
    frameOf('EPSG:4326', [-180, 90], 0.5, 720, 30),
  ],
  [
    'across the 180th meridian',
    frameOf('EPSG:32760', [760000, 8200000], 1000, 140),
    frameOf('EPSG:4326', [-180, -15], 0.25, 1440, 16),
  ],
  ['from longitudes that run to 360', UTM, frameOf('EPSG:4326', [281.1, 37.1], 0.005, 190, 140)],
])('every centre is where converting it alone puts it: %s', (_, map, frame) => {
  const convert = converter(map.crs, frame.crs);
  const layer = filled(frame, (x, y) => y * frame.width + x);
  const expected = filled(map, (x, y) => {
    const [longitude, latitude] = convert(centreOf(map, { x, y }));
    const [column, row] = toPixel(frame, [
      longitude < frame.transform[0] ? longitude + 360 : longitude,
      latitude,
    ]);
    return Math.floor(row) * frame.width + (Math.floor(column) % frame.width);
  });
  expect(worstGap(resample(map, layer, 'nearest').values, expected.values)).toBe(0);
});

describe('a mosaic', () => {
  const whole = filled(DEGREES, rough);

  test('is interpolated across its seams, however its tiles overlap', () => {
    const expected = resample(UTM, whole, 'bilinear').values;
    fc.assert(
      fc.property(
        fc.integer({ min: 40, max: 100 }),
        fc.integer({ min: 40, max: 100 }),
        fc.nat(3),
        (x, y, overlap) => {
          const tiles = [
            { x, y: 0, width: 190 - x, height: y + overlap },
            { x: 0, y, width: 190, height: 140 - y },
            { x: 0, y: 0, width: x + overlap, height: y },
          ].map((window) => part(whole, window));
          expect(worstGap(resample(UTM, { tiles }, 'bilinear').values, expected)).toBeLessThan(1e-6);
        },
      ),
      { numRuns: 8 },
    );
  });

  test('of many tiles gives the same in any window', () => {
    const whole = filled(UTM, rough);
    const tiles = [...partsOf(wholeOf(UTM), 23, 70)].map((window) => asReader(part(whole, window)));
    const mosaic = mosaicOn(UTM, tiles);
    fc.assert(
      fc.property(
        windowsIn(UTM),
        (window) => worstGap(mosaic.read(window).values, cropped(whole.values, UTM, window)) === 0,
      ),
    );
  });

  test('takes the last tile that has a value, and may be the map', () => {
    const tiles = [rasterOf('1 1 1'), rasterOf('X 2 2', { west: 500001 }), rasterOf('3', { west: 500005 })];
    expect([...costSurface({ tiles }).friction()]).toEqual([1, 1, 2, 2, Infinity, 3]);
    expect([...costSurface({ tiles }, { fill: 0.1 }).friction()]).toEqual([1, 1, 2, 2, 0.1, 3]);
    expect(() => costSurface({ tiles: [tiles[0], rasterOf('1', { size: 2 })] })).toThrow(
      'must have cells that line up',
    );
  });

  test('may have tiles of several cell sizes and units', () => {
    const map = rasterOf('1 1 1 1 1 1', { size: 10, crs: 'EPSG:32617' });
    const inFeet = { ...rasterOf('100 100', { size: 15, west: 500030, south: 3999997.5 }), unit: 'ft' };
    const grid = rasterGrid(map, {
      elevation: { tiles: [rasterOf('20', { size: 30, south: 3999990 }), inFeet] },
    });
    const heights = [0, 1, 2, 3, 4, 5].map((x) => grid.get({ x, y: 0 }).elevation);
    expect([heights[0], heights[5]]).toEqual([expect.closeTo(20, 9), expect.closeTo(30.48, 9)]);
    for (const atSeam of heights.slice(2, 4)) expect(Math.abs(atSeam - 25.24)).toBeLessThan(4);
  });
});

describe('counts', () => {
  test.each([
    ['finer', frameOf('EPSG:4326', [-78.6, 36.9], 0.001, 200, 150)],
    ['coarser', frameOf('EPSG:4326', [-78.6, 36.9], 0.07, 4, 3)],
    [
      'turned',
      { ...frameOf('EPSG:32617', [0, 0], 1, 40), transform: [710000, 480, 360, 4070000, 360, -480] },
    ],
  ])('are neither created nor lost from cells that are %s', (_, frame) => {
    const people = filled(frame, rough);
    expect(sumOf(resample(UTM, people, 'sum')) / sumOf(people)).toBeCloseTo(1, 12);
  });

  test('nor across the 180th meridian', () => {
    const people = filled(frameOf('EPSG:32760', [760000, 8200000], 7000, 20), rough);
    const world = frameOf('EPSG:4326', [-180, -14], 1, 360, 6);
    expect(sumOf(resample(world, people, 'sum')) / sumOf(people)).toBeCloseTo(1, 12);
  });

  test('at the horizon of a world map are found without reading the whole layer for each square', () => {
    // All of them live in one country, which the map's edge cuts.
    const country = filled(frameOf('EPSG:4326', [170, -10], 0.02, 500, 300), rough);
    const people = asReader(country);
    let cells = 0;
    const read = (window) => {
      cells += window.width * window.height;
      return people.read(window);
    };
    const world = frameOf('ESRI:54009', [-18.1e6, 9.1e6], 1e5, 362, 182);
    expect(sumOf(resample(world, { ...people, read }, 'sum')) / sumOf(country)).toBeCloseTo(1, 1);
    expect(cells).toBeLessThan(2 * country.values.length);
  });

  test('go by area, nodata is nobody, and those off the map are left there', () => {
    const people = rasterOf('8 X 16', { size: 2, west: 500000.5 });
    expect([...resample(rasterOf('1 1 1 1 1'), people, 'sum').values]).toEqual([1, 2, 1, 0, 2]);
  });
});

describe('windows', () => {
  test.each(['zstd-tiled-bigtiff', 'big-endian-strips', 'bands-by-pixel', 'mask-inside', 'sparse-nan'])(
    'of %s are parts of the whole',
    async (name) => {
      const [whole, reader] = [
        await readGeoTiff(fixture(`${name}.tif`), { band: 1 }),
        await openGeoTiff(fixture(`${name}.tif`), { band: 1 }),
      ];
      fc.assert(
        fc.property(windowsIn(whole), (window) => {
          expect(reader.read(window).values).toEqual(cropped(whole.values, whole, window));
        }),
        { numRuns: 20 },
      );
      expect(() => reader.read({ x: 1, y: 0, width: whole.width, height: 1 })).toThrow('leaves the');
    },
  );

  test('read only their own tiles of a file, and each once', async () => {
    const bytes = fixture('zstd-tiled-bigtiff.tif');
    let reads = 0;
    const read = (at, length) => {
      reads++;
      return new Uint8Array(bytes.subarray(at, at + length));
    };
    const reader = await openGeoTiff({ size: bytes.length, read });
    reads = 0;
    for (const y of [0, 5]) reader.read({ x: 3, y, width: 4, height: 4 });
    expect(reads).toBe(1);
  });

  test('only the part of a layer that the map covers is read, though it is past the limit of cells', () => {
    let cells = 0;
    const planet = {
      ...frameOf('EPSG:4326', [-180, 90], 0.005, 72000, 36000),
      read: ({ width, height }) => {
        cells += width * height;
        return { values: new Float32Array(width * height).fill(7) };
      },
      findBlankCorners: () => [],
    };
    expect(rasterGrid(filled(UTM, rough), { elevation: planet }).get({ x: 9, y: 9 }).elevation).toBeCloseTo(
      7,
      9,
    );
    expect(cells).toBeLessThan(2 * DEGREES.width * DEGREES.height);
    expect(() => readWhole(planet)).toThrow('past the limit');
  });

  const cellsOf = (grid, { x, y, width, height }) =>
    JSON.stringify(
      Array.from({ length: width * height }, (_, index) =>
        grid.get({ x: x + (index % width), y: y + Math.floor(index / width) }),
      ),
    );
  const expectParts = (surface) => {
    const whole = surface.grid();
    fc.assert(
      fc.property(windowsIn(surface), (window) => {
        expect(cellsOf(surface.grid(window), { ...window, x: 0, y: 0 })).toBe(cellsOf(whole, window));
      }),
      { numRuns: 25 },
    );
  };

  test('of a surface have the same bits as the whole, with rasters on other grids', () => {
    const layer = asReader(filled(DEGREES, rough));
    expectParts(costSurface(filled(UTM, rough), { elevation: layer, toll: layer }));
  });

  test.each(['none', 'xy'])('and with features, where wrap is %s', (wrap) => {
    const line = (properties, ...ys) =>
      feature(
        properties,
        'LineString',
        ys.map((y, rank) => [9 * rank - 2, y]),
      );
    const marsh = feature({ value: 40 }, 'Polygon', [
      [
        [-1, -1],
        [12.3, -1],
        [9, 14.2],
        [-1, 21],
      ],
    ]);
    const toll = { features: collection(marsh, line({ value: 9 }, 19, 2, 15, 0.4, 12)), field: 'value' };
    const overlay = { features: line({ value: 0.5 }, 4.9, 8.9, 3.9, 16, 17), field: 'value' };
    const barrier = { features: line({}, 5, 9, 4, 11, 6) };
    expectParts(costSurface(evenSheet(30, 20, 2), { toll, overlay, barrier, buffer: 1, wrap }));
  });
});

test('heights that do not cover the map say how much is missing, and what was resampled', () => {
  const notes = [];
  const map = rasterOf('1 1 1 X 1', { size: 10, crs: 'EPSG:32617' });
  const elevation = { ...rasterOf('5', { size: 20, crs: 'EPSG:32617' }), name: 'dem.asc' };
  expect([...costSurface(map, { elevation, onNote: (note) => notes.push(note) }).friction()]).toEqual([
    1,
    1,
    Infinity,
    Infinity,
    Infinity,
  ]);
  expect(notes).toEqual([
    "dem.asc: resampled to the map's grid by bilinear interpolation, from cells of 20 x 20 in EPSG:32617",
    expect.stringContaining("dem.asc: no height for 2 of the map's 5 cells (40%)"),
  ]);
});

test('undeclared nodata is refused before it is blended into heights', () => {
  const tiles = [filled(DEGREES, rough), filled(DEGREES, (x, y) => (x === 90 && y === 70 ? -9999 : 300))];
  expect(() => rasterGrid(filled(UTM, rough), { elevation: { tiles } })).toThrow(
    'tile 2: the height at cell 90,70',
  );
});
