// A limit on turns over oblong cells, against a search over every step that could have come before.
import { expect, test } from 'vitest';
import { seeded } from '../../playground/maps/families.js';
import { Grid } from '../../src/index.js';
import { routeOnGround } from '../../src/queries/route-on-ground.js';
import { allPoints, indexOf, stepsFrom } from '../support/oracle.js';
import { expectNear } from '../support/validate-route.js';

const SIDE = 7;

/** In degrees, from the step's own extent on the ground. */
function angleAt({ cellSize }, before, at, after) {
  const [first, second] = [
    [before, at],
    [at, after],
  ].map(([a, b]) =>
    ['x', 'y'].map((axis) => (b[axis] - a[axis]) * (cellSize[axis][a.y] + cellSize[axis][b.y])),
  );
  const cosine = (first[0] * second[0] + first[1] * second[1]) / Math.hypot(...first) / Math.hypot(...second);
  return (Math.acos(Math.max(-1, Math.min(1, cosine))) * 180) / Math.PI;
}

function priceAt(spec, before, at, after, price, sharpest) {
  if (!before || (after.x - at.x === at.x - before.x && after.y - at.y === at.y - before.y)) return 0;
  return angleAt(spec, before, at, after) > sharpest + 0.01 ? Infinity : price;
}

function leastCostOf(spec, from, to, price, sharpest) {
  const steps = allPoints(spec).map((at) => stepsFrom(spec, at));
  const best = new Map();
  const pending = [{ at: from, cost: 0 }];
  let least = Infinity;
  for (const { before, at, cost } of pending) {
    if (at.x === to.x && at.y === to.y) least = Math.min(least, cost);
    for (const { to: next, travel } of steps[indexOf(spec, at)]) {
      const sum = cost + travel + priceAt(spec, before, at, next, price, sharpest);
      const key = [at.x, at.y, next.x, next.y].join();
      if (sum >= (best.get(key) ?? Infinity)) continue;
      best.set(key, sum);
      pending.push({ before: at, at: next, cost: sum });
    }
  }
  return least;
}

test.each([8, 16])('with %i moves, a route is the cheapest that keeps to the limit on every row', (moves) => {
  const random = seeded(moves);
  const list = (length, make) => Array.from({ length }, make);
  const point = () => ({ x: Math.floor(SIDE * random()), y: Math.floor(SIDE * random()) });
  for (let round = 0; round < 30; round++) {
    const spec = {
      width: SIDE,
      height: SIDE,
      moves,
      toll: list(SIDE * SIDE, () => 0),
      friction: list(SIDE * SIDE, () => 1 + 30 * random() ** 2),
      cellSize: { x: list(SIDE, (_, row) => 0.4 + 0.2 * row), y: list(SIDE, () => 1 + random() / 10) },
    };
    const [from, to, price, sharpest] = [point(), point(), round % 3, 15 + 90 * random()];
    const found = routeOnGround(new Grid(spec), from, to, { turn: price }, sharpest);
    expectNear(found?.cost ?? Infinity, leastCostOf(spec, from, to, price, sharpest));
    found?.path.slice(2).forEach((after, index) => {
      expect(priceAt(spec, found.path[index], found.path[index + 1], after, 0, sharpest)).toBe(0);
    });
  }
});
