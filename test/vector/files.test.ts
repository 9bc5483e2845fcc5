import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { checkWritable } from '../../src/cli/files.js';
import { isVectorFile, readVector } from '../../src/cli/maps/vector-files.js';
import { readAsciiGrid, readPlaces } from '../../src/raster/index.js';
import { fixture } from './support.js';

const folder = mkdtempSync(join(tmpdir(), 'breachway-vector-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const GRID = 'ncols 3\nnrows 2\nxllcorner 400000\nyllcorner 344000\ncellsize 500\n1 1 1\n1 1 1\n';
const FRAME = readAsciiGrid(GRID, { crs: 'EPSG:27700' });
const CSV = 'name\tx\ty\r\nCafé\t400100\t344100\r\nMill\t401200\t344900\r\n';

saved('Sites.DBF', fixture('sites.dbf'));
saved('Sites.Cpg', fixture('sites.cpg'));
saved('Sites.prj', fixture('sites.prj'));

test.each([
  saved('Sites.SHP', fixture('sites.shp')),
  saved('Sites.csv', Buffer.from(`\ufeff${CSV}`, 'utf16le')),
  saved('Sites.txt', Buffer.from(CSV, 'latin1')),
  saved('sites.zip', zipSync({ 'a.shp': fixture('sites.shp'), 'a.prj': fixture('sites.prj') })),
  saved('sites.gpkg', fixture('sites.gpkg')),
])('the places of file %# fall on the same cells', async (file) => {
  const layer = await readVector(file);
  expect(layer).toHaveProperty('crs');
  const cells = readPlaces(FRAME, layer, { onSkip() {} }).flatMap((place) => place.cells);
  expect(cells).toEqual([
    { x: 0, y: 1 },
    { x: 2, y: 0 },
  ]);
});

test('the files beside a shapefile are read, and so cannot be written over', async () => {
  expect(await readVector(join(folder, 'Sites.SHP'))).toHaveProperty('features.0.properties.name', 'Café €');
  for (const name of ['Sites.DBF', 'Sites.Cpg', 'Sites.prj']) {
    await expect(checkWritable(join(folder, name))).rejects.toThrow('this is an input');
  }
});

test('a whole number in GeoJSON keeps all its digits', async () => {
  const text = String.raw`{"a": 617700169958293503,"b":-9007199254740993 ,"c":9007199254740991,"d":"\":12345678901234567,","e":1.12345678901234567}`;
  expect(await readVector(saved('long.geojson', text))).toEqual({
    ...JSON.parse(text),
    a: '617700169958293503',
    b: '-9007199254740993',
  });
});

test('any other name is GeoJSON', async () => {
  expect(await readVector(saved('places', '{"type":"Point"}'))).toEqual({ type: 'Point' });
});

test.each([
  ['convert it with ogr2ogr "my walk.gpkg" "my walk.KML"', 'my walk.KML', undefined],
  ['convert it with ogr2ogr city.gpkg city.gdb/', 'city.gdb/', undefined],
  ['convert it with ogr2ogr sites.csv sites.xlsx', 'sites.xlsx', undefined],
  ['only a GeoPackage or a .zip has layers', 'sites.csv', 'sites'],
  ['this is not valid JSON', saved('cut.geojson', '{"type"'), undefined],
])('%s', async (message, file, layer) => {
  await expect(readVector(file, layer)).rejects.toThrow(message);
});

test('a GeoPackage with edits in its log is refused', async () => {
  saved('open.gpkg-wal', 'edits');
  await expect(readVector(saved('open.gpkg', fixture('sites.gpkg')))).rejects.toThrow('its latest edits');
});

test('vector files are known by their extension', () => {
  const names = ['a.GeoJSON', 'a.json', 'a.csv', 'a.SHP', 'a.zip', 'a.gpkg', 'a.kml'];
  expect([...names, 'a.tif', 'a.asc', '1,2', '-'].filter(isVectorFile)).toEqual(names);
});
