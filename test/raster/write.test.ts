import { describe, expect, test } from 'vitest';
import { connect } from '../../src/connect/connect.js';
import { field, route } from '../../src/index.js';
import {
  rasterGrid,
  readAsciiGrid,
  readGeoTiff,
  readPlaces,
  writeAsciiGrid,
  writeGeoJson,
  writeGeoTiff,
  writePrj,
} from '../../src/raster/index.js';
import { fixture, rasterOf, UTM_PRJ } from './support.js';

const at = (x, y) => ({ x, y });
const throughTiff = (frame, values, options = {}) =>
  readGeoTiff(Buffer.concat([...writeGeoTiff(frame, values)]), options);
const textOf = (frame, values) => [...writeAsciiGrid(frame, values)].join('');

describe('rasters', () => {
  test.each(['lzw', 'pixel-is-point', 'south-up', 'rotated', 'degrees', 'user-defined', 'sparse-nan'])(
    'a GeoTIFF made from %s has its values and its place',
    async (name) => {
      const raster = await readGeoTiff(fixture(`${name}.tif`));
      const copy = await throughTiff(raster, raster.values);
      expect([...copy.values]).toEqual([...raster.values]);
      expect(copy.transform).toEqual(raster.transform);
      expect({ ...copy.crs, geoKeys: null }).toEqual({ ...raster.crs, geoKeys: null });
    },
  );

  test('a GeoTIFF of several strips, the last one short, is whole', async () => {
    const frame = { ...rasterOf('1'), width: 1000, height: 70 };
    const values = Float64Array.from({ length: 70_000 }, (_, index) => index / 7);
    expect((await throughTiff(frame, values)).values.every((value, index) => value === values[index])).toBe(
      true,
    );
  });

  test('a surface that mostly repeats is compressed, and reads back the same', async () => {
    const frame = { ...rasterOf('1'), width: 500, height: 150 };
    const values = Float64Array.from({ length: 75_000 }, (_, index) =>
      index % 500 < 20 ? index / 7 : Infinity,
    );
    expect(Buffer.concat([...writeGeoTiff(frame, values)]).length).toBeLessThan(values.byteLength / 20);
    expect((await throughTiff(frame, values)).values).toEqual(values);
  });

  test('a cost of 0 is not nodata, though 0 was in the input', async () => {
    const raster = rasterOf('1 1 0 1', { size: 30, nodata: 0 });
    const costs = field(rasterGrid(raster), at(0, 0));
    expect([...(await throughTiff(raster, costs)).values]).toEqual([0, 30, Infinity, Infinity]);
    expect(textOf(raster, costs)).toBe(
      'ncols 4\nnrows 1\nxllcorner 500000\nyllcorner 4000000\ncellsize 30\nNODATA_value -9999\n0 30 -9999 -9999\n',
    );
  });

  test('an ASCII grid runs north to south, and may have oblong cells', () => {
    const frame = { ...rasterOf('1 1/1 1'), transform: [1020, -10, 0, 2000, 0, 20] as const };
    const copy = readAsciiGrid(textOf(frame, [1, 0.1 + 0.2, 3, 5e9]));
    expect([copy.transform, [...copy.values]]).toEqual([
      [1000, 10, 0, 2040, 0, -20],
      [5e9, 3, 0.1 + 0.2, 1],
    ]);
  });

  test('an ASCII grid cannot be rotated, and values must fit the frame', async () => {
    const raster = await readGeoTiff(fixture('rotated.tif'));
    expect(() => textOf(raster, raster.values)).toThrow('cannot hold a rotated raster');
    expect(() => [...writeGeoTiff(raster, [1])]).toThrow('needs 400 values, got 1');
  });

  test.each([{ crs: 'EPSG:32617' }, { crs: '+proj=utm +zone=17 +datum=WGS84' }, { prj: UTM_PRJ }])(
    'the system goes into a GeoTIFF and a .prj: %#',
    async (options) => {
      const raster = rasterOf('1', { west: 500164.5, south: 3999894.5, ...options });
      const place = { type: 'Point', coordinates: [-80.9981659278983, 36.1437714334642] };
      for (const copy of [
        await throughTiff(raster, [1]),
        readAsciiGrid(textOf(raster, [1]), { prj: writePrj(raster) }),
      ]) {
        expect(readPlaces(copy, place)[0].cells).toEqual([at(0, 0)]);
      }
    },
  );
});

describe('GeoJSON', () => {
  const raster = rasterOf('2 2 2', { size: 30, west: 500150, south: 3999880, crs: 'EPSG:32617' });
  const grid = rasterGrid(raster);
  const way = route(grid, at(0, 0), at(1, 0));

  test("a route is a line through the cells' centres, in a named system", () => {
    expect(JSON.parse(writeGeoJson(raster, grid, way))).toEqual({
      type: 'FeatureCollection',
      crs: { type: 'name', properties: { name: 'urn:ogc:def:crs:EPSG::32617' } },
      features: [
        {
          type: 'Feature',
          properties: { cost: 60, toll: 0, travel: 60, length: 30 },
          geometry: {
            type: 'LineString',
            coordinates: [
              [500165, 3999895],
              [500195, 3999895],
            ],
          },
        },
      ],
    });
  });

  test('in longitude and latitude it has no crs member', () => {
    const [place] = readPlaces(raster, { type: 'Point', coordinates: [-80.99816, 36.14377] });
    const { crs, features } = JSON.parse(writeGeoJson(raster, grid, way, place.crs));
    expect(crs).toBeUndefined();
    expect(features[0].geometry.coordinates[0]).toEqual([
      expect.closeTo(-80.998165928, 8),
      expect.closeTo(36.143771433, 8),
    ]);
  });

  test.each([
    [200, 'LineString', '[[-159.5,0.5],[-158.5,1.5]]'],
    [179, 'MultiLineString', '[[[179.5,0.5],[180,1]],[[-180,1],[-179.5,1.5]]]'],
    [179.5, 'LineString', '[[-180,0.5],[-179,1.5]]'],
  ])('from %d degrees east, longitudes are within 180 and lines are cut there', (west, type, coordinates) => {
    const pacific = rasterOf('1 1/1 1', { west, south: 0, crs: 'EPSG:4326' });
    const sea = rasterGrid(pacific);
    const [{ geometry }] = JSON.parse(writeGeoJson(pacific, sea, route(sea, at(0, 1), at(1, 0)))).features;
    expect(geometry).toEqual({ type, coordinates: JSON.parse(coordinates) });
  });

  test.each([{}, { prj: UTM_PRJ }, { crs: 'none' }])('it can be read back as places: %#', (options) => {
    const frame = rasterOf('2 2 2', options);
    expect(readPlaces(frame, JSON.parse(writeGeoJson(frame, grid, way)))[0].cells).toEqual(way.path);
  });

  test("the costs of a network's lines add up to its own, with a shared toll paid once", () => {
    const land = rasterOf('1 1 1/X 1 X/X 1 X');
    const tolled = rasterGrid(land, { toll: rasterOf('7 5 0/0 0 0/0 0 0'), moves: 4 });
    const network = connect(tolled, [at(0, 0), at(2, 0), at(1, 2)]);
    const rows = JSON.parse(writeGeoJson(land, tolled, network)).features.map(({ properties }) => properties);
    const sum = (key) => rows.reduce((total, row) => total + row[key], 0);
    expect([sum('cost'), sum('toll'), sum('length'), rows[0].network_cost]).toEqual([9, 5, 4, 9]);
  });
});
