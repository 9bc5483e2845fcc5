import { expect } from 'vitest';
import { isSolid, near, pointsOf, step, tollAt } from './oracle.js';

export function expectNear(actual, expected) {
  if (!near(actual, expected)) expect(actual).toBe(expected);
}

/** Walks a route step by step, and checks that it joins the places and that its sums are true. */
export function validateRoute(spec, from, to, found) {
  const { path } = found;
  const isIn = (place, { x, y }) => pointsOf(spec, place).some((point) => point.x === x && point.y === y);
  expect(isIn(from, path[0]) && !isSolid(spec, path[0])).toBe(true);
  expect(isIn(to, path.at(-1))).toBe(!found.partial);
  const steps = path.slice(1).map((point, index) => step(spec, path[index], point));
  expect(steps).not.toContain(null);
  const opened = path.slice(from === 'outside' ? 0 : 1).filter((point) => tollAt(spec, point) > 0);
  expect(found.opened).toEqual(opened);
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  expectNear(found.toll, sum(opened.map((point) => tollAt(spec, point))));
  expectNear(found.travel, sum(steps.map(({ travel }) => travel)));
  expectNear(found.length, sum(steps.map(({ length }) => length)));
  expect(found.cost).toBe(found.toll + found.travel);
}
