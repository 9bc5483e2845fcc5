import { expect, test } from 'vitest';
import { readCsv, readGeoPackage } from '../../src/formats/vector/index.js';
import { readAsciiGrid, readPlaces } from '../../src/raster/index.js';
import { among } from '../cli/support.js';
import { fixture, point } from './support.js';

const GRID = 'ncols 3\nnrows 2\nxllcorner 400000\nyllcorner 344000\ncellsize 500\n1 1 1\n1 1 1\n';
const FRAME = readAsciiGrid(GRID, { crs: 'EPSG:27700' });

const featureOf = (properties, more = {}) => ({
  type: 'Feature',
  properties,
  geometry: point(400100, 344100),
  ...more,
});
const collectionOf = (...features) => ({ type: 'FeatureCollection', features });
const withValues = (...values) => collectionOf(...values.map((v) => featureOf({ v })));
const idsIn = (layer, options = {}) => readPlaces(FRAME, layer, options).map(({ id }) => id);

test.each([
  ['true', [1, 3, 5, 6]],
  [true, [1, 3, 5, 6]],
  ['FALSE', [2, 4]],
  ['1', [1, 3]],
  ['t', [1, 6]],
  ['', [7]],
  ['007', [8, 9]],
  [7, [8]],
])('where %j picks the features %j', (v, numbers) => {
  expect(idsIn(withValues(true, false, 1, 0, 'TRUE', 't', null, 7, '007'), { where: { v } })).toEqual(
    numbers,
  );
});

test.each(['617700169958293505', 617700169958293505n])('a long id picks one feature: %s', async (cell) => {
  const layer = await readGeoPackage(fixture('cells.gpkg'));
  expect(idsIn(layer, { where: { cell }, id: 'cell' })).toEqual(['617700169958293505']);
});

test('a number that has lost digits is refused only where it is used', () => {
  const layer = withValues(2 ** 60, 5);
  expect(idsIn(layer, { where: { v: 5 } })).toEqual([2]);
  for (const options of [{ id: 'v' }, { where: { v: `${2n ** 60n + 1n}` } }, { where: { v: 2 ** 61 } }]) {
    expect(() => idsIn(layer, options)).toThrow('has lost digits');
  }
});

test('text in an unknown encoding is refused only where it is used', () => {
  const layer = readCsv('name,code,x,y\nCaf\ufffd,a,400100,344100\nMill,b,400100,344100');
  expect([idsIn(layer), idsIn(layer, { id: 'code', where: { name: 'Mill' } })]).toEqual([[1, 2], ['b']]);
  for (const options of [{ id: 'name' }, { where: { name: 'Café' } }]) {
    expect(() => idsIn(layer, options)).toThrow('the "name" of feature 1 is in an unknown encoding');
  }
});

test('the command says why it does not use such names', () => {
  const { run } = among({ 'map.asc': GRID, 'a.csv': Buffer.from('name,x,y\nCafé,400100,344100', 'latin1') });
  const { stdout, stderr } = run('matrix map.asc --at a.csv');
  expect([stdout, stderr]).toEqual([
    'from,to,cost\n1,1,0\n',
    expect.stringContaining('a.csv: names in an unknown encoding'),
  ]);
});

test("a Feature's own id is its attribute id, unless the file has one", () => {
  const own = collectionOf(featureOf(null, { id: 'A7' }), featureOf({}, { id: 0 }));
  expect([idsIn(own, { id: 'id' }), idsIn(own, { where: { id: '0' } })]).toEqual([['A7', 0], [2]]);
  expect(idsIn(collectionOf(featureOf({ ID: 'kept' }, { id: 'A7' })), { id: 'id' })).toEqual(['kept']);
});

test.each([
  { type: 'Point', coordinates: [] },
  { type: 'Point', coordinates: [null, null] },
  { type: 'MultiPoint', coordinates: [[]] },
  { type: 'LineString', coordinates: null },
  { type: 'MultiPolygon', coordinates: [[[]]] },
  { type: 'GeometryCollection', geometries: [] },
  null,
])('a feature with the geometry %j is skipped', (geometry) => {
  const skipped = [];
  const ids = idsIn(collectionOf(featureOf({}, { geometry }), featureOf({})), {
    onSkip: (name) => skipped.push(name),
  });
  expect([skipped, ids]).toEqual([['feature 1'], [2]]);
});

test.each(['compound', 'unlisted'])(
  'a GeoPackage in a system that is %s is placed by its WKT',
  async (layer) => {
    const places = readPlaces(FRAME, await readGeoPackage(fixture('systems.gpkg'), { layer }));
    expect(places.map(({ cells }) => cells)).toEqual([[{ x: 2, y: 0 }]]);
  },
);
