import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readAsciiGrid } from '../../src/raster/index.js';
import { among } from '../cli/support.js';
import { asciiOf } from './support.js';

const row = (values) => asciiOf(values, { size: 30, west: 0, south: 0 });
const rowsOf = (geoJson) => JSON.parse(geoJson.toString()).features.map(({ properties }) => properties);
const valuesOf = (bytes) => [...readAsciiGrid(bytes).values];
const SITES = 'code;site;x;y\r\n40;=Mill;15;15\r\n7;Ford;135;15\r\n';

test('a source on nodata is refused by name, unless it snaps', () => {
  const { run, json } = among({ 'map.asc': row('1 1 1 X X'), 'sites.csv': SITES });
  const refused = run('field map.asc --from sites.csv');
  expect([refused.status, refused.stderr]).toEqual([
    2,
    expect.stringMatching(/feature 2 of sites.csv is on nodata; --snap/),
  ]);
  expect(run('field map.asc --from sites.csv --snap 59').stderr).toContain(
    'no open cell is within --snap 59',
  );
  expect(json('field map.asc --from sites.csv --snap 60').cost).toEqual([0, 30, 0, null, null]);
});

test('an allocation holds whole ids, and comes with a table of any others', () => {
  const { cwd, run, read } = among({ 'map.asc': row('1 1 1 2 1'), 'sites.csv': SITES });
  expect(run('field map.asc --from sites.csv --id site --allocation a.asc').stdout).toContain(
    'wrote a.asc.ids.csv',
  );
  expect([valuesOf(read('a.asc')), `${read('a.asc.ids.csv')}`]).toEqual([
    [1, 1, 1, 2, 2],
    "value,id\n1,'=Mill\n2,Ford\n",
  ]);
  run('field map.asc --from sites.csv --id code --allocation a.asc');
  expect([valuesOf(read('a.asc')), existsSync(join(cwd, 'a.asc.ids.csv'))]).toEqual([
    [40, 40, 40, 7, 7],
    false,
  ]);
});

test('catchments and bands are polygons', () => {
  const { run, read } = among({ 'map.asc': row('1 1 1 2 1'), 'sites.csv': SITES });
  run('field map.asc --from sites.csv --id site --allocation a.geojson --bands 30,60 --out b.geojson');
  expect(rowsOf(read('a.geojson'))).toEqual([{ id: '=Mill' }, { id: 'Ford' }]);
  const bands = JSON.parse(read('b.geojson').toString()).features;
  expect(bands.map(({ properties, geometry }) => [properties.cost, geometry.coordinates.length])).toEqual([
    [60, 1],
    [30, 2],
  ]);
});

test('two sources in one cell are told of', () => {
  const { run } = among({ 'map.asc': row('1 1') });
  expect(run('field map.asc --from 5,5 --from 6,6 --allocation a.asc').stderr).toContain(
    '6,6 shares its cell with 5,5',
  );
});

test('a line says which places it joins, whatever kind of file they are from', () => {
  const { run, read } = among({
    'map.asc': row('1 1 1 1 1'),
    'sites.csv': SITES,
    'patches.asc': row('0 3 0 8 X'),
  });
  run('route map.asc --from sites.csv#site=Ford --to patches.asc --id code --out way.geojson');
  expect(rowsOf(read('way.geojson'))).toMatchObject([{ from: '7', to: 8, cost: 30 }]);
  run('route map.asc --from patches.asc#id=3 --to 135,15 --out way.geojson');
  expect(rowsOf(read('way.geojson'))).toMatchObject([{ from: 3, to: '135,15', cost: 90 }]);
});

test('classes, barriers and tolls make the cost surface', () => {
  const line = (x) =>
    JSON.stringify({
      type: 'Feature',
      properties: { fee: 100 },
      geometry: {
        type: 'LineString',
        coordinates: [
          [x, -5],
          [x, 40],
        ],
      },
    });
  const { json } = among({
    'map.asc': row('5 5 X 9 9'),
    'classes.csv': 'value,friction\n5,1\n9,3\n',
    'brook.geojson': line(45),
    'fence.geojson': line(135),
  });
  const layers =
    '--classes classes.csv --fill 5 --toll brook.geojson --toll-field fee --barrier fence.geojson';
  expect(json(`field map.asc --from 15,15 ${layers}`).cost).toEqual([0, 130, 220, 340, null]);
});

test('heights give seconds, below the sea too, and their nodata is solid', () => {
  const { run, json } = among({ 'dem.asc': row('-10 -7 X'), 'mud.asc': row('2 2 2') });
  expect(run('route dem.asc --slope langmuir --from 15,15 --to 45,15').stdout).toMatch(
    /^cost 39.6 s, length 30 m/,
  );
  const back = json('field mud.asc --elevation dem.asc --slope langmuir --towards --from 15,15').cost;
  expect(back).toEqual([0, expect.closeTo(2 * (21.6 - 3 * 1.9998), 9), null]);
});

test('on a map in feet, the unit of height must be given', () => {
  const { run, json } = among({ 'dem.asc': row('0 10') });
  const ask = 'route dem.asc --crs EPSG:2263 --lengths map --slope langmuir --from 15,15 --to 45,15';
  expect(run(ask).stderr).toContain('--height-unit ft');
  expect(json(`${ask} --height-unit m`).cost).toBeCloseTo((0.72 * 30 * 1200) / 3937 + 60, 9);
});

test('a straightened route is a straight line in GeoJSON', () => {
  const { run, read } = among({ 'map.asc': row('1 1 1 1 1/1 1 1 1 1/1 1 1 1 1/1 1 1 1 1') });
  expect(run('route map.asc --from 15,15 --to 135,105 --straighten --out way.geojson').stdout).toContain(
    'straightened: cost 150',
  );
  expect(JSON.parse(read('way.geojson').toString()).features[0].geometry.coordinates).toEqual([
    [15, 15],
    [135, 105],
  ]);
});

test.each([
  ['route map.asc --from sites.csv --to ./sites.csv', 'use breachway matrix'],
  ['field map.asc --from 15,15 --out b.geojson', '--bands and --out FILE.geojson go together'],
  [
    'field map.asc --from 15,15 --out b.geojson --bands 9 --max-cost 5',
    'the band of 9 lies beyond --max-cost',
  ],
  ['field map.asc --from 15,15 --toll sites.csv', '--toll-field'],
  ['field map.asc --from 15,15 --barrier map.asc', 'this is a raster, and features are needed here'],
  [
    'field map.asc --from 15,15 --classes classes.csv',
    '--classes classes.csv: no friction is given for classes 2, 3',
  ],
])('%s is refused', (command, message) => {
  const { run } = among({ 'map.asc': row('1 2 3 1 1'), 'sites.csv': SITES, 'classes.csv': '1,1\n' });
  expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("a spreadsheet's tab-delimited text holds places too", () => {
  const { json } = among({ 'map.asc': row('1 1'), 'sites.txt': 'id\tx\ty\r\n1\t15\t15\r\n' });
  expect(json('field map.asc --from sites.txt').cost).toEqual([0, 30]);
});
