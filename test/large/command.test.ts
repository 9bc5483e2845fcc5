import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { among } from '../cli/support.js';
import { asciiOf } from '../raster/support.js';

const example = (name) => resolve('examples', name);
const LAYERS =
  `${example('valley-cover.tif')} --classes ${example('valley-speeds.csv')} --overlay ${example('valley-roads.geojson')} ` +
  `--overlay-field highway --barrier ${example('valley-rivers.geojson')}`;
const SITES = example('valley-sites.geojson');
const VALLEY = example('valley.tif');

/** What a command prints and writes, as one grid and then in tiny blocks on two threads. */
function bothWays(command, ...files) {
  const { run, read } = among({});
  return ['--threads 1', '--memory 100kB --threads 2'].map((how) => {
    const { status, stdout, stderr } = run(`${command} ${how}`);
    return { status, stdout, stderr, files: files.map((file) => read(file).toString('latin1')) };
  });
}

test.each([
  [
    'a field with layers, slopes and its tables',
    `field ${LAYERS} --elevation ${example('valley-heights.tif')} --moves 16 --from ${SITES} --towards --bands 600,1800 --out cost.tif --out bands.geojson ` +
      `--allocation sites.tif --population ${example('valley-people.tif')} --coverage people.csv --sample ${SITES} --table sites.csv`,
    ['cost.tif', 'bands.geojson', 'sites.tif', 'people.csv', 'sites.csv'],
  ],
  [
    'a route',
    `route ${VALLEY} --from ${SITES}#name=Alder --to outside --straighten --out way.geojson --out way.png`,
    ['way.geojson', 'way.png'],
  ],
  [
    'a corridor',
    `corridor ${VALLEY} --from ${SITES}#name=Alder --to ${SITES}#name=Elm --within 5% --out band.asc`,
    ['band.asc'],
  ],
  [
    'a matrix',
    `matrix ${LAYERS} --at ${SITES} --out costs.csv --out ways.geojson --density use.tif`,
    ['costs.csv', 'ways.geojson', 'use.tif'],
  ],
  [
    'a mosaic of links',
    `corridor ${VALLEY} --toll ${example('valley-rivers.tif')} --at ${example('valley-patches.tif')} --within 10% --out links.tif`,
    ['links.tif'],
  ],
  [
    'a part of the neighbours',
    `matrix ${VALLEY} --at ${example('valley-patches.tif')} --neighbours --part 2/2`,
    [],
  ],
  [
    'a matrix round the globe, with ports snapped',
    `matrix ${example('planet-seas.tif')} --at ${example('planet-ports.csv')} --snap 200000 --out ways.geojson`,
    ['ways.geojson'],
  ],
])('%s has the same bytes in any memory and on any threads', (_, command, files) => {
  const [whole, blocks] = bothWays(command, ...files);
  expect(whole.status, whole.stderr).toBe(0);
  expect(blocks).toEqual(whole);
});

test('threads that open layers with notes leave them to the command, which tells each once and ends', () => {
  const { run } = among({
    'map.asc': asciiOf('1 1 1/1 1 1'),
    'tolls.asc': asciiOf('1 2 3 4/1 2 3 4/1 2 3 4', { size: 0.9 }),
    'heights.asc': asciiOf('0 0 0/0 0 0'),
    'uphill.csv': 'grade,factor\n0,1\n1,5\n',
  });
  const { status, stderr } = run(
    'field map.asc --toll tolls.asc --elevation heights.asc --slope uphill.csv --from 500000.5,4000001.5 --threads 2',
  );
  expect(stderr.match(/downhill is barred|resampled/g)).toEqual(['downhill is barred', 'resampled']);
  expect(status).toBe(0);
});

test('a count of cells with no height says so when some blocks were never read', () => {
  const rows = (cell) =>
    Array.from({ length: 40 }, (_, y) => Array.from({ length: 200 }, (_, x) => cell(x, y)).join(' ')).join(
      '/',
    );
  const { run } = among({
    'map.asc': asciiOf(rows(() => 1)),
    'heights.asc': asciiOf(rows((x, y) => (y === 35 && x % 190 === 5 ? 'X' : 0))),
  });
  const field = 'field map.asc --elevation heights.asc --from 500000.5,4000000.5 --memory 100kB';
  expect(run(field).stderr).toContain("no height for 2 of the map's 8000 cells");
  expect(run(`${field} --max-cost 9`).stderr).toContain("no height for at least 1 of the map's 8000 cells");
});

test('a fault that a thread finds in a cell is told in the usual words', () => {
  const { run } = among({ 'map.asc': asciiOf('1 1 1/1 -5 1') });
  const { status, stderr } = run('field map.asc --from 500000.5,4000001.5 --threads 2');
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^breachway: .*friction at cell 1,1 .*--nodata=-5\n$/),
  ]);
});
