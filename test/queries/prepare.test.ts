import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maze, seeded, square, tollsOf } from '../../playground/maps/families.js';
import { Grid, leastCost, prepare, route } from '../../src/index.js';
import { JumpPoints } from '../../src/search/engines/jump/jump-points.js';
import { Landmarks } from '../../src/search/heuristics/landmarks/landmarks.js';
import { trips } from '../support/arbitraries.js';
import { checkTrip, finish } from '../support/check.js';
import { EXTREMES, JUMPABLE, landscapes, runs } from '../support/landscapes.js';
import { expectNear } from '../support/validate-route.js';
import { spy, workOf } from '../support/work.js';
import { edit, worlds } from '../support/worlds.js';

const X = Infinity;
const at = (x, y) => ({ x, y });
const pointsOn = ({ width, height }, random, count) =>
  Array.from({ length: count }, () => at(Math.floor(random() * width), Math.floor(random() * height)));

/** `heap` takes no heuristic, and other tests hold it to the oracle. */
function checkCosts(grid, random, engine = 'auto') {
  const ends = pointsOn(grid, random, 8);
  for (const [rank, from] of ends.entries()) {
    const to = rank === 0 ? ends.slice(1, 3) : ends[rank - 1];
    expectNear(leastCost(grid, from, to, { engine }), leastCost(grid, from, to, { engine: 'heap' }));
  }
}

test('a prepared grid is exact through every kind of edit, made while it is prepared or after', () => {
  fc.assert(
    fc.property(trips(worlds({ sides: [5, 20, 34, 48] })), fc.nat(), (trip, seed) => {
      const random = seeded(seed);
      let { spec } = trip;
      const grid = new Grid(spec);
      finish(prepare.start(grid), (step) => {
        if (seed % 3 === 0 && step % 7 === 0 && step < 20) spec = edit(grid, spec, random);
      });
      for (let round = 0; round < 5; round++) {
        checkCosts(grid, random, round % 2 === 0 ? 'auto' : 'buckets');
        spec = edit(grid, spec, random);
      }
      checkTrip(grid, spec, trip.from, trip.to, {});
    }),
    runs(0.75),
  );
});

test('so it is with costs too far apart for 32 bits', () => {
  const frictions = [...EXTREMES, [1e-60, 3e-45], [1, 1e60]];
  fc.assert(
    fc.property(landscapes({ frictions }), fc.nat(), (spec, seed) => {
      const grid = new Grid(spec);
      prepare(grid);
      checkCosts(grid, seeded(seed));
      edit(grid, spec, seeded(seed), { links: false });
      checkCosts(grid, seeded(seed));
    }),
    runs(0.25),
  );
});

test('and with jumps, as walls come and go', () => {
  fc.assert(
    fc.property(landscapes(JUMPABLE), fc.nat(), (spec, seed) => {
      const random = seeded(seed);
      const grid = new Grid(spec);
      prepare(grid);
      for (let round = 0; round < 3; round++) {
        checkCosts(grid, random, 'jump');
        for (const point of pointsOn(spec, random, 4)) grid.set(point, { toll: random() < 0.7 ? 0 : X });
      }
    }),
    runs(0.5),
  );
});

const SIDE = 256;
const ENDS = pointsOn({ width: SIDE, height: SIDE }, seeded(5), 13);
const tilesFor = (grid, options, shift = ({ x, y }) => at(x, y)) =>
  workOf(() => ENDS.slice(1).map((to, rank) => leastCost(grid, shift(ENDS[rank]), shift(to), options))).tiles;
const smooth = (options) =>
  new Grid({ width: SIDE, height: SIDE, friction: tollsOf('terrain', SIDE), moves: 8, ...options });

test.each([
  ['friction', {}],
  ['a charge for the cell entered', { charge: 'entered' }],
  ['doors', { toll: square(SIDE, (x, y) => (x % 9 === 0 && y % 7 === 0 ? 20 : 0)) }],
  ['one vast friction', { friction: tollsOf('terrain', SIDE).fill(1e30, 7000, 7001) }],
])('it spares most of the work with %s', (_, rules) => {
  const grid = smooth(rules);
  const before = tilesFor(grid);
  prepare(grid);
  expect(tilesFor(grid)).toBeLessThan(0.6 * before);
});

test('and with a large unit, once its trips have paid for landmarks of its own', () => {
  const grid = smooth({ toll: square(SIDE, (x, y) => (x % 40 === 0 && y % 30 === 0 ? 20 : 0)) });
  const before = tilesFor(grid, { size: 2 });
  prepare(grid);
  for (let round = 0; round < 300 && tilesFor(grid, { size: 2 }) > 0.6 * before; round++);
  expect(tilesFor(grid, { size: 2 })).toBeLessThan(0.6 * before);
});

test('on each of two islands', () => {
  const grid = smooth({ toll: square(SIDE, (x) => (x === SIDE / 2 ? X : 0)) });
  const shifts = [0, SIDE / 2 + 1].map(
    (left) =>
      ({ x, y }) =>
        at(left + (x % (SIDE / 2 - 1)), y),
  );
  const before = shifts.map((shift) => tilesFor(grid, {}, shift));
  prepare(grid);
  for (const [rank, shift] of shifts.entries())
    expect(tilesFor(grid, {}, shift)).toBeLessThan(0.6 * before[rank]);
});

test('and of the jumps in a maze', () => {
  const toll = maze(129, 129, seeded(1)).map((wall) => (wall ? X : 0));
  const grid = new Grid({ width: 129, height: 129, toll, friction: 1, moves: 8 });
  const open = pointsOn(grid, seeded(1), 40).filter((point) => grid.get(point).toll === 0);
  const expanded = spy(JumpPoints, 'expand');
  const work = () => {
    expanded.length = 0;
    for (const to of open) leastCost(grid, open[0], to);
    return expanded.length;
  };
  const before = work();
  prepare(grid);
  expect(work()).toBeLessThan(0.8 * before);
});

test.each([
  ['a new road', 1],
  ['a whole repaint', SIDE],
])('after %s, routes come to be as quick again with no new call', (_, rows) => {
  const grid = smooth();
  prepare(grid);
  const paint = (board) => {
    for (let index = 0; index < rows * SIDE; index++) {
      const point = at(index % SIDE, (100 + Math.floor(index / SIDE)) % SIDE);
      board.set(point, { friction: board.get(point).friction / 8 });
    }
    return board;
  };
  const fresh = paint(smooth());
  prepare(fresh);
  const best = tilesFor(fresh);
  paint(grid);
  expect(tilesFor(grid)).toBeGreaterThan(1.5 * best);
  for (let round = 0; round < 300 && tilesFor(grid) > 1.05 * best; round++);
  expect(tilesFor(grid)).toBeLessThanOrEqual(1.05 * best);
  expect(route(grid, ENDS[0], ENDS[1]).cost).toBe(route(fresh, ENDS[0], ENDS[1]).cost);
});

test('a building, and a door that opens and shuts, leave the landmarks as good as they were', () => {
  const grid = smooth();
  prepare(grid);
  const before = tilesFor(grid);
  for (let round = 0; round < 200; round++) {
    grid.set(at(40, 40), { toll: round % 2 === 0 ? X : 0 });
    leastCost(grid, at(30, 30), at(31, 31));
  }
  grid.set(at(90, 90), { toll: X });
  expect(tilesFor(grid)).toBeLessThan(1.05 * before);
});

test('a repaint while it is prepared is not missed', () => {
  const grid = smooth();
  finish(prepare.start(grid), (step) => {
    for (let index = 0; step === 5 && index < 20 * SIDE; index++)
      grid.set(at(index % SIDE, 100 + Math.floor(index / SIDE)), { friction: 0.01 });
  });
  checkCosts(grid, seeded(1));
});

test('nor is a link into a cell whose toll has gone', () => {
  const grid = smooth({ links: [{ from: at(20, 20), to: at(200, 200), cost: 0, oneWay: true }] });
  grid.set(at(200, 200), { toll: 500 });
  prepare(grid);
  grid.set(at(200, 200), { toll: 0 });
  const ends = [at(60, 60), at(170, 170)];
  expect(leastCost(grid, ...ends)).toBe(leastCost(grid, ...ends, { engine: 'heap' }));
});

test('a task in a closed room stays right when the room is repainted and opened, at whichever step', () => {
  const room = Array.from({ length: 32 * 32 }, (_, rank) => at(10 + (rank % 32), 10 + (rank >> 5)));
  const toll = square(60, (x, y) => (Math.min(x, y) >= 9 && Math.max(x, y) <= 42 ? X : 0));
  for (let opening = 1, steps = X; opening <= steps; opening++) {
    const grid = new Grid({ width: 60, height: 60, toll, friction: 1, moves: 8 });
    prepare(grid);
    const random = seeded(1);
    for (const point of room) grid.set(point, { toll: 0, friction: 0.01 + random() ** 2 });
    const trip = [grid, room[0], room.at(-1)];
    const expected = leastCost(...trip, { reach: 9, engine: 'heap' });
    const task = route.start(...trip, { reach: 9, engine: 'buckets' });
    const found = finish(task, (step) => {
      steps = step;
      if (step !== opening) return;
      for (const point of [...room, at(9, 10)]) grid.set(point, { toll: 0, friction: 1 });
      leastCost(grid, at(0, 0), at(1, 1));
    });
    expectNear(found?.cost, expected);
  }
});

test('a short trip does not stop to follow the edits, and a long one does', () => {
  const grid = smooth();
  prepare(grid);
  const follows = spy(Landmarks, 'follow');
  grid.set(at(50, 50), { friction: 0.9 });
  route(grid, at(45, 50), at(55, 50));
  expect(follows).toHaveLength(0);
  route(grid, at(45, 50), at(255, 50));
  expect(follows).toHaveLength(1);
});

test('a new prepare drops the work on landmarks for an older grid', () => {
  const grid = smooth();
  const paint = (friction) => {
    for (let index = 0; index < 40 * SIDE; index++)
      grid.set(at(index % SIDE, 100 + Math.floor(index / SIDE)), { friction });
  };
  prepare(grid);
  paint(5);
  leastCost(grid, ENDS[0], ENDS[1]);
  paint(1);
  prepare(grid);
  const best = tilesFor(grid);
  expect(Array.from({ length: 12 }, () => tilesFor(grid))).toEqual(Array(12).fill(best));
});

test('a slope function that throws far away, or did before an edit was undone, fails no route', () => {
  const slope = (rise) => (Math.abs(rise) > 50 ? -1 : 1 + Math.abs(rise));
  const grid = new Grid({
    width: 200,
    height: 60,
    friction: tollsOf('terrain', 200).slice(0, 12_000),
    elevation: 0,
    slope,
  });
  const trip = [grid, at(0, 0), at(40, 20)];
  const expected = route(...trip);
  prepare(grid);
  for (const elevation of [999, 0]) {
    grid.set(at(195, 55), { elevation });
    for (let round = 0; round < 40; round++) expect(route(...trip)).toEqual(expected);
  }
});
