// The drawings of docs/algorithms.md, against what the library finds on their maps.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rasterise } from '../src/geo/rasterise.js';
import {
  alternatives,
  connect,
  corridor,
  field,
  leastCost,
  parseMap,
  regions,
  route,
  seal,
  straighten,
  tradeOffs,
} from '../src/index.js';

const page = readFileSync('docs/algorithms.md', 'utf8');

/** The first drawings under a heading, side by side: the title of each, and its rows of symbols. */
function drawingsOf(heading) {
  const [titles, ...lines] = page
    .split(`# ${heading}\n`)[1]
    .split('```text\n')[1]
    .split('\n```')[0]
    .split('\n');
  const found = [...titles.matchAll(/\S+(?: \S+)*/g)];
  return found.map(({ 0: title, index }, rank) => ({
    title,
    rows: lines.map((line) =>
      line
        .slice(index, found[rank + 1]?.index)
        .trim()
        .split(/ +/),
    ),
  }));
}

/** `solve` gets the first drawing as a map, and gives each of the others as a function of a cell. */
function check(heading, options, solve) {
  test(heading, () => {
    const [{ rows: symbols }, ...others] = drawingsOf(heading);
    const { grid, markers } = parseMap(symbols.map((row) => row.join('')).join('\n'), options);
    const places = Object.fromEntries(Object.entries(markers).map(([name, [point]]) => [name, point]));
    const symbolAt = ({ x, y }) => symbols[y][x];
    const marking = (points) => (cell) =>
      points.some(({ x, y }) => x === cell.x && y === cell.y) && !markers[symbolAt(cell)]
        ? 'o'
        : symbolAt(cell);
    const shown = (value, cell) => {
      if (typeof value === 'boolean') return String(Number(value));
      return value === null || value === Infinity ? (symbolAt(cell) === '*' ? '*' : '-') : String(value);
    };
    const drawn = solve({ grid, ...places, symbolAt, marking, titles: others.map(({ title }) => title) }).map(
      (at) => symbols.map((row, y) => row.map((_, x) => shown(at({ x, y }), { x, y }))),
    );
    expect(others.map(({ rows }) => rows)).toEqual(drawn);
  });
}

const costsOf = (found) => (cell) => found.at(cell);
const WALKED = { friction: 1 };

check("Dijkstra's search", {}, ({ grid, S }) => [costsOf(field(grid, S, { engine: 'heap' }))]);

check('0-1 BFS', {}, ({ grid, S }) => [costsOf(field(grid, S, { engine: 'deque' }))]);

// After a sweep, the cells that are reached are those whose way has no more bends than there were sweeps before.
check('Fast sweeping on tiles', WALKED, ({ grid, S }) =>
  [0, 1, 2, 3].map((bends) => (cell) => {
    const cost = leastCost(grid, S, cell, { turn: 100 });
    return cost < 100 * (bends + 1) ? cost % 100 : Infinity;
  }),
);

check('The bitboard', {}, ({ grid, S, symbolAt }) => {
  const at = costsOf(field(grid, S, { engine: 'bitboard' }));
  return [
    (cell) => at(cell) === 0,
    (cell) => at(cell) === 1 && symbolAt(cell) === '#',
    (cell) => at(cell) === 1,
  ];
});

check('A*', WALKED, ({ grid, S, E }) => {
  const soFar = costsOf(field(grid, S));
  const rest = (cell) =>
    soFar(cell) < Infinity ? Math.abs(cell.x - E.x) + Math.abs(cell.y - E.y) : Infinity;
  return [soFar, rest, (cell) => soFar(cell) + rest(cell)];
});

check('Landmarks', WALKED, ({ grid, L, S, E }) => {
  expect(leastCost(grid, S, E)).toBe(8);
  return [costsOf(field(grid, L))];
});

check('Jump point search', { ...WALKED, moves: 8 }, ({ grid, S, E, marking }) => {
  const onRoute = marking(route(grid, S, E, { engine: 'jump' }).path);
  return [(cell) => (cell.x === 4 && onRoute(cell) === 'o' ? 'J' : onRoute(cell))];
});

check('Flood fill', {}, ({ grid, E }) => [(cell) => leastCost(grid, E, cell) < Infinity]);

check('Turning', WALKED, ({ grid, S }) => [(cell) => leastCost(grid, S, cell, { turn: 5 })]);

check('Large units', {}, ({ grid }) => [
  (cell) => (leastCost(grid, cell, cell, { size: 2 }) === 0 ? '.' : '*'),
]);

check('Trade-offs', {}, ({ grid, S, E, marking, titles }) => {
  const front = tradeOffs(grid, S, E).reverse();
  expect(titles).toEqual(front.map(({ toll, length }) => `toll ${toll}, walk ${length}`));
  return front.map(({ path }) => marking(path));
});

check('The first walk', WALKED, ({ grid, S, E, marking }) => [
  costsOf(field(grid, S)),
  marking(route(grid, S, E).path),
]);

check('String pulling', { ...WALKED, moves: 8 }, ({ grid, S, E, marking, titles }) => {
  const walk = route(grid, S, E);
  const line = straighten(grid, walk);
  expect(titles).toEqual([walk, line].map(({ cost }) => `cost ${Number(cost.toFixed(2))}`));
  return [marking(walk.path), marking(line.points)];
});

check('Catchments', WALKED, ({ grid, A, B, symbolAt }) => {
  const found = field(grid, [A, B]);
  return [costsOf(found), (cell) => symbolAt(found.source(cell))];
});

check('Corridors', {}, ({ grid, S, E }) =>
  [field(grid, S), field(grid, E, { towards: true }), corridor(grid, S, E)].map(costsOf),
);

check('Alternatives', {}, ({ grid, S, E, marking }) => [
  costsOf(corridor(grid, S, E)),
  ...alternatives(grid, S, E).map(({ path }) => marking(path)),
]);

check('Updating a field', WALKED, ({ grid, S }) => {
  grid.set({ x: 1, y: 0 }, { toll: 0, friction: 1 });
  const before = field(grid, S);
  grid.set({ x: 1, y: 0 }, { toll: Infinity });
  const after = before.update();
  return [
    costsOf(before),
    (cell) => (after.at(cell) === before.at(cell) ? after.at(cell) : Infinity),
    costsOf(after),
  ];
});

check('Jailbreak', {}, ({ grid, A, B }) => {
  const fields = [A, B, 'outside'].map((place) => costsOf(field(grid, place)));
  expect(connect(grid, [A, B, 'outside']).cost).toBe(3);
  const sum = (cell) => fields.reduce((all, at) => all + at(cell), 0);
  return [...fields, (cell) => (sum(cell) < Infinity ? sum(cell) - 2 * grid.get(cell).toll : Infinity)];
});

check('Regions', {}, ({ grid }) => [regions(grid).at]);

check('Sealing', {}, ({ grid, B, marking }) => [marking(seal(grid, B, 'outside').cells)]);

test('Steiner trees', () => {
  const [{ rows }] = drawingsOf('Steiner trees');
  const { grid, markers } = parseMap(rows.map((row) => row.join('')).join('\n'));
  const costOf = (names) =>
    connect(
      grid,
      names.map((name) => markers[name]),
    ).cost;
  for (const joined of [['A'], ['C'], ['A', 'C']]) {
    const costs = [...'ABCH'].map((node) => costOf([...joined, node]));
    expect(page).toMatch(new RegExp(`^${joined.join(' and ')} +${costs.join(' +')}$`, 'm'));
  }
});

test('Rasterising', () => {
  const figures = [
    {
      filled: false,
      lines: [
        [
          [0.5, 0.5],
          [3.5, 2.5],
        ],
      ],
    },
    {
      filled: true,
      lines: [
        [
          [0, 0],
          [4, 3],
          [0, 3],
          [0, 0],
        ],
      ],
    },
  ];
  drawingsOf('Rasterising').forEach(({ rows }, rank) => {
    const { runs } = rasterise({ width: 4, height: 3 }, [[figures[rank]]]);
    const drawn = rows.map((row) => row.map(() => '.'));
    for (let at = 0; at < runs.length; at += 3) drawn[runs[at]].fill('o', runs[at + 1], runs[at + 2]);
    expect(rows).toEqual(drawn);
  });
});
