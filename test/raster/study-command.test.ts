import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readAsciiGrid } from '../../src/raster/index.js';
import { among } from '../cli/support.js';
import { asciiOf, UTM_PRJ } from './support.js';

const row = (values) => asciiOf(values, { size: 30, west: 0, south: 0 });
const rowsOf = (geoJson) => JSON.parse(geoJson.toString()).features.map(({ properties }) => properties);
const valuesOf = (bytes) => [...readAsciiGrid(bytes).values];
const utm = (values) => asciiOf(values, { size: 30 });
const cell = (column) => `${500015 + 30 * column},4000015`;
const linesAt = (columns, properties = {}) =>
  JSON.stringify({
    type: 'FeatureCollection',
    features: columns.map((x) => ({
      type: 'Feature',
      properties,
      geometry: {
        type: 'LineString',
        coordinates: [
          [x, -5],
          [x, 40],
        ],
      },
    })),
  });
const SITES = 'code;site;x;y\r\n40;=Mill;15;15\r\n7;Ford;135;15\r\n';

test('a source on nodata is refused by name, unless it snaps', () => {
  const { run } = among({ 'map.asc': row('1 1 1 X X'), 'sites.csv': SITES });
  const refused = run('field map.asc --from sites.csv');
  expect([refused.status, refused.stderr]).toEqual([
    2,
    expect.stringMatching(/feature 2 of sites.csv is on nodata; --snap/),
  ]);
  expect(run('field map.asc --from sites.csv --snap 59').stderr).toContain(
    'no open cell is within --snap 59',
  );
  const { stdout, stderr } = run('field map.asc --from sites.csv --snap 60 --json');
  expect(JSON.parse(stdout).cost).toEqual([0, 30, 0, null, null]);
  expect(stderr).toContain('moved feature 2 of sites.csv by 60,');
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
  const { json } = among({
    'map.asc': row('5 5 X 9 9'),
    'classes.csv': 'value,friction\n5,1\n9,3\n',
    'brook.geojson': linesAt([45], { fee: 100 }),
    'fence.geojson': linesAt([135]),
  });
  const layers =
    '--classes classes.csv --fill 5 --toll brook.geojson --toll-field fee --barrier fence.geojson';
  expect(json(`field map.asc --from 15,15 ${layers}`).cost).toEqual([0, 130, 220, 340, null]);
});

test('heights give seconds, below the sea too, and their nodata is solid', () => {
  const { run, json } = among({ 'dem.asc': utm('-10 -7 X'), 'dem.prj': UTM_PRJ, 'mud.asc': utm('2 2 2') });
  expect(run(`route dem.asc --slope langmuir --from ${cell(0)} --to ${cell(1)}`).stdout).toMatch(
    /^cost 39.6 s, length 30 m/,
  );
  const back = json(`field mud.asc --elevation dem.asc --slope langmuir --towards --from ${cell(0)}`).cost;
  expect(back).toEqual([0, expect.closeTo((2 * (21.6 - 3 * 1.9998)) / 0.72, 9), null]);
});

test.each([
  [
    '--crs EPSG:32617 --classes speeds.csv --elevation map.asc --time-unit min',
    'cost 0.72 min, length 60 m,',
  ],
  ['--crs EPSG:32617 --elevation map.asc', 'cost 60, length 60,'],
  ['--classes speeds.csv', 'cost 43.2, length 60,'],
])('a unit is printed only where it is known: %s', (options, words) => {
  const { run } = among({ 'map.asc': utm('1 1 1'), 'speeds.csv': 'class,speed_kmh\n1,5\n' });
  expect(run(`route map.asc ${options} --from ${cell(0)} --to ${cell(2)}`).stdout).toContain(words);
});

test('every --toll counts, each with its own field', () => {
  const { run, json } = among({
    'map.asc': row('1 1 1 1 1'),
    'land.asc': row('0 7 X 0 0'),
    'rail.geojson': linesAt([45], { a: 100, b: 1 }),
    'river.geojson': linesAt([45], { a: 20, b: 3000 }),
  });
  const ask =
    'route map.asc --from 15,15 --to 135,15 --toll rail.geojson --toll land.asc --toll river.geojson --toll land.asc';
  expect(json(`${ask} --toll-field a`).toll).toBe(134);
  expect(json(`${ask} --toll-field a --toll-field b`).toll).toBe(3114);
  expect(run(`${ask}${' --toll-field a'.repeat(3)}`).stderr).toContain('given 3 times for 2 files');
});

test('the features of --existing are one place, and may run off the map', () => {
  const { json } = among({ 'map.asc': row('1 1 1 1 1 1 1 1'), 'roads.geojson': linesAt([15, 225, 9000]) });
  expect(json('connect map.asc --existing roads.geojson --at 45,15 --at 165,15').cost).toBe(90);
});

test('a blank margin of the heights is nodata once --nodata says so', () => {
  const { run, json } = among({
    'map.asc': row('1 1 1 1'),
    'dem.asc': row('700 700 0 0').replace(/NODATA.*\n/, ''),
  });
  const ask = 'field map.asc --elevation dem.asc --from 15,15';
  expect(run(ask).stderr).toMatch(/--elevation dem.asc: .* give --nodata 0; .* give --nodata none/);
  expect(json(`${ask} --nodata 0`).cost).toEqual([0, expect.closeTo(30, 9), null, null]);
});

describe('on a raster, a unit stands with its centre on a place', () => {
  const rows = (...lines) => row(lines.join('/'));
  const open = '1 1 1 1 1 1 1 1 1';
  const files = { 'map.asc': rows('1 1 1 1 X 1 1 1 1', open, open, open, open) };

  test('its line keeps clear, for an odd size and for an even one', () => {
    const { json, read } = among(files);
    const { path } = json('route map.asc --size 3 --from 45,105 --to 225,105');
    expect([path[0], path[3], path[6]]).toEqual([
      { x: 45, y: 105 },
      { x: 135, y: 75 },
      { x: 225, y: 105 },
    ]);
    json('route map.asc --size 4 --from 45,75 --to 195,75 --out way.geojson');
    const [{ geometry, properties }] = JSON.parse(`${read('way.geojson')}`).features;
    expect([geometry.coordinates[0], properties.to]).toEqual([[60, 60], '195,75']);
  });

  test('and a field has the cost, the source and the slope of the centre', () => {
    const { json, read } = among({ 'dem.asc': rows('9 9 9 9', '9 0 3 9', '9 9 9 9') });
    const { cost } = json('field dem.asc --slope langmuir --size 3 --from 45,45 --allocation who.json');
    expect(cost.slice(4, 8)).toEqual([null, 0, expect.closeTo(39.6, 9), null]);
    expect(JSON.parse(`${read('who.json')}`).source.slice(4, 8)).toEqual([null, 1, 1, null]);
  });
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
  const { run } = among({
    'map.asc': row('1 2 3 1 1'),
    'sites.csv': SITES,
    'classes.csv': 'class,friction\n1,1\n',
  });
  expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("a spreadsheet's tab-delimited text holds places too", () => {
  const { json } = among({ 'map.asc': row('1 1'), 'sites.txt': 'id\tx\ty\r\n1\t15\t15\r\n' });
  expect(json('field map.asc --from sites.txt').cost).toEqual([0, 30]);
});
