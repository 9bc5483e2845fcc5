import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { encodeLink } from '../../playground/link/format.js';
import { formatOf } from '../../playground/maps/detect.js';
import { importMap } from '../../playground/maps/import.js';
import { gridOf } from '../../playground/model/setup.js';
import { ask, drawn, example } from './setups.js';

const file = (name) => readFileSync(`examples/${name}`, 'utf8');
const setupFrom = async (text, options = {}) => (await importMap({ text, ...options })).setup;
const labels = ({ places }) => places.map(({ label, x, y }) => `${label} ${x},${y}`);
const headed = (...lines) => ['breachway map 1', ...lines, 'map:', 'S.#E', '..$$'].join('\n');

describe('importing', () => {
  test.each([
    ['vault.txt', 'text'],
    ['marsh.txt', 'text'],
    ['algospot.txt', 'algospot'],
    ['jailbreak.txt', 'jailbreak'],
    ['keep.map', 'movingai'],
    ['keep.tmx', 'tiled'],
  ])('reads %s as %s, also as Windows saves it', async (name, format) => {
    const companions = new Map([['keep.tsx', file('keep.tsx')]]);
    const saved = `\ufeff\r\n${file(name).replaceAll('\n', ' \r\n')}`;
    expect([formatOf(file(name)), formatOf(saved)]).toEqual([format, format]);
    expect(await setupFrom(saved, { companions })).toEqual(await setupFrom(file(name), { companions }));
  });

  test.each(['2 1\n0 1', '1 2\n. .', '12\n01', '3\n1\n2', '1 1', '1\t2\n*\t.'])(
    'takes %j for a text map',
    (text) => {
      expect(formatOf(text)).toBe('text');
    },
  );

  test.each([
    ['3 2\nX11\n010', 'line 2, column 1: unknown symbol "X"'],
    ['3 2\n0X1\n010', 'line 2, column 2: unknown symbol "X"'],
    ['1\n2 3\nX**\n$.$', 'line 3, column 1: unknown symbol "X"'],
    ['2 3\nX**\n$.$', 'line 2, column 1: unknown symbol "X"'],
  ])('blames a stray symbol in the first row of the contest input %j', async (text, cause) => {
    await expect(importMap({ text })).rejects.toThrow(cause);
  });

  test.each([
    '3 3\n011\n111\n110',
    '2 3\n01\n11\n10',
    '3 1\n010',
    '1\n2 3\n*#*\n$.$',
    '2\n1 3\n$#$\n1 4\n$..$',
  ])('reads the contest input %j with spaces between its cells', async (text) => {
    const spaced = text.replace(/^\S\S+$/gm, (row) => `${[...row].join(' ')} \r`);
    expect(await setupFrom(spaced)).toEqual(await setupFrom(text));
  });

  test('begins the lessons of a jailbreak with a method that ends on its answer', async () => {
    for (const setup of [example('Jailbreak'), await setupFrom(file('jailbreak.txt'))]) {
      expect(ask({ ...setup, mode: 'steps' }).stages?.at(-1).headline).toBe(ask(setup).report.headline);
    }
  });

  test('takes the chosen Jailbreak case, or one with no count before it', async () => {
    const text = file('jailbreak.txt');
    expect(labels(await setupFrom(text, { caseNumber: '2' }))).toEqual(['A 1,3', 'B 9,3']);
    await expect(importMap({ text, caseNumber: '3' })).rejects.toThrow(
      'there is no case 3: the input has 2 cases',
    );
    expect(await setupFrom('1 3\n$#$')).toMatchObject({ mode: 'connect', outside: true });
  });

  test('routes from S to E, and gives other markers labels of their own', () => {
    const setup = drawn('AE$$S');
    expect(labels(setup)).toEqual(['S 4,0', 'E 1,0', 'B 2,0', 'C 3,0', 'A 0,0']);
    expect(setup).toMatchObject({ from: 'S', to: 'E', mode: 'route' });
  });

  test('gives a map with no markers its first and last open cells, and routes between them', () => {
    expect(labels(drawn('*../..*'))).toEqual(['A 1,0', 'B 1,1']);
    expect(drawn('*../..*')).toMatchObject({ from: 'A', to: 'B' });
    expect(labels(drawn('**'))).toEqual([]);
  });

  test('keeps the water of a Moving AI map solid', async () => {
    const setup = await setupFrom('type octile\nheight 1\nwidth 3\nmap\n.W.');
    expect(gridOf(setup).get({ x: 1, y: 0 }).toll).toBe(Infinity);
  });

  test('refuses a map past the limit', () => {
    expect(() => drawn('.'.repeat(4097))).toThrow("4097 x 1 is past the playground's limit");
  });

  test('opens a share link, with or without its address, and broken over lines', async () => {
    const setup = drawn('S#~E');
    const link = encodeLink(setup);
    for (const text of [`http://127.0.0.1:9376/#${link}\n`, `#${link}`, link.replace(/.{60}/g, '$&\r\n')]) {
      expect(await setupFrom(text)).toEqual(setup);
    }
    const address = `https://example.com/v2.0/#${link}`;
    for (const text of [`${address}.`, `${link})`, `(${address})`, `<${link}>`, `See ${address} for it.`]) {
      expect(await setupFrom(text), text).toEqual(setup);
    }
    await expect(importMap({ text: link.slice(0, -8) })).rejects.toThrow(
      'this link cannot be opened: it is damaged',
    );
  });

  test('calls prose no map, and gives no advice on legends', async () => {
    await expect(importMap({ text: 'Dear all,\nthe meeting is on Friday.' })).rejects.toThrow('not a map');
  });
});

describe('importing a Tiled map', () => {
  const tiled = (attributes) => `<map ${attributes} width="3" height="2" tilewidth="28" tileheight="32">
    <layer name="Rocks">
      <properties><property name="ge_collide" type="bool" value="true"/></properties>
      <data encoding="csv">0,1,0, 0,0,0</data>
    </layer>
    <objectgroup>
      <object name="Camp" x="14" y="16"><point/></object>
      <object name="Well" x="70" y="16"><point/></object>
    </objectgroup>
  </map>`;

  test('keeps its hexagons, and names its places', async () => {
    const text = tiled('orientation="hexagonal" hexsidelength="16" staggeraxis="y" staggerindex="odd"');
    const { setup, note } = await importMap({ text, solidLayers: ' Rocks, ' });
    expect(setup).toMatchObject({ moves: 6, stagger: 'odd-r' });
    expect([note, ask(setup).report.headline]).toEqual(['A is "Camp", B is "Well".', 'Cost 3']);
  });

  test('takes a solid property', async () => {
    const text = tiled('orientation="orthogonal"');
    await expect(importMap({ text })).rejects.toThrow('ge_collide');
    expect(ask(await setupFrom(text, { solidProperties: 'ge_collide' })).report.headline).toBe('Cost 4');
  });
});

describe('importing a map with a header', () => {
  test('asks its question, of places that it names or that stand on a door', async () => {
    const { setup, note } = await importMap({ text: file('marsh.txt') });
    expect([note, ask(setup).report.headline]).toEqual(['A is "Gate".', 'Cost 17.2426']);
  });

  test.each(['depth', 'kind', 'origin', 'max-grade', 'turn-cost'])(
    'refuses the line %s by name',
    async (key) => {
      await expect(importMap({ text: headed(`${key}: 2`) })).rejects.toThrow(`"${key}"`);
    },
  );

  test('joins only the places that its question names, and says so', async () => {
    const { setup, note } = await importMap({ text: headed('question: connect', 'at: $ S outside') });
    expect([labels(setup), setup.outside]).toEqual([['A 2,1', 'B 3,1', 'S 0,0'], true]);
    expect(note).toBe('Left out, since the question does not join them: E.');
  });

  test.each([
    [['elevation: 0 0 0 0', 'elevation: 1 1 1 1'], 'elevation'],
    [['wrap: x', 'charge: entered'], 'edges that wrap and the rule "charge: entered"'],
    [['moves: 8', 'diagonal: 1'], 'a diagonal of another length'],
    [['cell-size: 30'], 'a cell size'],
    [['question: corridor', 'from: S', 'to: E'], 'the question "corridor"'],
    [['question: seal', 'inside: $', 'outside: S'], 'a seal against anything but the outside'],
    [['question: seal', 'inside: outside'], 'a seal round the outside'],
    [['question: route', 'from: S', 'to: $'], 'an end with several cells'],
    [
      ['question: route', 'from: S', 'to: E', 'max-cost: 0', 'reach: 1', 'closest: yes'],
      'max-cost, reach and closest',
    ],
    [['question: field', 'from: S', 'towards: yes', 'size: 2'], 'size and towards'],
  ])('refuses %j by name', async (lines, name) => {
    await expect(importMap({ text: headed(...lines) })).rejects.toThrow(
      `the playground cannot show ${name};`,
    );
  });
});
