import { expect } from 'vitest';
import { isSolid, near, paidFor, pointsOf, same, step } from './oracle.js';

export function expectNear(actual, expected) {
  if (!near(actual, expected)) expect(actual).toBe(expected);
}

/** Walks a route step by step, and checks that it joins the places and that its sums are true. */
export function validateRoute(spec, from, to, found) {
  const { path } = found;
  const isIn = (place, end) => pointsOf(spec, place).some((point) => same(point, end));
  expect(isIn(from, path[0]) && !isSolid(spec, path[0])).toBe(true);
  expect(isIn(to, path.at(-1))).toBe(!found.partial);
  const steps = path.slice(1).map((point, index) => step(spec, path[index], point));
  expect(steps).not.toContain(null);
  const paid = path.flatMap((point, index) =>
    index > 0 || from === 'outside' ? paidFor(spec, path[index - 1], point) : [],
  );
  expect(found.opened).toEqual(paid.map(({ cell }) => cell));
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  expectNear(found.toll, sum(paid.map(({ toll }) => toll)));
  expectNear(found.travel, sum(steps.map(({ travel }) => travel)));
  expectNear(found.length, sum(steps.map(({ length }) => length)));
  expect(found.cost).toBe(found.toll + found.travel);
}
