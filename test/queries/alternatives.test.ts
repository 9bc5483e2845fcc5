import { expect, test } from 'vitest';
import { alternatives, corridor, Grid, parseMap, route } from '../../src/index.js';
import { forGames } from '../support/floors.js';
import { bestWays, centreOf, indexOf, near, pointsOf } from '../support/oracle.js';
import { validateRoute } from '../support/validate-route.js';

const X = Infinity;
const at = (x, y) => ({ x, y });
const costsOf = (routes) => routes.map(({ cost }) => cost);

/** The straight line. Where rows differ in size it goes by the largest, so that it is never too short. */
function distanceOn(spec) {
  const { cellSize = 1, wrap = 'none' } = spec;
  const [wide, high] = ['x', 'y'].map((axis) =>
    typeof cellSize === 'number'
      ? cellSize
      : Math.max(...[cellSize[axis]].flatMap((sizes) => (typeof sizes === 'number' ? sizes : [...sizes]))),
  );
  const copies = (axis, side) => (wrap.includes(axis) ? [-side, 0, side] : [0]);
  const shifts = copies('x', spec.width).flatMap((x) => copies('y', spec.height).map((y) => at(x, y)));
  return (a, b) => {
    const here = centreOf(spec, a);
    const lengths = shifts.map(({ x, y }) => {
      const there = centreOf(spec, at(b.x + x, b.y + y));
      return Math.hypot(
        wide * (here.x - there.x),
        high * (here.y - there.y),
        wide * ((a.z ?? 0) - (b.z ?? 0)),
      );
    });
    return Math.min(...lengths);
  };
}

/** Checks all that is promised of each route. `through` is the least cost by way of a point. */
function checkRoutes(spec, from, to, routes, apart, through) {
  const distance = distanceOn(spec);
  const [starts, targets] = [from, to].map(
    (place) => new Set(pointsOf(spec, place).map((point) => indexOf(spec, point))),
  );
  for (let rank = 1; rank < routes.length; rank++) {
    const { path, cost } = routes[rank];
    validateRoute(spec, from, to, routes[rank]);
    expect(cost > routes[rank - 1].cost || near(cost, routes[rank - 1].cost)).toBe(true);
    expect(path.some((point) => near(through(point), cost))).toBe(true);
    const cells = path.map((point) => indexOf(spec, point));
    expect(new Set(cells).size).toBe(cells.length);
    expect(cells.slice(1).some((cell) => starts.has(cell))).toBe(false);
    expect(cells.slice(0, -1).some((cell) => targets.has(cell))).toBe(false);
    const earlier = routes.slice(0, rank).flatMap((other) => other.path);
    const far = path.filter((point) => earlier.every((other) => distance(point, other) > apart));
    expect(2 * far.length).toBeGreaterThan(path.length);
  }
}

test('in any world, each is a cheapest way through a cell, with no loop, and far from the earlier ones', () => {
  let others = 0;
  forGames(0.8, { sides: [2, 5, 9, 14] }, (game) => {
    const { spec } = game;
    const grid = new Grid(spec);
    const [from, to] = [game.place(), game.place()];
    const options = { count: game.pick([undefined, 2, 6]), apart: game.pick([undefined, 0, 1, 2.5]) };
    const routes = alternatives(grid, from, to, options);
    expect(routes[0] ?? null).toEqual(route(grid, from, to));
    expect(routes.length).toBeLessThanOrEqual(options.count ?? 3);
    expect(
      alternatives(
        grid.view(() => ({})),
        from,
        to,
        options,
      ),
    ).toEqual(routes);
    if (routes.length < 2) return;
    others += routes.length - 1;
    const [there, onward] = [bestWays(spec, from), bestWays(spec, to, true)];
    const through = (point) => there[indexOf(spec, point)].cost + onward[indexOf(spec, point)].cost;
    checkRoutes(spec, from, to, routes, options.apart ?? routes[0].length / 20, through);
  });
  expect(others).toBeGreaterThan(10);
});

test('they hold on grids too large for every cell to be tried', () => {
  forGames(0.15, { sides: [50, 70], depths: [undefined, 2] }, (game) => {
    const grid = new Grid(game.spec);
    const [from, to] = [game.point(), game.point()];
    const routes = alternatives(grid, from, to, { apart: 2 });
    expect(routes[0] ?? null).toEqual(route(grid, from, to));
    checkRoutes(game.spec, from, to, routes, 2, corridor(grid, from, to).at);
  });
});

test('each bridge gives a route, and a dead end gives none', () => {
  const { grid, markers } = parseMap(
    ['.........', '.*******.', 'S.......E', '.***.***.', '.***.***.', '.*******.', '.........'].join('\n'),
    { friction: 1 },
  );
  const costs = (options) => costsOf(alternatives(grid, markers.S, markers.E, options));
  expect(costs({ count: 9 })).toEqual([8, 12, 16]);
  expect([costs({ count: 1 }), costs({ apart: 1.9 }), costs({ apart: 2 }), costs({ apart: X })]).toEqual([
    [8],
    [8, 12, 16],
    [8, 16],
    [8],
  ]);
});

test.each([4, 6, 8, 16])(
  'open ground with %i moves has three, whichever way the trip runs and however short',
  (moves) => {
    for (const friction of [0, 1]) {
      const grid = new Grid({ width: 120, height: 120, moves, friction });
      for (const to of [at(110, 60), at(60, 10), at(100, 100), at(60, 66)])
        expect(alternatives(grid, at(60, 60), to), `${friction} to ${to.x},${to.y}`).toHaveLength(3);
    }
  },
);

test('a short trip on a large grid gets the cheapest detours', () => {
  const grid = new Grid({ width: 400, height: 400, friction: 1 });
  expect(costsOf(alternatives(grid, at(200, 200), at(208, 200)))).toEqual([8, 10, 10]);
});

test('the floor above is a cell away', () => {
  const grid = new Grid({
    width: 9,
    height: 1,
    depth: 2,
    friction: 1,
    climb: [1, X, X, X, X, X, X, X, 1, ...Array(9).fill(X)],
  });
  const costs = (apart) => costsOf(alternatives(grid, { x: 0, y: 0, z: 0 }, { x: 8, y: 0, z: 0 }, { apart }));
  expect([costs(0.9), costs(1)]).toEqual([[8, 10], [8]]);
});

test('narrow rows far from the routes do not bring them closer', () => {
  const widths = Array.from({ length: 40 }, (_, row) => (row === 0 ? 0.001 : 1));
  const grid = new Grid({ width: 20, height: 40, friction: 1, cellSize: { x: widths, y: 1 } });
  expect(costsOf(alternatives(grid, at(10, 15), at(10, 35), { apart: 2 }))).toEqual([20, 26, 26]);
});

test.each([
  [{ count: 0 }, 'count must be a whole number, 1 or more, got 0'],
  [{ apart: -1 }, 'apart must be 0 or more, got -1'],
  [{ turn: 1 }, 'alternatives has no option "turn"'],
])('%o is refused', (options, message) => {
  expect(() => alternatives(new Grid({ width: 2, height: 1 }), at(0, 0), at(1, 0), options)).toThrow(message);
});
