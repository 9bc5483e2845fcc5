import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded, square, tollsOf } from '../../playground/maps/families.js';
import { boardOf } from '../../src/grid/grid.js';
import { Page } from '../../src/grid/page.js';
import { Shape } from '../../src/grid/shape.js';
import { field, Grid, leastCost, prepare, route } from '../../src/index.js';
import { withWorkspace } from '../../src/search/memory/workspace.js';
import { GridSteps } from '../../src/steps/steps.js';
import { points, trips } from '../support/arbitraries.js';
import { checkField, checkTrip, closed, finish, ownOf } from '../support/check.js';
import { runs } from '../support/landscapes.js';
import { spy } from '../support/work.js';
import { edit, worlds } from '../support/worlds.js';

const X = Infinity;
const at = (x, y) => ({ x, y });
const firstDifference = (a, b) => a.findIndex((cost, index) => cost !== b[index]);

test('tasks that take turns each answer for the grid as it was at their start', () => {
  const cases = trips(worlds()).chain((trip) =>
    fc.tuple(fc.constant(trip), fc.array(fc.noBias(points(trip.spec)), { maxLength: 5 }), fc.nat()),
  );
  fc.assert(
    fc.property(cases, ([{ from, to, ...trip }, avoid, seed]) => {
      const random = seeded(seed);
      const links = seed % 2 === 0 || ![4, 8].includes(trip.spec.moves);
      let spec = links ? trip.spec : { ...trip.spec, links: [] };
      const grid = new Grid(spec);
      if (seed % 3 === 0) prepare(grid);
      const waiting = [];
      for (let frame = 0; frame < 3 || waiting.length > 0; frame++) {
        if (frame < 3) {
          const options = {
            avoid,
            closest: true,
            size: links ? 1 : 1 + (frame % 2),
            engine: frame === 2 ? 'heap' : 'auto',
          };
          const expected = route(new Grid(spec), from, to, options);
          const check = (found) => expect(found).toEqual(expected);
          waiting.push({ task: route.start(grid, from, to, options), check });
        }
        if (frame === 1) {
          const seen = closed(spec, avoid, ownOf(to));
          const check = (found) => checkField(seen, to, found, X, true);
          waiting.push({ task: field.start(grid, to, { avoid, towards: true }), check });
        }
        if (frame < 8) {
          spec = edit(grid, spec, random, { links });
          leastCost(grid, from, to, { size: links ? 1 : 2 });
        }
        const [turn] = waiting.splice(Math.floor(random() * waiting.length), 1);
        if (turn.task.step(0)) turn.check(turn.task.result);
        else waiting.push(turn);
      }
      checkTrip(grid, spec, from, to, {});
    }),
    runs(0.4),
  );
});

const SIDE = 400;
const FAR = at(SIDE - 2, SIDE - 2);
const walls = () => tollsOf('noise30', SIDE);
const scatter = (random = seeded(1)) =>
  square(SIDE, (x, y) => (random() < 0.1 && x % 398 > 1 && y > 1 ? X : 0));
const GRIDS = {
  bitboard: () => ({ toll: walls() }),
  jump: () => ({ toll: scatter(), friction: 1, moves: 8 }),
  tiles: () => ({ friction: tollsOf('terrain', SIDE), moves: 8 }),
};
const gridOf = (engine) => new Grid({ width: SIDE, height: SIDE, ...GRIDS[engine]() });

test.each(Object.keys(GRIDS))(
  'on the %s, a task gives the very route of the plain call, though edits come between',
  (engine) => {
    const grid = gridOf(engine);
    const options = { engine, avoid: [at(3, 0), at(3, 1)] };
    const expected = route(grid, at(0, 0), FAR, options);
    const task = route.start(grid, at(0, 0), FAR, options);
    options.avoid.length = 0;
    let steps = 0;
    const found = finish(task, (step) => {
      steps = step;
      grid.set(expected.path.at(-2 - step), { toll: X });
      leastCost(grid, at(0, 0), at(20, 20));
    });
    expect([found, steps > 3]).toEqual([expected, true]);
    const after = new Grid(grid.toOptions());
    expect(route(grid, at(0, 0), FAR)).toEqual(route(after, at(0, 0), FAR));
  },
);

test('a task is not disturbed by a whole repaint', () => {
  const links = [{ from: at(5, 5), to: at(300, 9), cost: 1 }];
  const elevation = square(SIDE, (x) => x / 50);
  const grid = new Grid({ width: SIDE, height: SIDE, ...GRIDS.tiles(), links, elevation });
  const avoid = [at(1, 0), at(1, 1)];
  const expected = field(grid, at(0, 0), { avoid }).toArray();
  const found = finish(field.start(grid, at(0, 0), { avoid }), (step) => {
    if (step === 3) grid.unlink(at(5, 5), at(300, 9));
    for (let index = 0; step === 3 && index < 30_000; index++)
      grid.set(at(index % SIDE, Math.floor(index / SIDE)), { toll: 0.5, friction: 0.1, elevation: 0 });
    if (step < 100) grid.set(at(step, 200), { toll: X });
    if (step < 100) grid.link(at(step, 0), at(step, 399), { cost: 0 });
  });
  expect(firstDifference(found.toArray(), expected)).toBe(-1);
  expect(grid.get(at(7, 7))).toEqual({ toll: 0.5, friction: 0.1, elevation: 0 });
});

test('a task counts the cells as they were, so it takes the engine and the heuristic that suit those', () => {
  const grid = new Grid({ width: SIDE, height: SIDE, toll: walls().map((wall) => 3 * wall), friction: 0.5 });
  const expected = route(grid, at(0, 0), FAR);
  const task = route.start(grid, at(0, 0), FAR);
  for (let index = 0; index < SIDE * SIDE; index++)
    grid.set(at(index % SIDE, Math.floor(index / SIDE)), { toll: 0, friction: 9 });
  expect(finish(task)).toEqual(expected);
});

test('an edit copies a page only while a snapshot may hold it, and a query copies none', () => {
  const grid = gridOf('tiles');
  const copies = spy(Page, 'copy');
  const editTwoPages = () => {
    for (let x = 0; x < 20; x++) grid.set(at(x, 0), { friction: 2 + copies.length });
    return copies.length;
  };
  route(grid, at(0, 0), FAR);
  const counts = [editTwoPages()];
  route.start(grid, at(0, 0), FAR);
  counts.push(editTwoPages(), editTwoPages());
  expect(counts).toEqual([0, 2, 2]);
});

test('a query writes nothing to the grid, whatever it avoids', () => {
  const grid = gridOf('jump');
  const board = boardOf(grid);
  const before = [board.version, board.page(0), board.page(0).codes.slice(), { ...board.census }];
  const task = route.start(grid, at(0, 0), FAR, { avoid: [at(1, 1)], size: 2, closest: true });
  finish(task, () =>
    expect([board.version, board.page(0) === before[1], board.isOpen(board.shape.cell(1, 1))]).toEqual([
      before[0],
      true,
      true,
    ]),
  );
  expect(firstDifference(board.page(0).codes, before[2])).toBe(-1);
  expect({ ...board.census }).toEqual(before[3]);
});

test('more tasks than there are kernels all keep their place', () => {
  const grid = gridOf('bitboard');
  const starts = Array.from({ length: 60 }, (_, rank) => at(rank, 0));
  const expected = starts.map((from) => route(grid, from, FAR));
  const tasks = starts.map((from) => route.start(grid, from, FAR));
  while (tasks.filter((task) => !task.step(0)).length > 0)
    grid.set(at(9, 9), { toll: 1 - grid.get(at(9, 9)).toll });
  expect(tasks.map(({ result }) => result)).toEqual(expected);
});

test.each(['jump', 'tiles'])('on the %s, many tasks that take turns keep their own labels', (engine) => {
  const grid = gridOf(engine);
  const options = { maxCost: engine === 'jump' ? 90 : 400 };
  const starts = Array.from({ length: 40 }, (_, rank) => at(rank, 0));
  const expected = starts.map((from) => [
    route(grid, from, at(398, 90)),
    [...field(grid, from, options).cells()],
  ]);
  const tasks = starts.map((from) => [
    route.start(grid, from, at(398, 90)),
    field.start(grid, from, options),
  ]);
  while (tasks.flat().filter((task) => !task.step(0)).length > 0) {
    leastCost(grid, at(0, 0), at(9, 1));
  }
  expect(tasks.map(([one, all]) => [one.result, [...all.result.cells()]])).toEqual(expected);
});

const serpentine = square(SIDE, (x, y) => (y % 2 === 1 && x !== (y % 4 === 1 ? SIDE - 1 : 0) ? X : 0));
const walledOff = square(SIDE, (x) => (x === 200 ? X : 0));
const whole = { runs: Int32Array.from({ length: 3 * 200 }, (_, index) => [index / 3, 0, SIDE][index % 3]) };

test.each([
  ['a long walk', { toll: serpentine, friction: 1 }, (grid) => route.start(grid, at(0, 0), FAR)],
  ['a long walk on the bitboard', { toll: serpentine }, (grid) => route.start(grid, at(0, 0), FAR)],
  ['the ways back over free floor', {}, (grid) => field.start(grid, at(0, 0))],
  ['a wide reach', { friction: 1 }, (grid) => route.start(grid, at(0, 0), FAR, { reach: 70 })],
  ['a large place', { friction: 1 }, (grid) => field.start(grid, whole)],
  [
    'the closest cell',
    { toll: walledOff, friction: 1 },
    (grid) => route.start(grid, at(0, 0), FAR, { closest: true, maxCost: 600 }),
  ],
  ["a large unit's squares", { friction: 1 }, (grid) => field.start(grid, at(0, 0), { size: 2 })],
  ['prepare', { friction: 1 }, (grid) => prepare.start(grid)],
])('no step does much of %s, and no work is left for the result', (_, options, start) => {
  const grid = new Grid({ width: SIDE, height: SIDE, ...options });
  // Spies would keep millions of calls.
  let work = 0;
  const counted = [
    [Shape, 'y'],
    [GridSteps, 'find'],
    [GridSteps, 'list'],
  ].map(([{ prototype }, name]) => {
    const method = prototype[name];
    prototype[name] = function (...given) {
      work++;
      return method.apply(this, given);
    };
    return () => Object.assign(prototype, { [name]: method });
  });
  try {
    const task = start(grid);
    const steps = [];
    const result = finish(task, () => steps.push(work));
    result?.next?.(FAR);
    steps.push(work);
    const most = Math.max(...steps.map((done, rank) => done - (steps[rank - 1] ?? 0)));
    expect([most < 40_000, steps.length > 10], `${most} in one of ${steps.length}`).toEqual([true, true]);
  } finally {
    for (const restore of counted) restore();
  }
});

test('a task has no result before its end, keeps it after, and reports progress', () => {
  const grid = gridOf('tiles');
  const seen = [];
  const onProgress = () => seen.push(grid.get(at(1, 1)).toll);
  const task = field.start(grid, at(0, 0), { avoid: [at(1, 1)], engine: 'heap', onProgress });
  grid.set(at(1, 1), { toll: 4 });
  expect(() => task.result).toThrow('call step until it returns true');
  expect(() => task.step()).toThrow('step needs a number of milliseconds, got undefined');
  const proxied = new Proxy(task, {});
  expect([proxied.step(X), task.step(1), proxied.result === task.result]).toEqual([true, true, true]);
  expect([new Set(seen), task.result.at(at(1, 1))]).toEqual([new Set([4]), X]);
});

test('bad arguments throw at the start, and an error in a step is kept and leaves the grid as it was', () => {
  const slope = (rise) => (rise > 0 ? -1 : 1);
  const grid = new Grid({ width: 3, height: 1, friction: 1, elevation: [0, 0, 1], slope });
  expect(() => route.start(grid, at(0, 0), at(9, 0))).toThrow('to 9,0 is off the 3 x 1 grid');
  const task = route.start(grid, at(0, 0), at(2, 0));
  grid.set(at(2, 0), { elevation: 0 });
  for (const use of [() => task.step(X), () => task.step(X), () => task.result])
    expect(use).toThrow('slope function');
  expect(leastCost(grid, at(0, 0), at(2, 0))).toBe(2);
});

test('a task that fails gives back its workspace', () => {
  const grid = gridOf('tiles');
  const workspace = withWorkspace(boardOf(grid), (lent) => lent);
  const onProgress = () => {
    expect(workspace.lease.active).toBe(true);
    throw new Error('enough');
  };
  expect(() => field.start(grid, at(0, 0), { engine: 'heap', onProgress }).step(X)).toThrow('enough');
  expect(workspace.lease.active).toBe(false);
});

test('dropped tasks leave no memory behind, however many edits follow', () => {
  const script = `
    import { Grid, route } from 'breachway';
    const toll = Float32Array.from({ length: 1e6 }, (_, index) => +(index % 7 < 3));
    const grids = [0, 1].map((friction) => new Grid({ width: 1000, height: 1000, toll, friction }));
    const usedAfter = async (tasks) => {
      for (const grid of grids) {
        for (let rank = 0; rank < tasks; rank++) route.start(grid, { x: 0, y: 0 }, { x: 999, y: 999 }).step(0.5);
        for (let rank = 0; rank < 5000 * tasks; rank++) grid.set({ x: rank % 1000, y: 5 }, { toll: rank % 2 });
      }
      for (let round = 0; round < 3; round++) await new Promise((resolve) => setTimeout(resolve, 10)).then(() => gc());
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    };
    const before = await usedAfter(8);
    console.log((await usedAfter(60)) - before);`;
  expect(Number(execFileSync('node', ['--expose-gc', '--input-type=module', '-e', script]))).toBeLessThan(
    3e6,
  );
});
