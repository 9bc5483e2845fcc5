import { expect, test } from 'vitest';
import { seeded, square } from '../../playground/maps/families.js';
import { Grid, matrix, route } from '../../src/index.js';
import { GridSteps } from '../../src/steps/steps.js';
import { centreOf } from '../support/oracle.js';
import { spy } from '../support/work.js';

const at = (x, y) => ({ x, y });

function turnsOf({ path }, rules = {}) {
  const centres = path.map((point) => centreOf(rules, point));
  const headings = centres
    .slice(1)
    .map(({ x, y }, rank) => Math.atan2(y - centres[rank].y, x - centres[rank].x));
  return headings.filter((heading, rank) => rank > 0 && Math.abs(heading - headings[rank - 1]) > 1e-6).length;
}

test.each([0, 1])(
  'with a friction of %d and a tenth of the cells solid, routes turn under 8 times',
  (friction) => {
    const random = seeded(1);
    const turns = Array.from({ length: 100 }, () => {
      const toll = square(40, () => (random() < 0.1 ? Infinity : 0));
      return route(new Grid({ width: 40, height: 40, toll, friction }), at(0, 0), at(39, 39));
    })
      .filter((found) => found !== null)
      .map((found) => turnsOf(found));
    expect(turns.reduce((a, b) => a + b) / turns.length).toBeLessThan(8);
  },
);

test.each([
  { moves: 4 },
  { moves: 4, friction: 1 },
  { moves: 8 },
  { moves: 8, friction: 1 },
  { moves: 8, friction: 0.7, corners: 'cut' },
  { moves: 16, friction: 1 },
  { moves: 6, friction: 1 },
  { moves: 6, friction: 1, stagger: 'even-q' },
])('over open ground with %j, a route turns once, in a matrix too', (rules) => {
  const grid = new Grid({ width: 300, height: 200, ...rules });
  const ends = [at(40, 30), at(250, 171)];
  const found = [route(grid, ...ends), route(grid, ...ends, { engine: 'heap' })];
  matrix(grid, [ends[0]], [ends[1]], { onRoute: (one) => found.push(one) });
  expect(found.map((one) => turnsOf(one, rules))).toEqual([1, 1, 1]);
});

test('a long staircase is not walked again for each of its steps', () => {
  const toll = square(1000, (x, y) => (Math.abs(x - y) > 150 ? Infinity : 0));
  const finds = spy(GridSteps, 'find');
  const found = route(new Grid({ width: 1000, height: 1000, toll }), at(0, 0), at(999, 999));
  expect([turnsOf(found) < 20, finds.length < 40 * found.length]).toEqual([true, true]);
});
