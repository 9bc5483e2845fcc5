// `alternatives`, and the options for lines that can be built.
import { expect, test } from 'vitest';
import { among } from './support.js';

const raster = (rows) =>
  `ncols ${rows[0].length}\nnrows ${rows.length}\nxllcorner 1000\nyllcorner 2000\ncellsize 10\nnodata_value -9\n${rows.map((row) => row.join(' ')).join('\n')}\n`;
const RING = ['.....', 'S***E', '.***.', '.....'];
const FILES = {
  'ring.txt': `${RING.join('\n')}\n`,
  'ring.asc': raster(RING.map((row) => [...row].map((symbol) => (symbol === '*' ? -9 : 1)))),
  'shut.txt': 'S*E\n',
};

test('a terminal numbers the routes, and says that there are no more', () => {
  const { stdout } = among(FILES).run('alternatives ring.txt --from S --to E --friction 1');
  expect(stdout).toMatch(/1 +6 +6 +0\n +2 +8 +8 +0\nfound no other route that is mostly more than 0.3 away/);
  expect(stdout).toMatch(/┌───①───┐.*└───②───┘.*① route 1.*② route 2/s);
});

test('files hold every route, with its rank or its colour', () => {
  const { json, read } = among(FILES);
  const routes = json(
    'alternatives ring.asc --from 1005,2025 --to 1045,2025 --moves 4 --out ways.geojson --out ways.svg',
  );
  expect(routes.map(({ cost, path }) => [cost, path[1]])).toEqual([
    [60, { x: 1005, y: 2035 }],
    [80, { x: 1005, y: 2015 }],
  ]);
  expect(JSON.parse(read('ways.geojson')).features.map(({ properties }) => properties)).toMatchObject([
    { rank: 1, cost: 60 },
    { rank: 2, cost: 80 },
  ]);
  expect(String(read('ways.svg'))).toMatch(/stroke="#0b63c5".*stroke="#d92b4b".*route 1.*route 2/s);
});

test('with no way through, the list is empty', () => {
  expect(among(FILES).run('alternatives shut.txt --from S --to E --json')).toMatchObject({
    status: 1,
    stdout: '[]\n',
  });
});

test.each([
  ['connect ring.txt --at S --at E --turn-cost 1', 'connect cannot price turns'],
  ['alternatives ring.txt --from S --to E --max-turn 45', '--max-turn is for route alone'],
])('%s is refused', (command, message) => {
  const { status, stderr } = among(FILES).run(command);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a grade limit, turns, a buffer and a width all hold at once', () => {
  // A plane that rises 20% to the east, with a well in the way.
  const heights = Array.from({ length: 40 }, () => Array.from({ length: 24 }, (_, x) => 100 + 2 * x));
  const { json } = among({ 'hill.asc': raster(heights), 'well.csv': 'x,y\n1125,2205\n' });
  const { path, cost } = json(
    'route hill.asc --slope tobler --from 1035,2205 --to 1205,2205 --max-grade 15% --max-turn 90 --turn-cost 1000 --barrier well.csv --buffer 50 --size 3',
  );
  const steps = path.slice(1).map(({ x, y }, index) => ({ x: x - path[index].x, y: y - path[index].y }));
  const turns = steps.slice(1).map(({ x, y }, index) => ({
    dot: x * steps[index].x + y * steps[index].y,
    cross: x * steps[index].y - y * steps[index].x,
  }));
  expect([path[0], path.at(-1)]).toEqual([
    { x: 1035, y: 2205 },
    { x: 1205, y: 2205 },
  ]);
  expect(Math.max(...steps.map(({ x, y }) => (0.2 * Math.abs(x)) / Math.hypot(x, y)))).toBeLessThan(0.15);
  expect(Math.min(...turns.map(({ dot }) => dot))).toBeGreaterThanOrEqual(0);
  expect(Math.floor(cost / 1000)).toBe(turns.filter(({ cross }) => cross !== 0).length);
  expect(Math.min(...path.map(({ x, y }) => Math.hypot(x - 1125, y - 2205)))).toBeGreaterThan(60);
});

test('a limit on turns holds on the ground, where cells in degrees are oblong', () => {
  // At 60 degrees north a cell is half as wide as it is high, so a diagonal is 63.4 degrees from east.
  const { run } = among({
    'north.asc': 'ncols 3\nnrows 2\nxllcorner 10\nyllcorner 60\ncellsize 0.01\n1 1 1\n1 1 1\n',
  });
  const under = (degrees) =>
    run(`route north.asc --crs EPSG:4326 --from 10.005,60.005 --to 10.025,60.015 --max-turn ${degrees}`);
  expect(under(63)).toMatchObject({ status: 1, stderr: expect.stringContaining('64 allows them all') });
  expect(under(64)).toMatchObject({ status: 0, stderr: '' });
});

test('a grade limit that leaves no way is named', () => {
  const { run } = among({ 'step.asc': raster([[100, 105]]) });
  const { stderr } = run('route step.asc --slope tobler --from 1005,2005 --to 1015,2005 --max-grade 7%');
  expect(stderr).toContain(', with --max-grade 7%');
});
