import { describe, expect, test } from 'vitest';
import { Cursor } from '../../playground/input/cursor.js';
import { Editor } from '../../playground/input/editor.js';
import { Gestures } from '../../playground/input/gestures.js';
import { generate } from '../../playground/maps/generate.js';
import { latticeOf } from '../../playground/model/lattice.js';
import { Store } from '../../playground/model/store.js';
import { kindAt } from '../../playground/model/terrain.js';
import { Camera } from '../../playground/view/camera.js';

const A = { x: 10, y: 10, label: 'A' };
const LINK = { from: { x: 20, y: 20 }, to: { x: 30, y: 20 }, cost: 1, oneWay: false };

/** Empty floor with a place and a link, in cells of 4 pixels. A's mark covers two cells on each side of it. */
function table(tool, finger = false) {
  const setup = {
    ...generate({ family: 'empty', side: 40, seed: 1, places: 2 }),
    places: [A],
    links: [LINK],
  };
  const store = new Store(setup);
  const editor = Object.assign(new Editor(store, () => {}), { tool });
  const camera = Object.assign(new Camera(latticeOf(setup)), { view: { width: 300, height: 200 }, scale: 4 });
  const view = { camera, pan: camera.pan.bind(camera), zoom: camera.zoom.bind(camera) };
  const gestures = new Gestures(view, editor, new Cursor(store, () => {}));
  const at = (x, y) => ({ ...camera.centreOf({ x, y }), finger });
  const stroke = (...cells) => {
    const [first, ...rest] = cells.map((cell) => at(...cell));
    gestures.press(1, first, true);
    for (const pointer of rest) gestures.move(1, pointer);
    gestures.release(1, rest.at(-1) ?? first);
  };
  const links = () =>
    store.setup.links.map(({ from, to, cost }) => `${from.x},${from.y} ${to.x},${to.y} ${cost}`);
  const places = () => store.setup.places.map(({ x, y }) => `${x},${y}`);
  return { store, editor, camera, gestures, at, stroke, links, places };
}

describe.each([
  ['a mouse', false],
  ['a finger', true],
])('among small cells, %s', (_, finger) => {
  test("begins and drops a link on a place's mark at that place", () => {
    const { stroke, links } = table('link', finger);
    stroke([2, 2], [11, 11]);
    stroke([9, 11], [2, 30]);
    expect(links().slice(1)).toEqual(['2,2 10,10 1', '10,10 2,30 1']);
  });

  test('removes a place by a tap on its mark, and moves it by a drag of one cell', () => {
    const { stroke, places } = table('place', finger);
    stroke([10, 10], [11, 10]);
    expect(places()).toEqual(['11,10']);
    stroke([12, 11]);
    expect(places()).toEqual([]);
  });

  test("drags a thin wall to the next cell, from a link's end and from under a mark", () => {
    const { editor, stroke, links } = table('link', finger);
    editor.linkKind = 'wall';
    stroke([20, 20], [21, 20]);
    stroke([10, 10], [10, 11]);
    expect(links()).toEqual(['20,20 30,20 1', '20,20 21,20 Infinity', '10,10 10,11 Infinity']);
  });

  test('removes a link by a tap, but not by a drag that comes back', () => {
    const { stroke, links } = table('link', finger);
    stroke([20, 20], [25, 25], [20, 20]);
    expect(links()).toHaveLength(1);
    stroke([20, 20]);
    expect(links()).toEqual([]);
  });

  test('paints a stroke straight under a mark', () => {
    const { store, stroke } = table('door', finger);
    stroke([5, 11], [10, 11], [15, 11]);
    expect([10, 11].map((y) => kindAt(store.setup.terrain, { x: 10, y }).toll)).toEqual([0, 1]);
  });
});

test('a finger that trembles over the edge of a cell still taps', () => {
  const { stroke, links } = table('link', true);
  stroke([20.3, 20], [20.6, 20]);
  expect(links()).toEqual([]);
});

describe('what a key has picked up', () => {
  const endings = [
    ['a key', ({ editor }) => editor.putDown()],
    ['a click', ({ stroke }) => stroke([15, 15])],
  ];

  test.each(endings)('follows the mouse, and %s puts the place down', (_, end) => {
    const given = table('place');
    given.editor.press(A);
    given.gestures.move(1, given.at(15, 15));
    end(given);
    expect([given.places(), given.editor.hold]).toEqual([['15,15'], null]);
  });

  test.each(endings)('follows the mouse, and %s ends the link', (_, end) => {
    const given = table('link');
    given.editor.press(LINK.from);
    given.gestures.move(1, given.at(15, 15));
    end(given);
    expect(given.links()).toEqual(['20,20 30,20 1', '20,20 15,15 1']);
  });

  test.each([
    ['place', A],
    ['link', LINK.from],
  ])('is not removed by putting the %s down where it was', (tool, cell) => {
    const { store, editor } = table(tool);
    editor.press(cell);
    editor.putDown();
    expect(store.canUndo).toBe(false);
  });
});

describe('two fingers', () => {
  test('zoom about their middle, and take back what the first had painted', () => {
    const { store, camera, gestures, at } = table('solid', true);
    const [left, right, wideLeft, wideRight, middle] = [20, 30, 15, 35, 25].map((x) => at(x, 25));
    gestures.press(1, left, true);
    expect(store.drafting).toBe(true);
    gestures.press(2, right, true);
    gestures.move(1, wideLeft);
    gestures.move(2, wideRight);
    expect([camera.scale, camera.cellAt(middle)]).toEqual([8, { x: 25, y: 25 }]);
    // The finger that stays behind does not begin to paint.
    gestures.release(2, wideRight);
    gestures.move(1, left);
    gestures.release(1, left);
    expect([store.canUndo, store.drafting]).toEqual([false, false]);
  });
});

test('a touch that the browser takes away removes nothing', () => {
  const { gestures, at, places } = table('place', true);
  gestures.press(1, at(10, 10), true);
  gestures.cancel(1);
  expect(places()).toEqual(['10,10']);
});
