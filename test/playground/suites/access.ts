import axe from 'axe-core';
import { expect, test } from 'vitest';
import { answer, pick, press, teach } from '../support.js';

async function violations(page) {
  await answer(page);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export function accessSuite(visit) {
  test('passes axe-core on each tab and in each dialog, by day and by night', async () => {
    const page = await visit({ colorScheme: 'light' });
    await page.evaluate(axe.source);
    for (const tab of ['Connect', 'Route', 'Field', 'Budget', 'Steps']) {
      await pick(page, tab);
      expect(await violations(page), tab).toEqual([]);
    }
    for (const dialog of ['Examples', 'Import', 'Export', 'Help']) {
      await press(page, dialog);
      await page.getByRole('dialog').waitFor();
      expect(await violations(page), dialog).toEqual([]);
      await page.keyboard.press('Escape');
    }
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 390, height: 664 });
    for (const lesson of ['heap', 'bitboard', 'meet']) {
      await teach(page, lesson);
      await page.getByLabel('Step', { exact: true }).fill('5');
      expect(await violations(page), lesson).toEqual([]);
    }
  });

  test('explains the player in Help, and each mark there and in the key', async () => {
    const page = await visit();
    const key = async () => (await page.locator('#key li:visible').allInnerTexts()).join(', ');
    await teach(page, 'heap');
    expect(await key()).toBe('Door, Solid, Place, Settled, Door with cost, Waiting, In focus, Just queued');
    await teach(page, 'bitboard');
    expect(await key()).toContain('Tile edge');
    await press(page, 'Help');
    expect(await page.locator('#help').innerText()).toMatch(
      /The player.*Play.*Marks.*Waiting\s+The cell is in the queue/s,
    );
  });
}
