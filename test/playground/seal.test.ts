import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importMap } from '../../playground/maps/import.js';
import { gridOf } from '../../playground/model/setup.js';
import { kindAt, PLAIN, painted, pointAt } from '../../playground/model/terrain.js';
import { withDoors } from '../../playground/model/walls.js';
import { leastCost } from '../../src/index.js';
import { ANYTHING, ask, drawn, example, setups } from './setups.js';

const sealed = (setup) => ask({ ...setup, mode: 'seal' }).report;
const built = (setup) => ({ ...setup, terrain: withDoors(setup.terrain, sealed(setup).overlay.walls) });
const paint = (setup, cells, toll) => ({
  ...setup,
  terrain: painted(setup.terrain, cells, { toll, friction: PLAIN }),
});

test('the walls follow the brush', () => {
  const setup = example('Seal the base');
  const { headline, sentence, overlay } = sealed(setup);
  expect([headline, sentence]).toEqual([
    '9 walls to build',
    'These are the fewest that keep the outside from A, B and C.',
  ]);
  expect(sealed(paint(setup, [pointAt(setup.terrain, overlay.walls[0])], Infinity)).headline).toBe(
    '8 walls to build',
  );
});

test('built as doors, they show the weakest point, which moves when it is made dearer', () => {
  const setup = drawn('*******/..A.5../*******');
  expect(sealed(setup).headline).toBe('2 walls to build');
  expect(sealed(built(setup))).toMatchObject({
    headline: 'Weakest at 1,1',
    sentence: expect.stringContaining(
      'The wall stands, as 2 doors. The cheapest way in opens 1 door to reach A, and costs 1.',
    ),
  });
  expect(sealed(paint(built(setup), [{ x: 1, y: 1 }], 9)).headline).toBe('Weakest at 3,1');
});

test('a door that is part of the wall keeps its toll', () => {
  const setup = drawn('*****/.7A../*****');
  expect(sealed(setup).sentence).toContain('Doors stand on 1 of these cells already.');
  expect([1, 3].map((x) => kindAt(built(setup).terrain, { x, y: 1 }).toll)).toEqual([7, 1]);
});

test('on any map the walls shut out every way, and one press leads to the cheapest way in', () => {
  const corners = fc.constantFrom('avoid', 'cut', 'squeeze');
  const outcomes = fc
    .sample(fc.tuple(setups({ ...ANYTHING, side: 12 }), corners), 300)
    .map(([map, corners]) => {
      const setup = { ...map, corners };
      const wayIn = (setup) => leastCost(gridOf(setup), 'outside', setup.places);
      const { headline, overlay } = sealed(setup);
      expect(headline === 'Sealed').toBe(wayIn(setup) === Infinity);
      if (headline === 'No wall will do')
        expect(kindAt(setup.terrain, overlay.focus).toll).toBeLessThan(Infinity);
      if (overlay.walls === undefined) return headline;
      const cells = Array.from(overlay.walls, (cell) => pointAt(setup.terrain, cell));
      expect(wayIn(paint(setup, cells, Infinity))).toBe(Infinity);
      const weakest = sealed(built(setup));
      expect(Number(/costs ([\d.]+\d|\d)/.exec(weakest.sentence)[1])).toBeCloseTo(wayIn(built(setup)), 3);
      expect(kindAt(built(setup).terrain, weakest.overlay.focus).toll).toBeGreaterThan(0);
      return 'built';
    });
  expect(outcomes).toEqual(expect.arrayContaining(['built', 'No wall will do']));
});

test.each([
  [drawn('.../.A./..B'), 'B is on the border, with no cell between it and the outside to build on.'],
  [drawn('***/*A*/***'), 'No way leads from the outside to A, even through doors.'],
  [drawn('...', { places: [] }), 'Add places'],
])('with no walls to build, it says why: %#', (setup, words) => {
  expect(sealed(setup).sentence).toContain(words);
});

test("a header's seal shuts in only the places that it names", async () => {
  const { setup, note } = await importMap({
    text: 'breachway map 2\nquestion: seal\ninside: A\nmap:\n...\n.A.\n..R',
  });
  expect([ask(setup).report.headline, note]).toEqual([
    '4 walls to build',
    'Left out, since the question does not shut them in: R.',
  ]);
});
