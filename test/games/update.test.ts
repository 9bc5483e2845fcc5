// `Field.update`.
import { afterEach, expect, test, vi } from 'vitest';
import { seeded, smooth } from '../../playground/maps/families.js';
import { field, Grid } from '../../src/index.js';
import * as repairing from '../../src/search/repair/repair.js';
import { finish } from '../support/check.js';
import { forGames } from '../support/floors.js';

const X = Infinity;
const at = (x, y) => ({ x, y });
const differsAt = (first, second) => first.findIndex((cost, index) => cost !== second[index]);

afterEach(() => vi.restoreAllMocks());

/** Counts how repairs end. With `always`, fields seem so large that a repair is worth any work. */
function repairs(always = true) {
  const count = { repaired: 0, refused: 0 };
  const { repair } = repairing;
  vi.spyOn(repairing, 'repair').mockImplementation(function* (before, ...rest) {
    const base = before.costs.base ?? before.costs;
    if (always) Object.defineProperty(base, 'extent', { value: 1e9, configurable: true });
    const costs = yield* repair(before, ...rest);
    count[costs === null ? 'refused' : 'repaired']++;
    return costs;
  });
  return count;
}

test.each([
  ['any grid', {}, false],
  ['a large unit', { moves: [4, 8], links: false }, true],
  [
    'walls and doors',
    {
      moves: [4],
      frictions: [[0]],
      tolls: [
        [0, 1],
        [0, 1, 1, X],
      ],
      level: true,
      links: false,
    },
    false,
  ],
])('it equals a fresh field to the last bit, and the old one stays: %s', (_, choices, large) => {
  const count = repairs();
  forGames(0.4, { sides: [3, 20, 60], ...choices }, (game) => {
    const grid = new Grid(game.spec);
    const seen = game.pick([grid, grid, grid.view(({ kind }) => (kind === 7 ? { toll: 1 } : {}))]);
    const place = game.pick([game.place(), [{ ...game.point(), cost: -2.5 }, game.point()]]);
    const options = {
      towards: game.random() < 0.5,
      maxCost: game.pick([undefined, undefined, 30]),
      avoid: game.pick([undefined, [game.point(), game.point()]]),
      size: large ? game.pick([2, 3]) : 1,
    };
    let found = field(seen, place, options);
    for (let round = 0; round < 6; round++) {
      const [old, costs] = [found, found.toArray()];
      for (let edits = game.pick([0, 1, 1, 3]); edits > 0; edits--) game.edit(grid, choices);
      found = round % 2 ? found.update() : finish(found.update.start());
      const fresh = field(seen, place, options);
      expect(differsAt(found.toArray(), fresh.toArray())).toBe(-1);
      const point = game.point();
      expect([found.path(point), found.source(point)]).toEqual([fresh.path(point), fresh.source(point)]);
      expect(differsAt(old.toArray(), costs)).toBe(-1);
    }
    expect(JSON.stringify([...found.cells()])).toBe(JSON.stringify([...field(seen, place, options).cells()]));
  });
  expect(count.repaired).toBeGreaterThan(count.refused);
});

test('most single edits of a large grid are repaired, and one at the source is not', () => {
  const count = repairs(false);
  const random = seeded(1);
  const grid = new Grid({ width: 300, height: 300, moves: 8, friction: smooth(300, random, 1, 9) });
  let found = field(grid, at(150, 150));
  for (let round = 0; round < 40; round++) {
    grid.set(at(Math.floor(300 * random()), Math.floor(300 * random())), { toll: X });
    found = found.update();
  }
  expect(count.repaired).toBeGreaterThan(30);
  const { refused } = count;
  grid.set(at(150, 150), { friction: 20 });
  expect(differsAt(found.update().toArray(), field(grid, at(150, 150)).toArray())).toBe(-1);
  expect(count.refused).toBe(refused + 1);
});

test('it keeps the query as it was asked, and a task the grid as it was started', () => {
  const grid = new Grid({ width: 5, height: 1, friction: 1 });
  const [source, options] = [at(0, 0), { maxCost: 5 }];
  const found = field(grid, source, options);
  source.x = 4;
  options.maxCost = 0;
  grid.set(at(2, 0), { toll: 2 });
  const task = found.update.start();
  grid.set(at(1, 0), { toll: X });
  expect([...finish(task).toArray()]).toEqual([0, 1, 4, 5, X]);
  expect([...found.update().toArray()]).toEqual([0, X, X, X, X]);
});

test('toArray fills an array of the right length', () => {
  const found = field(new Grid({ width: 3, height: 1, toll: [0, 1, X] }), at(0, 0));
  for (const array of [new Float64Array(3), new Float32Array(3), [7, 7, 7]]) {
    expect(found.toArray(array)).toBe(array);
    expect([...array]).toEqual([0, 1, X]);
  }
  for (const array of [new Float64Array(4), new Int32Array(3), null])
    expect(() => found.toArray(array)).toThrow(/of 3 numbers/);
});
