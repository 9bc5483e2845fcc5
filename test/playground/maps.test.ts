import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatOf } from '../../playground/maps/detect.js';
import { exportText } from '../../playground/maps/export.js';
import { importMap } from '../../playground/maps/import.js';
import { pinsOf, withPlaces } from '../../playground/model/places.js';
import { gridOf, setupOf } from '../../playground/model/setup.js';
import { PLAIN, pointAt, terrainOf } from '../../playground/model/terrain.js';

const example = (name) => readFileSync(`examples/${name}`, 'utf8');
const labels = ({ places }) => places.map(({ label, x, y }) => `${label} ${x},${y}`);

function cellsOf(setup) {
  const grid = gridOf(setup);
  return Array.from(setup.terrain.cells, (_, index) => grid.get(pointAt(grid, index))).map((cell) =>
    cell.toll === Infinity ? 'solid' : cell,
  );
}

describe('importing', () => {
  test.each([
    ['vault.txt', 'text'],
    ['algospot.txt', 'algospot'],
    ['jailbreak.txt', 'jailbreak'],
    ['keep.map', 'movingai'],
    ['keep.tmx', 'tiled'],
  ])('reads %s as %s, also as Windows saves it', (name, format) => {
    const companions = new Map([['keep.tsx', example('keep.tsx')]]);
    const saved = `\ufeff\r\n${example(name).replaceAll('\n', ' \r\n')}`;
    expect([formatOf(example(name)), formatOf(saved)]).toEqual([format, format]);
    expect(importMap({ text: saved, companions })).toEqual(importMap({ text: example(name), companions }));
  });

  test.each(['2 1\n0 1', '1 2\n. .', '12\n01', '3\n1\n2', '1 1', '1\t2\n*\t.'])(
    'takes %j for a text map',
    (text) => {
      expect(formatOf(text)).toBe('text');
    },
  );

  test('takes the chosen Jailbreak case, or one with no count before it', () => {
    const text = example('jailbreak.txt');
    expect(labels(importMap({ text, caseNumber: 2 }).setup)).toEqual(['A 1,3', 'B 9,3']);
    expect(() => importMap({ text, caseNumber: 3 })).toThrow('there is no case 3: the input has 2 cases');
    expect(importMap({ text: '1 3\n$#$' }).setup).toMatchObject({ mode: 'connect', outside: true });
  });

  test('routes from S to E, and gives other markers labels of their own', () => {
    const { setup } = importMap({ text: 'AE$$S' });
    expect(labels(setup)).toEqual(['S 4,0', 'E 1,0', 'B 2,0', 'C 3,0', 'A 0,0']);
    expect(setup).toMatchObject({ from: 'S', to: 'E', mode: 'route' });
  });

  test('gives a map with no markers its first and last open cells', () => {
    expect(labels(importMap({ text: '*..\n..*' }).setup)).toEqual(['A 1,0', 'B 1,1']);
    expect(labels(importMap({ text: '**' }).setup)).toEqual([]);
  });

  test('refuses a hexagonal Tiled map by name', () => {
    const text = example('keep.tmx').replace('orthogonal', 'hexagonal');
    expect(() => importMap({ text })).toThrow('this map is hexagonal');
  });

  test('keeps the water of a Moving AI map solid', () => {
    const { setup } = importMap({ text: 'type octile\nheight 1\nwidth 3\nmap\n.W.' });
    expect(gridOf(setup).get({ x: 1, y: 0 }).toll).toBe(Infinity);
  });

  test('refuses a map past the limit', () => {
    expect(() => importMap({ text: '.'.repeat(4097) })).toThrow("4097 x 1 is past the playground's limit");
  });
});

test('exported text reads back to the same cells', () => {
  const cost = fc.oneof(fc.constantFrom(0, 1, 5, 12), fc.double({ min: 0, max: 1e30, noNaN: true }));
  const kind = fc.record({
    toll: fc.oneof(cost, fc.constant(Infinity)),
    friction: fc.oneof(cost, fc.constant(PLAIN)),
  });
  const side = fc.integer({ min: 1, max: 8 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.array(kind, { minLength: 1, maxLength: 64, size: 'max' }),
      (width, height, kinds) => {
        const terrain = terrainOf(width, height, ({ x, y }) => kinds[(y * width + x) % kinds.length]);
        const setup = setupOf(terrain, pinsOf([{ x: 0, y: 0 }]));
        const { text, legend } = exportText(setup);
        expect(cellsOf(importMap({ text, legend: JSON.stringify(legend) }).setup)).toEqual(cellsOf(setup));
      },
    ),
  );
});

test("a route's ends follow the places as they are removed and added", () => {
  let { setup } = importMap({ text: 'ABC' });
  const ends = (kept) => {
    setup = { ...setup, ...withPlaces(setup, pinsOf([...kept].map((label, x) => ({ x, y: 0, label })))) };
    return `${setup.from} ${setup.to}`;
  };
  expect(['BC', 'B', '', 'A', 'AB'].map(ends)).toEqual([
    'C B',
    'outside B',
    'outside outside',
    'A outside',
    'A B',
  ]);
});
