// What more cores would gain. Every visit is done alone and timed, and a clock of our own deals them out to N threads.
import { seeded, smooth } from '../../playground/maps/families.js';
import { regionOf } from '../../src/grid/region.js';
import { budgetOf } from '../../src/large/memory/budget.js';
import { LargeRaster } from '../../src/large/raster.js';
import { largeHeatOf } from '../../src/large/results/heat.js';
import type { Executor } from '../../src/large/threads/executor.js';
import { type BlockTasks, TaskRunner } from '../../src/large/threads/tasks.js';
import { type Plan, planOf } from '../../src/raster/surface/plan.js';
import { agree, timed } from '../support/measure.js';
import { figure, ratio, table } from '../support/report.js';

const SIDE = 8000;
const NEEDS = { stores: 1, hasTrees: false };

class SimulatedThreads implements Executor {
  now = 0;
  visits = 0;
  private readonly ends: { at: number; tell(): void }[] = [];

  constructor(
    readonly size: number,
    private readonly runner: TaskRunner,
  ) {}

  run<Kind extends keyof BlockTasks>(kind: Kind, task: BlockTasks[Kind][0]): Promise<BlockTasks[Kind][1]> {
    const { ms, result } = timed(() => this.runner.do(kind, task));
    if (kind !== 'visit') return Promise.resolve(result);
    this.visits++;
    setImmediate(() => this.endFirst());
    return new Promise((resolve) => this.ends.push({ at: this.now + ms, tell: () => resolve(result) }));
  }

  private endFirst(): void {
    const [first] = this.ends.sort((a, b) => a.at - b.at).splice(0, 1);
    this.now = first.at;
    first.tell();
  }
}

async function simulate(
  plan: Plan,
  sources: number,
  threads: number,
): Promise<{ ms: number; visits: number; most: number }> {
  const random = seeded(2);
  const onRoad = (): number => 400 * Math.floor((random() * SIDE) / 400);
  const points = Array.from({ length: sources }, () => ({ x: onRoad(), y: onRoad() }));
  const budget = budgetOf(plan, NEEDS, 2 ** 31, threads);
  const raster = new LargeRaster(
    plan,
    budget,
    NEEDS,
    { spare: 0, walk: 0 },
    (shared) => new SimulatedThreads(threads, new TaskRunner(plan, shared)),
  );
  await raster.search(0, [regionOf(sources === 1 ? [{ x: SIDE / 2, y: SIDE / 2 }] : points)], {});
  const { now, visits } = raster.executor as SimulatedThreads;
  const { most } = await largeHeatOf(raster, { kind: 'costs', store: 0 }, 'cost');
  return { ms: now, visits: visits / raster.blocks.count, most };
}

export async function counted(): Promise<void> {
  const land = smooth(SIDE, seeded(1), 1, 10);
  const isRoad = (index: number): boolean =>
    (index % SIDE) % 400 === 0 || Math.floor(index / SIDE) % 400 === 0;
  const withRoads = land.map((friction, index) => (isRoad(index) ? friction / 20 : friction));
  const cases: [string, Float32Array, number][] = [
    ['smooth', land, 1],
    ['roads over land', withRoads, 1],
    ['the same, 150 sources', withRoads, 150],
    ['roads alone', land.map((friction, index) => (isRoad(index) ? friction : Infinity)), 1],
  ];
  const rows = [];
  for (const [map, values, sources] of cases) {
    const plan = planOf({ width: SIDE, height: SIDE, transform: [0, 1, 0, 0, 0, -1], crs: null, values }, {});
    const many = await simulate(plan, sources, 16);
    const [one, two] = [await simulate(plan, sources, 1), await simulate(plan, sources, 2)];
    agree(map, many.most, one.most);
    rows.push({
      map,
      'visits a block': figure(one.visits),
      '2 threads': ratio(one.ms / two.ms),
      '16 threads': ratio(one.ms / many.ms),
    });
  }
  table(`The search of ${SIDE} x ${SIDE} on simulated threads`, rows);
}
