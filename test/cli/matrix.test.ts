import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seeded } from '../../playground/maps/families.js';
import { csvRow } from '../../src/formats/csv/write.js';
import { asciiOf } from '../raster/support.js';
import { breachway, folderOf } from './support.js';

test('a row of CSV quotes what it must, and keeps a formula as text', () => {
  expect(csvRow(['a b', 'a,b', 'a"b', 'a\nb', '', -2.5])).toBe('a b,"a,b","a""b","a\nb",,-2.5\n');
  expect(csvRow(['=1', '+1', '-1', '@a', '\ta', '\ra', 'a=1'])).toBe(`'=1,'+1,'-1,'@a,'\ta,"'\ra",a=1\n`);
});

test('it prints a row for each ordered pair, and says which place is solid', () => {
  const cwd = folderOf({ 'map.txt': '.#*.' });
  expect(breachway('matrix map.txt --at 0,0 --at 1,0 --to 0,0 --to 1,0 --to 2,0 --to 3,0', { cwd })).toEqual({
    status: 0,
    stdout: [
      'from,to,cost',
      ...['"0,0","0,0",0', '"0,0","1,0",1', '"0,0","2,0",', '"0,0","3,0",'],
      ...['"1,0","0,0",0', '"1,0","1,0",0', '"1,0","2,0",', '"1,0","3,0",'],
      '',
    ].join('\n'),
    stderr: 'breachway: --to: 2,0 is on a solid cell, so no way starts or ends there\n',
  });
});

test('JSON has the ids and the costs, and outside is a place on any thread', () => {
  const cwd = folderOf({ 'map.txt': '#####\n#.#.#\n#####' });
  const { stdout } = breachway('matrix map.txt --at 1,1 --at outside --to 3,1 --json --threads 2', { cwd });
  expect(JSON.parse(stdout)).toEqual({ from: ['1,1', 'outside'], to: ['3,1'], cost: [[1], [1]] });
});

test('the density counts both directions, with 0 on unused cells and nodata on solid ones', () => {
  const cwd = folderOf({ 'map.asc': asciiOf('1 1 1 1/9 X 9 9', { west: 0, south: 0 }) });
  const places = '--at 0.5,1.5 --at 2.5,1.5 --at 3.5,1.5';
  const { stdout } = breachway(`matrix map.asc ${places} --crs none --density use.asc`, { cwd });
  expect(stdout).toMatch(/^from,to,cost\n(".*\d\n){9}$/);
  expect(readFileSync(join(cwd, 'use.asc'), 'utf8')).toMatch(/\n4 4 6 4\n0 -\d+ 0 0\n$/);
});

test('every file is the same for 1, 2 and 3 threads, and the routes agree with the costs and the density', () => {
  const side = 200;
  const random = seeded(1);
  // Few values make many ties, among which every thread must choose alike.
  const row = (y) =>
    Array.from({ length: side }, (_, x) => (x % 40 === 7 && y % 9 > 0 ? 'X' : 1 + (random() < 0.2)));
  const rows = Array.from({ length: side }, (_, y) => row(y).join(' '));
  const cwd = folderOf({ 'map.asc': asciiOf(rows.join('/'), { west: 0, south: 0 }) });
  const from = Array.from({ length: 30 }, (_, i) => `--at ${6 * i + 0.5},${((37 * i) % side) + 0.5}`);
  const places = `${from.join(' ')} --to 0.5,0.5 --to 190.5,150.5`;
  const names = ['costs.csv', 'routes.geojson', 'routes.svg', 'use.json'];
  const files = `--out ${names.slice(0, -1).join(' --out ')} --density use.json`;
  const [one, ...others] = [1, 2, 3].map((threads) => {
    const { stdout } = breachway(`matrix map.asc --crs none ${places} ${files} --threads ${threads}`, {
      cwd,
    });
    expect(stdout).toMatch(/^a way for 60 of 60 pairs, the dearest at cost /);
    return names.map((name) => readFileSync(join(cwd, name), 'utf8'));
  });
  for (const texts of others) expect(names.filter((_, index) => texts[index] !== one[index])).toEqual([]);

  const [csv, geoJson, , density] = one;
  const pairs = Array.from(csv.matchAll(/^"(.+)","(.+)",(.+)$/gm)).filter(([, start, end]) => start !== end);
  const { features } = JSON.parse(geoJson);
  expect(features.map(({ properties }) => properties)).toMatchObject(
    pairs.map(([, from, to, cost]) => ({ from, to, cost: expect.closeTo(Number(cost), 8) })),
  );
  const counts = new Array(side * side).fill(0);
  for (const { geometry } of features) {
    for (const [x, y] of geometry.coordinates) counts[(side - y - 0.5) * side + x - 0.5]++;
  }
  expect(JSON.parse(density).routes.findIndex((count, index) => (count ?? 0) !== counts[index])).toBe(-1);
});

test.each([
  ['--threads 0', 'It must be a whole number from 1 to 256.'],
  ['--density use.csv', 'use.csv: for density on this map, the extension must be one of .svg, .png, .json'],
  ['--density a.png --out a.png', 'a.png: --out and --density need a file each'],
])('%s is refused', (options, message) => {
  const { status, stderr } = breachway(`matrix map.txt --at 0,0 ${options}`, {
    cwd: folderOf({ 'map.txt': '..' }),
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
