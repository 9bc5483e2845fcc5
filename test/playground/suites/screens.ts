import { expect, onTestFinished, test } from 'vitest';
import { drawn, example } from '../setups.js';
import { answer, choose, DESKTOP, drag, openExample, press, shows, teach } from '../support.js';

export const PHONE = { viewport: { width: 320, height: 568 }, isMobile: true, hasTouch: true };

/** What is cut off or covered, of all that `selector` finds and the page does not hide. */
function outOfSight(page, selector) {
  return page.evaluate((selector) => {
    const isInSight = (element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [
        [left + 2, y],
        [right - 2, y],
        [x, top + 2],
        [x, bottom - 2],
      ];
      return edges.every((point) => element.contains(document.elementFromPoint(...point)));
    };
    const { scrollWidth, scrollHeight } = document.documentElement;
    const overflow = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : [];
    const shown = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    return [...overflow, ...shown.filter((element) => !isInSight(element)).map(({ outerHTML }) => outerHTML)];
  }, selector);
}

/** The texts that the next drawing of the map puts in view, in letters of 11 pixels or more. */
function readableOnMap(page, act) {
  return page.evaluate(async (id) => {
    const map = document.querySelector('#map');
    const texts = [];
    const context = map.getContext('2d');
    context.fillText = (text, x, y) => {
      const inView = x > 0 && y > 0 && x < map.clientWidth && y < map.clientHeight;
      if (inView && Number(/([\d.]+)px/.exec(context.font)[1]) >= 11) texts.push(text);
    };
    document.getElementById(id).click();
    await new Promise(requestAnimationFrame);
    delete context.fillText;
    return texts;
  }, act);
}

/** The lists that are too narrow for one of their choices. */
function clippedLists(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('select')]
      .filter((list) => {
        const free = list.cloneNode(true);
        Object.assign(free.style, { position: 'fixed', width: 'auto' });
        list.after(free);
        const isClipped = free.offsetWidth > list.offsetWidth;
        free.remove();
        return isClipped;
      })
      .map(({ id }) => id),
  );
}

const LESSON = '#map, #transport, #sentence, #contents li, #contents figure';
const TOOLS =
  'nav button, #modes label, #tools label, #brush label, #undo, #redo, #zoom-fit, #headline, #sentence';

/** In each of some windows, as `[width, height]`. The page is on the first map. */
async function checkLessons(page, windows) {
  const inEach = async (step, check) => {
    for (const [width, height] of windows) {
      await page.setViewportSize({ width, height });
      await choose(page, 'step', step);
      check(await readableOnMap(page, 'forward'), await answer(page));
      expect(await outOfSight(page, LESSON)).toEqual([]);
    }
  };
  await teach(page, 'three-fields');
  await inEach(4, (texts) =>
    expect(texts).toEqual(expect.arrayContaining(['2 + 2 + 3 − 2 = 5', 'A: 2', 'B: 2', 'Outside: 3'])),
  );
  await openExample(page, 'Algospot');
  for (const lesson of ['heap', 'bitboard']) {
    await teach(page, lesson);
    const last = await page.evaluate(() => document.getElementById('step').max);
    await inEach(last - 3, (texts, words) => expect(texts).toContain(/at cost (\d+)/.exec(words)[1]));
  }
}

export function screensSuite(visit) {
  test('has its tools, its lists and whole lessons in sight on phones', async () => {
    const page = await visit(PHONE);
    onTestFinished(() => page.setViewportSize(PHONE.viewport));
    for (const tool of ['Door', 'Link']) {
      await press(page, tool);
      expect(await outOfSight(page, TOOLS)).toEqual([]);
    }
    await teach(page, 'meet');
    expect(await clippedLists(page)).toEqual([]);
    await checkLessons(page, [
      [320, 568],
      [390, 664],
    ]);
  });

  test("on a phone, shows Marsh's whole heap at every step, and comes back to it after Fit", async () => {
    const page = await visit({ ...PHONE, map: { ...example('Marsh'), mode: 'steps' } });
    const cutOff = await page.evaluate(() => {
      const slider = document.getElementById('step');
      const bottomOf = (selector) => document.querySelector(selector).getBoundingClientRect().bottom;
      return Array.from({ length: Number(slider.max) }, (_, step) => step).filter((step) => {
        Object.assign(slider, { value: step }).dispatchEvent(new Event('input'));
        return bottomOf('#contents > :last-child') > bottomOf('aside');
      });
    });
    expect(cutOff).toEqual([]);
    await choose(page, 'step', 351);
    expect(await readableOnMap(page, 'zoom-fit')).not.toContain('28.1');
    await shows(page, '#follow[aria-disabled=false]', 'Follow');
    expect(await readableOnMap(page, 'follow')).toContain('28.1');
  });

  test("on a phone, shows the tools that a lesson's advice names, until it has been followed", async () => {
    const page = await visit({ ...PHONE, map: drawn('S~E', { mode: 'steps' }) });
    expect(await answer(page)).toContain('Paint floor over the mud');
    expect(await outOfSight(page, TOOLS)).toEqual([]);
    await press(page, 'Floor');
    await drag(page, [1, 0]);
    expect(await answer(page)).toContain('Ready to start');
    await page.waitForFunction(() => document.querySelector('[value=pan]').checked);
  });

  test('has its tools, its answer and a whole lesson in sight in other windows', async () => {
    const page = await visit();
    onTestFinished(() => page.setViewportSize(DESKTOP));
    await press(page, 'Link');
    for (const [width, height] of [
      [860, 700],
      [860, 1100],
      [844, 390],
      [568, 320],
      [1366, 650],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await outOfSight(page, TOOLS), `${width} x ${height}`).toEqual([]);
    }
    await checkLessons(page, [[1366, 650]]);
    expect(await clippedLists(page)).toEqual([]);
  });
}
