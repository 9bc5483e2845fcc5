// What only large grids get, on grids small enough for an exact answer.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded, smooth, square } from '../../playground/maps/families.js';
import { GridAscent } from '../../src/connect/bounds/grid-ascent.js';
import { Clock } from '../../src/connect/graph/clock.js';
import { multilevel } from '../../src/connect/heuristics/multilevel.js';
import { Instance } from '../../src/connect/many/instance.js';
import { joinMany } from '../../src/connect/many/join-many.js';
import { Voronoi } from '../../src/connect/many/voronoi.js';
import { terminalsOf } from '../../src/connect/terminals.js';
import { boardOf } from '../../src/grid/grid.js';
import { connect, field, Grid } from '../../src/index.js';
import { searchAll } from '../../src/search/all-costs.js';
import { GridSteps } from '../../src/steps/steps.js';
import { runs } from '../support/landscapes.js';
import { expectNear } from '../support/validate-route.js';
import { workOf } from '../support/work.js';
import { worlds } from '../support/worlds.js';
import { dreyfusWagner } from './oracle.js';
import { begun, drawn, jobs, scattered, validateNetwork } from './support.js';

const anyJobs = jobs(worlds({ sides: [2, 4, 7, 12, 18] }), 4, 6);
const justAbove = (cost) => cost * (1 + 1e-12);

function withGraphsOf(mostArcs, { spec, places }, mostWork = Infinity) {
  const board = boardOf(new Grid(spec));
  return joinMany(board, terminalsOf(board, places), ({ work }) => work < mostWork, mostArcs);
}

test('with room for only a part as a graph, the optimum lies between the bound and the cost, on every kind of grid', () => {
  const property = fc.property(anyJobs, fc.constantFrom(8, 60, 400), (job, mostArcs) => {
    const least = dreyfusWagner(job.spec, job.places);
    fc.pre(least < Infinity);
    const network = withGraphsOf(mostArcs, job);
    validateNetwork(job.spec, job.places, network);
    expect(network.lowerBound).toBeLessThanOrEqual(least * (1 + 1e-9));
  });
  fc.assert(property, runs(0.25));
});

test('an ascent on the board stays under the optimum, and under the best network through any cell that it leaves out', () => {
  const property = fc.property(
    anyJobs,
    fc.nat(2),
    fc.nat(60),
    fc.nat(),
    ({ spec, places }, spared, most, pick) => {
      const least = dreyfusWagner(spec, places);
      fc.pre(least > 0 && least < Infinity);
      const { board, instance, network, region, clock } = begun({ spec, places });
      const ascent = new GridAscent(instance, region, network.cost, clock);
      ascent.run(pick % instance.sites.length, spared, 1.2);
      expect(ascent.bound * ascent.unit).toBeLessThanOrEqual(justAbove(least));
      const { cells, beyond } = ascent.nearRoot(most);
      const left = region.filter((cell) => !cells.includes(cell));
      if (left.length === 0) return;
      const cell = left[pick % left.length];
      const through = dreyfusWagner(spec, [...places, board.shape.point(cell)]) + instance.toll(cell);
      expect(Math.min(beyond, network.cost)).toBeLessThanOrEqual(justAbove(through));
    },
  );
  fc.assert(property, runs(0.25));
});

test('with whole costs, what nearRoot says of the cells that it leaves out is just their cost from the root', () => {
  const { spec, places } = drawn('A.B..........', 1);
  const { board, instance, clock } = begun({ spec, places });
  // So high that a step is only a few of its units, and one too many shows.
  const ceiling = 2 ** 28;
  const all = Int32Array.from({ length: spec.width }, (_, x) => board.shape.cell(x, 0));
  for (let most = 4; most < spec.width; most++) {
    const ascent = new GridAscent(instance, all, ceiling, clock);
    ascent.run(0, 0, 1.2);
    const { cells, beyond } = ascent.nearRoot(most);
    // The best network through the first cell that is left out runs from A to that cell.
    expect([cells.length, beyond]).toEqual([most, most]);
  }
});

test('an ascent on the board between two places finds the cost of the best route', () => {
  const property = fc.property(jobs(worlds({ sides: [3, 7, 18, 33] }), 2, 2), (job) => {
    const least = dreyfusWagner(job.spec, job.places);
    fc.pre(least > 0 && least < Infinity);
    const { instance, network, region, clock } = begun(job);
    const ascent = new GridAscent(instance, region, network.cost, clock);
    ascent.run(0, 0, 1.2);
    expect((ascent.bound * ascent.unit) / least).toBeCloseTo(1, 5);
  });
  fc.assert(property, runs(0.25));
});

test('a door on the border that is dearer than the radius is in no Voronoi region', () => {
  const { spec, places } = drawn('**.9**/*A..B*/******', 1);
  const { board, instance, clock } = begun({ spec, places: [...places, 'outside'] });
  const voronoi = new Voronoi(instance, [], 4, clock);
  expect([2, 3].map((x) => voronoi.partOf(board.shape.cell(x, 0)))).toEqual([2, -1]);
});

/** A world repeated up to 520 x 520, where the Voronoi regions are found by tiles. */
function enlarged(spec) {
  const repeat = (layer) =>
    layer && square(520, (x, y) => layer[(y % spec.height) * spec.width + (x % spec.width)]);
  const [toll, friction, elevation] = [spec.toll, spec.friction, spec.elevation].map(repeat);
  return { ...spec, width: 520, height: 520, cellSize: 1, toll, friction, elevation };
}

test('on tiles, a way home from thousands of seeds keeps to its Voronoi region, and costs what the heap finds', () => {
  const property = fc.property(worlds({ sides: [18, 33] }), fc.nat(), (world, seed) => {
    const board = boardOf(new Grid(enlarged(world)));
    const random = seeded(seed);
    const draw = (count) =>
      Array.from({ length: count }, () =>
        board.shape.cell(Math.floor(random() * 520), Math.floor(random() * 520)),
      ).filter((cell) => board.isOpen(cell));
    const cells = [...new Set(draw(3000))];
    const voronoi = new Voronoi(new Instance(board, []), cells, Infinity, new Clock(() => true));
    const sources = { cells, costs: cells.map((cell) => board.toll(cell)) };
    const least = searchAll(board, sources, { engine: 'heap', limit: Infinity, way: 'both', guide: null });
    const steps = new GridSteps(board, 'both');
    for (const start of draw(300).filter((cell) => least.at(cell) < Infinity)) {
      const walk = voronoi.walkHome(start).reverse();
      expect(walk.map((cell) => cells[voronoi.partOf(cell)])).toEqual(walk.map(() => walk[0]));
      const costs = walk.map((cell, rank) =>
        rank ? steps.costs[steps.find(walk[rank - 1], cell)] : board.toll(cell),
      );
      expectNear(
        costs.reduce((sum, cost) => sum + cost),
        least.at(start),
      );
      expect(voronoi.costHome(start)).toBe(least.at(start));
    }
  });
  fc.assert(property, runs(0.02));
});

test('the clock can stop the search for Voronoi regions, however few their centres are', () => {
  const { instance } = begun(scattered(2, { side: 900, count: 5, tolls: [0], frictions: [1, 2], moves: 8 }));
  const clock = new Clock(() => false);
  const { tiles } = workOf(() => clock.run(() => new Voronoi(instance, [], Infinity, clock)));
  expect(tiles).toBeLessThan((2 / 3) * 60 * 60);
});

test('a graph of a third of the cells is enough to prove the optimum for a few places', () => {
  const job = scattered(2, { side: 40, count: 5, tolls: [0], frictions: [0.1, 1.3, 2.9], moves: 8 });
  const network = withGraphsOf(8 * 533, job);
  expect(network.optimal).toBe(true);
  expectNear(network.cost, dreyfusWagner(job.spec, job.places));
});

test('stopped at any time, forty places have a true bound, which soon comes within a tenth', () => {
  const job = scattered(3, { side: 48, count: 40, tolls: [0, 0, 3], frictions: [0.1, 1.3, 2.9], moves: 8 });
  const least = connect(new Grid(job.spec), job.places, { timeLimit: Infinity }).cost;
  const networks = [1e5, 3e5, 16e5].map((work) => withGraphsOf(8 * 800, job, work));
  for (const network of networks) {
    validateNetwork(job.spec, job.places, network);
    expect(network.lowerBound).toBeLessThanOrEqual(justAbove(least));
  }
  expect(networks.at(-1).cost).toBeLessThan(1.1 * networks.at(-1).lowerBound);
});

test('on tiles, the first answer spans the best routes, and the coarse level forks beyond the one gap in a thin wall', () => {
  const side = 600;
  const toll = new Float32Array(side * side).map((_, at) =>
    at % side === 301 && at !== 77 * side + 301 ? Infinity : 0,
  );
  const spec = { width: side, height: side, toll, friction: smooth(side, seeded(1), 1, 10), moves: 8 };
  const places = [
    [20, 20],
    [250, 580],
    [580, 20],
    [580, 400],
  ].map(([x, y]) => ({ x, y }));
  const grid = new Grid(spec);
  const [a, b, c, d] = places.map((place) => field(grid, place).toArray());
  const gap = field(grid, { x: 301, y: 77 }).toArray();
  const star = (first, second) =>
    gap.reduce((least, cost, at) => Math.min(least, cost + first[at] + second[at]), Infinity);
  const { network, region, clock } = begun({ spec, places });
  const first = network.cost;
  const at = (costs, place) => costs[places[place].y * side + places[place].x];
  const across = Math.min(at(a, 2), at(a, 3), at(b, 2), at(b, 3));
  expect(first).toBeLessThanOrEqual(justAbove(at(a, 1) + at(c, 3) + across));
  multilevel(network, region, clock);
  const least = star(a, b) + star(c, d);
  expect(first).toBeGreaterThan(1.02 * least);
  expect(network.cost).toBeGreaterThanOrEqual(least * (1 - 1e-9));
  expect(network.cost).toBeLessThan(1.005 * least);
});
