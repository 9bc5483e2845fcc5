import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  answer,
  drag,
  exported,
  give,
  loaded,
  pick,
  press,
  shows,
  spot,
  teach,
  typeNumber,
} from '../support.js';

const example = (name) => readFileSync(`examples/${name}`, 'utf8');

/** What must work in every browser. */
export function mainSuite(visit) {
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
    await page.getByLabel('Wall budget').press('End');
    expect(await answer(page)).toContain('5 walls, 25 steps');
    expect(await page.locator('#plot .point').count()).toBe(3);
    await page.getByLabel('Wall budget').press('Home');
    expect(await answer(page)).toContain('the best walk for a budget of 3');
  });

  test('follows painting and dragging, with undo and redo', async () => {
    const page = await loaded(await visit(), 'S...E\n.....');
    await typeNumber(page, 'Toll', '3');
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

  test('steps, plays and rewinds each method, and keeps its step', async () => {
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
    await pick(page, 'Field');
    await pick(page, 'Steps');
    expect(await answer(page)).toContain('2 + 2 + 3 − 2 = 5');
    await page.reload();
    expect(await answer(page)).toContain('Meet at 14,10');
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

  test('keeps the map in its address, even through a reload straight after an edit', async () => {
    const page = await loaded(await visit(), 'S...E');
    await page.waitForURL(/#v3\./);
    const { hash } = new URL(page.url());
    await drag(page, [2, 0]);
    await page.reload();
    expect(await answer(page)).toContain('1 door to open');

    await page.evaluate((hash) => location.assign(hash), hash);
    await shows(page, '#answer', 'from S to E costs 0');
    await page.evaluate((hash) => location.assign(hash), hash.slice(0, -9));
    await shows(page, '#notice', 'This link cannot be opened: it is damaged or cut short.');
    expect(await exported(page)).toBe('S...E\n');
  });

  test('edits hexagons and links, and takes 16 moves', async () => {
    const page = await loaded(await visit(), 'breachway map 1\nfriction: 1\nmap:\nS...\n....\n..E.');
    await page.getByLabel('Moves').selectOption('16');
    expect(await answer(page)).toContain('Cost 2.82843');
    await page.getByLabel('Moves').selectOption('6');
    expect(await answer(page)).toContain('Cost 3');
    await pick(page, 'Solid');
    await drag(page, [0, 2], [1, 0]);
    expect(await answer(page)).toContain('No way through');
    await pick(page, 'Link');
    await typeNumber(page, 'Cost', '4');
    await drag(page, [0, 0], [3, 2]);
    expect(await answer(page)).toContain('Cost 5');
    await shows(page, '#readout', '3,2 · floor · link to 0,0 for 4');
    await page.reload();
    expect(await answer(page)).toContain('Cost 5');
    expect(await page.locator('#brush-cost').inputValue()).toBe('1');
    expect(await exported(page)).toBe('S*..\n*...\n*.E.\n');
  });
}
