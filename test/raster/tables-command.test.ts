import { expect, test } from 'vitest';
import { among } from '../cli/support.js';
import { asciiOf, collection, feature } from './support.js';

// Seven cells of 10 m in a row. The sixth is solid, so the seventh is cut off.
const MAP = {
  'map.asc': asciiOf('1 1 1 1 1 X 1', { size: 10 }),
  'clinics.csv': 'clinic,x,y\nA,500005,4000005\nB,500035,4000005\n',
};
const FIELD = 'field map.asc --from clinics.csv --id clinic';

const strip = (properties, west, east) =>
  feature(properties, 'Polygon', [
    [
      [west, 0],
      [east, 0],
      [east, 10],
      [west, 10],
      [west, 0],
    ].map(([x, y]) => [500000 + x, 4000000 + y]),
  ]);

test('a table has the cost and the source of each place, and its attributes as they were', () => {
  const { run, read } = among({
    ...MAP,
    'villages.csv':
      'name,code,cost,x,y\n"Mill, upper",007,-1.50,500015,4000005\nLake,=A1,,500055,4000005\nFar,+44,2,500065,4000005\n',
    'farm.geojson': JSON.stringify(strip({ name: 'Farm', crops: ['rye'], code: null }, 10, 40)),
  });
  const { stderr } = run(`${FIELD} --sample villages.csv --sample farm.geojson --table out.csv`);
  expect(stderr).toContain('feature 2 ("Lake") of villages.csv is on nodata, with no cost');
  expect(String(read('out.csv')).split('\n')).toEqual([
    'id,cost,source,name,code,cost_2,x,y,crops',
    '"Mill, upper",10,A,"Mill, upper",007,-1.50,500015,4000005,',
    "Lake,,,Lake,'=A1,,500055,4000005,",
    "Far,,,Far,'+44,2,500065,4000005,",
    'Farm,0,B,Farm,,,,,"[""rye""]"',
    '',
  ]);
  const skipping = run(`${FIELD} --sample villages.csv --table out.csv --skip-unreachable`);
  expect(skipping.stderr).toMatch(/skipped .*Lake.*\n.*skipped .*Far.*not reached/);
  expect(String(read('out.csv')).split('\n')).toHaveLength(3);
});

test.each([
  ['', ['Mill', '', 'Lost', 'Ford']],
  ['--snap 20 --memory 100kB', ['Mill', '', 'Lost', 'Ford']],
  ['--id code', ['m', '', 'l', 'f']],
])('a sample with no coordinates keeps its row, given "%s"', (more, ids) => {
  const { run, read } = among({
    ...MAP,
    'villages.csv': 'name,code,x,y\nMill,m,500015,4000005\n,,NaN,NaN\nLost,l,n/a,\nFord,f,500035,4000005\n',
  });
  const { stderr } = run(
    `field map.asc --from 500005,4000005 --sample villages.csv --table out.csv ${more}`.trim(),
  );
  expect(stderr).toContain('feature 3 ("Lost") of villages.csv has no coordinates, and so no cost');
  expect(stderr).not.toContain('nodata');
  const rows = String(read('out.csv'))
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split(','));
  expect(rows.map(([id]) => id)).toEqual(ids);
  expect(rows.map(([, cost]) => cost)).toEqual(['10', '', '', '30']);
});

test('a zone with no name is refused by the option that asked for one', () => {
  const { run } = among({ ...MAP, 'zones.geojson': JSON.stringify(strip({ district: '' }, 0, 20)) });
  const { stderr } = run(
    `${FIELD} --population map.asc --bands 5 --coverage out.csv --zones zones.geojson --zone-field district`,
  );
  expect(stderr).toContain('feature 1 needs a number or text in "district" for --zone-field, got ""');
});

test('coverage counts everyone on the map once, from cells that straddle its own', () => {
  const zones = [
    strip({ district: 'west' }, 0, 20),
    strip({ district: 'east' }, 10, 40),
    strip({ district: 'west' }, 40, 50),
    strip({ district: 'abroad' }, 900, 990),
  ];
  const { run, read } = among({
    ...MAP,
    // Each cell of the map has a quarter of one of these. The first has only one such quarter on the map.
    'people.asc': asciiOf('4 40 400 4000 X', { size: 20, west: 499990 }),
    'zones.geojson': JSON.stringify(collection(...zones)),
  });
  const { stdout, stderr } = run(
    `${FIELD} --population people.asc --bands 5,0 --coverage out.csv --zones zones.geojson --zone-field district`,
  );
  expect(stderr).toContain('they overlap in 1 cell');
  expect(stdout).toContain('101 of 2221 people within 5');
  expect(String(read('out.csv')).split('\n')).toEqual([
    'zone,source,band,population',
    ',,unreached,2000',
    'west,A,0,1',
    'west,A,beyond,10',
    'west,B,beyond,100',
    'east,B,0,100',
    'east,B,beyond,10',
    '',
  ]);
});

test('a cost on a limit is within it, and nodata holds nobody', () => {
  const { run, read } = among({ ...MAP, 'people.asc': asciiOf('1 2 X 8 16 32', { size: 10 }) });
  run('field map.asc --from clinics.csv#clinic=A --population people.asc --bands 10,30 --coverage out.csv');
  expect(String(read('out.csv'))).toBe(
    'zone,source,band,population\n,,unreached,32\n,1,10,3\n,1,30,8\n,1,beyond,16\n',
  );
});

test.each([
  ['--population people.asc --coverage out.csv', '--coverage needs --bands'],
  ['--population people.asc --coverage out.csv --bands 1', /population at cell 1,0 .* --nodata=-200/],
  ['--sample 500005,4000005 --table clinics.csv', 'this is an input'],
])('field refuses %s', (options, message) => {
  const { run } = among({ ...MAP, 'people.asc': asciiOf('1 -200', { size: 10 }) });
  const { status, stderr } = run(`${FIELD} ${options}`);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});
