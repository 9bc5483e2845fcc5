// Small rasters with every kind of layer, cut into tiny blocks, and threads that finish their tasks in any order.
import fc from 'fast-check';
import { seeded } from '../../playground/maps/families.js';
import { parseCrs } from '../../src/geo/crs/parse.js';
import { regionOf } from '../../src/grid/region.js';
import { cuttingOf } from '../../src/large/memory/budget.js';
import { LargeRaster } from '../../src/large/raster.js';
import { TaskRunner } from '../../src/large/threads/tasks.js';
import { planOf } from '../../src/raster/surface/plan.js';
import { surfaceOf } from '../../src/raster/surface/surface.js';
import { EXTREMES, FRICTIONS, landscapeOf, runs } from '../support/landscapes.js';

/** `size` threads, each with scratch memory of its own. A task is done, and its end is told, after random waits. */
function shuffledExecutor(plan, shared, size, random) {
  const idle = Array.from({ length: size }, () => new TaskRunner(plan, shared));
  const pause = async () => {
    for (let turns = Math.floor(40 * random() ** 3); turns > 0; turns--) await null;
  };
  const executor = {
    size,
    visits: 0,
    async run(kind, task) {
      await pause();
      if (kind === 'visit') executor.visits++;
      const result = idle[Math.floor(size * random())].do(kind, task);
      await pause();
      return result;
    },
  };
  return executor;
}

export function cut(plan, { side, threads = 1, slots = 2 * threads + 1, random = () => 0 }) {
  const budget = {
    cutting: cuttingOf(plan, side),
    storeSlots: slots,
    terrainSlots: slots,
    fewestSlots: 2 * threads + 1,
  };
  return new LargeRaster(plan, budget, { stores: 3, hasTrees: true }, { spare: 4000, walk: 1e9 }, (shared) =>
    shuffledExecutor(plan, shared, threads, random),
  );
}

/** A raster both as one grid and in blocks, with ways to pick places on it. */
function studyOf(seed, choices) {
  const random = seeded(seed ^ 0x5bd1e995);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const landscape = landscapeOf(seed, { frictions: [...FRICTIONS, ...EXTREMES.slice(0, 2)], ...choices });
  const moves = pick(choices.moves ?? [4, 6, 8, 8, 8, 16, 16]);
  const wrap = pick(['none', 'none', 'x', 'y', 'xy']);
  const width = pick([landscape.width, landscape.width, landscape.width, 1, 3]);
  const height = moves === 6 ? landscape.height & ~1 : landscape.height;
  const inDegrees = moves !== 6 && random() < 0.25;
  const frame = {
    width,
    height,
    transform: inDegrees ? [10, 0.5, 0, 70, 0, -0.5] : [0, 30, 0, 0, 0, -30],
    crs: inDegrees ? parseCrs('EPSG:4326', 'crs') : null,
  };
  const layer = (valueAt) => ({
    ...frame,
    values: Float64Array.from({ length: width * height }, (_, index) =>
      valueAt(index % width, Math.floor(index / width)),
    ),
  });
  const cropped = (values) => layer((x, y) => values[y * landscape.width + x]);
  const options = { moves, wrap, corners: landscape.corners };
  let map = cropped(landscape.friction);
  if (landscape.toll.some((toll) => toll > 0)) options.toll = cropped(landscape.toll);
  if (moves !== 16 && random() < 0.2) options.charge = 'entered';
  if (random() < 0.35) {
    options.elevation = layer((x, y) =>
      x === 9 && y % 3 ? Infinity : 9 * Math.sin(x / 4) * Math.cos(y / 6),
    );
    options.heightUnit = 'm';
    options.slope = pick([
      'tobler',
      'langmuir',
      [
        [-0.05, 3],
        [0, 1],
        [0.06, 2],
      ],
    ]);
    options.maxGrade = pick([undefined, 0.05]);
    if (random() < 0.4) {
      const frictions = [...new Set(map.values)].filter((friction) => friction < Infinity);
      options.classes = Object.assign(new Map(frictions.map((friction, rank) => [rank, friction])), {
        motorised: [0],
      });
      map = layer((x, y) => Math.max(0, frictions.indexOf(map.values[y * width + x])));
    }
  }
  const plan = planOf(map, options);
  const threads = pick([1, 2, 5]);
  const large = cut(plan, {
    side: pick([4, 7, 14, 26]),
    threads,
    slots: pick([2 * threads + 1, 999]),
    random,
  });
  const point = () => ({ x: Math.floor(width * random()), y: Math.floor(height * random()) });
  const region = () => regionOf(Array.from({ length: pick([1, 1, 1, 2, 30]) }, point));
  const place = () => (random() < 0.12 ? 'outside' : region());
  return { grid: surfaceOf(plan).grid(), large, random, pick, region, place };
}

export const forStudies = (share, check, choices = {}) =>
  fc.assert(
    fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), (seed) => check(studyOf(seed, choices))),
    { ...runs(share), examples: choices.examples ?? [] },
  );

/** All the values of a heat, by its rows. */
export function arrayOf(heat, { width, height }) {
  const values = new Float64Array(width * height);
  for (let y = 0; y < height; y++) heat.readRow(y, values.subarray(y * width, (y + 1) * width));
  return values;
}
