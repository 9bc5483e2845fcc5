import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { decode } from 'fast-png';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { encodeLink } from '../../../playground/link/format.js';
import { generate } from '../../../playground/maps/generate.js';
import { drawn } from '../setups.js';
import {
  answer,
  choose,
  drag,
  drop,
  exported,
  hover,
  keys,
  openExample,
  press,
  shows,
  teach,
} from '../support.js';

export function desktopSuite(visit) {
  test('seals the base as it is painted, and builds the walls with one press', async () => {
    const page = await visit();
    expect(await openExample(page, 'Seal the base')).toContain('9 walls to build');
    await press(page, 'Solid');
    await drag(page, [12, 1], [13, 1]);
    expect(await answer(page)).toContain('7 walls to build');
    await press(page, 'Build them as doors');
    expect(await answer(page)).toMatch(/Weakest at .*as 7 doors/s);
    await press(page, 'Undo');
    expect(await answer(page)).toContain('7 walls to build');
  });

  test('has one cursor for the pointer and the keys, whose line follows every change', async () => {
    const page = await visit({ map: drawn('A...B') });
    await drag(page, [2, 0]);
    await shows(page, '#readout', '2,0 · door, toll 1');
    await keys(page, 'Control+z', 'moves');
    await shows(page, '#readout', '2,0 · floor');
    await hover(page, 4, 0);
    await keys(page, '6 Space', 'map');
    await hover(page, 3, 0);
    await keys(page, 'Space');
    await shows(page, '#readout', '3,0 · place B');
    await teach(page, 'deque');
    await hover(page, 1, 0);
    await keys(page, 'ArrowRight', 'step');
    await shows(page, '#readout', '1,0 · floor · waiting at cost 0');
    await drag(page, [3, 0]);
    await keys(page, 'Delete');
    expect(await exported(page)).toBe('A....\n');
  });

  test('tells of an invalid number until it is corrected, and of tolls that are not walls', async () => {
    const page = await visit({ map: drawn('S,0.5,0.5,E', { mode: 'budget' }) });
    await shows(page, '#budget-panel', 'Toll budget');
    await keys(page, '- 3', 'brush-toll');
    await drag(page, [1, 0]);
    await shows(page, '#notice', 'Correct the marked number');
    expect(await page.locator('[aria-invalid=true]').getAttribute('id')).toBe('brush-toll');
    await keys(page, '1', 'brush-toll');
    expect(await page.isVisible('#notice')).toBe(false);
    await keys(page, '- 3 Enter', 'friction');
    await shows(page, '#notice', 'must be 0 or more');
    await keys(page, '1 Enter', 'friction');
    expect(await page.isVisible('#notice')).toBe(false);
  });

  test('keeps the map in its address, and its newest edit through Back and Forward', async () => {
    const page = await visit();
    const hash = `#${encodeLink(drawn('S##E'))}`;
    const go = (hash) => page.evaluate((hash) => location.assign(hash), hash);
    await go(hash);
    await shows(page, '#answer', '2 doors to open');
    await page.evaluate(() => {
      Object.assign(document.getElementById('friction'), { value: 1 }).dispatchEvent(new Event('change'));
      history.back();
    });
    await shows(page, '#answer', '5 doors to open');
    await page.evaluate(() => history.forward());
    await shows(page, '#answer', 'Cost 5');
    await choose(page, 'friction', 2);
    await page.waitForURL((url) => url.hash === `#${encodeLink(drawn('S##E', { friction: 2 }))}`);

    await go(`${hash}).`);
    await shows(page, '#answer', '2 doors to open');
    await go(hash.slice(0, -9));
    await shows(page, '#notice', 'This link cannot be opened: it is damaged or cut short.');
    await page.evaluate(() => location.assign(`#v3.${'A'.repeat(1_000_000)}`));
    await shows(page, '#notice', 'longer than the limit');
    expect(await answer(page)).toContain('2 doors to open');
  });

  test('exports text and a PNG', async () => {
    const page = await visit({ map: drawn('S#E') });
    await press(page, 'Export');
    await shows(page, '#exporter', 'Export');
    const saved = async (button) => {
      const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
      return readFileSync(await download.path());
    };
    expect(String(await saved('Save text'))).toMatch(/^breachway map 1\n.*question: route\n.*map:\nS#E\n$/s);
    const { width, height } = decode(await saved('Save PNG'));
    expect(width / height).toBe(3);
  });

  test('keeps through a reload a map that is too large for an address', async () => {
    const page = await visit();
    const row = (y) => Array.from({ length: 300 }, (_, x) => Math.abs(Math.sin(300 * y + x))).join();
    await drop(page, { 'tolls.csv': Array.from({ length: 300 }, (_, y) => row(y)).join('\n') });
    await page.waitForURL(/#kept-in-this-tab/);
    const before = await answer(page);
    // The history must hold it, since a larger one would not fit in the storage.
    await page.evaluate(() => addEventListener('pagehide', () => sessionStorage.clear()));
    await page.reload();
    expect(await answer(page)).toBe(before);
    expect(await page.textContent('#map-size')).toBe('300 × 300');
  });

  test('drops a long search for a newer question', async () => {
    const page = await visit({
      map: { ...generate({ family: 'terrain', side: 150, seed: 1, places: 60 }), mode: 'route' },
    });
    // The proof would take all of its five seconds. The tab is changed by the page itself, so that nothing can come between.
    const ended = await page.evaluate(async () => {
      const { terminate } = Worker.prototype;
      const ended = new Promise((resolve) => {
        Worker.prototype.terminate = function () {
          terminate.call(this);
          resolve(true);
        };
      });
      document.querySelector('[value=connect]').click();
      while (!document.getElementById('sentence').textContent.includes('Looking for a cheaper'))
        await new Promise(requestAnimationFrame);
      document.querySelector('[value=field]').click();
      return ended;
    });
    expect([ended, await answer(page)]).toEqual([true, expect.stringContaining('22500 cells in reach')]);
  });

  test('follows the brush on a million cells, and reloads them', async () => {
    const page = await visit();
    await openExample(page, 'A million cells');
    await press(page, 'Solid');
    await drag(page, [0, 500], [500, 0]);
    await press(page, 'Field');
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
