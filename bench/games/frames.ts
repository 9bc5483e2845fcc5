// Work that must fit in a frame: the steps of a task, and the colony of examples/colony.js.
import { field, Grid, route, type Task } from 'breachway';
import { Colony } from '../../examples/colony.js';
import { tollsOf } from '../../playground/maps/families.js';
import { agree, sumOfFinite, timed } from '../support/measure.js';
import { figure, ratio, table } from '../support/report.js';
import { FAMILIES, gridOf } from '../weighted/maps.js';
import { contest } from './contest.js';
import { randomTrips } from './maps.js';
import { easystarOnGround } from './peers.js';

/** The time of a task's start and of each `step(2)` is added to `times`. */
function stepped<T>(start: () => Task<T>, times: number[]): T {
  const { ms, result: task } = timed(start);
  times.push(ms);
  for (let ended = false; !ended; ) {
    const step = timed(() => task.step(2));
    times.push(step.ms);
    ended = step.result;
  }
  return task.result;
}

/** The times of a loop that only reads the clock for `ms`, which show what the machine adds by itself. */
function idling(ms: number, count: number): number[] {
  const wait = (): void => {
    for (const end = performance.now() + ms; performance.now() < end; );
  };
  return Array.from({ length: count }, () => timed(wait).ms);
}

function spread(times: number[]): Record<string, string> {
  const sorted = times.toSorted((a, b) => a - b);
  return {
    '99 in 100 within, ms': figure(sorted[Math.ceil(0.99 * sorted.length) - 1]),
    'longest, ms': figure(sorted[sorted.length - 1]),
  };
}

export function slices(): void {
  const maps = {
    ...Object.fromEntries(Object.entries(FAMILIES).map(([map, family]) => [map, () => gridOf(family(2000))])),
    noise30: () => new Grid({ width: 2000, height: 2000, toll: tollsOf('noise30', 2000) }),
  };
  const rows = Object.entries(maps).flatMap(([map, make]) => {
    const grid = make();
    const trips = randomTrips(grid, 10);
    const times = { routes: [] as number[], fields: [] as number[] };
    for (const { from, to } of trips) {
      const found = stepped(() => route.start(grid, from, to), times.routes);
      agree('route', found?.cost ?? Infinity, route(grid, from, to)?.cost ?? Infinity);
    }
    for (const { from } of trips.slice(0, 4)) {
      const found = stepped(() => field.start(grid, from), times.fields);
      agree('field', sumOfFinite(found.toArray()), sumOfFinite(field(grid, from).toArray()));
    }
    return Object.entries(times).map(([work, all]) => ({ map, work, steps: all.length, ...spread(all) }));
  });
  table('step(2) on 2000 x 2000', [
    ...rows,
    { map: 'none', work: 'idling', steps: 1000, ...spread(idling(2, 1000)) },
  ]);
}

export function colony(): void {
  const game = new Colony();
  const trips = game.units.slice(0, 40).map(({ cells, goal }) => ({ from: cells[0], to: goal }));
  const copy = new Grid(game.grid.toOptions());
  let searching = 0;
  const findRoutes = game.findRoutes.bind(game);
  game.findRoutes = (deadline: number): void => {
    searching += timed(() => findRoutes(deadline)).ms;
  };
  const frames = Array.from({ length: 600 }, () => timed(() => game.frame()).ms);
  const rowOf = (work: string, times: number[]): Record<string, string | number> => ({
    work,
    'frames over 16 ms': times.filter((ms) => ms > 16).length,
    ...spread(times),
  });
  table('600 frames', [
    {
      ...rowOf('the colony', frames),
      'routes a second of searching': figure((1000 * game.routes) / searching),
    },
    rowOf('idling for 8 ms', idling(8, 600)),
  ]);

  const reachable = trips.filter(({ from, to }) => route(copy, from, to) !== null);
  const peer = easystarOnGround(copy);
  const { row, peerMs } = contest('colony', copy, reachable, peer);
  table(`Its first ${reachable.length} trips, with no units and not prepared`, [
    {
      ...row,
      "easystar's routes a second": figure(1000 / peerMs),
      "the colony's over that": ratio((game.routes / searching) * peerMs),
    },
  ]);
}
