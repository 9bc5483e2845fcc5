import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Intake } from '../../playground/maps/intake.js';

const file = (name, text = readFileSync(`examples/${name}`, 'utf8')) => ({ name, text });
const [map, tileset] = [file('keep.tmx'), file('keep.tsx')];
const picture = file('tiles.png', '\ufffdPNG\r\n\x1a\n\0\0\0\rIHDR');

/** An intake that has loaded these files with these options, and whose dialog has closed. */
function loaded(files, options = {}) {
  const intake = new Intake();
  intake.takeFiles(files);
  for (const [name, value] of Object.entries(options)) intake.setOption(name, value);
  intake.resume();
  intake.end();
  return intake;
}

const OPTIONS = { legend: '{ "#": 9 }', caseNumber: '2', solidLayers: 'Walls', solidProperties: 'hard' };
const settingsOf = ({ attempt: { text, over, companions, ...options } }) => [options, [...companions.keys()]];
const NONE = settingsOf(new Intake());

/** An intake that has tried these files with every option, and whose dialog shows the failure. */
function failed(files) {
  const intake = new Intake();
  intake.takeFiles(files);
  for (const [name, value] of Object.entries(OPTIONS)) intake.setOption(name, value);
  intake.resume();
  return intake;
}

describe('what is not a map is refused, and changes nothing', () => {
  test.each([
    [[file('package.json', '{ "name": "game", "layers": 3 }')]],
    [[file('list.json', '[{ "x": 1 }]')]],
    [[picture, picture]],
    [[file('logo.svg', '<?xml version="1.0"?>\n<!-- a <map> -->\n<svg></svg>')]],
    [[file('README', 'A small game.\n\nRun it with npm start, and then open the page.')]],
    [[file('note.txt', '문을 최소로 열어서 두 죄수를 탈옥시킨다.')]],
    [[file('keep.map.scen')]],
    [[file('dem.asc', 'ncols 2\nnrows 1\ncellsize 1\n1 2')]],
    [[file('empty.txt', '\n')]],
  ])('among files: %#', (files) => {
    const intake = loaded([map, tileset]);
    const before = structuredClone(intake.attempt);
    expect(() => intake.takeFiles(files)).toThrow('not a map');
    expect(intake.attempt).toEqual(before);
  });

  test.each(['2024', 'OK', 'OK.', '3.14', '12,5', 'https://example.com/a.B.C', 'See you at noon.'])(
    'pasted: %s',
    (text) => {
      const intake = loaded([file('a.txt', 'S#E')]);
      expect(() => intake.takeText(text)).toThrow('not a map');
      expect(intake.attempt.text).toBe('S#E');
    },
  );

  test.each(['S#E', 'S5E', '$.#.$\n', '01\n10', 'wall floor\nfloor wall', 'wwwww\nww ww', 'S.\n.x.'])(
    'but %j is one',
    (text) => {
      const intake = new Intake();
      intake.takeText(text);
      expect(intake.attempt.text).toBe(text);
    },
  );
});

describe('files', () => {
  test('beside a map, such as its scenarios or pictures, are passed over', () => {
    expect(loaded([file('keep.map.scen'), file('keep.map'), picture]).attempt.text).toBe(
      file('keep.map').text,
    );
    expect(() => loaded([map, file('keep.map')])).toThrow('there are 2 maps');
  });

  test('may bring a tileset before its map, or after one that lacks it', () => {
    const intake = loaded([file('vault.txt')]);
    expect([intake.takeFiles([tileset]), intake.takeFiles([map])]).toEqual([false, true]);
    expect([...intake.attempt.companions.keys()]).toEqual(['keep.tsx']);
    expect(intake.takeFiles([tileset])).toBe(true);
  });

  test('never load again a map that is done with, nor give its tilesets to another', () => {
    const intake = loaded([map, tileset]);
    expect(intake.takeFiles([file('other.tsj', '{ "type": "tileset" }')])).toBe(false);
    intake.takeFiles([file('other.tmx', '<map/>')]);
    expect([...intake.attempt.companions.keys()]).toEqual(['other.tsj']);
  });
});

describe("an import's settings", () => {
  const level = { ...map, text: `${map.text}\n` };
  const closed = (intake) => {
    intake.end();
    return intake;
  };

  describe.each([
    ['was loaded', () => loaded([map, tileset], OPTIONS)],
    ['failed', () => failed([map, tileset])],
    ['failed and was closed', () => closed(failed([map, tileset]))],
  ])('do not pass from one that %s', (_, earlier) => {
    test.each([
      ['a level of the same name', (intake) => intake.takeFiles([level])],
      ['a map pasted on the page', (intake) => intake.takeText('S#E')],
      ['a map pasted over it', (intake) => intake.replace('S#E')],
      ['a map typed once it is rubbed out', (intake) => ['', 'S'].map((text) => intake.edit(text))],
    ])('to %s', (_, give) => {
      const intake = earlier();
      give(intake);
      expect(settingsOf(intake)).toEqual(NONE);
    });
  });

  test('include a tileset that comes after a level of the same name as the last', () => {
    const intake = loaded([map, tileset], OPTIONS);
    const own = file('keep.tsx', '<tileset name="own"/>');
    expect([intake.takeFiles([level]), intake.takeFiles([own])]).toEqual([true, true]);
    expect([...intake.attempt.companions]).toEqual([[own.name, own.text]]);
  });

  test('include no tileset that comes after it was closed', () => {
    const intake = closed(failed([map]));
    expect([intake.takeFiles([tileset]), intake.attempt.companions.size]).toEqual([false, 0]);
  });

  test('last while its map is mended, given again or taken up again', () => {
    const intake = failed([map]);
    intake.takeFiles([map, tileset]);
    intake.edit(level.text);
    closed(intake).resume();
    expect(settingsOf(intake)).toEqual([OPTIONS, ['keep.tsx']]);
  });

  test.each([
    ['an empty box', () => new Intake()],
    ['a map that is done with', () => loaded([file('map.txt', 'S#E')], { caseNumber: '2' })],
  ])('may be typed first, beside %s, while they stay in sight', (_, earlier) => {
    const [seen, unseen] = [earlier(), earlier()];
    for (const intake of [seen, unseen]) intake.setOption('legend', '{ "X": 9 }');
    for (const intake of [seen, closed(unseen)]) intake.replace('SXE');
    expect(seen.attempt).toMatchObject({ legend: '{ "X": 9 }', caseNumber: '1' });
    expect(settingsOf(unseen)).toEqual(NONE);
  });
});
