// Holds a query's whole answer to the oracle.
import { expect } from 'vitest';
import { leastCost, route } from '../../src/index.js';
import { allPoints, bestAmong, bestWays, indexOf, near, pointsOf, step, tollAt } from './oracle.js';
import { expectNear, validateRoute } from './validate-route.js';

export const within = (cost, maxCost) => (cost <= maxCost || near(cost, maxCost) ? cost : Infinity);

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
      const paid = (start) => (from === 'outside' && !towards ? tollAt(spec, start) : (start.cost ?? 0));
      expect(starts.some((start) => start.x === point.x && start.y === point.y && paid(start) === cost)).toBe(
        true,
      );
      expect(found.source(point)).toEqual(point);
    } else {
      const { toll, travel } = towards ? step(spec, point, next) : step(spec, next, point);
      expectNear(found.at(next) + toll + travel, cost);
      expectNear(indexOf(spec, found.source(point)), indexOf(spec, found.source(next)));
    }
  }
}
