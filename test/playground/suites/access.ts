import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import { answer, choose, DESKTOP, keys, press, shows, teach } from '../support.js';

async function violations(page) {
  await answer(page);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export function accessSuite(visit) {
  test('passes axe-core on each tab and in each dialog, by day and by night', async () => {
    const page = await visit();
    onTestFinished(() =>
      Promise.all([page.emulateMedia({ colorScheme: 'light' }), page.setViewportSize(DESKTOP)]),
    );
    await page.evaluate(axe.source);
    for (const tab of ['Connect', 'Route', 'Field', 'Budget', 'Seal', 'Steps']) {
      await press(page, tab);
      expect(await violations(page), tab).toEqual([]);
    }
    for (const dialog of ['Examples', 'Import', 'Export', 'Help']) {
      await press(page, dialog);
      await shows(page, 'dialog[open]', '');
      expect(await violations(page), dialog).toEqual([]);
      await keys(page, 'Escape');
    }
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 390, height: 664 });
    for (const lesson of ['heap', 'bitboard', 'meet']) {
      await teach(page, lesson);
      await choose(page, 'step', 5);
      expect(await violations(page), lesson).toEqual([]);
    }
  });

  test('explains the rules, the methods and the player in Help, and each mark there and in the key', async () => {
    const page = await visit();
    const key = async () => (await page.locator('#key li:visible').allInnerTexts()).join(', ');
    await teach(page, 'heap');
    expect(await key()).toBe('Door, Solid, Place, Settled, Door with cost, Waiting, In focus, Just queued');
    await teach(page, 'bitboard');
    expect(await key()).toContain('Tile edge');
    await press(page, 'Help');
    expect(await page.locator('#help').innerText()).toMatch(
      /10,6 is column 10.*Corners.*Shifted.*heap.*deque.*Bitboard.*Meet.*Three fields.*The player.*Play.*Marks.*Waiting\s+The cell is in the queue/s,
    );
  });
}
