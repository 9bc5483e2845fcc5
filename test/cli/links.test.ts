import { expect, test } from 'vitest';
import { seeded } from '../../playground/maps/families.js';
import { neighboursIn } from '../../src/cli/links/borders.js';
import { neighboursOf, regionsOf } from '../../src/cli/links/neighbours.js';
import { solveMosaic } from '../../src/cli/links/solve.js';
import { pointsIn, regionOf } from '../../src/grid/region.js';
import { field, Grid } from '../../src/index.js';
import { among } from './support.js';

const [WIDTH, HEIGHT] = [26, 38];
const CELLS = Array.from({ length: WIDTH * HEIGHT }, (_, cell) => ({
  x: cell % WIDTH,
  y: Math.floor(cell / WIDTH),
}));

const RULES = {
  'four moves': () => ({ moves: 4 }),
  hexagons: () => ({ moves: 6 }),
  'corners avoided': () => ({ moves: 8, corners: 'avoid' }),
  'corners cut': () => ({ moves: 8, corners: 'cut' }),
  'corners squeezed, on a torus': () => ({ moves: 8, corners: 'squeeze', wrap: 'xy' }),
  "a knight's steps": () => ({ moves: 16 }),
  hills: (layer) => ({ moves: 8, slope: 'tobler', elevation: layer((share) => share / 2) }),
  tolls: (layer) => ({ moves: 4, toll: layer((share) => (share < 0.3 ? 9 * share : 0)) }),
  'a far link': () => ({ moves: 4, links: [{ from: { x: 1, y: 1 }, to: { x: 24, y: 36 }, cost: 1 }] }),
};

/** A map with solid cells, and nine places of two cells each. */
function landscape(rules, seed) {
  const random = seeded(seed);
  const layer = (draw) => CELLS.map(() => draw(random()));
  const friction = layer((share) => (share < 0.15 ? Infinity : 1 + 4 * share));
  const grid = new Grid({ width: WIDTH, height: HEIGHT, friction, ...rules(layer) });
  const regions = Array.from({ length: 9 }, (_, rank) => {
    const [x, y] = [Math.floor(random() * (WIDTH - 1)), 4 * ((4 * rank) % 9) + Math.floor(random() * 4)];
    grid.fill({ friction: 1 + random() }, { x, y, width: 2, height: 1 });
    return regionOf([x, x + 1].map((column) => ({ x: column, y })));
  });
  return { grid, regions };
}

/** From a whole field each way for each place. Two cells touch if, on even ground, one short step joins them. */
function oracle(grid, regions) {
  const outward = regions.map((region) => field(grid, region).toArray());
  const inward = regions.map((region) => field(grid, region, { towards: true }).toArray());
  const owners = CELLS.map((_, cell) => {
    const costs = outward.map((all) => all[cell]);
    return Math.min(...costs) < Infinity ? costs.indexOf(Math.min(...costs)) : -1;
  });
  const { moves, corners, wrap, links } = grid.toOptions();
  const toll = CELLS.map((point) =>
    grid.get(point).friction + grid.get(point).toll < Infinity ? 0 : Infinity,
  );
  const even = new Grid({
    width: WIDTH,
    height: HEIGHT,
    toll,
    friction: 1,
    moves: Math.min(moves, 8),
    corners,
    wrap,
    links,
  });
  const touching = regions.map(() => new Set());
  CELLS.forEach((point, cell) => {
    if (owners[cell] < 0) return;
    for (const { x, y } of field(even, point, { maxCost: 1.5 }).cells()) {
      if (owners[y * WIDTH + x] !== owners[cell]) touching[owners[cell]].add(owners[y * WIDTH + x]);
    }
  });
  const neighbours = touching.map((others) => [...others].sort());
  const costOf = (from, to) =>
    Math.min(...pointsIn(regions[to]).map(({ x, y }) => outward[from][y * WIDTH + x]));
  const pairs = neighbours
    .flatMap((others, from) => others.map((to) => ({ from, to, best: costOf(from, to) })))
    .filter(({ from, to, best }) => from < to || Math.abs(best - costOf(to, from)) > 1e-9);
  const mosaic = (within) =>
    CELLS.map((_, cell) => {
      const excesses = pairs.map(({ from, to, best }) => {
        const sum = outward[from][cell] + inward[to][cell];
        return sum <= (within?.(best) ?? Infinity) + 1e-9 ? sum - best : Infinity;
      });
      return Math.min(...excesses);
    });
  return { neighbours, mosaic };
}

test.each(Object.keys(RULES))(
  'neighbours and their mosaic are those of whole fields, with %s',
  async (name) => {
    const { grid, regions } = landscape(RULES[name], name.length);
    const expected = oracle(grid, regions);
    expect(await neighboursOf({ grid }, regions, () => {})).toEqual(expected.neighbours);
    const sites = () => regions.map((region, index) => ({ name: `${index}`, region }));
    const map = { grid, sites, units: { cost: '' } };
    for (const within of [undefined, (best) => best, (best) => 1.2 * best, (best) => best + 7]) {
      const { result } = await solveMosaic(map, ['places'], within);
      const wrong = expected.mosaic(within).filter((excess, cell) => {
        const found = result.heat.at(CELLS[cell]);
        return found !== excess && !(Math.abs(found - excess) < 1e-9);
      });
      expect(wrong).toEqual([]);
    }
  },
);

test('a place that lies within another is its neighbour', async () => {
  const grid = new Grid({ width: 5, height: 1, friction: 1 });
  const regions = [[0, 1], [1], [4]].map((columns) => regionOf(columns.map((x) => ({ x, y: 0 }))));
  expect(await neighboursOf({ grid }, regions, () => {})).toEqual([[1, 2], [0], [0]]);
});

test('neighbours need two places on the map', () => {
  const outside = { place: 'outside' };
  expect(() => regionsOf([outside])).toThrow('two places or more');
  expect(() => regionsOf([outside, outside])).toThrow('outside has no catchment');
});

test('matrix --neighbours lists a way back only where it has another cost, and routes only its rows', () => {
  const { run, json, read } = among({ 'map.txt': 'A.B..C*D\n' });
  const asked =
    'matrix map.txt --legend A=0,B=0,C=3,D=0,*=solid --friction 1 --at 0,0 --at 2,0 --at 5,0 --at 7,0 --neighbours';
  const { stdout, stderr } = run(`${asked} --density use.json --threads 2`);
  expect(stdout).toBe('from,to,cost\n"0,0","2,0",2\n"2,0","5,0",6\n"5,0","2,0",3\n');
  expect(stderr).toContain('7,0 has no way to or from a neighbour');
  expect(JSON.parse(String(read('use.json'))).routes).toEqual([1, 1, 3, 2, 2, 2, null, 0]);
  expect(json(`${asked} --skip-unreachable`).cost).toEqual([
    [null, 2, null],
    [null, null, 6],
    [null, 3, null],
  ]);
});

test('corridor takes --at in place of its two ends, and not beside them', () => {
  const { run, json } = among({ 'map.txt': '$.$.$\n.....\n' });
  expect(json('corridor map.txt --friction 1 --at $').cost).toEqual([0, 0, 0, 0, 0, 2, 2, 2, 2, 2]);
  expect(run('corridor map.txt --at $ --from 0,0').stderr).toContain('cannot be used with');
});

test.each([
  ['its sides', '1.2/.../3..', { wrapsX: true }, [[1], [0], []]],
  ['its top and bottom', '1.2/.../3..', { wrapsY: true }, [[2], [], [0]]],
  ['a corner of the map', '1../.../..2', { wrapsX: true, wrapsY: true }, [[1], [0], []]],
  ['no corner between solid cells', '1.#/.../#.2', { wrapsX: true, wrapsY: true }, [[], [], []]],
])('catchments touch across %s, and each row is read once', (_, map, wraps, neighbours) => {
  const rows = map.split('/');
  const read = [];
  const territory = {
    lattice: { width: 3, height: 3, moves: 8, corners: 'cut', ...wraps },
    isOpen: (x, y) => rows[y][x] !== '#',
    readOwners(y, row) {
      read.push(y);
      row.set(Array.from(rows[y], (owner) => Number(owner) || Infinity));
    },
  };
  expect(neighboursIn(territory, Array(3).fill(regionOf([])), () => {})).toEqual(neighbours);
  expect(read).toEqual([0, 1, 2]);
});
