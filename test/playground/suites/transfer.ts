import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { drawn } from '../setups.js';
import { answer, choose, drop, keys, paste, press, shows } from '../support.js';

const [map, tileset] = ['keep.tmx', 'keep.tsx'].map((name) => readFileSync(`examples/${name}`, 'utf8'));

/** The clipboard and dropped files, in every browser. */
export function transferSuite(visit) {
  test('copies its link, and imports what is pasted on the page or in the dialog', async () => {
    const page = await visit({ map: drawn('S###E') });
    await paste(page, 'S.\n.<b>');
    await shows(page, '#import-error', 'Line 2, column 2: unknown symbol "<"');
    await choose(page, 'legend', '{ "#": 9 }');
    await paste(page, '1\n1 3\n$#$', 'source');
    await choose(page, 'case', 0);
    await press(page, 'Load');
    await shows(page, '#import-error', 'There is no case 0');
    await paste(page, '3 2\n0 1 1\n1 1 0', 'source');
    await press(page, 'Load');
    await shows(page, '#answer', '2 doors to open');

    await press(page, 'Undo');
    await press(page, 'Copy link');
    await shows(page, '#notice', 'Link copied');
    await press(page, 'Redo');
    await shows(page, '#answer', '2 doors to open');
    await keys(page, 'ControlOrMeta+v');
    await shows(page, '#answer', '3 doors to open');
  });

  test('imports dropped files, each map with its own settings and tileset', async () => {
    const page = await visit({ map: drawn('S###E') });
    await drop(page, { 'keep.tmx': map });
    await shows(page, '#import-error', 'tileset "keep.tsx"');
    expect(await answer(page)).toContain('3 doors to open');
    await drop(page, { 'keep.tsx': tileset });
    await shows(page, '#answer', 'Cost 8');
    await drop(page, { 'settings.json': '{ "volume": 3 }' });
    await shows(page, '#notice', 'json" is not a map');

    await drop(page, { 'keep.tmx': `${map}\n` });
    await shows(page, '#import-error', 'tileset "keep.tsx"');
    await keys(page, 'Escape');
    await drop(page, { 'keep.tsx': tileset });
    await shows(page, '#notice', 'That tileset is kept');
  });
}
