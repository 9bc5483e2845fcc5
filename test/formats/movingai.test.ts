import { expect, test } from 'vitest';
import { parseMovingAiMap, parseScenarios } from '../../src/formats/movingai/index.js';
import { leastCost } from '../../src/index.js';

const MAP = 'type octile\nheight 2\nwidth 4\nmap\n.T.G\nS...\n';
const across = (text, options?) =>
  leastCost(parseMovingAiMap(text, options).grid, { x: 0, y: 0 }, { x: 3, y: 0 });

test('a map has friction 1, diagonals and no cut corners', () => {
  expect(across(MAP)).toBeCloseTo(3 + Math.SQRT2, 12);
  expect(across(`\ufeff${MAP.replaceAll('\n', ' \r\n')}\r\n`)).toBe(across(MAP));
});

test('options change the rules and the symbols', () => {
  expect(across(MAP, { moves: 4 })).toBe(5);
  expect(across(MAP, { legend: { T: 0.5 } })).toBe(3.5);
});

const mapOf = (...rows) => `height ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join('\n')}`;

test('water is crossed from water, and no corner of a shore is cut', () => {
  expect(across(mapOf('WWWW'))).toBe(3);
  expect(across(mapOf('W..W', 'WWWW'))).toBe(5);
  expect(across(mapOf('.WW.', '.SS.'))).toBe(5);
});

test.each([{}, { moves: 4 }, { moves: 6 }, { moves: 16 }, { corners: 'squeeze' }, { wrap: 'x' }])(
  'no step joins water and land with %j',
  (options) => {
    expect(across(mapOf('..WW', '..WW'), options)).toBe(Infinity);
    expect(across(mapOf('WW..', 'WW..'), options)).toBe(Infinity);
  },
);

test('a legend or a link gets across a shore', () => {
  expect(across(mapOf('.WW.'), { legend: { W: 2 } })).toBe(7);
  expect(across(mapOf('.WWW'), { links: [{ from: { x: 0, y: 0 }, to: { x: 1, y: 0 }, cost: 5 }] })).toBe(7);
});

test.each([
  ['..\n..', /line 1, column 1: expected Moving AI's/],
  ['type octile\nheight 1\nmap\n.', /line 3, column 1: the header gives no width/],
  ['height 1\nwidth 1', /ends before the line "map"/],
  ['height 20000\nwidth 20000\nmap', /line 2, column 1: .*past the limit/],
  ['height 2\nwidth 2\nmap\n', /line 3, column 4: the map has 0 rows, but the header says 2/],
  ['height 2\nwidth 1\nmap\n..', /look swapped/],
  ['height 1\nwidth 2\nmap\n..\n..', /line 5, column 1: the map has 2 rows/],
  ['height 1\nwidth 3\nmap\n..', /line 4, column 3: this row has 2 cells, but the header says 3/],
  ['height 1\nwidth 2\nmap\n.#', /line 4, column 2: unknown symbol "#"/],
])('a map refuses %j', (text, message) => {
  expect(() => parseMovingAiMap(text)).toThrow(message);
});

test.each([
  'version 1\n3\tmy maps/a.map\t4\t2\t0\t1\t3\t0\t3.41\n\n',
  'version 1.0\r\n3 my maps/a.map 4 2 0 1 3 0 3.41',
])('scenarios read from %j', (text) => {
  expect(parseScenarios(text)).toMatchObject([
    {
      line: 2,
      bucket: 3,
      map: 'my maps/a.map',
      width: 4,
      height: 2,
      from: { x: 0, y: 1 },
      to: { x: 3, y: 0 },
      length: 3.41,
    },
  ]);
});

test.each([
  ['2.83', 2.8284, 2.84],
  ['3', 3.004, 3.4142],
  ['2.82843', 2.828427, 2.8285],
  ['12345.6', 12345.64, 12345.7],
])('a published %s allows %d but not %d', (written, right, wrong) => {
  const [{ length, tolerance }] = parseScenarios(`version 1\n0 a.map 9 9 0 0 1 1 ${written}`);
  expect(Math.abs(right - length)).toBeLessThan(tolerance);
  expect(Math.abs(wrong - length)).toBeGreaterThan(tolerance);
});

test.each([
  ['version 2', /only version 1/],
  ['version 1\n0 a.map 4 2 0 0 3', /line 2, column 18: .*7 columns/],
  ['version 1\n0 a.map 4 2 0 2 3 0 1', /line 2, column 15: start y must be from 0 to 1, got "2"/],
  ['version 1\n0 a.map 4 2 0 0 3 0 far', /length must be a number/],
])('scenarios refuse %j', (text, message) => {
  expect(() => parseScenarios(text)).toThrow(message);
});
