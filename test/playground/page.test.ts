import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { decode } from 'fast-png';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { answer, drag, exported, give, inChromium, pick, press, shows, spot } from './support.js';

const example = (name) => readFileSync(`examples/${name}`, 'utf8');

/** A page with this map pasted on it. */
async function loaded(page, text) {
  await give(page, text);
  await page.locator('#undo[aria-disabled=false]').waitFor();
  await answer(page);
  return page;
}

async function teach(page, lesson) {
  await pick(page, 'Steps');
  await page.getByLabel('Method').selectOption(lesson);
  return answer(page);
}

inChromium('the playground', (visit) => {
  test('opens on a jailbreak that the kernel has solved, and answers each kind of question', async () => {
    const page = await visit();
    expect(await answer(page)).toContain('Joining A, B and the outside costs 5');
    await shows(page, '#footnote', 'WebAssembly');
    await pick(page, 'Route');
    expect(await answer(page)).toContain('3 doors to open');
    await pick(page, 'Field');
    await answer(page);
    await page.mouse.move(...(await spot(page, 10, 2)));
    await shows(page, '#readout', '10,2 · door, toll 1 · cost 2');
    await pick(page, 'Budget');
    expect(await answer(page)).toContain('3 walls');
    await page.getByLabel('Wall budget').fill('5');
    expect(await answer(page)).toContain('5 walls, 25 steps');
    expect(await page.locator('#plot .point').count()).toBe(3);
    await page.getByLabel('Wall budget').fill('2');
    expect(await answer(page)).toContain('the least that gets through is 3');
  });

  test('joins many places, and shows the bound that proves it', async () => {
    const page = await loaded(await visit(), 'A5B5C5D\n3*3*3*3\n.......');
    expect(await answer(page)).toContain(
      'Joining A, B, C and D costs 12 and opens 4 doors. No network costs less.',
    );
    expect(await page.locator('#facts dd').allInnerTexts()).toEqual(['12', '12', 'None']);
  });

  test('follows painting and dragging, with undo and redo', async () => {
    const page = await loaded(await visit(), 'S...E\n.....');
    await page.getByRole('spinbutton', { name: 'Toll' }).fill('3');
    await drag(page, [2, 0], [2, 1]);
    expect(await answer(page)).toContain('Cost 3');
    await pick(page, 'Mud');
    await drag(page, [1, 0], [1, 1]);
    expect(await answer(page)).toContain('Cost 8');
    await pick(page, 'Solid');
    await drag(page, [3, 0], [3, 1]);
    expect(await answer(page)).toContain('No way through');
    await press(page, 'Undo');
    await drag(page, [0, 0], [3, 1]);
    expect(await answer(page)).toContain('No doors to open');
    await page.keyboard.press('Control+z');
    await page.keyboard.press('Control+z');
    await press(page, 'Redo');
    await pick(page, 'Place');
    await drag(page, [4, 1]);
    await drag(page, [4, 0]);
    expect(await exported(page)).toBe('S~3..\n.~3.A\n');
  });

  test('works by keyboard alone', async () => {
    const page = await loaded(await visit(), 'S...E\n.....');
    await page.getByRole('application').focus();
    const keys =
      'Control+ArrowLeft Control+ArrowUp Space ArrowDown Space ArrowRight ArrowRight 3 Enter Shift+ArrowUp';
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    expect(await answer(page)).toContain('1 door to open');
    expect(await page.locator('#spoken').textContent()).toBe('2,0 · door, toll 1');
    expect(await exported(page)).toBe('..#.E\nS.#..\n');
  });

  test('works by touch on a dark phone, where a pinch zooms and paints nothing', async () => {
    const phone = {
      viewport: { width: 360, height: 700 },
      isMobile: true,
      hasTouch: true,
      colorScheme: 'dark',
    };
    const page = await loaded(await visit(phone), 'S...E');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.touchscreen.tap(...(await spot(page, 1, 0)));
    expect(await answer(page)).toContain('1 door to open');
    const picture = () => page.locator('#map').evaluate((canvas) => canvas.toDataURL());
    const before = await picture();
    const [x, y] = await spot(page, 2, 0);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...offsets) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })),
      });
    await touch('touchStart', 0);
    await touch('touchStart', 0, 40);
    await touch('touchMove', -40, 90);
    await touch('touchEnd');
    expect(await exported(page)).toBe('S#..E\n');
    expect(await picture()).not.toBe(before);
  });

  test('steps, plays and rewinds each method', async () => {
    const page = await visit();
    for (const lesson of ['heap', 'deque']) {
      await teach(page, lesson);
      await press(page, 'Step forward');
      expect(await answer(page)).toContain('Settle 2,2');
      expect(await page.locator('#contents .entry').count()).toBe(4);
    }
    await teach(page, 'bitboard');
    await press(page, 'Step forward');
    expect(await answer(page)).toContain('flood 20 cells at cost 0');
    await shows(page, '#contents', '00001e1e1e1e1e00');
    await page.getByLabel('Speed').selectOption('Fast');
    await page.getByLabel('Step', { exact: true }).press('End');
    await press(page, 'Step back');
    await press(page, 'Step back');
    await press(page, 'Play');
    await shows(page, '#answer', '3 doors to open');
    await press(page, 'Rewind');
    expect(await answer(page)).toContain('Ready to start');
    expect(await teach(page, 'three-fields')).toContain('The field from A');
    await page.getByLabel('Step', { exact: true }).fill('5');
    expect(await answer(page)).toContain('2 + 2 + 3 − 2 = 5');
  });

  test('imports what is pasted or dropped, and keeps the map when that fails', async () => {
    const page = await visit();
    await give(page, 'S.\n.<b>');
    await shows(page, '#import-error', 'Line 2, column 2: unknown symbol "<"');
    await give(page, { 'keep.tmx': example('keep.tmx') });
    await shows(page, '#import-error', 'tileset "keep.tsx"');
    expect(await answer(page)).toContain('5 doors to open');
    await give(page, { 'keep.tsx': example('keep.tsx') });
    await shows(page, '#answer', 'Cost 8');
    await give(page, { 'keep.map': example('keep.map') });
    await shows(page, '#map-size', '10 × 6');
    await press(page, 'Import');
    await page.getByLabel('Map text').fill('3 3\n011\n111\n110');
    await press(page, 'Load');
    await shows(page, '#answer', '3 doors to open');
  });

  test('exports text and a PNG', async () => {
    const page = await loaded(await visit(), 'S#E');
    await press(page, 'Export');
    const saved = async (button) => {
      const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
      return readFileSync(await download.path());
    };
    expect(String(await saved('Save text'))).toBe('S#E\n');
    const { width, height } = decode(await saved('Save PNG'));
    expect(width / height).toBe(3);
  });

  test('keeps the map in its address, even through a reload straight after an edit', async () => {
    const page = await loaded(await visit(), 'S...E');
    await page.waitForURL(/#v2\./);
    const { hash } = new URL(page.url());
    await drag(page, [2, 0]);
    await page.reload();
    expect(await answer(page)).toContain('1 door to open');

    const other = await visit({ hash: hash.slice(0, -9) });
    await shows(other, '#notice', 'This link cannot be opened: it is damaged or cut short.');
    await other.goto(other.url().replace(/#.*/, hash));
    await shows(other, '#answer', 'from S to E costs 0');
    await other.evaluate(() => location.assign(`#v1.${'A'.repeat(1_000_000)}`));
    await shows(other, '#notice', 'longer than the limit');
    expect(await exported(other)).toBe('S...E\n');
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
    await press(page, 'Examples');
    await page.getByRole('button', { name: 'A million cells' }).click();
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
});
