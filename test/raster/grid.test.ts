import { describe, expect, test } from 'vitest';
import { corridor, field, leastCost } from '../../src/index.js';
import { cellAt, rasterGrid, readGeoTiff } from '../../src/raster/index.js';
import { fixture, placedAt, rasterOf, tiffOf } from './support.js';

const at = (x, y) => ({ x, y });
const cost = (raster, from, to, options = {}) => leastCost(rasterGrid(raster, options), from, to);

describe('costs', () => {
  test('nothing leaks through a diagonal barrier, unless it may squeeze', () => {
    const raster = rasterOf('1 1 X/1 X 1/X 1 1');
    expect(cost(raster, at(0, 0), at(2, 2))).toBe(Infinity);
    expect(cost(raster, at(0, 0), at(2, 2), { corners: 'squeeze' })).toBeCloseTo(2 + Math.SQRT2, 12);
  });

  test('a diagonal river is paid for', () => {
    const toll = rasterOf('X X 1000/X 1000 X/1000 X X');
    expect(cost(rasterOf('1 1 1/1 1 1/1 1 1'), at(0, 0), at(2, 2), { toll })).toBeCloseTo(
      1000 + 2 * Math.SQRT2,
      9,
    );
  });

  test("a toll raster's nodata is no toll, unless it is filled, and its infinity is solid", () => {
    const across = (toll) => cost(rasterOf('1 1 1'), at(0, 0), at(2, 0), { toll });
    expect(across(rasterOf('X X 5'))).toBe(7);
    expect(across(rasterOf('0 X 5', { fill: Infinity }))).toBe(Infinity);
    expect(across(rasterOf('X inf 5'))).toBe(Infinity);
  });

  test('friction is per map unit, and the same both ways', () => {
    expect(cost(rasterOf('2 2 2', { size: 30 }), at(0, 0), at(2, 0))).toBe(120);
    expect(cost(rasterOf('1 255 3'), at(0, 0), at(2, 0))).toBe(257);
    expect(cost(rasterOf('1 255 3'), at(2, 0), at(0, 0))).toBe(257);
  });

  test('cells need not be square', () => {
    const raster = { ...rasterOf('1 1/1 1'), transform: [1000, 30, 0, 1000, 0, -40] as const };
    expect([...field(rasterGrid(raster), at(0, 0)).toArray()]).toEqual([0, 30, 40, 50]);
  });

  test('both of two tied routes are in the corridor', () => {
    const band = corridor(rasterGrid(rasterOf('1 1 1/1 9 1/1 1 1')), at(1, 0), at(1, 2));
    for (const value of [band.cost, band.at(at(0, 1)), band.at(at(2, 1))])
      expect(value).toBeCloseTo(2 * Math.SQRT2, 12);
  });

  test('a negative value is named, with its cell', async () => {
    const message =
      /friction at cell 1,0 \(map position 500001.5,4000000.5\) must be 0 or more, got -3.4028235e\+38/;
    expect(() => rasterGrid(rasterOf('1 -3.4028235e38 1'))).toThrow(message);
    const floats = await readGeoTiff(tiffOf([1, -3.4028235e38, 1], placedAt(500000, 4000001, 1)));
    expect(() => rasterGrid(floats)).toThrow(message);
  });

  test('a sheared raster is refused', () => {
    expect(() => rasterGrid({ ...rasterOf('1'), transform: [1000, 30, 5, 1000, 0, -30] })).toThrow('sheared');
  });
});

describe('degrees', () => {
  test('steps are metres on the ellipsoid', () => {
    const raster = rasterOf('1 1/1 1/1 1', { size: 0.01, west: 10, south: 59.985, crs: 'EPSG:4326' });
    expect(cost(raster, at(0, 1), at(1, 1))).toBeCloseTo(558.0, 1);
    expect(cost(raster, at(0, 1), at(0, 0))).toBeCloseTo(1114.1, 1);
  });

  test("a GeoTIFF's keys tell that it is in degrees", async () => {
    expect(cost(await readGeoTiff(fixture('degrees.tif')), at(0, 0), at(1, 0)) / 4.5).toBeCloseTo(558.0, 1);
  });

  test('a row may be centred on the pole, but not beyond it', () => {
    const near = (south) => rasterOf('1 1/1 1', { west: 10, south, crs: 'EPSG:4326' });
    expect(cost(near(88.5), at(0, 0), at(1, 0))).toBeCloseTo(0, 6);
    expect(() => rasterGrid(near(4000000))).toThrow('no latitude is beyond 90');
  });

  test('an extent that could be degrees needs a system', () => {
    const place = { size: 0.25, west: 5.9, south: 45.65 };
    expect(() => rasterGrid(rasterOf('1 1', place))).toThrow('could be degrees: give `crs: "EPSG:4326"`');
    expect(() => rasterGrid(rasterOf('1 1', { size: 1, west: -180, south: -90 }))).toThrow(
      'could be degrees',
    );
    expect(cost(rasterOf('1 1', { ...place, crs: 'none' }), at(0, 0), at(1, 0))).toBe(0.25);
  });

  test.each([1, 30])('cells of %d counted from 0,0 are map units', (size) => {
    expect(cost(rasterOf('1 1', { size, west: 0, south: 0 }), at(0, 0), at(1, 0))).toBe(size);
  });
});

describe('tolls on another grid', () => {
  const map = rasterOf('1 1/1 1', { size: 30, crs: 'EPSG:32617' });

  test('are refused if they lie elsewhere', () => {
    expect(() => rasterGrid(map, { toll: rasterOf('1 1/1 1', { size: 30, crs: 'EPSG:32618' }) })).toThrow(
      'in EPSG:32618, and is off the map',
    );
  });

  test('but rounding and another spelling of the system are no difference', () => {
    const toll = rasterOf('0 5/5 5', { size: 30, west: 500000.001, crs: '+proj=utm +zone=17 +datum=WGS84' });
    expect(cost(map, at(0, 0), at(1, 0), { toll })).toBe(35);
  });
});

describe('map coordinates', () => {
  const raster = rasterOf('1 1/1 1', { size: 30, crs: 'EPSG:32617' });

  test('a point on a line between cells goes east and south, and the outer edges are on the raster', () => {
    expect(cellAt(raster, [500030, 4000030])).toEqual(at(1, 1));
    expect(cellAt(raster, [500000, 4000060])).toEqual(at(0, 0));
    expect(cellAt(raster, [500060, 4000000])).toEqual(at(1, 1));
  });

  test('a point in the wrong system gets the extent and the system', () => {
    expect(() => cellAt(raster, [15, 50])).toThrow(
      '15,50 is off the raster, which spans x 500000 to 500060 and y 4000000 to 4000060 in EPSG:32617',
    );
    expect(() => cellAt(raster, [4000010, 500010])).toThrow('x, the easting or longitude, comes first');
  });

  test('a western longitude is found on a raster that runs past 180', () => {
    expect(cellAt(rasterOf('1 1', { west: 189, south: 0, crs: 'EPSG:4326' }), [-169.5, 0.5])).toEqual(
      at(1, 0),
    );
  });
});
