// Which engine runs, and that each short cut is really taken. Work is counted, never timed.
import { describe, expect, test } from 'vitest';
import { maze, seeded, square } from '../../playground/maps/families.js';
import { boardOf } from '../../src/grid/grid.js';
import { field, Grid, leastCost, route } from '../../src/index.js';
import { Bitboard } from '../../src/search/engines/bitboard/bitboard.js';
import { BothEnds } from '../../src/search/engines/bitboard/both-ends.js';
import { handleFor } from '../../src/search/engines/bitboard/resident.js';
import { chooseEngine } from '../../src/search/engines/choose.js';
import { JumpPoints } from '../../src/search/engines/jump/jump-points.js';
import { TileKernel } from '../../src/search/engines/tiles/kernel.js';
import { withWorkspace } from '../../src/search/memory/workspace.js';
import { spy, workOf } from '../support/work.js';

const at = (x, y) => ({ x, y });
const gridOf = (side, options) => new Grid({ width: side, height: side, ...options });

function engineFor(grid, { want = 'path', targets = 1, cost = 0, way = 'forwards' } = {}) {
  const board = boardOf(grid);
  const cell = board.shape.cell(0, 0);
  const query = {
    want,
    sources: { cells: [cell], costs: [cost] },
    targets: new Array(targets).fill(cell),
    limit: Infinity,
    way,
  };
  return chooseEngine(board, query, 'auto').name;
}

describe('auto', () => {
  const FIELD = { want: 'all', targets: 0 };

  test.each([
    ['bitboard', { toll: 1 }, {}],
    ['bitboard', { toll: 1 }, FIELD],
    ['tiles', { toll: 1 }, { ...FIELD, cost: 0.5 }],
    ['bitboard', { toll: 1 }, { ...FIELD, way: 'backwards' }],
    ['tiles', { toll: 2 }, {}],
    ['tiles', { toll: 1, moves: 8 }, {}],
    ['tiles', { friction: 1 }, {}],
    ['jump', { friction: 1, moves: 8 }, {}],
    ['jump', { friction: 1, moves: 8 }, { targets: 16 }],
    ['tiles', { friction: 1, moves: 8 }, { targets: 17 }],
    ['tiles', { friction: 1, moves: 8 }, FIELD],
    ['tiles', { friction: 1, moves: 8, corners: 'cut' }, {}],
    ['buckets', { friction: 1, width: 6, height: 2000 }, {}],
  ])('picks %s for %j and %j', (name, options, query) => {
    expect(engineFor(gridOf(40, options), query)).toBe(name);
  });

  test.each([
    [Bitboard, { toll: 1 }, route],
    [BothEnds, { toll: 1 }, leastCost],
    [JumpPoints, { friction: 1, moves: 8 }, route],
  ])('runs the engine that it picks: %o', (engine, options, query) => {
    const calls = spy(engine, 'advance');
    query(gridOf(40, options), at(0, 0), at(39, 30));
    expect(calls.length).toBeGreaterThan(0);
  });

  test('is as it was once odd frictions are erased', () => {
    const grid = gridOf(40, { friction: 1, moves: 8 });
    const floor = gridOf(40, { friction: 1 });
    for (const friction of [(x) => 0.9 - x / 50, () => 1]) {
      for (let x = 0; x < 30; x++)
        for (const edited of [grid, floor]) edited.set(at(x, 5), { friction: friction(x) });
    }
    expect(engineFor(grid)).toBe('jump');
    expect(leastCost(floor, at(0, 5), at(39, 5), { engine: 'deque' })).toBe(39);
  });
});

test.each([
  ['jump', { friction: 1 }, 'the jump engine needs 8 moves'],
  ['tiles', { width: 2000, height: 5 }, 'the tiles engine needs a grid that is less long and thin'],
])('%s says what it lacks', (engine, options, message) => {
  expect(() => route(gridOf(40, options), at(0, 0), at(1, 1), { engine })).toThrow(message);
});

describe('the tiles', () => {
  const random = seeded(1);
  const rough = square(300, () => 1 + 9 * random());

  test('do nearly all of a weighted field', () => {
    const { cells, tiles } = workOf(() => field(gridOf(300, { friction: rough, moves: 8 }), at(9, 9)));
    expect(cells).toBeLessThan(100);
    expect(tiles).toBeLessThan(2.5 * 400);
  });

  test('are aimed at the target, and stop there', () => {
    const friction = rough.map((value) => 1 + value / 50);
    const { tiles } = workOf(() =>
      leastCost(gridOf(300, { friction, moves: 8 }), at(150, 150), at(290, 150)),
    );
    expect(tiles).toBeLessThan(100);
  });

  test('give way to cells in a maze, and come back beyond it', () => {
    const walls = maze(601, 201, seeded(1));
    const toll = square(601, (x, y) => (y < 201 && walls[y * 601 + x] ? Infinity : 0));
    for (let x = 1; x < 601; x++) toll[201 * 601 + x] = Infinity;
    const grid = gridOf(601, { toll, friction: 1, moves: 8 });
    const { cells, tiles } = workOf(() => field(grid, at(600, 0)));
    const found = field(grid, at(600, 0));
    expect(cells).toBeGreaterThan(30_000);
    expect(cells).toBeLessThan(220_000);
    expect(tiles).toBeLessThan(3000);
    expect(found.toArray()).toEqual(field(grid, at(600, 0), { engine: 'heap' }).toArray());
    expect(route(grid, at(600, 0), at(600, 600)).cost).toBeCloseTo(found.at(at(600, 600)), 6);
  });

  test('use whole numbers where every cost is one', () => {
    const calls = spy(TileKernel, 'configure');
    const grid = gridOf(100, { toll: 7 });
    const corners = [0, 0.5, 2 ** 31 - 100].map((cost) => {
      const found = field(grid, { x: 0, y: 0, cost }).at(at(99, 99));
      return [found - cost, calls.at(-1)[1][9]];
    });
    expect(corners).toEqual([
      [1386, 0],
      [1386, -1],
      [1386, -1],
    ]);
  });

  test('stay near a short trip over free floor', () => {
    const { cells, tiles } = workOf(() => route(gridOf(1500, { moves: 8 }), at(700, 700), at(760, 740)));
    expect(tiles).toBeLessThan(150);
    expect(cells).toBeLessThan(1000);
  });
});

test.each([4, 8])(
  'A* with %d moves runs straight to the nearest of many far targets, past one cell of mud',
  (moves) => {
    const grid = gridOf(1024, { friction: 1, moves });
    grid.set(at(1000, 5), { friction: 5 });
    const ring = Array.from({ length: 20 }, (_, turn) =>
      at(Math.round(512 + 500 * Math.cos(turn)), Math.round(512 + 500 * Math.sin(turn))),
    );
    expect(workOf(() => route(grid, at(400, 470), ring))).toEqual({
      tiles: 0,
      cells: expect.toSatisfy((cells) => cells < 600),
    });
  },
);

describe('a flood', () => {
  const halved = gridOf(1500, { friction: 1, moves: 8, corners: 'cut' });
  for (let y = 0; y < 1500; y++) halved.set(at(750, y), { toll: Infinity });

  test('ends a search whose target is walled off', () => {
    const { tiles } = workOf(() => expect(route(halved, at(300, 700), at(1200, 700))).toBeNull());
    expect(tiles).toBeLessThan(1000);
  });

  test('spares closest a field', () => {
    const { tiles } = workOf(() => {
      expect(route(halved, at(300, 700), at(1200, 700), { closest: true }).path.at(-1)).toEqual(at(749, 700));
    });
    expect(tiles).toBeLessThan(1000);
  });

  test('squeezes between two walls only where steps do', () => {
    const toll = square(400, (x, y) => (x + y === 700 ? Infinity : 0));
    const costs = ['cut', 'squeeze'].map((corners) =>
      leastCost(gridOf(400, { toll, moves: 8, corners }), at(0, 0), at(399, 399), { engine: 'heap' }),
    );
    expect(costs).toEqual([Infinity, 0]);
  });
});

describe('wall grids that take turns', () => {
  const kernelOf = (grid) => withWorkspace(boardOf(grid), handleFor).kernel;

  test('come to keep a kernel each, while grids that are used once share one', () => {
    expect(new Set(Array.from({ length: 30 }, () => kernelOf(gridOf(50)))).size).toBe(1);
    const grids = Array.from({ length: 12 }, () => gridOf(50));
    const [, , third, fourth] = [1, 2, 3, 4].map(() => grids.map(kernelOf));
    expect(new Set(third).size).toBe(12);
    expect(third.every((kernel, index) => kernel === fourth[index])).toBe(true);
  });

  test('each see their own edits, however many there are', () => {
    const grids = Array.from({ length: 70 }, (_, size) => new Grid({ width: 10 + 30 * size, height: 1 }));
    for (let round = 1; round <= 3; round++) {
      for (const grid of grids) grid.set(at(round, 0), { toll: 1 });
      expect(grids.map((grid) => leastCost(grid, at(0, 0), at(9, 0)))).toEqual(grids.map(() => round));
    }
  });
});

test('a field from a large region keeps to the tiles', () => {
  const grid = gridOf(400, { friction: 1, moves: 8 });
  const runs = Int32Array.from({ length: 3 * 300 }, (_, index) => [index / 3, 0, 400][index % 3]);
  expect(workOf(() => field(grid, { runs })).cells).toBe(0);
});

test('a field from thousands of scattered sources keeps to the tiles', () => {
  const random = seeded(1);
  const grid = gridOf(600, { friction: square(600, () => 10 ** (4 * random())), moves: 8 });
  const sources = Array.from({ length: 5000 }, () =>
    at(Math.floor(600 * random()), Math.floor(600 * random())),
  );
  expect(workOf(() => field(grid, sources)).cells).toBe(0);
  expect(field(grid, sources).toArray()).toEqual(field(grid, sources, { engine: 'heap' }).toArray());
});

test('a wide front keeps to the tiles where they lose a little, since handing it over would take longer', () => {
  const friction = maze(601, 601, seeded(1)).map((wall) => (wall ? 200 : 1));
  expect(workOf(() => field(gridOf(601, { friction }), at(300, 300))).cells).toBeLessThan(100);
});

test('tiles spread evenly over free floor, so a near target is soon found', () => {
  const grid = gridOf(1500, { moves: 8 });
  const sides = [at(720, 750), at(780, 750), at(750, 720), at(750, 780), at(780, 780), at(720, 780)];
  expect(workOf(() => sides.map((to) => leastCost(grid, at(750, 750), to))).tiles).toBeLessThan(400);
});

test('jumps see a gap that an edit has narrowed, wherever it lies in their words of bits', () => {
  for (let gap = 2; gap < 68; gap++) {
    for (const [closed, left] of [
      [gap, gap + 1],
      [gap + 1, gap],
    ]) {
      const toll = square(70, (x, y) => (y === 5 && x !== gap && x !== gap + 1 ? Infinity : 0));
      const grid = gridOf(70, { toll, friction: 1, moves: 8 });
      const x = closed < left ? 0 : 69;
      leastCost(grid, at(x, 4), at(x, 6));
      grid.set(at(closed, 5), { toll: Infinity });
      expect(leastCost(grid, at(x, 4), at(x, 6))).toBe(2 * Math.abs(left - x) + 2);
    }
  }
});

test('a way passes from a tile to the one that shares only its corner', () => {
  const toll = square(119, (x, y) => (x === y || x + y === 118 ? 0 : Infinity));
  const costs = field(gridOf(119, { toll, friction: 1, moves: 8, corners: 'squeeze' }), at(59, 59));
  for (const corner of [at(0, 0), at(0, 118), at(118, 0), at(118, 118)])
    expect(costs.at(corner)).toBeCloseTo(59 * Math.SQRT2, 9);
});

test('a field towards a goal runs on the bitboard too', () => {
  const calls = spy(Bitboard, 'advance');
  const work = workOf(() => field(gridOf(40, { toll: 1 }), at(5, 5), { towards: true }));
  expect([calls.length > 0, work]).toEqual([true, { cells: 0, tiles: 0 }]);
});

test('a link or a wrapped edge leaves the ways back over free floor until they are asked for', () => {
  const grid = gridOf(300, { wrap: 'x', links: [{ from: at(9, 9), to: at(200, 9), cost: 0 }] });
  expect(workOf(() => field(grid, at(5, 5))).cells).toBeLessThan(9000);
});
