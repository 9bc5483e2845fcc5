import { expect, test } from 'vitest';
import { Grid, leastCost, parseMap, seal } from '../../src/index.js';
import { forGames } from '../support/floors.js';
import { allPoints, indexOf, isSolid, pointOf, pointsOf, stepsFrom } from '../support/oracle.js';

const X = Infinity;
const at = (x, y) => ({ x, y });
const PRICES = [[1], [1, 2, 3], [0.1, 0.2, 0.3], [0, 1, 1, X], [1e-3, 1, 1e6], [1, 1, 1, 1, 5, X]];

/** Asks a game for a seal, with any slope that bars steps taken out. */
function questionOf(game) {
  const { spec } = game;
  if (spec.elevation) Object.assign(spec, { maxGrade: undefined, slope: game.pick(['tobler', 'langmuir']) });
  const prices = game.pick(PRICES);
  const price = spec.toll.map(() => game.pick(prices));
  const [inside, outside] = [game.place(), game.place()];
  const found = seal(new Grid(spec), inside, outside, { price: prices.length === 1 ? undefined : price });
  for (const point of [inside, outside].filter((place) => place !== 'outside').flat())
    price[indexOf(spec, point)] = X;
  const indicesOf = (place) =>
    pointsOf(spec, place)
      .filter((point) => !isSolid(spec, point))
      .map((point) => indexOf(spec, point));
  return { spec, price, found, sinks: indicesOf(inside), sources: indicesOf(outside) };
}

/** The cells with a way to the inside under all the grid's rules, once `wall` is solid. */
function enclosedBy(spec, wall, sinks) {
  const built = { ...spec, toll: spec.toll.map((toll, index) => (wall.includes(index) ? X : toll)) };
  const into = spec.toll.map(() => []);
  allPoints(spec).forEach((point, index) => {
    for (const { to } of stepsFrom(built, point)) into[indexOf(spec, to)].push(index);
  });
  const enclosed = new Set(sinks.filter((index) => !wall.includes(index)));
  for (const index of enclosed) for (const from of into[index]) enclosed.add(from);
  return enclosed;
}

test('on tiny grids, no set of cells seals for less, nor for as little while enclosing less', () => {
  let walls = 0;
  forGames(2, { sides: [1, 2, 3, 3, 4], depths: [undefined, undefined, 2] }, (game) => {
    if (game.spec.toll.length > 12) return;
    const { spec, price, found, sinks, sources } = questionOf(game);
    const free = [...price.keys()].filter(
      (index) => price[index] < X && !isSolid(spec, pointOf(spec, index)),
    );
    const isSealed = (enclosed) => !sources.some((index) => enclosed.has(index));
    if (found === null) return expect(isSealed(enclosedBy(spec, free, sinks))).toBe(false);
    const wall = found.cells.map((point) => indexOf(spec, point));
    const costOf = (cells) => cells.reduce((sum, index) => sum + price[index], 0);
    const ours = enclosedBy(spec, wall, sinks);
    expect([isSealed(ours), costOf(wall)]).toEqual([true, found.cost]);
    walls += Number(wall.length > 1);
    for (let bits = 0; bits < 2 ** free.length; bits++) {
      const other = free.filter((_, rank) => bits & (1 << rank));
      const ties = Math.abs(costOf(other) - found.cost) < 1e-4;
      if (costOf(other) > found.cost && !ties) continue;
      const theirs = enclosedBy(spec, other, sinks);
      if (isSealed(theirs))
        expect([ties, [...ours].every((index) => theirs.has(index))]).toEqual([true, true]);
    }
  });
  expect(walls).toBeGreaterThan(10);
});

/** Edmonds and Karp's method, on the steps that stay whatever is built beside them. Returns the cut nearest the sinks. */
function minimumCut(spec, price, sources, sinks) {
  const [source, sink] = [2 * price.length, 2 * price.length + 1];
  const room = Array.from({ length: sink + 1 }, () => new Map());
  const add = (from, to, amount) => room[from].set(to, (room[from].get(to) ?? 0) + amount);
  const arc = (from, to, amount) => add(from, to, amount) && add(to, from, 0);
  const points = allPoints(spec);
  const stays = (from, to) => {
    const toll = spec.toll.map(() => X);
    for (const end of [from, to]) toll[end] = 0;
    return stepsFrom({ ...spec, toll }, points[from]).length > 0;
  };
  points.forEach((point, index) => {
    arc(2 * index, 2 * index + 1, Math.round(1000 * price[index]));
    for (const { to, move = [0, 0] } of stepsFrom(spec, point)) {
      if (move[0] * move[1] === 0 || stays(index, indexOf(spec, to)))
        arc(2 * index + 1, 2 * indexOf(spec, to), X);
    }
  });
  for (const index of sources) arc(source, 2 * index, X);
  for (const index of sinks) arc(2 * index + 1, sink, X);
  for (;;) {
    const next = new Map([[sink, sink]]);
    for (const [node] of next) {
      for (const [from] of room[node]) if (!next.has(from) && room[from].get(node) > 0) next.set(from, node);
    }
    if (!next.has(source))
      return points.filter((_, index) => next.has(2 * index + 1) && !next.has(2 * index));
    const way = [];
    for (let node = source; node !== sink; node = next.get(node)) way.push([node, next.get(node)]);
    const amount = Math.min(...way.map(([from, to]) => room[from].get(to)));
    if (amount === X) return null;
    for (const [from, to] of way) add(from, to, -amount) && add(to, from, amount);
  }
}

test('on larger grids, it is the cut that a plain maximum flow gives, and leaves no way in', () => {
  forGames(0.3, { sides: [2, 9, 12, 18], depths: [undefined, undefined, undefined, 2] }, (game) => {
    const { spec, price, found, sinks, sources } = questionOf(game);
    expect(found?.cells ?? null).toEqual(minimumCut(spec, price, sources, sinks));
    if (found === null) return;
    const enclosed = enclosedBy(
      spec,
      found.cells.map((point) => indexOf(spec, point)),
      sinks,
    );
    expect(sources.filter((index) => enclosed.has(index))).toEqual([]);
  });
});

test.each([
  [{}, 4],
  [{ moves: 6 }, 6],
  [{ moves: 8 }, 4],
  [{ moves: 8, corners: 'cut' }, 4],
  [{ moves: 8, corners: 'squeeze' }, 8],
  [{ moves: 16 }, 4],
  [{ moves: 16, corners: 'squeeze' }, 8],
])('with %o, %i cells shut one in', (rules, count) => {
  const grid = new Grid({ width: 9, height: 9, ...rules });
  const { cost, cells } = seal(grid, at(4, 4), 'outside');
  for (const cell of cells) grid.set(cell, { toll: X });
  expect([cost, leastCost(grid, 'outside', at(4, 4))]).toEqual([count, X]);
  expect(seal(grid, at(4, 4), 'outside')).toEqual({ cost: 0, cells: [] });
});

test.each([
  [8, at(3, 3)],
  [16, at(4, 3)],
])('with %i moves, a link in place of the step to %o passes any wall beside it', (moves, to) => {
  const grid = new Grid({
    width: 7,
    height: 7,
    moves,
    links: [{ from: to, to: at(2, 2), cost: 1, oneWay: true }],
  });
  expect(seal(grid, at(2, 2), 'outside').cells).toEqual([at(2, 1), at(1, 2), at(3, 2), at(2, 3), to]);
});

test('prices that differ only by rounding tie, and the nearer wall is taken', () => {
  const { grid, markers } = parseMap('B..E');
  expect(seal(grid, markers.B, markers.E, { price: [1, 0.1 + 0.2, 0.3, 1] }).cells).toEqual([at(1, 0)]);
});

test('a view is sealed as its unit sees it', () => {
  const grid = new Grid({ width: 3, height: 3, kind: [0, 1, 0, 1, 0, 1, 0, 0, 0] });
  const walkers = grid.view(({ kind }) => ({ toll: kind ? X : 0 }));
  expect(seal(walkers, at(1, 1), 'outside').cells).toEqual([at(1, 2)]);
});

test('a long search reports its progress, and refuses edits meanwhile', () => {
  const grid = new Grid({ width: 400, height: 400 });
  const base = {
    runs: Int32Array.from({ length: 90 }, (_, at) => [180 + Math.floor(at / 3), 180, 210][at % 3]),
  };
  const shares = [];
  expect(seal(grid, base, 'outside', { onProgress: (share) => shares.push(share) }).cost).toBe(120);
  expect(shares.length).toBeGreaterThan(1);
  expect(shares.every((share, rank) => share < 1 && share > (shares[rank - 1] ?? 0))).toBe(true);
  const onProgress = () => grid.set(at(0, 0), { toll: 1 });
  expect(() => seal(grid, base, 'outside', { onProgress })).toThrow('cannot be edited inside a callback');
});

test('a slope that bars steps is refused', () => {
  const sealed = (options) => () =>
    seal(new Grid({ width: 3, height: 1, elevation: 0, ...options }), at(0, 0), at(2, 0));
  expect(sealed({ maxGrade: 1 })).toThrow('does not go with `maxGrade`');
  expect(sealed({ slope: () => 1 })).toThrow('a list or a function for `slope`');
  expect(
    sealed({
      slope: [
        [-1, 1],
        [1, 1],
      ],
    }),
  ).toThrow('no minimum cut');
  expect(sealed({ elevation: [0, 0, 300] })).toThrow('the cliff at 1,0');
  expect(sealed({ elevation: [0, 0, 180] })().cost).toBe(1);
});

test('bad input throws', () => {
  const grid = new Grid({ width: 3, height: 1, origin: at(-5, 2) });
  const sealed = (options) => () => seal(grid, at(-5, 2), at(-3, 2), options);
  expect(sealed({ price: [1, 1] })).toThrow('price must have 3 values for a 3 x 1 grid, got 2');
  expect(sealed({ price: [1, Number.NaN, 1] })).toThrow('price at -4,2 must be 0 or more, got NaN');
  expect(sealed({ price: -1 })).toThrow('price must be 0 or more, got -1');
  expect(sealed({ prices: 1 })).toThrow('did you mean "price"?');
  expect(() => seal(grid, at(0, 0), 'outside')).toThrow('inside 0,0 is off');
  expect(() => seal(grid, at(-5, 2))).toThrow('outside must be');
});
