// `turn` and `heading`, against a search over every step that could have come before.
import { expect, test } from 'vitest';
import { Grid, leastCost, prepare, route } from '../../src/index.js';
import { finish, within } from '../support/check.js';
import { forGames } from '../support/floors.js';
import {
  centreOf,
  indexOf,
  isBuried,
  isSolid,
  near,
  pointsOf,
  same,
  stepsFrom,
  tollOf,
} from '../support/oracle.js';
import { expectNear } from '../support/validate-route.js';

const X = Infinity;
const at = (x, y) => ({ x, y });
const TURNS = [
  0,
  0.5,
  3,
  X,
  (angle) => angle / 45,
  (angle) => (angle > 60 ? X : 0),
  (angle) => (angle < 90 ? 9 : 1),
];

/** The way that a step from `a` points, or null. */
function bearingOf(spec, a, move) {
  if (!move) return null;
  const [start, end] = [a, at(a.x + move[0], a.y + move[1])].map((point) => centreOf(spec, point));
  return Math.round((1e8 * Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI) / 1e8;
}

function priceOf(turn, before, after) {
  const angle =
    before === null || after === null
      ? 0
      : Math.min(Math.abs(after - before), 360 - Math.abs(after - before));
  return angle < 1e-6 ? 0 : typeof turn === 'function' ? turn(Math.round(angle * 1e8) / 1e8) : turn;
}

/** Every state that is reached, with its least cost and then length. With a `path`, only those at its end, by way of it. */
function bestStates(spec, from, { turn, heading }, path) {
  const best = new Map();
  const pending = [];
  const offer = (state) => {
    const key = `${indexOf(spec, state.point)} ${state.bearing} ${path && state.rank}`;
    const old = best.get(key);
    if (
      state.cost === X ||
      (old && (near(state.cost, old.cost) ? state.length >= old.length - 1e-9 : state.cost > old.cost))
    )
      return;
    best.set(key, state);
    pending.push(state);
  };
  for (const point of pointsOf(spec, from).filter(
    (point) => !isSolid(spec, point) && (!path || same(point, path[0])),
  )) {
    const bearing = heading
      ? bearingOf(spec, at(point.x - heading.x, point.y - heading.y), [heading.x, heading.y])
      : null;
    offer({ point, bearing, cost: from === 'outside' ? tollOf(spec, null, point) : 0, length: 0, rank: 0 });
  }
  const known = [];
  for (const { point, bearing, cost, length, rank } of pending) {
    known[indexOf(spec, point)] ??= stepsFrom(spec, point);
    for (const step of known[indexOf(spec, point)]) {
      if (path && !same(step.to, path[rank + 1] ?? {})) continue;
      const next = bearingOf(spec, point, step.move);
      offer({
        point: step.to,
        bearing: next,
        cost: cost + step.toll + step.travel + priceOf(turn, bearing, next),
        length: length + step.length,
        rank: rank + 1,
      });
    }
  }
  return [...best.values()].filter(({ rank }) => !path || rank === path.length - 1);
}

function bestOf(states) {
  const cost = Math.min(...states.map((state) => state.cost));
  return {
    cost,
    length: Math.min(...states.filter((state) => near(state.cost, cost)).map(({ length }) => length)),
  };
}

const optionsOf = (game) => ({
  turn: game.pick(TURNS),
  heading: game.pick([undefined, undefined, at(1, 0), at(0, -1), at(-1, 1), at(3, 1)]),
  maxCost: game.pick([X, X, X, 25.5]),
});

test('the route is the cheapest with its turns, then the shortest, and its walk costs what it says', () => {
  forGames(1.5, { sides: [1, 2, 3, 5, 8], depths: [undefined, undefined, 2] }, (game) => {
    const { spec } = game;
    const [grid, from, to, options] = [new Grid(spec), game.place(), game.place(), optionsOf(game)];
    const best = bestOf(
      bestStates(spec, from, options).filter(({ point }) =>
        pointsOf(spec, to).some((end) => same(end, point)),
      ),
    );
    const cost = within(best.cost, options.maxCost);
    expectNear(leastCost(grid, from, to, options), cost);
    const found = route(grid, from, to, options);
    if (cost === X) return expect(found).toBeNull();
    expectNear(found.cost, cost);
    expectNear(found.length, best.length);
    expect(found.cost).toBe(found.toll + found.travel);
    expectNear(bestOf(bestStates(spec, from, options, found.path)).cost, cost);
  });
});

test('closest goes to the nearest cell that the turns allow', () => {
  forGames(0.5, { sides: [3, 5, 8], depths: [undefined], sized: false }, (game) => {
    const spec = { ...game.spec, wrap: 'none' };
    const [from, to, options] = [game.point(), game.point(), optionsOf(game)];
    if (isBuried(spec, from)) return;
    const gapOf = ({ point }) =>
      Math.hypot(
        centreOf(spec, point).x - centreOf(spec, to).x,
        centreOf(spec, point).y - centreOf(spec, to).y,
      );
    const states = bestStates(spec, from, options).filter(({ cost }) => within(cost, options.maxCost) < X);
    const least = Math.min(...states.map(gapOf));
    const found = route(new Grid(spec), from, to, { ...options, closest: true });
    expectNear(found.cost, bestOf(states.filter((state) => near(gapOf(state), least))).cost);
    expect(found.partial).toBe(least > 0);
  });
});

test('a long route is the same prepared and sliced, and with free turns costs what it would without', () => {
  forGames(0.2, { sides: [60], depths: [undefined, 2] }, (game) => {
    const [grid, prepared] = [new Grid(game.spec), new Grid(game.spec)];
    prepare(prepared);
    const [from, to, options] = [game.point(), game.point(), optionsOf(game)];
    expect(finish(route.start(prepared, from, to, options))).toEqual(route(grid, from, to, options));
    expect(leastCost(grid, from, to, { turn: 0 })).toBe(leastCost(grid, from, to));
  });
});

test('a vehicle that cannot reverse drives a loop, and passes a cell twice', () => {
  const grid = Grid.fromRows(['....', '##..'], (tile) => ({ friction: tile === '#' ? X : 1 }));
  const found = route(grid, at(1, 0), at(0, 0), {
    heading: at(1, 0),
    turn: (angle) => (angle > 90 ? X : 10),
  });
  expect(found.path.filter((point) => same(point, at(2, 0)))).toHaveLength(2);
  expect(found).toMatchObject({ cost: 47, travel: 47, length: 7 });
});

test('a large unit turns too', () => {
  const grid = new Grid({ width: 4, height: 4, friction: 1, toll: 1 });
  expect(route(grid, at(0, 0), at(2, 2), { size: 2, turn: 5 })).toMatchObject({ toll: 8, travel: 9 });
});

test.each([
  [{ heading: at(1, 0) }, /`heading` needs a `turn`/],
  [{ turn: -1 }, /turn must be 0 or more/],
  [{ turn: () => Number.NaN }, /turn must be 0 or more/],
  [{ turn: 1, heading: at(0, 0) }, /not both 0/],
  [{ turn: 1, heading: null }, /heading must be/],
  [{ turn: 1, engine: 'jump' }, /with turn, engine must be/],
])('%o is refused', (options, message) => {
  expect(() => route(new Grid({ width: 2, height: 2 }), at(0, 0), at(1, 1), options)).toThrow(message);
});
