// field, leastCost and route at 1000 x 1000, against C++.
import { execFileSync } from 'node:child_process';
import { field, Grid, leastCost, type Point, route } from 'breachway';
import { type FamilyName, tollsOf } from '../../playground/maps/families.js';
import { compile } from '../support/cpp.js';
import { agree, geometricMean, race, sumOfFinite } from '../support/measure.js';
import { figure, ratio, table } from '../support/report.js';

const SIDE = 1000;
const from = { x: 0, y: 0 };
const program = compile('bench/cpp/search.cpp');

function baseline(queue: 'deque' | 'heap', tolls: Float32Array, to?: Point): { ms: number; answer: number } {
  const input = Uint8Array.from(tolls, (toll) => Math.min(toll, 255));
  const words = [queue, SIDE, 0, to ? to.y * SIDE + to.x : -1].map(String);
  const [ms, answer] = execFileSync(program, words, { input, encoding: 'utf8' }).split(' ').map(Number);
  return { ms, answer };
}

function nearestFarCorner(costs: Float64Array): Point {
  const pointOf = (index: number): Point => ({ x: index % SIDE, y: Math.floor(index / SIDE) });
  const gap = ({ x, y }: Point): number => Math.hypot(SIDE - 1 - x, SIDE - 1 - y);
  return pointOf(
    costs.reduce(
      (best, cost, index) => (cost < Infinity && gap(pointOf(index)) < gap(pointOf(best)) ? index : best),
      0,
    ),
  );
}

function measure(family: FamilyName): { row: Record<string, string>; ratios: Record<string, number> } {
  const toll = tollsOf(family, SIDE);
  const build = (): Grid => new Grid({ width: SIDE, height: SIDE, toll });
  const grid = build();
  const costs = field(grid, from).toArray();
  const to = nearestFarCorner(costs);
  const queue = family === 'terrain' ? 'heap' : 'deque';
  const whole = baseline(queue, toll);
  const trip = baseline(queue, toll, to);
  agree(`${family} field`, sumOfFinite(costs), whole.answer);
  agree(`${family} leastCost`, leastCost(grid, from, to), trip.answer);
  agree(`${family} route`, route(grid, from, to)?.cost ?? Infinity, trip.answer);

  const ms = race({
    field: () => field(grid, from),
    leastCost: () => leastCost(grid, from, to),
    route: () => route(grid, from, to),
    'field and toArray': () => field(grid, from).toArray(),
  });
  // A grid's first query packs it, which belongs to the price of building it.
  const built = race({ build: () => leastCost(build(), from, from) }, 5).build;
  const row: Record<string, string> = {
    map: family,
    'C++ field, trip': `${figure(whole.ms)}, ${figure(trip.ms)} ms`,
  };
  const ratios: Record<string, number> = {};
  for (const [job, time] of Object.entries(ms)) {
    ratios[job] = (job.startsWith('field') ? whole.ms : trip.ms) / time;
    row[job] = `${figure(time)} ms, ${ratio(ratios[job])}`;
  }
  return { row: { ...row, 'grid build': `${figure(built)} ms` }, ratios };
}

const walls = (['noise30', 'noise50', 'noise70', 'prison', 'cave'] as const).map(measure);
const means = Object.keys(walls[0].ratios).map((job) => [
  job,
  ratio(geometricMean(walls.map(({ ratios }) => ratios[job]))),
]);
table('Walls and doors, against a C++ deque', [
  ...walls.map(({ row }) => row),
  { map: 'geometric mean', ...Object.fromEntries(means) },
]);
table('Terrain, against a C++ priority_queue', [measure('terrain').row]);
