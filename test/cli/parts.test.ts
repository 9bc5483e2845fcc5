import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { solve } from '../../src/cli/matrix/solve.js';
import { regionOf } from '../../src/grid/region.js';
import { Grid } from '../../src/index.js';
import { Pairs } from '../../src/queries/matrix/pairs.js';
import { asciiOf } from '../raster/support.js';
import { among } from './support.js';

vi.mock('../../src/cli/console.js', () => ({ tell() {} }));

async function tableOf(grid, options, skipsUnreachable = false) {
  const sites = (name) => {
    const [x, y] = name.split(',').map(Number);
    return [{ name, region: regionOf([{ x, y }]) }];
  };
  const map = { grid, sites, skipsUnreachable, units: { cost: '' } };
  return [...(await solve(map, { ...options, threads: 1 })).text].join('');
}

test('the parts joined in order are the whole table', async () => {
  const SIDE = 7;
  const layer = (...values) => fc.array(fc.constantFrom(...values), { minLength: 49, maxLength: 49 });
  const cell = fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1)).map(String);
  const listOf = (place) => fc.array(place, { minLength: 1, maxLength: 7 }).map((list) => ['0,0', ...list]);
  const places = listOf(
    fc.oneof({ arbitrary: cell, weight: 9 }, { arbitrary: fc.constant('outside'), weight: 1 }),
  );
  const questions = fc.oneof(
    fc.record({ at: places }),
    fc.record({ at: places, to: places }),
    fc.record({ at: listOf(cell), neighbours: fc.constant(true) }),
  );
  const layers = fc.record({
    friction: layer(1, 1, 2.3, Infinity),
    toll: fc.oneof(fc.constant(0), layer(0, 0, 3)),
  });
  const limits = fc.constantFrom(undefined, 3, 6);
  const counts = fc.integer({ min: 2, max: 9 });
  await fc.assert(
    fc.asyncProperty(
      layers,
      questions,
      limits,
      fc.boolean(),
      counts,
      async (ground, question, maxCost, skips, count) => {
        const grid = new Grid({
          width: SIDE,
          height: SIDE,
          toll: ground.toll,
          friction: ground.friction.with(0, 1),
        });
        const whole = await tableOf(grid, { ...question, maxCost }, skips).catch(() => null);
        fc.pre(whole !== null);
        let joined = '';
        for (let number = 1; number <= count; number++)
          joined += await tableOf(grid, { ...question, maxCost, part: { number, count } }, skips);
        expect(joined).toBe(whole);
      },
    ),
    { numRuns: 150 },
  );
});

test.each([false, true])('a part searches only from its share (skipping: %s)', async (skips) => {
  const row = vi.spyOn(Pairs.prototype, 'row');
  const at = Array.from({ length: 12 }, (_, x) => `${x},0`);
  await tableOf(new Grid({ width: 12, height: 1 }), { at, part: { number: 2, count: 4 } }, skips);
  expect(row).toHaveBeenCalledTimes(3);
  row.mockRestore();
});

test('a part has the routes and the density of its own sources, and one with no source is empty', () => {
  const { run, read } = among({ 'map.asc': asciiOf('1 1 1', { west: 0, south: 0 }) });
  const matrix = 'matrix map.asc --crs none --at 0.5,0.5 --at 1.5,0.5';
  run(`${matrix} --part 2/2 --out b.csv --out b.geojson --density b.asc`);
  expect(`${read('b.csv')}`).toBe('"1.5,0.5","0.5,0.5",1\n"1.5,0.5","1.5,0.5",0\n');
  expect(JSON.parse(read('b.geojson')).features).toMatchObject([{ properties: { from: '1.5,0.5' } }]);
  expect(`${read('b.asc')}`).toMatch(/\n1 1 0\n$/);
  run(`${matrix} --part 2/9 --out none.csv --out none.geojson`);
  expect([`${read('none.csv')}`, JSON.parse(read('none.geojson')).features]).toEqual(['', []]);
});

test.each([
  ['--part 0/3', 'parts are counted from 1'],
  ['--part 1/3 --json', '--part cannot go with --json, whose parts could not be joined'],
  ['--part 1/3 --density a.png', '--part cannot go with a.png'],
])('%s is refused', (options, message) => {
  const { status, stderr } = among({ 'map.txt': '..' }).run(`matrix map.txt --at 0,0 ${options}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
