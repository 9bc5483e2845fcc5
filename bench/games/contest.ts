import { type Grid, type Point, route } from 'breachway';
import { median, timed } from '../support/measure.js';
import { figure, ratio } from '../support/report.js';
import type { Trip } from './maps.js';

/** A library's way to answer a trip. */
export interface Finder {
  /** Untimed, before each trip. */
  reset?(): void;
  /** Timed. What it returns puts the library's path in our form, untimed. */
  find(trip: Trip): () => Point[];
}

export interface Outcome {
  row: Record<string, string>;
  /** Against the fastest peer, right or wrong. */
  speedUp: number;
  /** That peer's mean time. */
  peerMs: number;
  /** Our cost for each trip. */
  costs: number[];
}

/** The model's price for a step, worked out apart from any search. */
export function stepCost(grid: Grid, a: Point, b: Point): number {
  const { toll, friction } = grid.get(b);
  return toll + (Math.hypot(a.x - b.x, a.y - b.y) * (grid.get(a).friction + friction)) / 2;
}

/** Times `route` and its peers on the same trips. A peer's dearer path is reported; a cheaper one stops the run. */
export function contest(map: string, grid: Grid, trips: Trip[], peers: Record<string, Finder>): Outcome {
  const find: Finder['find'] = ({ from, to }) => {
    const found = route(grid, from, to);
    return () => found?.path ?? [];
  };
  const ours = measure(grid, trips, { find });
  const row: Record<string, string> = { map, route: `${figure(ours.ms)} ms` };
  let fastest = Infinity;
  for (const [name, finder] of Object.entries(peers)) {
    const { ms, costs } = measure(grid, trips, finder);
    if (costs.some((cost, index) => cost < ours.costs[index] * (1 - 1e-9))) {
      throw new Error(`${map}: ${name} found a cheaper route than ours`);
    }
    const wrong = costs.filter((cost, index) => cost > ours.costs[index] * (1 + 1e-9)).length;
    row[name] = `${figure(ms)} ms${wrong > 0 ? ` (${wrong} of ${trips.length} wrong)` : ''}`;
    fastest = Math.min(fastest, ms);
  }
  const speedUp = fastest / ours.ms;
  return { row: { ...row, 'speed-up': ratio(speedUp) }, speedUp, peerMs: fastest, costs: ours.costs };
}

/** The mean time of a trip, as the median of as many passes as start within 0.4 s, after a warm-up. */
function measure(grid: Grid, trips: Trip[], finder: Finder): { ms: number; costs: number[] } {
  const run = (trip: Trip): { ms: number; result: () => Point[] } => {
    finder.reset?.();
    return timed(() => finder.find(trip));
  };
  for (let turn = 0, end = performance.now() + 200; performance.now() < end; turn++)
    run(trips[turn % trips.length]);
  const passes: number[] = [];
  let runs: ReturnType<typeof run>[] = [];
  for (const end = performance.now() + 400; performance.now() < end; ) {
    runs = trips.map(run);
    passes.push(runs.reduce((sum, { ms }) => sum + ms, 0) / trips.length);
  }
  return {
    ms: median(passes),
    costs: runs.map(({ result }, index) => pathCost(grid, trips[index], result())),
  };
}

function pathCost(grid: Grid, { from, to }: Trip, path: Point[]): number {
  const gap = (a: Point, b: Point): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  if (path.length === 0 || gap(path[0], from) > 0 || gap(path[path.length - 1], to) > 0) return Infinity;
  const cost = (point: Point, index: number): number =>
    gap(path[index], point) === 1 ? stepCost(grid, path[index], point) : Infinity;
  return path.slice(1).reduce((sum, point, index) => sum + cost(point, index), 0);
}
