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
  intake.succeed();
  intake.putAway();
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
    const before = structuredClone(intake.source);
    expect(() => intake.takeFiles(files)).toThrow('not a map');
    expect(intake.source).toEqual(before);
  });

  test.each(['2024', 'OK', 'OK.', '3.14', '12,5', 'https://example.com/a.B.C', 'See you at noon.'])(
    'pasted: %s',
    (text) => {
      const intake = loaded([file('a.txt', 'S#E')]);
      expect(() => intake.takeText(text)).toThrow('not a map');
      expect(intake.text).toBe('S#E');
    },
  );

  test.each(['S#E', 'S5E', '$.#.$\n', '01\n10', 'wall floor\nfloor wall', 'wwwww\nww ww', 'S.\n.x.'])(
    'but %j is one',
    (text) => {
      const intake = new Intake();
      intake.takeText(text);
      expect(intake.text).toBe(text);
    },
  );
});

describe('files', () => {
  test('beside a map, such as its scenarios or pictures, are passed over', () => {
    expect(loaded([file('keep.map.scen'), file('keep.map'), picture]).text).toBe(file('keep.map').text);
    expect(() => loaded([map, file('keep.map')])).toThrow('there are 2 maps');
  });

  test('may bring a tileset before its map, or after one that lacks it', () => {
    const intake = loaded([file('vault.txt')]);
    expect([intake.takeFiles([tileset]), intake.takeFiles([map])]).toEqual([false, true]);
    expect([...intake.source.companions.keys()]).toEqual(['keep.tsx']);
    expect(intake.takeFiles([tileset])).toBe(true);
  });

  test('never load again a map that is done with, nor give its tilesets to another', () => {
    const intake = loaded([map, tileset]);
    expect(intake.takeFiles([file('other.tsj', '{ "type": "tileset" }')])).toBe(false);
    intake.takeFiles([file('other.tmx', '<map/>')]);
    expect([...intake.source.companions.keys()]).toEqual(['other.tsj']);
  });
});

describe('options', () => {
  test('do not pass to another map, even in a file of the same name', () => {
    const intake = loaded([file('map.txt', 'S#E')], { legend: '{ "#": 9 }', caseNumber: '2' });
    intake.takeFiles([file('map.txt', 'S##E')]);
    expect(intake.source).toMatchObject({ legend: '', caseNumber: '1' });
  });

  test('stay with a Tiled map that is chosen again, changed or not, as do its tilesets', () => {
    const intake = loaded([map, tileset], { solidLayers: 'Walls' });
    for (const text of [map.text, `${map.text}\n`]) {
      intake.takeFiles([{ ...map, text }]);
      expect([intake.source.solidLayers, intake.source.companions.size]).toEqual(['Walls', 1]);
    }
  });

  test('that are set first go to the next map, but only while they are in sight', () => {
    const intake = loaded([file('map.txt', 'S#E')], { caseNumber: '2' });
    intake.setOption('legend', '{ "X": 9 }');
    intake.replace('SXE');
    expect(intake.source).toMatchObject({ legend: '{ "X": 9 }', caseNumber: '1' });
    intake.putAway();
    intake.takeText('S.X.E');
    expect(intake.source.legend).toBe('');
  });
});
