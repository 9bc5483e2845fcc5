import { expect, test } from 'vitest';
import { formatNumber } from '../../src/draw/numbers.js';
import { COLOURS, RAMPS } from '../../src/draw/palette.js';
import { heatOf } from '../../src/draw/scene.js';
import { drawText } from '../../src/draw/terminal.js';
import { field, Grid, parseMap, route } from '../../src/index.js';
import { pngOf, textsOf } from './pictures.js';

const { grid, markers } = parseMap('S#.*\n*7.E');
const { path, opened } = route(grid, markers.S, markers.E);
const scene = { grid, paths: [path], opened, pins: [{ point: markers.S[0], label: 'S' }] };
const costs = field(grid, markers.S);
const heat = { grid, heat: heatOf(grid, (point) => costs.at(point)) };
const text = (shown, columns, colour = false) => drawText(shown, { columns, rows: 10, colour });

test('a route reads without colour, at two columns a cell or one', () => {
  expect(text(scene, 8)).toBe('S─○─┐ ██\n██7 └──\n○ opened   █ solid   2-9 that toll');
  expect(text(scene, 7)).toMatch(/^S○┐█\n█7└─\n/);
  expect(text(scene, 3)).toBeNull();
  expect(text(scene, 8, true)).toContain('\x1b[');
});

test('a field shows its costs, or letters where they do not fit', () => {
  expect(text(heat, 8)).toMatch(/^ 0 1 1██\n██ 8 1 1\n/);
  expect(text(heat, 4)).toMatch(/^add█\n█zdd\na-z cost 0 to 8/);
});

test('a label stays text', () => {
  const labelled = (label) => ({ grid, pins: [{ point: markers.S[0], label }] });
  expect(text(labelled('\x1b'), 8)).toMatch(/^@/);
  expect(textsOf(labelled('<'))).toEqual(['<']);
});

test('a PNG shows the path over the opened door, beside the solid cell', () => {
  expect(pngOf(scene).at(48, 16)).toBe(COLOURS.path);
  expect(pngOf(scene).at(48, 2)).toBe(COLOURS.opened);
  expect(pngOf(scene).at(112, 16)).toBe(COLOURS.solid);
});

test('a heat map spans its ramp, and its legend gives the ends', () => {
  expect(pngOf(heat).at(16, 16)).toBe(RAMPS.heat[0]);
  expect(pngOf(heat).at(48, 48)).toBe(RAMPS.heat.at(-1));
  expect(textsOf(heat)).toEqual(['cost', '0', '2', '4', '6', '8']);
});

test.each([0, 1e-12, 1e300])('the legend of a PNG can spell %d', (most) => {
  const pair = new Grid({ width: 2, height: 1 });
  expect(pngOf({ grid: pair, heat: heatOf(pair, ({ x }) => x * most) }).height).toBeGreaterThan(32);
});

test('a very long grid is sampled', () => {
  expect(pngOf({ grid: new Grid({ width: 100_000, height: 1 }) }).width).toBe(4000);
});

test('numbers lose no whole digit', () => {
  expect([2 ** 40, 123456789.4, 0.1 + 0.2].map((value) => formatNumber(value))).toEqual([
    '1099511627776',
    '123456789',
    '0.3',
  ]);
});
