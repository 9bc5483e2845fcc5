// Holds a query's whole answer to the oracle.
import { expect } from 'vitest';
import { leastCost, route } from '../../src/index.js';
import { allPoints, bestAmong, bestWays, indexOf, near, pointsOf, same, step, tollOf } from './oracle.js';
import { expectNear, validateRoute } from './validate-route.js';

export const within = (cost, maxCost) => (cost <= maxCost || near(cost, maxCost) ? cost : Infinity);

/** The spec with `avoid` solid, but for the cells of `own`. */
export function closed(spec, avoid, own) {
  const toll = [...spec.toll];
  for (const point of avoid) toll[indexOf(spec, point)] = Infinity;
  for (const point of own) toll[indexOf(spec, point)] = spec.toll[indexOf(spec, point)];
  return { ...spec, toll };
}

/** The cells that `avoid` leaves open for these places. */
export const ownOf = (...places) => places.flatMap((place) => (place === 'outside' ? [] : place));

/** Steps a task to its end in the shortest steps, with `between` called before each. */
export function finish(task, between = () => {}) {
  let steps = 0;
  do between(steps++);
  while (!task.step(0));
  return task.result;
}

export function checkTrip(grid, spec, from, to, options) {
  const best = bestAmong(spec, bestWays(spec, from), pointsOf(spec, to));
  const cost = within(best.cost, options.maxCost ?? Infinity);
  expectNear(leastCost(grid, from, to, options), cost);
  const found = route(grid, from, to, options);
  if (cost === Infinity) return void expect(found).toBeNull();
  validateRoute(spec, from, to, found);
  expectNear(found.cost, cost);
  expectNear(found.length, best.length);
}

export function checkField(spec, from, found, maxCost, towards = false) {
  const ways = bestWays(spec, from, towards);
  const costs = found.toArray();
  const starts = pointsOf(spec, from);
  for (const point of allPoints(spec)) {
    const cost = found.at(point);
    expectNear(cost, within(ways[indexOf(spec, point)].cost, maxCost));
    expectNear(costs[indexOf(spec, point)], cost);
    const next = found.next(point);
    if (cost === Infinity) {
      if (next !== null || found.source(point) !== null) expect.fail(`${point.x},${point.y} has a way back`);
    } else if (next === null) {
      const paid = (start) =>
        from === 'outside' && !towards ? tollOf(spec, null, start) : (start.cost ?? 0);
      expect(starts.some((start) => same(start, point) && paid(start) === cost)).toBe(true);
      expect(found.source(point)).toEqual(point);
    } else {
      const { toll, travel } = towards ? step(spec, point, next) : step(spec, next, point);
      expectNear(found.at(next) + toll + travel, cost);
      expectNear(indexOf(spec, found.source(point)), indexOf(spec, found.source(next)));
    }
  }
}

/** Of the cells that are `reached`, a route ends on one with the least `gapOf`, and is the cheapest to any such. */
export function checkNearest(spec, ways, reached, gapOf, found) {
  const least = Math.min(...reached.map(gapOf));
  const nearest = reached.filter((point) => near(gapOf(point), least));
  expectNear(gapOf(found.path.at(-1)), least);
  expectNear(found.cost, bestAmong(spec, ways, nearest).cost);
}
