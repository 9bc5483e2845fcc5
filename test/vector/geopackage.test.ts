import { expect, test } from 'vitest';
import { readGeoPackage } from '../../src/formats/vector/index.js';
import { attributesOf, fixture, geometriesOf, LAKES, line, point, SITES, TRACKS } from './support.js';

const layerNamed = (layer?: string) => readGeoPackage(fixture('layers.gpkg'), { layer });

test('the only table is read, with its attributes and its EPSG code', async () => {
  const layer = await readGeoPackage(fixture('sites.gpkg'));
  expect([geometriesOf(layer), layer.crs?.properties.name]).toEqual([SITES, 'EPSG:27700']);
  expect(attributesOf(layer)[0]).toEqual({
    fid: 1,
    id: '007',
    name: 'Café €',
    beds: 12,
    opened: '2024-01-31',
  });
});

test('a file that was last written with a write-ahead log is read', async () => {
  const bytes = fixture('sites.gpkg').fill(2, 18, 20);
  expect(geometriesOf(await readGeoPackage(bytes))).toEqual(SITES);
});

test('heights and measures are dropped, and a system without a code is WKT', async () => {
  const layer = await layerNamed('tracks');
  expect(geometriesOf(layer)).toEqual(TRACKS);
  expect(layer.crs?.properties.name).toMatch(/^PROJCS.*Lambert_Azimuthal/);
});

test('an undefined system is none', async () => {
  const layer = await layerNamed('lakes');
  expect([geometriesOf(layer), layer.crs]).toEqual([LAKES, undefined]);
});

test('an empty geometry is null, and a collection keeps its parts', async () => {
  const geometries = [point(1, 2), { type: 'LineString', coordinates: line('0 0,1 1') }];
  expect(geometriesOf(await layerNamed('mixed'))).toEqual([null, { type: 'GeometryCollection', geometries }]);
});

test.each([
  [undefined, 'it has 4 layers; name one of "arcs", "lakes", "mixed", "tracks"'],
  ['roads', 'it has no layer "roads", only "arcs", "lakes", "mixed", "tracks"'],
  ['arcs', 'feature 1 is of a curved type: convert the file with ogr2ogr -nlt CONVERT_TO_LINEAR'],
])('the layer %s is refused', async (layer, message) => {
  await expect(layerNamed(layer)).rejects.toThrow(message);
});

test('another file, or part of one, is refused', async () => {
  await expect(readGeoPackage(fixture('sites.shp'))).rejects.toThrow('this is not a GeoPackage');
  await expect(readGeoPackage(fixture('sites.gpkg').subarray(0, 2000))).rejects.toThrow('is damaged');
});
