import { expect, test } from 'vitest';
import { tieLimit } from '../../src/base/ties.js';
import { boardOf } from '../../src/grid/grid.js';
import { forEachCell, regionOf, unionOf } from '../../src/grid/region.js';
import { corridor, field, matrix, route } from '../../src/index.js';
import { Blocks } from '../../src/large/blocks.js';
import { largeHeatOf } from '../../src/large/results/heat.js';
import { Schedule } from '../../src/large/search/schedule.js';
import { planOf } from '../../src/raster/surface/plan.js';
import { pull } from '../../src/walk/pull.js';
import { arrayOf, cut, forStudies } from './support.js';

const firstDifference = (found, wanted) => {
  const index = wanted.findIndex((value, at) => !Object.is(value, found[at]));
  return index < 0 ? null : { index, found: found[index], wanted: wanted[index] };
};

test('a field by blocks has the bits of a whole one, whatever the blocks, the slots and the threads', () =>
  forStudies(0.6, async ({ grid, large, pick, place, random }) => {
    const [from, towards] = [place(), random() < 0.4];
    const all = field(grid, from, { towards }).toArray();
    const maxCost = pick([Infinity, Infinity, pick(all)]);
    const whole = field(grid, from, { towards, maxCost });
    const wanted = whole.toArray();
    await large.search(0, [from], { way: towards ? 'backwards' : 'forwards', limit: tieLimit(maxCost) });
    const heat = await largeHeatOf(large, { kind: 'costs', store: 0 }, 'cost');
    expect(firstDifference(arrayOf(heat, grid), wanted)).toBeNull();
    const byPoints = wanted.map((_, at) => heat.at({ x: at % grid.width, y: Math.floor(at / grid.width) }));
    expect(firstDifference(byPoints, wanted)).toBeNull();
    const finite = wanted.filter((cost) => cost < Infinity);
    expect([heat.cells, heat.most]).toEqual([finite.length, Math.max(0, ...finite)]);
  }));

test.each([
  ['on any ground', {}],
  [
    'where some is free floor',
    {
      frictions: [
        [0, 1, 2],
        [0, 0, 1, 2],
      ],
      tolls: [[0], [0, 0, 30]],
      moves: [4],
      // Here a walk with the fewest steps of all would leave the cells' cheaper parents.
      examples: [[620735690]],
    },
  ],
  [
    'where there are only tolls',
    {
      frictions: [[0]],
      tolls: [
        [0, 1],
        [0, 1, 1, 2],
      ],
    },
  ],
])("each cell's source is the one that the whole field leads back to, %s", (_, choices) =>
  forStudies(
    0.4,
    async ({ grid, large, pick, region, random }) => {
      const sources = Array.from({ length: pick([2, 3, 12]) }, region);
      const towards = random() < 0.4;
      const way = towards ? 'backwards' : 'forwards';
      const whole = field(grid, unionOf(sources), { towards });
      const owners = new Map();
      for (const [index, source] of [...sources.entries()].reverse())
        forEachCell(source, (x, y) => owners.set(`${x},${y}`, index + 1));
      const wanted = whole.toArray().map((_, at) => {
        const source = whole.source({ x: at % grid.width, y: Math.floor(at / grid.width) });
        return source === null ? Infinity : owners.get(`${source.x},${source.y}`);
      });
      await large.search(0, sources, { way });
      await large.findOwners(1, 0, sources, { way });
      const heat = await largeHeatOf(large, { kind: 'owners', store: 1, sources: sources.length }, 'source');
      expect(firstDifference(arrayOf(heat, grid), wanted)).toBeNull();
    },
    choices,
  ),
);

test('routes by blocks are those of the whole grid, cell for cell, and straighten alike', () =>
  forStudies(0.8, async ({ grid, large, place }) => {
    const [from, ...targets] = [place(), place(), place()];
    const costs = await large.search(0, [from], { targets });
    expect(costs).toEqual(matrix(grid, [from], targets)[0]);
    for (const [rank, to] of targets.entries()) {
      const found = costs[rank] < Infinity ? large.route(0, from, to, costs[rank]) : null;
      expect(found).toEqual(route(grid, from, to));
      const { shape } = boardOf(grid);
      if (found === null || shape.moves === 6 || shape.rules.slope || shape.lengthsPerRow > 0) continue;
      const [onAtlas, onGrid] = [large.atlas(), boardOf(grid)].map((view) => {
        const line = pull(
          view,
          found.path.map((point) => view.shape.cellAt(point)),
          'forwards',
        );
        return { ...line, cells: line.cells.map((cell) => view.shape.point(cell)) };
      });
      expect(onAtlas).toEqual(onGrid);
    }
  }));

test('a search goes on after its first way to the target, while a way round through other blocks may be cheaper', async () => {
  const values = new Float64Array(4 * 8).map((_, at) => {
    const [x, y] = [at % 4, at >> 2];
    return x === 0 || x === 3 || y === 7 ? 1 : y === 0 ? 8.001 : Infinity;
  });
  const map = { width: 4, height: 8, transform: [0, 1, 0, 0, 0, -1], crs: null, values };
  const large = cut(planOf(map, { moves: 4 }), { side: 4 });
  const [from, to] = [0, 3].map((x) => regionOf([{ x, y: 0 }]));
  // Straight on, it costs 17.002.
  expect(await large.search(0, [from], { targets: [to] })).toEqual([17]);
});

test('a block that is on its way to the file is not visited until it is there', () => {
  const blocks = new Blocks({ width: 40, height: 4, side: 4, reach: 1, wrapsX: false, wrapsY: false });
  const schedule = new Schedule(blocks, [], []);
  for (const block of [0, 5]) schedule.offer({ block, least: block, labels: new Float64Array() });
  schedule.begin(schedule.next(Infinity), 5);
  expect(schedule.next(Infinity)).toBe(-1);
  schedule.end(0, 5);
  expect(schedule.next(Infinity)).toBe(5);
});

test('a corridor by blocks has the bits of a whole one', () =>
  forStudies(0.2, async ({ grid, large, place }) => {
    const [from, to] = [place(), place()];
    const whole = corridor(grid, from, to);
    const [best] = await large.search(0, [from], { targets: [to], enoughFor: () => Infinity });
    await large.search(1, [to], { way: 'backwards' });
    const heat = await largeHeatOf(
      large,
      { kind: 'corridor', store: 0, onward: 1, best, limit: Infinity },
      'cost',
    );
    expect(best).toBe(whole.cost);
    expect(firstDifference(arrayOf(heat, grid), whole.toArray())).toBeNull();
  }));

/** A map of 2^36 cells that is never held, and the cells that have been read of it. */
function planet(frictionAt) {
  const read = { cells: 0 };
  const map = {
    width: 2 ** 18,
    height: 2 ** 18,
    transform: [0, 1, 0, 0, 0, -1],
    crs: null,
    findBlankCorners: () => [],
    read: ({ x, y, width, height }) => {
      read.cells += width * height;
      const values = new Float32Array(width * height);
      return { values: values.map((_, at) => frictionAt(x + (at % width), y + Math.floor(at / width))) };
    },
  };
  return { large: cut(planOf(map, {}), { side: 116, slots: 8 }), read };
}

test('on 2^36 cells, a route along a road reads only the blocks that the road runs through', async () => {
  const last = 2 ** 18 - 1;
  const { large, read } = planet((x, y) => (y === last - 50 && x > last - 3000 ? 2 : Infinity));
  const [from, to] = [last - 2999, last].map((x) => regionOf([{ x, y: last - 50 }]));
  const [cost] = await large.search(0, [from], { targets: [to] });
  expect(cost).toBe(2 * 2999);
  expect(large.route(0, from, to, cost).path.at(-1)).toEqual({ x: last, y: last - 50 });
  expect(read.cells).toBeLessThan(3200 * 160);
});

test('on 2^36 cells, a limit on the cost bounds what is read', async () => {
  const { large, read } = planet(() => 1);
  await large.search(0, [regionOf([{ x: 200_000, y: 250_000 }])], { limit: 100 });
  const heat = await largeHeatOf(large, { kind: 'costs', store: 0 }, 'cost');
  expect([heat.at({ x: 200_000, y: 250_100 }), heat.at({ x: 200_000, y: 250_101 })]).toEqual([100, Infinity]);
  expect(read.cells).toBeLessThanOrEqual(9 * 118 * 118);
});

test('on 2^36 cells, the stretches of a result are only those near its sources', async () => {
  const { large } = planet(() => 1);
  const corners = [50, 2 ** 18 - 50].flatMap((x) => [50, 2 ** 18 - 50].map((y) => ({ x, y })));
  await large.search(0, [regionOf(corners)], { limit: 10 });
  const heat = await largeHeatOf(large, { kind: 'costs', store: 0 }, 'cost');
  const seen = { all: 0, finite: 0 };
  heat.forEachStretch((y, left, values) => {
    seen.all += values.length;
    for (const [x, cost] of values.entries())
      if (cost < Infinity && cost === heat.at({ x: left + x, y })) seen.finite++;
  });
  expect(seen.finite).toBe(heat.cells);
  expect(seen.all).toBeLessThanOrEqual(4 * 116 * 116);
});

test('on 2^36 cells, a target on an island is soon known to be out of reach, and the others are still found', async () => {
  const { large, read } = planet((x, y) =>
    Math.max(Math.abs(x - 9000), Math.abs(y - 9000)) === 40 ? Infinity : 1,
  );
  const [from, ...targets] = [5000, 9000, 5300].map((x) => regionOf([{ x, y: 9000 }]));
  expect(await large.search(0, [from], { targets })).toEqual([Infinity, 300]);
  expect(read.cells).toBeLessThan(200 * 118 * 118);
});
