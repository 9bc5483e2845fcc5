import { expect, onTestFinished, test, vi } from 'vitest';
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

test('a file that was last written with a write-ahead log is read only if that is known to be empty', async () => {
  const bytes = fixture('sites.gpkg').fill(2, 18, 20);
  await expect(readGeoPackage(bytes)).rejects.toMatchObject({ option: 'checkpointed' });
  expect(geometriesOf(await readGeoPackage(bytes, { checkpointed: true }))).toEqual(SITES);
});

test('long whole numbers keep their digits, and booleans are true or false', async () => {
  expect(attributesOf(await readGeoPackage(fixture('cells.gpkg')))).toEqual([
    { fid: 1, cell: '617700169958293503', open: true },
    { fid: 2, cell: '617700169958293505', open: false },
    { fid: 3, cell: 7, open: null },
  ]);
});

test('without WebAssembly, it says what to do', async () => {
  vi.stubGlobal('WebAssembly', undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  await expect(readGeoPackage(fixture('sites.gpkg'))).rejects.toThrow('convert it to GeoJSON with ogr2ogr');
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
