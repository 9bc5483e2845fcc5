import { parseXml } from '@rgrove/parse-xml';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { formatNumber } from '../../src/draw/numbers.js';
import { COLOURS, channelsOf, RAMPS } from '../../src/draw/palette.js';
import { drawPng } from '../../src/draw/png.js';
import { heatOf } from '../../src/draw/scene.js';
import { drawSvg } from '../../src/draw/svg.js';
import { drawText } from '../../src/draw/terminal.js';
import { field, Grid, parseMap, route } from '../../src/index.js';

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
  expect(parseXml(drawSvg(labelled('<'))).root.text.trim()).toBe('<');
});

function pixel(shown, x, y) {
  const { width, data, palette } = decode(drawPng(shown));
  return palette[data[y * width + x]];
}

test('a PNG shows the path over the opened door, beside the solid cell', () => {
  expect(pixel(scene, 48, 16)).toEqual(channelsOf(COLOURS.path));
  expect(pixel(scene, 48, 2)).toEqual(channelsOf(COLOURS.opened));
  expect(pixel(scene, 112, 16)).toEqual(channelsOf(COLOURS.solid));
});

test('a heat map spans its ramp, and its legend gives the ends', () => {
  expect(pixel(heat, 16, 16)).toEqual(channelsOf(RAMPS.heat[0]));
  expect(pixel(heat, 48, 48)).toEqual(channelsOf(RAMPS.heat.at(-1)));
  expect(parseXml(drawSvg(heat)).root.text.trim().split(/\s+/)).toEqual(['cost', '0', '4', '8']);
});

test.each([0, 1e-12, 1e300])('the legend of a PNG can spell %d', (most) => {
  const pair = new Grid({ width: 2, height: 1 });
  expect(decode(drawPng({ grid: pair, heat: heatOf(pair, ({ x }) => x * most) })).height).toBeGreaterThan(32);
});

test('a very long grid is sampled', () => {
  expect(decode(drawPng({ grid: new Grid({ width: 100_000, height: 1 }) })).width).toBe(4000);
});

test('numbers lose no whole digit', () => {
  expect([2 ** 40, 123456789.4, 0.1 + 0.2].map((value) => formatNumber(value))).toEqual([
    '1099511627776',
    '123456789',
    '0.3',
  ]);
});
