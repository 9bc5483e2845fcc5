// A result depends only on the grid as it stands and on the query.
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { seeded, tollsOf } from '../../playground/maps/families.js';
import { complete } from '../../src/base/job.js';
import { DX, DY } from '../../src/grid/directions.js';
import { boardOf } from '../../src/grid/grid.js';
import * as breachway from '../../src/index.js';
import { GridSteps } from '../../src/steps/steps.js';
import { keepHeading } from '../../src/walk/heading.js';
import { points, trips, WALL_TOLLS } from '../support/arbitraries.js';
import { finish } from '../support/check.js';
import { PINNED } from '../support/digests.js';
import { EXTREMES, JUMPABLE, landscapes, runs } from '../support/landscapes.js';
import {
  allPoints,
  bestAmong,
  bestWays,
  indexOf,
  isSolid,
  near,
  pointsOf,
  stepsInto,
  tollOf,
} from '../support/oracle.js';
import { edit, worlds } from '../support/worlds.js';

const { connect, field, Grid, leastCost, matrix, prepare, route } = breachway;
const at = (x, y) => ({ x, y });

/** A second copy of the library, which has found that it cannot have WebAssembly. */
const withoutKernels = await (async () => {
  vi.resetModules();
  vi.stubGlobal('WebAssembly', undefined);
  const library = await import('../../src/index.js');
  for (const engine of ['bitboard', 'tiles']) {
    expect(() => library.field(new library.Grid({ width: 20, height: 20 }), at(0, 0), { engine })).toThrow(
      'WebAssembly',
    );
  }
  vi.unstubAllGlobals();
  return library;
})();

const WALLS = { tolls: WALL_TOLLS, frictions: [[0]], moves: [4], sized: false };
const GRIDS = {
  'any options': worlds(),
  'walls and doors': landscapes(WALLS),
  'floor and solid cells': landscapes(JUMPABLE),
  'even ground whose sums are rounded': landscapes({
    frictions: [[0.7], [0.7, 0.7, 0.7, 2.1]],
    moves: [4, 8, 16],
    sized: false,
  }),
  'costs far apart': landscapes({ frictions: EXTREMES }),
};

/** The rule of docs/model.md, from the oracle's costs and lengths. */
function firstWalk(spec, from, to) {
  const ways = bestWays(spec, from);
  const best = bestAmong(spec, ways, pointsOf(spec, to));
  if (best.cost === Infinity) return null;
  const into = stepsInto(spec);
  const { shape } = boardOf(new Grid(spec));
  const wayTo = (point) => ways[indexOf(spec, point)];
  const isBest = ({ cost, length }, point) =>
    near(cost, wayTo(point).cost) && near(length, wayTo(point).length);
  const isSource = (point) =>
    pointsOf(spec, from).some((start) => indexOf(spec, start) === indexOf(spec, point)) &&
    isBest({ cost: from === 'outside' ? tollOf(spec, null, point) : 0, length: 0 }, point);
  const rankOf = ({ move, to: { x, y } }) =>
    move
      ? DX.findIndex((dx, direction) => dx === -move[0] && DY[direction] === -move[1])
      : 16 + shape.cell(x, y);
  const seen = new Set();
  const back = (point) => {
    seen.add(indexOf(spec, point));
    if (isSource(point)) return [point];
    for (const step of into[indexOf(spec, point)].toSorted((a, b) => rankOf(a) - rankOf(b))) {
      const { cost, length } = wayTo(step.to);
      if (!isBest({ cost: cost + step.toll + step.travel, length: length + step.length }, point)) continue;
      const walk = seen.has(indexOf(spec, step.to)) ? null : back(step.to);
      if (walk) return [...walk, point];
    }
    return null;
  };
  const ends = pointsOf(spec, to).filter((point) => !isSolid(spec, point) && isBest(best, point));
  return back(ends.sort((a, b) => indexOf(spec, a) - indexOf(spec, b))[0]);
}

test.each(Object.keys(GRIDS).slice(0, 4))(
  'with %s, every engine gives the first walk, with its turns taken out',
  (name) => {
    const property = fc.property(fc.noBias(trips(GRIDS[name])), ({ spec, from, to }) => {
      const walk = firstWalk(spec, from, to);
      fc.pre(walk !== null);
      const grid = new Grid(spec);
      const board = boardOf(grid);
      const cells = walk.map((point) => board.shape.cellAt(point));
      complete(keepHeading(new GridSteps(board, 'forwards'), cells));
      const expected = cells.map((cell) => board.shape.point(cell));
      for (const engine of ['auto', 'buckets', 'heap'])
        expect(route(grid, from, to, { engine }).path, engine).toEqual(expected);
      matrix(grid, [from], [to], { onRoute: ({ path }) => expect(path).toEqual(expected) });
    });
    fc.assert(property, runs(0.25));
  },
);

/** All that a field says, as text, which is far quicker to compare. */
function wholeField(spec, costs) {
  const ways = allPoints(spec).map((point) => [costs.next(point), costs.source(point)]);
  return JSON.stringify([ways, [...costs.cells()]]);
}

function answersOf(library, grid, { spec, from, to, options }) {
  return [
    library.route(grid, from, to, { ...options, closest: true }),
    library.leastCost(grid, from, to, options),
    wholeField(spec, library.field(grid, to, { ...options, towards: spec.width % 2 === 0 })),
  ];
}

/** Makes random edits, with queries between them, and then undoes them all. Its links come back in another order. */
function editAndRestore(grid, { spec, from, to }, random) {
  const { links = [] } = grid.toOptions();
  let edited = { links: [], ...spec };
  for (let round = 0; round < 3; round++) {
    edited = edit(grid, edited, random);
    route(grid, from, to);
  }
  for (const link of grid.toOptions().links ?? []) grid.unlink(link.from, link.to);
  for (const { from: start, to: end, ...options } of links.reverse()) grid.link(start, end, options);
  for (const point of allPoints(spec)) {
    const layers = ['toll', 'friction', 'elevation'].map((name) => [
      name,
      spec[name]?.[indexOf(spec, point)],
    ]);
    grid.set(point, Object.fromEntries(layers));
  }
}

test.each(Object.keys(GRIDS))(
  'with %s, every bit is the same when prepared, sliced, edited and restored, and without WebAssembly',
  (name) => {
    const cases = fc
      .noBias(trips(GRIDS[name]))
      .chain((trip) =>
        fc.tuple(fc.constant(trip), fc.array(fc.noBias(points(trip.spec)), { maxLength: 4 }), fc.nat()),
      );
    const property = fc.property(cases, ([{ spec, from, to }, avoid, seed]) => {
      const takesSize = [4, 8].includes(spec.moves) && !(spec.links?.length > 0);
      const options = { avoid, size: takesSize && seed % 4 === 0 ? 2 : 1 };
      const asked = { spec, from, to, options };
      const expected = answersOf(breachway, new Grid(spec), asked);
      expect(answersOf(withoutKernels, new withoutKernels.Grid(spec), asked)).toEqual(expected);

      const grid = new Grid(spec);
      prepare(grid);
      expect(answersOf(breachway, grid, asked)).toEqual(expected);
      const inTurns =
        (start) =>
        (...given) =>
          finish(start(...given), () => leastCost(grid, to, at(0, 0)));
      const sliced = { route: inTurns(route.start), field: inTurns(field.start), leastCost };
      editAndRestore(grid, asked, seeded(seed));
      expect(answersOf(sliced, grid, asked)).toEqual(expected);
    });
    fc.assert(property, runs(0.12));
  },
);

test.each(['any options', 'walls and doors'])('with %s, so is every network', (name) => {
  const cases = GRIDS[name].chain((spec) =>
    fc.tuple(fc.constant(spec), fc.array(fc.noBias(points(spec)), { minLength: 3, maxLength: 5 }), fc.nat()),
  );
  const property = fc.property(cases, ([spec, places, seed]) => {
    const options = places.length > 3 ? { effort: 1 } : { method: seed % 2 === 0 ? 'meet' : 'three-fields' };
    const expected = withoutKernels.connect(new withoutKernels.Grid(spec), places, options);
    const grid = new Grid(spec);
    editAndRestore(grid, { spec, from: places[0], to: places[1] }, seeded(seed));
    expect(connect(grid, places, options)).toEqual(expected);
  });
  fc.assert(property, runs(0.1));
});

test('600 routes on a prepared grid, with a new road every 60, are those of a grid that is not prepared', () => {
  const friction = tollsOf('terrain', 64).map(Math.round);
  const [plain, prepared] = [0, 1].map(() => new Grid({ width: 64, height: 64, friction, moves: 8 }));
  prepare(prepared);
  const random = seeded(1);
  const anywhere = () => at(Math.floor(64 * random()), Math.floor(64 * random()));
  for (let round = 0; round < 600; round++) {
    const [from, to] = [anywhere(), anywhere()];
    for (let x = 0; round % 60 === 0 && x < 64; x++) {
      for (const grid of [plain, prepared]) grid.set(at(x, from.y), { friction: 0.5 });
    }
    expect(JSON.stringify(route(prepared, from, to))).toBe(JSON.stringify(route(plain, from, to)));
  }
});

test.each([[[]], [['--jitless']]])('the built library gives the pinned digests under node %j', (flags) => {
  const script = `
    import * as breachway from 'breachway';
    import { digestsOf } from './test/support/digests.js';
    console.log(JSON.stringify(digestsOf(breachway)));`;
  const printed = execFileSync('node', [...flags, '--input-type=module', '-e', script], { stdio: 'pipe' });
  expect(JSON.parse(printed)).toEqual(PINNED);
});
