import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Frame, readGeoTiff, readPlaces } from '../../src/raster/index.js';
import { fixture, geoKeys, placedAt, rasterOf, tiffOf, UTM_PRJ } from './support.js';

/** Its coordinates are its columns and rows. */
const SHEET: Frame = { width: 6, height: 5, transform: [0, 1, 0, 0, 0, 1], crs: null };

const point = (...coordinates) => ({ type: 'Point', coordinates });
const named = (name, geometry) => ({ ...geometry, crs: { type: 'name', properties: { name } } });
const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
  [left, top],
];
const cellsOf = (frame, geoJson) => readPlaces(frame, geoJson)[0].cells;

function draw(type, coordinates) {
  const rows = Array.from({ length: SHEET.height }, () => Array(SHEET.width).fill('.'));
  for (const { x, y } of cellsOf(SHEET, { type, coordinates })) rows[y][x] = '#';
  return rows.map((row) => row.join('')).join('/');
}

describe('shapes', () => {
  test('a polygon takes the cells whose centres it holds, less its holes', () => {
    expect(draw('Polygon', [box(0.6, -9, 5.4, 4), box(2, 1, 4, 3)])).toBe(
      '.####./.#..#./.#..#./.####./......',
    );
  });

  test('a polygon that holds no centre takes the cells it touches', () => {
    const parts = [[box(0.1, 0.1, 0.2, 0.2)], [box(1.2, 2.1, 4.8, 2.2)]];
    expect(draw('MultiPolygon', parts)).toBe('#...../....../.####./....../......');
  });

  test('a line through corners has no diagonal gap, and is cut at the edge', () => {
    expect(
      draw('LineString', [
        [-1e9, -1e9],
        [2.5, 2.5],
      ]),
    ).toBe('##..../.##.../..#.../....../......');
  });

  const position = fc
    .tuple(fc.integer({ min: -200, max: 800 }), fc.integer({ min: -200, max: 700 }))
    .map(([x, y]) => [x / 101, y / 103]);

  test('a line takes every cell on it, and no cell away from it', () =>
    fc.assert(
      fc.property(position, (end) => {
        const start = [2.317, 3.683];
        const cells = cellsOf(SHEET, { type: 'LineString', coordinates: [end, start] });
        const samples = Array.from({ length: 1001 }, (_, step) =>
          start.map((from, axis) => from + ((end[axis] - from) * step) / 1000),
        );
        const inside = samples.filter(([x, y]) => x > 0 && x < 6 && y > 0 && y < 5);
        const near = ([x, y], cell, slack) =>
          Math.max(Math.abs(x - cell.x - 0.5), Math.abs(y - cell.y - 0.5)) <= 0.5 + slack;
        expect(inside.every((sample) => cells.some((cell) => near(sample, cell, 1e-9)))).toBe(true);
        expect(cells.every((cell) => samples.some((sample) => near(sample, cell, 0.01)))).toBe(true);
      }),
    ));

  test('a triangle takes the centres that are on one side of all its edges', () =>
    fc.assert(
      fc.property(position, position, position, (...corners) => {
        const centres = Array.from({ length: 30 }, (_, index) => ({
          x: index % 6,
          y: Math.floor(index / 6),
        }));
        const sides = ({ x, y }) =>
          corners.map(([ax, ay], index) => {
            const [bx, by] = corners[(index + 1) % 3];
            return Math.sign((bx - ax) * (y + 0.5 - ay) - (by - ay) * (x + 0.5 - ax));
          });
        const inside = centres.filter((cell) => new Set(sides(cell)).size === 1);
        fc.pre(inside.length > 0 && centres.every((cell) => !sides(cell).includes(0)));
        expect(cellsOf(SHEET, { type: 'Polygon', coordinates: [corners] })).toEqual(inside);
      }),
    ));

  test('a feature of mixed parts is one place', () => {
    const parts = {
      type: 'GeometryCollection',
      geometries: [
        point(0, 0, 12),
        {
          type: 'LineString',
          coordinates: [
            [2.5, 1.5],
            [2, 1],
          ],
        },
      ],
    };
    const features = [
      { type: 'Feature', properties: { name: 'Mill' }, geometry: parts },
      { type: 'Feature', properties: null, geometry: point(5, 4) },
    ];
    expect(readPlaces(SHEET, { type: 'FeatureCollection', features })).toMatchObject([
      {
        name: 'feature 1 ("Mill")',
        cells: [
          { x: 0, y: 0 },
          { x: 2, y: 1 },
        ],
        crs: null,
      },
      { name: 'feature 2', cells: [{ x: 5, y: 4 }], crs: null },
    ]);
  });

  test('a feature with no geometry is skipped only if someone is told', () => {
    const features = [null, point(1, 1)].map((geometry) => ({ type: 'Feature', geometry }));
    const collection = { type: 'FeatureCollection', features };
    const skipped = [];
    const places = readPlaces(SHEET, collection, { onSkip: (name) => skipped.push(name) });
    expect([skipped, places.map(({ name }) => name)]).toEqual([['feature 1'], ['feature 2']]);
    expect(() => readPlaces(SHEET, collection)).toThrow('to skip it, give `onSkip`');
  });

  test('collections nested without end are refused', () => {
    const text = '{"type":"GeometryCollection","geometries":['.repeat(20_000) + ']}'.repeat(20_000);
    expect(() => readPlaces(SHEET, JSON.parse(text))).toThrow('nested over 64 deep');
  });

  test.each([
    [{ type: 'FeatureCollection', features: [] }, 'has no features'],
    [{ type: 'Feature', geometry: null }, 'feature 1 has no coordinates'],
    [{ type: 'Feature' }, 'feature 1 has no geometry'],
    [{ type: 'Topology' }, '"Topology" is not a GeoJSON type'],
    [{ type: 'Polygon', coordinates: [] }, 'has no coordinates'],
    [{ type: 'Polygon', coordinates: [[1, 2]] }, 'expected an array in its Polygon, got 1'],
    [point('1', 2), 'a position must be two numbers, got "1" and 2'],
    [point(9, 9), 'feature 1, at 9,9, is off the raster, which spans x 0 to 6'],
    [[], 'must be an object'],
  ])('faulty GeoJSON is refused: %#', (geoJson, message) =>
    expect(() => readPlaces(SHEET, geoJson)).toThrow(message),
  );
});

// The positions in other systems are from GDAL's gdaltransform.
describe('coordinate systems', () => {
  const utm = (options) =>
    rasterOf('1 1 1/1 1 1/1 1 1', { size: 10, west: 500150, south: 3999880, ...options });
  const degrees = point(-80.9981659278983, 36.1437714334642);
  const MIDDLE = [{ x: 1, y: 1 }];

  test.each([
    { crs: 'EPSG:32617' },
    { crs: 'EPSG:26917' },
    { prj: UTM_PRJ },
    { prj: `${UTM_PRJ},VERTCS["NAVD_1988",VDATUM["North_American_Vertical_Datum_1988"],UNIT["Meter",1.0]]` },
    { prj: 'Projection UTM\nZone 17\nDatum NAD83\nUnits METERS\nParameters' },
  ])('longitude and latitude are reprojected: %#', (options) =>
    expect(cellsOf(utm(options), degrees)).toEqual(MIDDLE),
  );

  test.each([
    named('urn:ogc:def:crs:OGC:1.3:CRS84', degrees),
    named('urn:ogc:def:crs:EPSG::4326', degrees),
    named('urn:ogc:def:crs:EPSG::3857', point(-9016674.586, 4320422.175)),
    named('EPSG:32617', point(500165, 3999895)),
    point(500165, 3999895),
  ])("the file's system is heeded, or else inferred: %#", (geoJson) => {
    expect(cellsOf(utm({ crs: 'EPSG:32617' }), geoJson)).toEqual(MIDDLE);
  });

  test('an old datum is shifted', () => {
    const raster = rasterOf('1', { size: 10, west: 400092, south: 344737, crs: 'EPSG:27700' });
    expect(cellsOf(raster, point(-2, 53))).toHaveLength(1);
  });

  test('places in the same system need no shift, however it is spelled', () => {
    const raster = rasterOf('1', { crs: '+proj=utm +zone=32 +ellps=intl' });
    expect(cellsOf(raster, named('EPSG:23032', point(500000.5, 4000000.5)))).toHaveLength(1);
    expect(() => cellsOf(raster, named('EPSG:23033', point(0, 4e6)))).toThrow('no known shift');
  });

  test("places in the raster's own coordinates need no definition of its system", async () => {
    const raster = await readGeoTiff(tiffOf([1], { ...geoKeys({ 1024: 1 }), ...placedAt(1000, 1000, 10) }));
    expect(cellsOf(raster, point(1005, 995))).toHaveLength(1);
  });

  test('a system given key by key is understood', async () => {
    const albers = await readGeoTiff(fixture('user-defined.tif'));
    expect(cellsOf(albers, point(-88.0020793697003, 59.2586244691803))).toEqual([{ x: 5, y: 3 }]);
  });

  test.each([
    [{ 3075: 7, 3078: [20] }, [25, 30], [2616177, 3273469]],
    [{ 3075: 15, 3081: [-65], 3095: [20] }, [25, -70], [187411, 2142124]],
  ])('standard parallels in geo keys are heeded: %#', async (keys, position, [x, y]) => {
    const system = geoKeys({ 1024: 1, 2048: 4326, 3072: 32767, ...keys });
    const raster = await readGeoTiff(tiffOf([1], { ...system, ...placedAt(x - 5, y + 5, 10) }));
    expect(cellsOf(raster, point(...position))).toHaveLength(1);
  });

  test.each([
    ['Mercator', 0, 20, [25, 30], [2616177, 3273469]],
    ['Stereographic_North_Pole', -45, 70, [-40, 72], [171299, -1957961]],
  ])('standard parallels in a .prj are heeded: %s', (method, meridian, parallel, position, [x, y]) => {
    const parameters = `PARAMETER["Central_Meridian",${meridian}],PARAMETER["Standard_Parallel_1",${parallel}]`;
    const prj = UTM_PRJ.replace(/PROJECTION.*/, `PROJECTION["${method}"],${parameters},UNIT["Meter",1.0]]`);
    expect(
      cellsOf(rasterOf('1', { size: 10, west: x - 5, south: y - 5, prj }), point(...position)),
    ).toHaveLength(1);
  });

  test.each([
    [{}, degrees, "give the raster's system with `crs`"],
    [{}, named('EPSG:4326', degrees), "the raster's system is unknown: give it with `crs`"],
    [
      { crs: '+proj=utm +zone=17 +ellps=clrk66' },
      degrees,
      "the raster's system has no known shift to WGS 84",
    ],
    [{ crs: 'EPSG:32617' }, named('EPSG:99999', point(1, 1)), "the places' system is unknown to us"],
  ])('an unknown system is named, with the cure: %#', (options, geoJson, message) => {
    expect(() => readPlaces(utm(options), geoJson)).toThrow(message);
  });
});
