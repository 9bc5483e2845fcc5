import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { decode } from 'fast-png';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { encodeLink } from '../../../playground/link/format.js';
import { drawn } from '../setups.js';
import {
  answer,
  drag,
  exported,
  give,
  loaded,
  openExample,
  pick,
  press,
  shows,
  spot,
  teach,
  typeNumber,
} from '../support.js';

/** Pastes by the keys, so that the browser does whatever the page leaves to it. */
async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+v');
}

export function desktopSuite(visit) {
  test('joins many places, and shows the bound that proves it', async () => {
    const page = await loaded(await visit(), 'A5B5C5D\n3*3*3*3\n.......');
    expect(await answer(page)).toContain(
      'Joining A, B, C and D costs 12 and opens 4 doors. No network costs less.',
    );
    expect(await page.locator('#facts dd').allInnerTexts()).toEqual(['12', '12', 'None']);
  });

  test('has one cursor for the pointer and the keys, whose line follows every change', async () => {
    const page = await loaded(await visit(), 'A...B');
    await drag(page, [2, 0]);
    await shows(page, '#readout', '2,0 · door, toll 1');
    await page.getByLabel('Moves').focus();
    await page.keyboard.press('Control+z');
    await shows(page, '#readout', '2,0 · floor');
    await typeNumber(page, 'Toll', '-3');
    await drag(page, [1, 0]);
    await shows(page, '#notice', 'Correct the marked number');
    expect(await page.locator('[aria-invalid=true]').getAttribute('id')).toBe('brush-toll');
    await teach(page, 'deque');
    await page.mouse.move(...(await spot(page, 1, 0)));
    await page.getByLabel('Step', { exact: true }).press('ArrowRight');
    await shows(page, '#readout', '1,0 · floor · waiting at cost 0');
    await drag(page, [4, 0]);
    await page.keyboard.press('Delete');
    expect(await exported(page)).toBe('A....\n');
  });

  test('goes back from a link to the untouched first page, and opens a link that is pasted', async () => {
    const page = await visit();
    const link = `${page.url()}#${encodeLink(drawn('S##E'))}`;
    await page.goto(link);
    await shows(page, '#answer', '2 doors to open');
    await page.goBack();
    await shows(page, '#answer', '5 doors to open');
    await give(page, link);
    await shows(page, '#answer', '2 doors to open');
    await page.evaluate(() => location.assign(`#v2.${'A'.repeat(1_000_000)}`));
    await shows(page, '#notice', 'longer than the limit');
  });

  test('lets nothing of one import pass to the next, and keeps its map when given none', async () => {
    const page = await visit({ permissions: ['clipboard-write'] });
    await press(page, 'Import');
    await page.getByLabel('Legend').fill('{ "#": 9 }');
    await page.getByLabel('Map text').fill('S#E\n***');
    await press(page, 'Load');
    await shows(page, '#answer', 'Cost 9');
    for (const content of ['2024', { 'settings.json': '{ "volume": 3 }' }]) {
      await give(page, content);
      await shows(
        page,
        '#notice',
        typeof content === 'string' ? 'That text is not a map' : 'json" is not a map',
      );
    }
    expect(await answer(page)).toContain('Cost 9');
    await press(page, 'Import');
    await page.getByLabel('Map text').click();
    await paste(page, 'S##E\n****');
    expect(await page.getByLabel('Map text').inputValue()).toBe('S##E\n****');
    await press(page, 'Load');
    await shows(page, '#answer', '2 doors to open');
  });

  test('exports text and a PNG', async () => {
    const page = await loaded(await visit(), 'S#E');
    await press(page, 'Export');
    const saved = async (button) => {
      const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
      return readFileSync(await download.path());
    };
    expect(String(await saved('Save text'))).toMatch(/^breachway map 1\n.*question: route\n.*map:\nS#E\n$/s);
    const { width, height } = decode(await saved('Save PNG'));
    expect(width / height).toBe(3);
  });

  test('keeps through a reload a map that is too large for an address', async () => {
    const row = (y) => Array.from({ length: 400 }, (_, x) => Math.abs(Math.sin(400 * y + x))).join();
    const page = await loaded(await visit(), {
      'tolls.csv': Array.from({ length: 300 }, (_, y) => row(y)).join('\n'),
    });
    const before = await answer(page);
    await page.waitForURL(/#kept-in-this-tab/);
    await page.reload();
    expect(await answer(page)).toBe(before);
    await shows(page, '#map-size', '400 × 300');
  });

  test('drops a long search on a million cells for a newer question, and reloads them', async () => {
    const page = await visit();
    await openExample(page, 'A million cells');
    await pick(page, 'Solid');
    await drag(page, [0, 500], [500, 0]);
    await pick(page, 'Budget');
    await press(page, 'Undo');
    await press(page, 'Redo');
    await pick(page, 'Field');
    const reach = await answer(page);
    expect(Number.parseInt(reach, 10)).toBeLessThan(200_000);
    await page.reload();
    expect(await answer(page)).toBe(reach);
  });

  test('falls back to JavaScript where a content security policy forbids WebAssembly', async () => {
    const setHeaders = (response) => response.setHeader('Content-Security-Policy', "default-src 'self'");
    const server = createServer(sirv('dist/playground', { setHeaders })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close());
    const page = await visit({ address: `http://127.0.0.1:${server.address().port}/` });
    expect(await answer(page)).toContain('5 doors to open');
    await shows(page, '#footnote', 'in JavaScript');
    expect(await teach(page, 'bitboard')).toContain('needs WebAssembly');
  });
}
