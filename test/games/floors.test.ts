// Every function on floors and with an origin, with the other options mixed at random.
import { describe, expect, test } from 'vitest';
import {
  connect,
  corridor,
  field,
  Grid,
  leastCost,
  matrix,
  prepare,
  route,
  straighten,
  tradeOffs,
} from '../../src/index.js';
import { dreyfusWagner } from '../connect/oracle.js';
import { checkField, checkNearest, checkTrip, closed, finish, ownOf, within } from '../support/check.js';
import { forGames } from '../support/floors.js';
import {
  allPoints,
  bestAmong,
  bestWays,
  centreOf,
  indexOf,
  isBuried,
  isSolid,
  pointsOf,
} from '../support/oracle.js';
import { expectNear, validateRoute } from '../support/validate-route.js';
import { unbeatenWays } from '../trade-offs/oracle.js';

const X = Infinity;
const SMALL = { sides: [1, 2, 3, 5, 7] };
const leastOf = (spec, from, to) => bestAmong(spec, bestWays(spec, from), pointsOf(spec, to)).cost;

describe('against the oracle', () => {
  test('a route is the cheapest and then the shortest, on every engine that serves', () => {
    forGames(1, {}, (game) => {
      const options = {
        engine: game.pick(['auto', 'auto', 'auto', 'heap', 'buckets']),
        maxCost: game.pick([X, X, 40.5]),
      };
      checkTrip(new Grid(game.spec), game.spec, game.place(), game.place(), options);
    });
  });

  test('a field has every cost and next step, from a place or towards it', () => {
    forGames(0.5, {}, (game) => {
      const [place, towards, maxCost] = [game.place(), game.random() < 0.5, game.pick([X, X, 40.5])];
      const found = field(new Grid(game.spec), place, { towards, maxCost });
      checkField(game.spec, place, found, maxCost, towards);
      const reached = allPoints(game.spec).filter((point) => found.at(point) < X);
      expect([...found.cells()]).toEqual(reached.map((point) => ({ ...point, cost: found.at(point) })));
    });
  });

  test('avoided cells are solid', () => {
    forGames(0.3, SMALL, (game) => {
      const [from, to, avoid] = [game.place(), game.place(), [game.point(), game.point(), game.point()]];
      checkTrip(new Grid(game.spec), closed(game.spec, avoid, ownOf(from, to)), from, to, { avoid });
    });
  });

  test('closest ends nearest in a straight line through the floors', () => {
    forGames(0.7, { sides: [2, 5, 9, 20], depths: [2, 3, 5], sized: false }, (game) => {
      const spec = { ...game.spec, wrap: 'none' };
      const [from, to, maxCost] = [game.point(), game.point(), game.pick([X, 3, 20])];
      if (isBuried(spec, from)) return;
      const ways = bestWays(spec, from);
      const gapOf = (point) =>
        Math.hypot(
          centreOf(spec, point).x - centreOf(spec, to).x,
          centreOf(spec, point).y - centreOf(spec, to).y,
          point.z - to.z,
        );
      const reached = allPoints(spec).filter((point) => within(ways[indexOf(spec, point)].cost, maxCost) < X);
      const found = route(new Grid(spec), from, to, { closest: true, maxCost });
      validateRoute(spec, from, to, found);
      checkNearest(spec, ways, reached, gapOf, found);
    });
  });

  test('corridor, matrix and tradeOffs', () => {
    forGames(0.4, SMALL, (game) => {
      const { spec } = game;
      const [grid, from, to, via] = [new Grid(spec), game.point(), game.point(), game.point()];
      const least = leastOf(spec, from, to);
      const sums = corridor(grid, from, to);
      expectNear(sums.at(via), leastOf(spec, from, via) + leastOf(spec, via, to));
      expect(sums.toArray()[indexOf(spec, via)]).toBe(sums.at(via));
      expectNear(matrix(grid, [from], [via, to])[0][1], least);
      const routes = tradeOffs(grid, from, to);
      for (const found of routes) validateRoute(spec, from, to, found);
      expect(routes.length).toBe(unbeatenWays(spec, from, to).length);
    });
  });

  test('connect is optimal', () => {
    forGames(0.5, { sides: [2, 3, 5, 7], depths: [undefined, 2, 3] }, (game) => {
      const places = Array.from({ length: game.pick([2, 3, 4, 5]) }, () => game.point());
      expectNear(connect(new Grid(game.spec), places)?.cost ?? X, dreyfusWagner(game.spec, places));
    });
  });

  test('straight lines keep every change of floor', () => {
    forGames(0.5, { level: true, sized: false, moves: [4, 8], depths: [2, 3] }, (game) => {
      const grid = new Grid(game.spec);
      const found = route(grid, game.point(), game.point());
      if (found === null) return;
      const { points, cost } = straighten(grid, found);
      const changes = (path) =>
        path.slice(1).flatMap((point, rank) => (point.z === path[rank].z ? [] : [[path[rank], point]]));
      expect(changes(points)).toEqual(changes(found.path));
      expect(cost).toBeLessThanOrEqual(found.cost);
    });
  });

  test('a large unit climbs where all its cells can, for the dearest, and pays every toll that it comes onto', () => {
    forGames(0.4, { sides: [3, 5, 9], depths: [2, 3], moves: [4], links: false, level: true }, (game) => {
      const spec = { ...game.spec, wrap: 'none', charge: 'mean' };
      const under = ({ x, y, z }) =>
        [0, 1, 2, 3].map((rank) => ({ x: x + (rank & 1), y: y + (rank >> 1), z }));
      const most = (layer) =>
        allPoints(spec).map((point) =>
          under(point).some((cell) => isSolid(spec, cell))
            ? X
            : Math.max(...under(point).map((cell) => layer[indexOf(spec, cell)])),
        );
      const paidFor = (from, to) =>
        under(to)
          .filter(
            (cell) =>
              spec.toll[indexOf(spec, cell)] > 0 &&
              !(from && under(from).some((old) => indexOf(spec, old) === indexOf(spec, cell))),
          )
          .map((cell) => ({ cell, toll: spec.toll[indexOf(spec, cell)] }));
      const squares = {
        ...spec,
        toll: most(spec.toll),
        friction: most(spec.friction),
        climb: most(spec.climb),
        paidFor,
        size: 2,
      };
      checkTrip(new Grid(spec), squares, game.point(), game.point(), { size: 2 });
    });
  });
});

test('the tiles give the very same floats and next steps as the heap, on floors of many tiles', () => {
  forGames(0.5, { sides: [40, 60], depths: [2, 4] }, (game) => {
    const [grid, place, towards] = [new Grid(game.spec), game.place(), game.random() < 0.5];
    const [fast, slow] = ['auto', 'heap'].map((engine) => field(grid, place, { engine, towards }));
    const costs = slow.toArray();
    expect(fast.toArray().findIndex((cost, index) => cost !== costs[index])).toBe(-1);
    const to = game.point();
    expect(fast.path(to)).toEqual(slow.path(to));
    if (!towards) expect(leastCost(grid, place, to)).toBe(slow.at(to));
  });
});

test('a route is the same after edits, prepared or sliced, as on a copy made from toOptions', () => {
  forGames(0.3, { sides: [9, 40] }, (game) => {
    const grid = new Grid(game.spec);
    prepare(grid);
    for (let round = 0; round < 4; round++) {
      game.edit(grid);
      const [from, to] = [game.point(), game.place()];
      const found = route(new Grid(game.spec), from, to);
      expect(route(grid, from, to)).toEqual(found);
      expect(finish(route.start(new Grid(grid.toOptions()), from, to))).toEqual(found);
    }
  });
});

test('reach counts a change of floor as a step', () => {
  const grid = new Grid({ width: 5, height: 1, depth: 3, friction: 1 });
  expect(route(grid, { x: 0, y: 0, z: 0 }, { x: 4, y: 0, z: 2 }, { reach: 3 }).path.at(-1)).toEqual({
    x: 3,
    y: 0,
    z: 0,
  });
  expect(route(grid, { x: 0, y: 0, z: 0 }, { x: 4, y: 0, z: 2 }, { reach: 1 })).toBeNull();
});

test('fromRows takes floors one after another, and gives points from the origin', () => {
  const points = [];
  const toCell = (kind, point) =>
    points.push(point) && { kind, friction: 1, climb: kind === 9 ? 2 : undefined };
  const grid = Grid.fromRows(
    [
      [0, 9],
      [3, 4],
    ],
    toCell,
    { depth: 2, origin: { x: -1, y: 5 } },
  );
  expect(points).toEqual([0, 1].flatMap((z) => [-1, 0].map((x) => ({ x, y: 5, z }))));
  expect(grid.get({ x: -1, y: 5, z: 1 })).toEqual({ toll: 0, friction: 1, kind: 3, climb: X });
  expect(leastCost(grid, { x: -1, y: 5, z: 0 }, { x: -1, y: 5, z: 1 })).toBe(4);
});

test.each([
  [{ climb: 1 }, /`climb` needs a `depth`/],
  [{ depth: 0 }, /depth must be a whole number/],
  [{ depth: 2, toll: [0, 0, 0, 0] }, /8 values for a 2 x 2 x 2 grid/],
  [{ depth: 2, climb: [0, 0, 0, 0, 0, -1, 0, 0] }, /climb at 1,0,1 must be 0 or more/],
  [{ depth: 2, cellSize: { x: 1, y: 2 } }, /one size/],
  [{ depth: 2 ** 27 }, /past the limit/],
  [{ origin: { x: 0.5, y: 0 } }, /origin must have a whole x and y/],
  [
    { origin: { x: -5, y: 3 }, kind: [0, 0, 0, 65536] },
    /kind at -4,4 must be a whole number from 0 to 65535/,
  ],
  [{ maxGrade: 0.1 }, /`maxGrade` needs an `elevation`/],
  [{ elevation: 0, slope: [[0, 1]] }, /two grades or more/],
  [
    {
      elevation: 0,
      slope: [
        [0, 1],
        [0, 2],
      ],
    },
    /each once/,
  ],
  [
    {
      elevation: 0,
      slope: [
        [0, 1],
        [1, -2],
      ],
    },
    /slope\[1\] must be/,
  ],
  [{ elevation: 0, levelKind: 1 }, /levelKind must be one of the grid's kinds/],
])('%j is refused', (options, message) => {
  expect(() => new Grid({ width: 2, height: 2, ...options })).toThrow(message);
});

test('a point has a z just where there are floors', () => {
  const [flat, floors] = [undefined, 2].map((depth) => new Grid({ width: 2, height: 2, depth }));
  expect(() => flat.set({ x: 0, y: 0, z: 0 }, { toll: 1 })).toThrow(/no z on a grid with no depth/);
  expect(flat.get({ x: 0, y: 0 }).toll).toBe(0);
  for (const z of [undefined, -1, 0.5, 2])
    expect(() => floors.get({ x: 0, y: 0, z })).toThrow(/a whole z from 0 to 1/);
  expect(() => flat.set({ x: 0, y: 0 }, { climb: 1 })).toThrow(/no option "climb"/);
});

test('the tiles take a climb from every cell, even one that is reached only over the last corner of a tile', () => {
  // Each cell of the diagonal in turn is a dead end, with the only climb. Two of them are such corners.
  for (let end = 10; end < 32; end++) {
    const grid = new Grid({ width: 40, height: 40, depth: 2, friction: 1 });
    grid.fill({ toll: X }, { x: end + 1, y: 0, z: 0, width: 1, height: 40 });
    grid.fill({ toll: X }, { x: 0, y: end + 1, z: 0, width: 40, height: 1 });
    grid.set({ x: end, y: end, z: 0 }, { climb: 1 });
    expect(field(grid, { x: 0, y: 0, z: 0 }, { engine: 'tiles' }).at({ x: end, y: end, z: 1 })).toBe(
      2 * end + 1,
    );
  }
});

test('connect joins places that meet only by climbs', () => {
  const grid = new Grid({ width: 1, height: 1, depth: 9, climb: 2, friction: 1 });
  const places = [0, 3, 5, 8].map((z) => ({ x: 0, y: 0, z }));
  expect(connect(grid, places)).toMatchObject({ cost: 16, optimal: true });
});
