import { describe, expect, test } from 'vitest';
import { cellSizeOf, metresPerLength, spansTheGlobe } from '../../src/geo/cell-size.js';
import { leastCost } from '../../src/index.js';
import { rasterGrid } from '../../src/raster/index.js';
import { rasterOf } from './support.js';

const frameOf = (crs, [west, north], size, width = 2, height = 2) => ({
  width,
  height,
  transform: [west, size, 0, north, 0, -size],
  crs: rasterOf('1', { crs }).crs,
});

/** The lengths of a step east and a step south from the first cell. */
function stepsOf(frame, options = {}) {
  const grid = rasterGrid({ ...frame, values: new Float32Array(4).fill(1) }, options);
  return [leastCost(grid, { x: 0, y: 0 }, { x: 1, y: 0 }), leastCost(grid, { x: 0, y: 0 }, { x: 0, y: 1 })];
}

const near = (...lengths) => lengths.map((length) => expect.closeTo(length, 1));

// At latitude 60 on WGS 84, a degree is 55,800 m of longitude or 111,412 m of latitude.
describe('cylindrical systems are measured row by row', () => {
  test.each([
    ['EPSG:3857', 8399738, [50.126, 50.04]],
    ['EPSG:3395', 8362699, [50.126, 50.126]],
    ['EPSG:6933', 6351420, [57.83, 172.91]],
    ['+proj=eqc +R=6371000', 6671696, [50, 100]],
  ])('%s at latitude 60', (crs, northing, lengths) => {
    const frame = frameOf(crs, [0, northing + 50], 100);
    expect(stepsOf(frame)).toEqual(near(...lengths));
    expect(stepsOf(frame, { lengths: 'map' })).toEqual([100, 100]);
  });

  test('a system in feet has lengths in feet', () => {
    const frame = frameOf('+proj=merc +datum=WGS84 +units=ft', [0, 8362699 / 0.3048], 100);
    expect(stepsOf(frame)).toEqual(near(50.126, 50.126));
    expect(metresPerLength(frame)).toBe(0.3048);
  });
});

describe('other systems', () => {
  test('keep map units within 5%, unless asked for the ground', () => {
    const frame = frameOf('EPSG:32617', [499000, 4e6], 1000);
    expect(stepsOf(frame)).toEqual([1000, 1000]);
    expect(stepsOf(frame, { lengths: 'ground' })).toEqual(near(1000.4, 1000.4));
  });

  test('but a speed is over the ground, unless the map is within 0.5% of it', () => {
    const timed = (frame) => stepsOf({ ...frame, unit: 's/m' });
    // At latitude 70, this polar stereographic has a scale of 2 / (1 + sin 70).
    expect(timed(frameOf('+proj=stere +lat_0=90 +R=6371000', [0, -2246758], 100))).toEqual(
      near(96.985, 96.985),
    );
    expect(timed(frameOf('EPSG:32617', [499000, 4e6], 1000))).toEqual([1000, 1000]);
  });

  test('are measured on the ground beyond that, where a row has one size', () => {
    // A polar stereographic of scale 1 at the pole has a scale of 4/3 at latitude 30.
    const frame = frameOf('+proj=stere +lat_0=90 +R=6371000', [0, -7356597], 100);
    expect(stepsOf(frame)).toEqual(near(75, 75));
  });

  test.each([
    ['a world in Mollweide', frameOf('ESRI:54009', [-18e6, 9e6], 1e6, 36, 18), /up to \d+% from/],
    ['a sheared tile of MODIS', frameOf('+proj=sinu +R=6371007', [8e6, 5e6], 500), /up to 81% from/],
    ['an unknown projection', frameOf('ESRI:54012', [0, 0], 500), /cannot measure lengths on the ground/],
  ])('%s is refused, with the way out', (_, frame, message) => {
    expect(() => cellSizeOf(frame)).toThrow(message);
    expect(() => cellSizeOf(frame)).toThrow(/gdalwarp.*`lengths: "map"`/);
    expect(cellSizeOf(frame, 'map').x).toBe(frame.transform[1]);
  });

  test('a choice that has no meaning is refused', () => {
    expect(() => rasterGrid(rasterOf('1'), { lengths: 'ground' })).toThrow(
      "needs the raster's coordinate system",
    );
    expect(() => rasterGrid(rasterOf('1'), { lengths: 'true' })).toThrow('lengths must be "ground" or "map"');
  });
});

test.each([
  [true, frameOf('EPSG:4326', [0, 90], 0.083333, 4320)],
  [false, frameOf('EPSG:4326', [-180, 90], 1, 361)],
  [false, frameOf('EPSG:4326', [-180, 90], 1 / 120, 43199)],
  [true, frameOf('EPSG:3857', [-20037508.34, 1e6], 156543.034, 256)],
  [true, frameOf('EPSG:6933', [-17367530.45, 1e6], 36032.22, 964)],
  [true, frameOf('+proj=merc +lon_0=180 +R=6378137', [-20037508.34, 1e6], 156543.034, 256)],
  [false, frameOf('ESRI:54008', [-20037508.34, 1e6], 156543.034, 256)],
  [false, frameOf('none', [0, 90], 1, 360)],
])('spansTheGlobe is %s: %#', (spans, frame) => expect(spansTheGlobe(frame)).toBe(spans));

test('a length is a metre in degrees, and unknown with no system', () => {
  const systems = ['EPSG:4326', 'EPSG:32617', 'none', undefined];
  expect(systems.map((crs) => metresPerLength(rasterOf('1', { crs })))).toEqual([1, 1, null, null]);
});
