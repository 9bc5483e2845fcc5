import { expect, test } from 'vitest';
import { field } from '../../src/index.js';
import { costSurface, readAsciiGrid, readGeoTiff, writeGeoTiff } from '../../src/raster/index.js';
import { among } from '../cli/support.js';
import { asciiOf, collection, feature, rasterOf, UTM_PRJ } from './support.js';

const row = (values, options = {}) => asciiOf(values, { size: 30, ...options });
const cell = (column) => `${500015 + 30 * column},4000015`;
const lineOf = (properties, ...positions) =>
  JSON.stringify(
    feature(
      properties,
      'LineString',
      positions.map(([x, y]) => [500000 + x, 4000000 + y]),
    ),
  );

test('surface writes the friction of level ground, from roads, classes, barriers and a mosaic', async () => {
  const { run, read } = among({
    'map.asc': row('1 1 1 1 1 1 1 1'),
    'map.prj': UTM_PRJ,
    'speeds.csv': 'class,speed,mode\n1,6,walking\nprimary,60,car\n',
    'roads.geojson': lineOf({ highway: 'primary' }, [0, 15], [50, 15]),
    'fence.geojson': lineOf({}, [135, 0], [135, 30]),
    'dem-1.asc': row('5 5', { size: 60 }),
    'dem-2.asc': row('9', { size: 60, west: 500120 }),
    'dem-2.prj': UTM_PRJ,
  });
  const layers =
    '--classes speeds.csv --overlay roads.geojson --overlay-field highway --barrier fence.geojson --buffer 30';
  const { stdout, stderr } = run(`surface map.asc ${layers} --elevation dem-* --time-unit min --out s.tif`);
  const { values } = await readGeoTiff(read('s.tif'));
  expect([...values]).toEqual(
    [0.001, 0.001, 0.01].map((pace) => expect.closeTo(pace, 12)).concat(Array(5).fill(Infinity)),
  );
  expect(stdout).toContain('3 of 8 cells open, at a friction of 0.001 to 0.01 min/m');
  expect(stderr).toMatch(
    /--elevation dem-\*: a mosaic of 2 tiles, resampled .* bilinear.*\n.* no height for 2 of/,
  );
});

test("--snap takes a place in a river's cell to its own bank", () => {
  const { json } = among({
    'map.asc': row('1 1 1 1 1 1'),
    'river.geojson': lineOf({}, [75, 0], [75, 30]),
    'west.csv': 'x,y\n500070,4000015\n',
  });
  const reached = (place) => json(`field map.asc --barrier river.geojson --snap 99 --from ${place}`).cost;
  expect(reached('west.csv')).toEqual([30, 0, null, null, null, null]);
  expect(reached('500080,4000015')).toEqual([null, null, null, 0, 30, 60]);
});

test('a wide unit whose centre is on a motor road feels no slope', () => {
  const { json } = among({
    'map.asc': row('1 1 1 1/2 2 2 2/1 1 1 1'),
    'dem.asc': row('0 9 18 27/0 9 18 27/0 9 18 27'),
    'speeds.csv': 'class,speed,mode\n1,3.6,walking\n2,3.6,car\n',
  });
  const ask = 'route map.asc --classes speeds.csv --elevation dem.asc --size 3';
  expect(json(`${ask} --from 500045,4000045 --to 500075,4000045`).cost).toBeCloseTo(30, 9);
});

test('--slope takes a table, and --max-grade a percentage', () => {
  const { run, json } = among({ 'dem.asc': row('0 3 9'), 'curve.csv': 'grade,factor\n-50%,1\n0,1\n50%,6\n' });
  const ask = `field dem.asc --slope curve.csv --from ${cell(0)}`;
  expect(json(`${ask} --max-grade 15%`).cost).toEqual([0, expect.closeTo(60, 9), null]);
  expect(run(`${ask} --max-grade 15`).stderr).toContain('Write 15% for a rise of 15 in 100');
});

test("--crs is the map's, and leaves a layer its own system", () => {
  const { json } = among({
    'map.asc': row('1 1'),
    'toll.asc': asciiOf('7', { size: 1, west: -81.5, south: 35.5 }),
    'toll.prj': 'EPSG:4326',
  });
  expect(json(`route map.asc --crs EPSG:32617 --toll toll.asc --from ${cell(0)} --to ${cell(1)}`).toll).toBe(
    7,
  );
});

test('patches on another grid are places, and one that is too small is named', () => {
  const { run } = among({
    'map.asc': row('1 1'),
    'patches.asc': asciiOf('0 0 0 0 0 0/0 4 9 0 5 0/0 0 0 0 0 0', { size: 10 }),
  });
  const { stdout, stderr } = run('matrix map.asc --at patches.asc');
  expect([stdout, stderr]).toEqual([
    expect.stringContaining('4,5,30\n'),
    expect.stringContaining('skipped patch 9'),
  ]);
});

test('--skip-unreachable goes on without what is off the map, solid or cut off, and lists it', () => {
  const columns = { Isle: 0, Lake: 1, Mill: 2, Ford: 4, Abroad: 40 };
  const sites = Object.entries(columns).map(([name, column]) =>
    feature({ name }, 'Point', cell(column).split(',').map(Number)),
  );
  const { run, read } = among({
    'map.asc': row('1 X 1 1 1'),
    'sites.geojson': JSON.stringify(collection(...sites)),
  });
  const skipped = (stderr) =>
    Array.from(
      stderr.matchAll(/skipped .*"(\w+)".* which is (\w+ \w+)/g),
      ([, name, why]) => `${name} ${why}`,
    );
  const all = ['Abroad off the', 'Lake on nodata', 'Isle cut off'];

  const network = run('connect map.asc --at sites.geojson --skip-unreachable');
  expect([skipped(network.stderr), network.stdout]).toEqual([
    all,
    expect.stringMatching(/^cost 60, .*\n2 places/),
  ]);
  const table = run('matrix map.asc --at sites.geojson --snap 5 --skip-unreachable');
  expect([skipped(table.stderr), table.stdout]).toEqual([
    all,
    'from,to,cost\nMill,Mill,0\nMill,Ford,60\nFord,Mill,60\nFord,Ford,0\n',
  ]);
  const costs = run('field map.asc --from sites.geojson --from 1,1 --skip-unreachable --out cost.asc');
  expect([skipped(costs.stderr), [...readAsciiGrid(read('cost.asc')).values]]).toEqual([
    all.slice(0, 2),
    [0, Infinity, 0, 30, 0],
  ]);
  expect(run(`connect map.asc --at sites.geojson --existing ${cell(0)} --skip-unreachable`).stderr).toContain(
    '"Ford"',
  );
  expect(run('field map.asc --from 1,1 --skip-unreachable')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('every place was skipped'),
  });
});

test('heights that two threads resample are those of one, and a fault in them is told as usual', async () => {
  const side = 2048;
  const frame = { ...rasterOf('1', { size: 30 }), width: side, height: side };
  const heights = (last) =>
    asciiOf(`900 100 700/300 800 200/500 400 ${last}`, { size: 21000, south: 3937030 }).replace(
      /NODATA.*\n/,
      '',
    );
  const map = Buffer.concat([...writeGeoTiff(frame, new Float32Array(side * side).fill(1))]);
  const { run, read } = among({ 'map.tif': map, 'dem.asc': heights(600), 'bad.asc': heights(-32768) });
  run(`field map.tif --elevation dem.asc --from ${cell(0)} --out cost.tif`);
  const grid = costSurface(await readGeoTiff(map), { elevation: readAsciiGrid(heights(600)) }).grid();
  const { values } = await readGeoTiff(read('cost.tif'));
  expect(Buffer.from(values.buffer).equals(Buffer.from(field(grid, { x: 0, y: 0 }).toArray().buffer))).toBe(
    true,
  );
  expect(run(`field map.tif --elevation bad.asc --from ${cell(0)}`).stderr).toContain(
    '--elevation bad.asc: the height at cell 2,2',
  );
});
