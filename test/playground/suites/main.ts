import { expect, test } from 'vitest';
import { drawn } from '../setups.js';
import { answer, choose, drag, exported, hover, keys, press, shows, teach } from '../support.js';

/** What must work in every browser. */
export function mainSuite(visit) {
  test('opens on a jailbreak that the kernel has solved, and answers each kind of question', async () => {
    const page = await visit();
    expect(await answer(page)).toContain('Joining A, B and the outside costs 5');
    await shows(page, '#footnote', 'WebAssembly');
    await press(page, 'Route');
    expect(await answer(page)).toContain('3 doors to open');
    await press(page, 'Field');
    await hover(page, 10, 2);
    await shows(page, '#readout', '10,2 · door, toll 1 · cost 2');
    await press(page, 'Budget');
    expect(await answer(page)).toContain('3 walls');
    await keys(page, 'End', 'budget');
    expect(await answer(page)).toContain('5 walls, 25 steps');
    expect(await page.locator('#plot .point').count()).toBe(3);
    await keys(page, 'Home');
    expect(await answer(page)).toContain('the best walk for a budget of 3');
  });

  test('follows painting and dragging, with undo and redo, and works by keyboard alone', async () => {
    const page = await visit({ map: drawn('S...E/.....') });
    await keys(page, '3', 'brush-toll');
    await drag(page, [2, 0], [2, 1]);
    expect(await answer(page)).toContain('Cost 3');
    await press(page, 'Mud');
    await drag(page, [1, 0], [1, 1]);
    expect(await answer(page)).toContain('Cost 8');
    await drag(page, [0, 0], [3, 1]);
    expect(await answer(page)).toContain('No doors to open');
    await press(page, 'Undo');
    await keys(page, 'Control+z');
    await press(page, 'Redo');
    expect(await answer(page)).toContain('Cost 8');
    await keys(
      page,
      'Control+ArrowLeft Control+ArrowUp Space ArrowDown Space Control+ArrowRight 3 Enter ArrowLeft Shift+ArrowUp',
      'map',
    );
    expect(await page.locator('#spoken').textContent()).toBe('3,0 · door, toll 3');
    expect(await exported(page)).toBe('.~33E\nS~333\n');
  });

  test('steps, plays and rewinds each method, and keeps its step through Back and a reload', async () => {
    const page = await visit({ map: drawn('S.E') });
    await page.evaluate(() => location.assign('#'));
    await shows(page, '#answer', '5 doors to open');
    for (const lesson of ['heap', 'deque']) {
      await teach(page, lesson);
      await press(page, 'Step forward');
      expect(await answer(page)).toContain('Settle 2,2');
      expect(await page.locator('#contents .entry').count()).toBe(4);
    }

    // In play, the address never catches up.
    await press(page, 'Play');
    const left = await page.evaluate(async () => {
      const step = () => document.getElementById('step').value;
      while (step() < 3) await new Promise(requestAnimationFrame);
      history.back();
      return new Promise((resolve) => addEventListener('popstate', () => resolve(Number(step()))));
    });
    await shows(page, '#answer', 'from S to E');
    await page.evaluate(() => history.forward());
    await shows(page, '#step-count', `Step ${left + 1} of`);

    await teach(page, 'bitboard');
    await choose(page, 'step', 1);
    expect(await answer(page)).toContain('flood 20 cells at cost 0');
    await shows(page, '#contents', '00001e1e1e1e1e00');
    await choose(page, 'speed', 6);
    await keys(page, 'End ArrowLeft ArrowLeft', 'step');
    await press(page, 'Play');
    await shows(page, '#answer', '3 doors to open');
    await press(page, 'Rewind');
    expect(await answer(page)).toContain('Ready to start');
    expect(await teach(page, 'three-fields')).toContain('The field from A');
    await choose(page, 'step', 5);
    await page.reload();
    expect(await answer(page)).toMatch(/Meet at 14,10.*2 \+ 2 \+ 3 − 2 = 5/s);
  });

  test('edits hexagons and links, and keeps them through a reload straight after an edit', async () => {
    const page = await visit({ map: drawn('S.../..../..E.', { friction: 1, moves: 16 }) });
    expect(await answer(page)).toContain('Cost 2.82843');
    await choose(page, 'moves', 6);
    await press(page, 'Solid');
    await drag(page, [0, 2], [1, 0]);
    expect(await answer(page)).toContain('No way through');
    await press(page, 'Link');
    await keys(page, '4', 'brush-cost');
    await drag(page, [0, 0], [3, 2]);
    await shows(page, '#readout', '3,2 · floor · link to 0,0 for 4');
    // The worst moment for the address to be written is when the reload has just begun.
    await page.evaluate(() =>
      addEventListener('beforeunload', () => history.replaceState(history.state, '', '#late')),
    );
    await page.reload();
    expect(await answer(page)).toContain('Cost 5');
    expect(await page.evaluate(() => document.getElementById('brush-cost').value)).toBe('1');
  });
}
