import { expect, test } from 'vitest';
import { answer, exported, openExample, pick, press, spot, teach } from '../support.js';

const phone = (width, height) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });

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
    return texts;
  }, act);
}

async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

const LESSON = '#map, #transport, #sentence, #contents li, #contents figure';
const TOOLS =
  'nav button, #modes label, #tools label, #brush label, #undo, #redo, #zoom-fit, #headline, #sentence';

async function checkLessons(page) {
  await teach(page, 'three-fields');
  await page.getByLabel('Step', { exact: true }).fill('4');
  expect(await readableOnMap(page, 'forward')).toEqual(
    expect.arrayContaining(['2 + 2 + 3 − 2 = 5', 'A: 2', 'B: 2', 'Outside: 3']),
  );
  expect(await outOfSight(page, LESSON)).toEqual([]);
  await openExample(page, 'Algospot');
  for (const lesson of ['heap', 'bitboard']) {
    await teach(page, lesson);
    await page.getByLabel('Step', { exact: true }).press('End');
    await press(page, 'Step back');
    const numbers = await readableOnMap(page, 'back');
    expect(numbers).toContain(/at cost (\d+)/.exec(await answer(page))[1]);
    expect(await outOfSight(page, LESSON)).toEqual([]);
  }
}

export function screensSuite(visit) {
  test.each([
    [320, 568],
    [390, 664],
  ])('works by touch on a phone of %i x %i', async (width, height) => {
    const page = await visit(phone(width, height));
    const touch = await fingers(page);
    const swipe = async (from, to) => {
      await touch('touchStart', from);
      await touch('touchMove', to);
      await touch('touchEnd');
    };
    const rows = async () => (await exported(page)).split('\n');
    expect(await outOfSight(page, TOOLS)).toEqual([]);

    // A cell is smaller than a finger here, and A is at 2,2.
    await page.touchscreen.tap(...(await spot(page, 3, 2)));
    await pick(page, 'Place');
    await page.touchscreen.tap(...(await spot(page, 2, 3)));
    await swipe(await spot(page, 2, 3), await spot(page, 4, 4));
    await pick(page, 'Link');
    expect(await outOfSight(page, TOOLS)).toEqual([]);
    await pick(page, 'Door');
    const picture = () => page.locator('#map').evaluate((canvas) => canvas.toDataURL());
    const [fitted, [x, y]] = [await picture(), await spot(page, 14, 2)];
    await touch('touchStart', [x - 10, y]);
    await touch('touchStart', [x - 10, y], [x + 40, y]);
    await touch('touchMove', [x - 40, y], [x + 90, y]);
    await touch('touchEnd');
    const edited = await rows();
    expect(edited.slice(2, 5).map((row) => row.slice(0, 15))).toEqual([
      '*.A#..#...#...#',
      '*.....*...*...*',
      '*...C.**.*****#',
    ]);
    expect(await picture()).not.toBe(fitted);

    await teach(page, 'deque');
    const map = await page.locator('#map').boundingBox();
    await swipe([map.x + 55, map.y + 50], [map.x + 200, map.y + 90]);
    expect(await rows()).toEqual(edited);
    await openExample(page, 'Jailbreak');
    await checkLessons(page);
  });

  test('has its tools, its answer and a whole lesson in sight in other windows', async () => {
    const page = await visit({ viewport: { width: 860, height: 700 } });
    await pick(page, 'Link');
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
    await checkLessons(page);
  });
}
