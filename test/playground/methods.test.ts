import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { equation } from '../../playground/lessons/plans.js';
import { jailbreak } from '../../playground/maps/examples.js';
import { placeOf } from '../../playground/model/places.js';
import { gridOf, labelsAsked } from '../../playground/model/setup.js';
import { indexOf, PLAIN, pointAt } from '../../playground/model/terrain.js';
import { amount } from '../../playground/work/words.js';
import { boardOf } from '../../src/grid/grid.js';
import { connect, field } from '../../src/index.js';
import { GridSteps } from '../../src/steps/steps.js';
import { ANYTHING, drawn, setups, teach } from './setups.js';

const METHODS = ['meet', 'three-fields'];
const told = (setup, method) =>
  teach(setup, method).stages.map(({ headline, sentence }) => `${headline}: ${sentence}`);

const NUMBER = '\\d+(?:\\.\\d+)?';
const SUM = new RegExp(`(${NUMBER}(?: [+−] ${NUMBER})+) ([=≈]) (${NUMBER})`, 'g');
const numbersIn = (text) => text.replace(/\d+,\d+/g, '').match(new RegExp(NUMBER, 'g')) ?? [];

function checkSums(text) {
  for (const [, left, sign, total] of text.matchAll(SUM)) {
    const terms = left.replaceAll('− ', '-').replaceAll('+ ', '').split(' ').map(Number);
    const sum = terms.reduce((a, b) => a + b);
    expect(Math.abs(sum - total), text).toBeLessThanOrEqual((sign === '=' ? 1e-5 : 1e-4) * sum);
    if (terms.every(Number.isInteger)) expect([sum, sign], text).toEqual([Number(total), '=']);
  }
}

/** A way is a real walk, and costs what its label says. It does not pay for the cell that it sets out from. */
function checkWay(grid, { name, cost, cells, leaves }) {
  const board = boardOf(grid);
  const steps = new GridSteps(board, 'forwards');
  const walk = Array.from(cells, (cell) => board.shape.cellAt(pointAt(grid, cell)));
  const inward = !/alone|Together/.test(name);
  if (inward) walk.reverse();
  let paid = name === 'Outside' ? board.toll(walk[0]) : 0;
  for (let at = 1; at < walk.length; at++) paid += steps.costs[steps.find(walk[at - 1], walk[at])];
  expect(paid, name).toBeCloseTo(cost, 9);
  const { x, y } = pointAt(grid, cells.at(-1));
  if (leaves) expect(x === 0 || y === 0 || x === grid.width - 1 || y === grid.height - 1).toBe(true);
}

function checkStage(grid, { sentence, overlay: { ways = [], notes = [], heat, focus } }) {
  const labels = notes.map(({ text }) => text);
  for (const text of [sentence, ...labels]) checkSums(text);
  const shown = [...labels.flatMap(numbersIn), ...ways.map(({ cost }) => amount(cost))];
  expect(shown, sentence).toEqual(expect.arrayContaining(numbersIn(sentence)));
  for (const way of ways) checkWay(grid, way);
  expect(new Set(ways.map(({ name }) => name)).size).toBe(ways.length);
  // Each cell that a sentence names is marked, and a note on a cell ends with that cell's own number.
  const marked = [...notes.map(({ cell }) => cell), ...ways.flatMap(({ cells }) => [...cells])];
  if (focus) marked.push(indexOf(grid, focus));
  for (const [, x, y] of sentence.matchAll(/(\d+),(\d+)/g)) expect(marked).toContain(y * grid.width + +x);
  for (const { cell, text } of heat ? notes.filter(({ cell }) => cell !== undefined) : []) {
    expect(Number(numbersIn(text).at(-1)), text).toBeCloseTo(heat.costs[cell], 2);
  }
}

/** Checks every stage, and says how the lesson ends. */
function checkLesson(setup, method) {
  const places = labelsAsked({ ...setup, mode: 'connect' }).map((label) => placeOf(setup, label));
  const network = connect(gridOf(setup), places);
  const { stages, report } = teach(setup, method);
  if (report) {
    if (!report.headline.endsWith('stands on a door')) {
      expect([report.headline, network]).toEqual(['No way through', null]);
    }
    return 'refused';
  }
  const grid = gridOf(setup);
  for (const pin of setup.places) grid.set(pin, { toll: 0 });
  expect(stages[0].overlay.heat.costs).toEqual(field(grid, setup.places[0]).toArray());
  for (const stage of stages) checkStage(grid, stage);
  const { sentence, overlay } = stages.at(-1);
  expect(Number([...sentence.matchAll(SUM)][0][3])).toBeCloseTo(network.cost, 2);
  if (setup.terrain.frictions.every((friction) => friction === PLAIN) && setup.links.length === 0) {
    const tolls = Array.from(overlay.opened, (cell) => grid.get(pointAt(grid, cell)).toll);
    expect(tolls.reduce((a, b) => a + b, 0)).toBe(network.cost);
  }
  if (stages.some(({ sentence }) => sentence.startsWith('No cell is reached'))) return 'walled apart';
  return sentence.includes('together') ? 'together' : 'apart';
}

describe.each(METHODS)('every sentence of %s is true, and its numbers are on the map', (method) => {
  const PRISONS = { tolls: [0, 1, 1, Infinity], frictions: [PLAIN], side: 9 };

  test('when prisoners leave together, apart, or can meet only outside', () => {
    const endings = fc
      .sample(setups(PRISONS), 400)
      .map((setup) => checkLesson({ ...setup, outside: true }, method));
    expect(new Set(endings)).toEqual(new Set(['together', 'apart', 'walled apart', 'refused']));
  });

  test.each([2, 3])('with any tolls, mud, moves and links, and %i places', (count) => {
    const property = (setup) => void checkLesson({ ...setup, outside: count === 2 }, method);
    fc.assert(fc.property(setups({ ...ANYTHING, side: 9, count }), property), { numRuns: 150 });
  });
});

describe('on the first map', () => {
  test('method 1 pays 3 to meet and 2 more to its exit, against 8 apart', () => {
    const sentences = told(jailbreak(), 'meet');
    expect(sentences[2]).toMatch(
      /A gets out at \S+ for 4, and B gets out at \S+ for 4\. Apart, they pay 4 \+ 4 = 8\./,
    );
    expect(sentences.slice(5)).toEqual([
      'Meet at 14,10: That cheapest way began here. Getting here costs 2 from A and 2 from B. Both paid for this door, but it opens only once: 2 + 2 − 1 = 3.',
      'Go on together: They pay 3 to meet, and 2 more to reach the exit at 14,16: 3 + 2 = 5.',
      '5 doors to open: A and B meet at 14,10 and leave together, for 2 + 2 + 2 − 1 = 5. What they share is paid once. Apart they would pay 8.',
    ]);
  });

  test('method 2 meets on a door, and draws the three ways', () => {
    const { sentence, overlay } = teach(jailbreak(), 'three-fields').stages[5];
    expect(sentence).toContain('All three paid for this door, but it opens only once: 2 + 2 + 3 − 2 = 5');
    expect(overlay.ways.map(({ name, cost }) => `${name} ${cost}`)).toEqual(['A 2', 'B 2', 'Outside 3']);
  });
});

describe.each(METHODS)('%s', (method) => {
  test('meets where the ways come together, and shares the one door', () => {
    const sentences = told(drawn('*******/*$...$*/***.***/***#***'), method);
    expect(sentences.join()).toContain('Apart, they pay 1 + 1 = 2. That pays twice for the door at 3,3.');
    expect(sentences.at(-1)).toContain(
      '1 door to open: A and B meet at 3,1 and leave together, for 0 + 0 + 1 = 1.',
    );
  });

  test('speaks of no sums where solid walls keep the prisoners apart', () => {
    const sentences = told(drawn('*********/#$.*.*.$#/*********'), method);
    expect(sentences.join()).toMatch(/No cell is reached by (all three|both)/);
    expect(sentences.join()).not.toMatch(/\bsums?\b/);
    expect(sentences.at(-1)).toBe('2 doors to open: A and B leave apart and meet outside, for 1 + 1 = 2.');
  });

  test('leaves apart where that beats the best meeting', () => {
    expect(told(drawn('*******/.$###$./*******'), method).at(-1)).toContain(
      'leave apart and meet outside, for 0 + 0 = 0.',
    );
  });

  test.each([
    [
      'A.B.C',
      { outside: true },
      'has 4: A, B, C and the outside. Remove 1 place with the Place tool, or untick "Join',
    ],
    ['S#E', {}, 'has 2: S and E. Add 1 place with the Place tool, or tick "Join the outside too".'],
    ['A.B.C.D.F', {}, 'Remove 2 places with the Place tool.'],
    [
      'breachway map 1/link: 0,0 -> 4,0 cost 1/map:/$...$',
      {},
      'Remove the one-way links with the Link tool.',
    ],
  ])('says what to change on %s', (text, rest, advice) => {
    expect(teach(drawn(text, rest), method).report.sentence).toContain(advice);
  });
});

test('a sum whose rounded terms miss its total is not called equal', () => {
  expect(equation([Math.SQRT2, Math.SQRT2], 0, 2 * Math.SQRT2)).toBe('1.41421 + 1.41421 ≈ 2.82843');
});
