// Joining many places. SEEDS=4,5 picks the maps and places; the large maps take only the first.
import { execFileSync } from 'node:child_process';
import {
  type ConnectOptions,
  connect,
  field,
  Grid,
  type GridOptions,
  type Network,
  type Point,
} from 'breachway';
import { type FamilyName, seeded, smooth, square, tollsOf } from '../../playground/maps/families.js';
import { timed } from '../support/measure.js';
import { runParts } from '../support/parts.js';
import { table } from '../support/report.js';
import { FAMILIES as FRICTIONS, mazeOf } from '../weighted/maps.js';

const SEEDS = (process.env.SEEDS ?? '1,2,3').split(',').map(Number);
const FAMILIES: FamilyName[] = ['noise50', 'noise70', 'prison', 'cave'];
const JOBS = [
  { side: 100, count: 20, timeLimit: 5000 },
  { side: 300, count: 10, timeLimit: 5000 },
  { side: 1000, count: 5, timeLimit: 5000 },
  { side: 300, count: 200, timeLimit: 3000 },
  { side: 1000, count: 50, timeLimit: 3000 },
];

const ground = (side: number, seed: number): Float32Array => smooth(side, seeded(seed), 1, 10);

/** Five lines each way, one cell thick. Each stretch between two crossings has one gap. */
function lines(side: number, toll: number): Float32Array {
  const apart = side / 5;
  const bars = (across: number, along: number): boolean =>
    across % apart === 203 && along % apart !== (7 * across) % 200;
  return square(side, (x, y) => (bars(x, y) || bars(y, x) ? toll : 0));
}

/** With 8 moves and `'cut'`, unless they say otherwise. */
const LARGE_MAPS = {
  smooth: (side, seed) => ({ friction: ground(side, seed) }),
  'smooth, 4 moves': (side, seed) => ({ friction: ground(side, seed), moves: 4 }),
  hexagons: (side, seed) => ({ friction: ground(side, seed), moves: 6, corners: undefined }),
  white: (side) => ({ friction: FRICTIONS.white(side) }),
  colony: (side) => ({ friction: FRICTIONS.colony(side) }),
  rivers: (side, seed) => ({ friction: ground(side, seed), toll: lines(side, 600) }),
  fences: (side, seed) => ({ friction: ground(side, seed), toll: lines(side, Infinity) }),
  maze: (side) => ({ friction: mazeOf(side, Infinity), moves: 4 }),
  noise70: (side, seed) => ({ toll: tollsOf('noise70', side, seed), moves: 4 }),
  cave: (side, seed) => ({ toll: tollsOf('cave', side, seed), moves: 4 }),
} satisfies Record<string, (side: number, seed: number) => Partial<GridOptions>>;

type LargeJob = {
  map: keyof typeof LARGE_MAPS;
  side: number;
  count: number;
  seed: number;
  options: ConnectOptions;
};
type LargeOutcome = { ms: number; cost: number; lowerBound: number; bytes: number };
type Row = Record<string, string | number>;

interface Outcome {
  ms: number;
  optimal: boolean;
  /** How far the cost is above its bound, and below a spanning tree of pairwise routes. */
  gap: number;
  saving: number;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
const meansOf = (outcomes: Outcome[]): Record<string, string> => ({
  'mean gap': percent(mean(outcomes.map(({ gap }) => gap))),
  'mean saving': percent(mean(outcomes.map(({ saving }) => saving))),
});

/** The widest gap or, where all are proved, the longest time. */
function worstOf(outcomes: Outcome[]): string {
  if (outcomes.some(({ optimal }) => !optimal)) return percent(Math.max(...outcomes.map(({ gap }) => gap)));
  return `proved in ${(Math.max(...outcomes.map(({ ms }) => ms)) / 1000).toFixed(2)} s`;
}

/** Random open cells without a toll, of those that `accepts`. */
function drawPlaces(grid: Grid, seed: number, accepts: (point: Point) => boolean, count: number): Point[] {
  const random = seeded(1000 + seed);
  const places: Point[] = [];
  while (places.length < count) {
    const point = { x: Math.floor(random() * grid.width), y: Math.floor(random() * grid.height) };
    const { toll, friction } = grid.get(point);
    if (toll === 0 && friction < Infinity && accepts(point)) places.push(point);
  }
  return places;
}

/** The same, leaving out any that is walled off from the first. */
function placesOn(grid: Grid, count: number, seed: number): Point[] {
  const reach = field(
    grid,
    drawPlaces(grid, seed, () => true, 1),
  );
  return drawPlaces(grid, seed, (point) => reach.at(point) < Infinity, count);
}

/** Prim's algorithm over the cheapest routes between pairs. */
function spanningCost(grid: Grid, places: Point[]): number {
  const gaps = new Map(places.map((place, index) => [place, index === 0 ? 0 : Infinity]));
  let total = 0;
  while (gaps.size > 0) {
    const [nearest, gap] = [...gaps].reduce((a, b) => (b[1] < a[1] ? b : a));
    gaps.delete(nearest);
    total += gap;
    const costs = field(grid, nearest);
    for (const [place, known] of gaps) gaps.set(place, Math.min(known, costs.at(place)));
  }
  return total;
}

function solve(grid: Grid, places: Point[], timeLimit: number): Outcome {
  const { ms, result } = timed(() => connect(grid, places, { timeLimit }));
  const { cost, lowerBound, optimal } = result as Network;
  const saving = 1 - cost / spanningCost(grid, places);
  if (saving < -1e-9) throw new Error(`${cost} is dearer than a spanning tree of pairwise routes`);
  return { ms, optimal, gap: cost / lowerBound - 1, saving };
}

function walls(): void {
  const rows = JOBS.map(({ side, count, timeLimit }) => {
    const byFamily = FAMILIES.map((family) =>
      SEEDS.map((seed) => {
        const grid = new Grid({ width: side, height: side, toll: tollsOf(family, side, seed) });
        return solve(grid, placesOn(grid, count, seed), timeLimit);
      }),
    );
    return {
      size: `${side} x ${side}`,
      places: count,
      limit: `${timeLimit / 1000} s`,
      ...Object.fromEntries(FAMILIES.map((family, index) => [family, worstOf(byFamily[index])])),
      ...meansOf(byFamily.flat()),
    };
  });
  table(
    'Joining places: the worst of the seeds, and the saving over a spanning tree of pairwise routes',
    rows,
  );
  console.log(`\nPeak memory of the process so far: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}

function sites(): void {
  const outcomes = SEEDS.map((seed) => {
    const friction = smooth(500, seeded(seed), 1, 10);
    const grid = new Grid({ width: 500, height: 500, friction, moves: 8, corners: 'cut' });
    return solve(grid, placesOn(grid, 25, seed), 5000);
  });
  table(
    "Joining 25 sites on 500 x 500 smooth friction of 1 to 10, with 8 moves and 'cut', in the default 5 s",
    [{ worst: worstOf(outcomes), ...meansOf(outcomes) }],
  );
}

/** Runs a job in a process of its own, so that the peak memory is that job's. */
function apart(job: LargeJob): LargeOutcome {
  const env = { ...process.env, JOB: JSON.stringify(job) };
  return JSON.parse(execFileSync(process.execPath, [process.argv[1]], { env, encoding: 'utf8' }));
}

function runLarge({ map, side, count, seed, options }: LargeJob): LargeOutcome {
  const grid = new Grid({
    width: side,
    height: side,
    moves: 8,
    corners: 'cut',
    ...LARGE_MAPS[map](side, seed),
  });
  const places = drawPlaces(grid, seed, () => true, count);
  const { ms, result } = timed(() => connect(grid, places, options));
  const { cost, lowerBound } = result as Network;
  return { ms, cost, lowerBound, bytes: (1024 * process.resourceUsage().maxRSS) / side ** 2 };
}

function rowOf({ map, side, count, options }: LargeJob, { ms, cost, lowerBound, bytes }: LargeOutcome): Row {
  return {
    map,
    size: `${side} x ${side}`,
    places: count,
    limit: `${(options.timeLimit ?? 0) / 1000} s`,
    time: `${(ms / 1000).toFixed(1)} s`,
    gap: percent(cost / lowerBound - 1),
    'bytes a cell': Math.round(bytes),
  };
}

function large(): void {
  const jobs = [
    [2000, 25, 5000],
    [2000, 200, 5000],
    [4000, 25, 10_000],
    [4000, 25, 60_000],
  ].map(
    ([side, count, timeLimit]): LargeJob => ({
      map: 'smooth',
      side,
      count,
      seed: SEEDS[0],
      options: { timeLimit },
    }),
  );
  const outcomes = jobs.map(apart);
  // The last two rows have one map, and share their long run.
  const best = jobs.slice(0, 3).map((job) => apart({ ...job, options: { effort: 20 * job.side } }).cost);
  const rows = jobs.map((job, index) => ({
    ...rowOf(job, outcomes[index]),
    'above a long run': percent(outcomes[index].cost / best[Math.min(index, 2)] - 1),
  }));
  table('Large rasters, against a run with an effort of 20 times the side', rows);
}

function neighbours(): void {
  const others = ['white', 'colony', 'rivers', 'fences', 'hexagons', 'noise70', 'cave'] as const;
  const jobs: [LargeJob['map'], number, number, number][] = [
    ['smooth', 4000, 1000, 0],
    ['smooth, 4 moves', 2850, 25, 10_000],
    ['maze', 2001, 25, 5000],
    ...others.map((map): [LargeJob['map'], number, number, number] => [map, 2000, 25, 5000]),
  ];
  const rows = jobs.map(([map, side, count, timeLimit]) => {
    const job = { map, side, count, seed: SEEDS[0], options: { timeLimit } };
    return rowOf(job, apart(job));
  });
  table('Other large maps', rows);
}

if (process.env.JOB) console.log(JSON.stringify(runLarge(JSON.parse(process.env.JOB))));
else await runParts({ walls, sites, large, neighbours });
