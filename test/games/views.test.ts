// `view` and `fill`.
import { expect, test } from 'vitest';
import { connect, field, Grid, leastCost, prepare, route } from '../../src/index.js';
import { checkTrip, finish } from '../support/check.js';
import { forGames } from '../support/floors.js';
import { allPoints } from '../support/oracle.js';

const X = Infinity;
const at = (x, y) => ({ x, y });
const UNITS = [
  ({ kind }) => ({ friction: kind === 7 ? X : 1 + kind }),
  ({ kind }) => (kind === 1 ? { toll: 0 } : {}),
  ({ toll }) => ({ toll: toll > 0 ? 1 : 0, friction: 0 }),
  ({ kind, friction }) => ({ toll: kind === 0 ? X : 0, friction: friction < X ? 2 : 0.5 }),
];

function seenBy(spec, unit) {
  const cells = spec.toll.map((toll, index) => ({
    toll,
    friction: spec.friction[index],
    kind: spec.kind[index],
  }));
  const seen = cells.map((cell) => ({ ...cell, ...unit(cell) }));
  return { ...spec, toll: seen.map(({ toll }) => toll), friction: seen.map(({ friction }) => friction) };
}

test('a view, and a view of it, answer as the oracle does and as grids of their own, through edits', () => {
  forGames(0.4, { sides: [2, 5, 9, 20] }, (game) => {
    const grid = new Grid(game.spec);
    const [first, second] = [game.pick(UNITS), game.pick(UNITS)];
    const views = [grid.view(first)];
    views.push(views[0].view(second));
    if (game.random() < 0.5) prepare(views[0]);
    for (let round = 0; round < 4; round++) {
      const rank = game.pick([0, 1]);
      const spec = [first, second].slice(0, rank + 1).reduce(seenBy, game.spec);
      const [from, to] = [game.place(), game.place()];
      checkTrip(views[rank], spec, from, to, {});
      expect(route(views[rank], from, to)).toEqual(route(new Grid(spec), from, to));
      expect(views[rank].toOptions()).toEqual(new Grid(spec).toOptions());
      for (let count = game.pick([1, 3]); count > 0; count--) game.edit(grid);
    }
  });
});

test('a task on a view keeps to the grid as it was, and a view runs on the fastest engine', () => {
  const grid = new Grid({ width: 200, height: 200, kind: 0, friction: 1.5 });
  const walls = grid.view(({ kind }) => ({ toll: kind, friction: 0 }));
  const task = field.start(walls, at(0, 0), { engine: 'bitboard' });
  grid.fill({ kind: 1 }, { x: 100, y: 0, width: 2, height: 200 });
  expect(leastCost(walls, at(0, 0), at(199, 0), { engine: 'bitboard' })).toBe(2);
  expect(connect(walls, [at(0, 0), at(199, 0), at(199, 199)]).cost).toBe(2);
  expect(finish(task).at(at(199, 0))).toBe(0);
});

test('after an edit, a view asks only about the cells near it', () => {
  const grid = new Grid({
    width: 300,
    height: 300,
    kind: Array.from({ length: 90000 }, (_, index) => index % 2),
  });
  let asked = 0;
  const view = grid.view(({ kind }) => ++asked && { toll: kind });
  asked = 0;
  grid.set(at(5, 5), { kind: 9 });
  expect(view.get(at(5, 5))).toEqual({ toll: 9, friction: 0, kind: 9 });
  expect(asked).toBeLessThan(300);
});

test('a view cannot be edited, and what its function gives is checked', () => {
  const grid = new Grid({ width: 3, height: 1, kind: 0 });
  const view = grid.view(({ kind }) => ({ toll: 1 - kind }));
  expect(() => view.set(at(0, 0), { toll: 1 })).toThrow(/a view cannot be edited/);
  expect(() => view.fill({ toll: 1 })).toThrow(/a view cannot be edited/);
  expect(() => view.link(at(0, 0), at(2, 0), { cost: 1 })).toThrow(/a view cannot be edited/);
  expect(() => view.unlink(at(0, 0), at(2, 0))).toThrow(/a view cannot be edited/);
  expect(() => grid.view(() => ({ fricton: 1 }))).toThrow(/did you mean "friction"/);
  expect(() => grid.view(() => undefined)).toThrow(/must be { toll, friction }/);
  expect(() => grid.view(() => grid.set(at(0, 0), { toll: 1 }))).toThrow(
    /cannot be edited inside a callback/,
  );
  grid.set(at(1, 0), { kind: 2 });
  expect(() => view.get(at(0, 0))).toThrow(/toll at 1,0 must be 0 or more, got -1/);
  grid.set(at(1, 0), { kind: 1 });
  expect(leastCost(view, at(0, 0), at(2, 0))).toBe(1);
});

test('fill with arrays leaves a grid as a new one is', () => {
  forGames(0.5, {}, (game) => {
    const { spec } = game;
    const { toll, friction, kind, elevation, climb } = spec;
    const grid = new Grid({
      ...spec,
      toll: game.pick([0, 1, X]),
      friction: game.pick([0, 1, friction]),
      kind: 0,
      elevation: elevation && 0,
      climb: undefined,
    });
    const before = field(grid, game.point());
    const costs = before.toArray();
    for (const layers of game.pick([
      [{ toll, friction }],
      [{ toll }, { friction }],
      [{ friction }, { toll }],
    ]))
      grid.fill(layers);
    grid.fill({ kind, elevation, climb });
    const fresh = new Grid(spec);
    expect(allPoints(spec).map((point) => grid.get(point))).toEqual(
      allPoints(spec).map((point) => fresh.get(point)),
    );
    const [from, to] = [game.place(), game.place()];
    expect(route(grid, from, to)).toEqual(route(fresh, from, to));
    expect(before.toArray()).toEqual(costs);
  });
});

test.each([
  [
    { toll: [1, 1, 1, 1], friction: [1, 1, 1, -1] },
    { x: 1, y: 1, width: 2, height: 2 },
    /friction at 2,2 must be 0 or more/,
  ],
  [{ toll: 1, kind: 0.5 }, undefined, /kind must be a whole number/],
  [{ toll: [1, 1, 1] }, { x: 0, y: 0, width: 2, height: 2 }, /4 values for a 2 x 2 area, got 3/],
  [{ toll: 1 }, { x: 2, y: 0, width: 2, height: 1 }, /3,0 is off the 3 x 3 grid/],
  [{ toll: 1 }, { x: 0, y: 0, z: 0, width: 1, height: 1 }, /no z/],
  [{ toll: 1 }, { x: 0, y: 0, width: 1 }, /height must be a whole number/],
  [{ toll: 1, elevation: 1 }, undefined, /no option "elevation"/],
])('fill(%j, %j) throws and changes nothing', (layers, area, message) => {
  const grid = new Grid({ width: 3, height: 3, kind: 0 });
  const before = grid.toOptions();
  expect(() => grid.fill(layers, area)).toThrow(message);
  expect(grid.toOptions()).toEqual(before);
});
