// Trips of ten cells on 512 x 512 smooth, where a query's fixed costs count.
import { getHeapSpaceStatistics } from 'node:v8';
import { type Grid, leastCost, prepare, route } from 'breachway';
import { seeded } from '../../playground/maps/families.js';
import { shortTrips, type Trip } from '../games/maps.js';
import { PlainAStar } from '../games/plain-a-star.js';
import { agree, median, race } from '../support/measure.js';
import { figure, table } from '../support/report.js';
import { FAMILIES, gridOf } from '../weighted/maps.js';

const SIDE = 512;
const friction = FAMILIES.smooth(SIDE);
const grid = gridOf(friction);
const trips = shortTrips(grid, 2000);
const plain = new PlainAStar(friction);

type Query = (trip: Trip, rank: number) => number;

function compare(work: string, against: string, ours: Query, theirs: Query): Record<string, string> {
  const total = (query: Query) => (): number => trips.reduce((sum, trip, rank) => sum + query(trip, rank), 0);
  agree(work, total(ours)(), total(theirs)(), 1e-12);
  const ms = race({ ours: total(ours), theirs: total(theirs) }, 21, 5);
  const each = (time: number): string => `${figure((1000 * time) / trips.length)} µs`;
  return { work, ours: each(ms.ours), against, theirs: each(ms.theirs), ratio: figure(ms.ours / ms.theirs) };
}

/** The bytes that a trip allocates: the median growth of the young generation over ten trips at a time. */
function garbageOf(query: Query): string {
  const young = (): number =>
    getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.space_used_size ?? 0;
  const growthOver = (some: Trip[]): number => {
    const before = young();
    some.forEach(query);
    return young() - before;
  };
  const growths = Array.from({ length: 200 }, (_, rank) =>
    growthOver(trips.slice(10 * rank, 10 * rank + 10)),
  );
  const ofMeasuring = median(growths.map(() => growthOver([])));
  return `${figure((median(growths.filter((bytes) => bytes > 0)) - ofMeasuring) / 10_000)} kB`;
}

const costOf: Query = ({ from, to }) => leastCost(grid, from, to);
const routeOf: Query = ({ from, to }) => route(grid, from, to)?.cost ?? -1;

/** An edit at the trip's start, which makes it cheaper or dearer in turn, and then the trip. */
function afterEdit(edited: Grid): Query {
  let edits = 0;
  return ({ from, to }) => {
    edited.set(from, { friction: 1 + (edits++ % 7) });
    return route(edited, from, to)?.cost ?? -1;
  };
}

const prepared = gridOf(friction);
prepare(prepared);

// Each half of the grid has its crowd, and a trip avoids the one in the other half.
const random = seeded(5);
const crowds = [SIDE - 200, 0].map((left) =>
  Array.from({ length: 500 }, () => ({
    x: left + Math.floor(200 * random()),
    y: Math.floor(SIDE * random()),
  })),
);
const avoiding: Query = ({ from, to }) =>
  route(grid, from, to, { avoid: crowds[from.x < SIDE / 2 ? 0 : 1] })?.cost ?? -1;

const PLAIN = 'a plain A* in JavaScript';
table('A trip of ten cells on 512 x 512 smooth', [
  {
    ...compare('leastCost', PLAIN, costOf, ({ from, to }) => plain.cost(from, to)),
    garbage: garbageOf(costOf),
  },
  {
    ...compare('route', PLAIN, routeOf, ({ from, to }) => plain.route(from, to).cost),
    garbage: garbageOf(routeOf),
  },
  compare('an edit and a route, prepared', 'not prepared', afterEdit(prepared), afterEdit(gridOf(friction))),
  compare('a route that avoids 500 distant cells', 'avoiding none', avoiding, routeOf),
]);
