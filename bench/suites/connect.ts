// Joining many places. SEEDS=4,5 picks the maps and places; each seed takes about 35 seconds.
import { connect, field, Grid, type Network, type Point } from 'breachway';
import { type FamilyName, seeded, smooth, tollsOf } from '../../playground/maps/families.js';
import { timed } from '../support/measure.js';
import { table } from '../support/report.js';

const SEEDS = (process.env.SEEDS ?? '1,2,3').split(',').map(Number);
const FAMILIES: FamilyName[] = ['noise50', 'noise70', 'prison', 'cave'];
const JOBS = [
  { side: 100, count: 20, timeLimit: 5000 },
  { side: 300, count: 10, timeLimit: 5000 },
  { side: 1000, count: 5, timeLimit: 5000 },
  { side: 300, count: 200, timeLimit: 3000 },
  { side: 1000, count: 50, timeLimit: 3000 },
];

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

/** Random cells without a toll, leaving out any that is walled off from the first. */
function placesOn(grid: Grid, count: number, seed: number): Point[] {
  const random = seeded(1000 + seed);
  const draw = (): Point => ({ x: Math.floor(random() * grid.width), y: Math.floor(random() * grid.height) });
  const floor = (): Point => {
    const point = draw();
    return grid.get(point).toll === 0 ? point : floor();
  };
  const places = [floor()];
  const reach = field(grid, places[0]);
  while (places.length < count) places.push(...[floor()].filter((point) => reach.at(point) < Infinity));
  return places;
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

const walls = JOBS.map(({ side, count, timeLimit }) => {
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
  walls,
);
console.log(`\nPeak memory of the process so far: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);

const sites = SEEDS.map((seed) => {
  const friction = smooth(500, seeded(seed), 1, 10);
  const grid = new Grid({ width: 500, height: 500, friction, moves: 8, corners: 'cut' });
  return solve(grid, placesOn(grid, 25, seed), 5000);
});
table(
  "Joining 25 sites on 500 x 500 smooth friction of 1 to 10, with 8 moves and 'cut', in the default 5 s",
  [{ worst: worstOf(sites), ...meansOf(sites) }],
);
