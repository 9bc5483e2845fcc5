// Fields and routes on the friction families, against C++.
import { field, prepare, route } from 'breachway';
import { randomTrips } from '../games/maps.js';
import { agree, geometricMean, race, sumOfFinite } from '../support/measure.js';
import { runParts } from '../support/parts.js';
import { figure, ratio, table } from '../support/report.js';
import { inCpp } from '../weighted/baseline.js';
import { FAMILIES, gridOf } from '../weighted/maps.js';

const TRIPS = 40;

function compare(
  title: string,
  measure: (family: (side: number) => Float32Array) => { ours: number; theirs: number },
): void {
  const results = Object.entries(FAMILIES).map(([map, family]) => ({ map, ...measure(family) }));
  table(title, [
    ...results.map(({ map, ours, theirs }) => ({
      map,
      'C++, ms': figure(theirs),
      'ours, ms': figure(ours),
      'speed-up': ratio(theirs / ours),
    })),
    {
      map: 'geometric mean',
      'speed-up': ratio(geometricMean(results.map(({ ours, theirs }) => theirs / ours))),
    },
  ]);
}

function fields(): void {
  // On a road of the colony.
  const from = { x: 1024, y: 1024 };
  compare('A field on 2000 x 2000, against Dijkstra', (family) => {
    const friction = family(2000);
    const grid = gridOf(friction);
    const { ms, answers } = inCpp(friction, [{ from }]);
    agree('field', sumOfFinite(field(grid, from).toArray()), answers[0], 1e-12);
    return { theirs: ms, ...race({ ours: () => field(grid, from) }, 7, 1) };
  });
}

function routes(prepared: boolean): void {
  const what = prepared ? 'A route after prepare' : 'A route';
  compare(`${what} on 512 x 512, against A*: the mean of ${TRIPS} random trips`, (family) => {
    const friction = family(512);
    const grid = gridOf(friction);
    if (prepared) prepare(grid);
    const trips = randomTrips(grid, TRIPS);
    const { ms, answers } = inCpp(friction, trips);
    const costs = (): number[] => trips.map(({ from, to }) => route(grid, from, to)?.cost ?? Infinity);
    for (const [index, cost] of costs().entries()) agree(`trip ${index}`, cost, answers[index], 1e-12);
    return { theirs: ms / TRIPS, ours: race({ costs }, 11, 4).costs / TRIPS };
  });
}

function preparing(): void {
  const rows = Object.entries(FAMILIES).map(([map, family]) => {
    const grid = gridOf(family(512));
    const ms = race({ field: () => field(grid, { x: 256, y: 256 }), prepare: () => prepare(grid) }, 7, 1);
    return { map, 'prepare, ms': figure(ms.prepare), 'in fields': figure(ms.prepare / ms.field) };
  });
  table('prepare on 512 x 512', rows);
}

await runParts({ fields, routes: () => routes(false), prepared: () => routes(true), preparing });
