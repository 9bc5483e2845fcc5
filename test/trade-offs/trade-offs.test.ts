import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tollsOf } from '../../playground/maps/families.js';
import { boardOf } from '../../src/grid/grid.js';
import { sourcesOf } from '../../src/grid/places.js';
import { Grid, leastCost, tradeOffs } from '../../src/index.js';
import { Bounds } from '../../src/queries/trade-offs/bounds.js';
import { Forecast } from '../../src/queries/trade-offs/forecast.js';
import { FrontSearch } from '../../src/queries/trade-offs/front-search.js';
import { LeastByCell } from '../../src/queries/trade-offs/least-by-cell.js';
import { Workspace } from '../../src/search/memory/workspace.js';
import { specs, trips } from '../support/arbitraries.js';
import { near } from '../support/oracle.js';
import { expectNear, validateRoute } from '../support/validate-route.js';
import { unbeatenWays } from './oracle.js';

const CELLS = { '.': {}, '#': { toll: 1 }, '*': { toll: Infinity }, '~': { friction: 9 } };
const draw = (map, friction = 1) =>
  Grid.fromRows(map.split('/'), (symbol) => ({ friction, ...CELLS[symbol] }));
const at = (x, y) => ({ x, y });
const curve = (routes) => routes.map(({ toll, length }) => [toll, length]);

describe('tradeOffs', () => {
  const walls = draw('.#.#./.#.*./...*./.***./.....');

  it('gives the shortest walk for each number of walls that helps', () => {
    expect(curve(tradeOffs(walls, at(0, 0), at(4, 0)))).toEqual([
      [0, 12],
      [1, 8],
      [2, 4],
    ]);
  });

  it('ends on the best route within maxToll', () => {
    expect(tradeOffs(walls, at(0, 0), at(4, 0), { maxToll: 1.5 }).at(-1).length).toBe(8);
    expect(tradeOffs(draw('.#.'), at(0, 0), at(2, 0), { maxToll: 0 })).toEqual([]);
  });

  it('finds a route that no price on walls would make the cheapest', () => {
    const grid = draw('.#.#./.*.*./.*.*./.*.*./...*./.***./.....');
    expect(curve(tradeOffs(grid, at(0, 0), at(4, 0)))).toEqual([
      [0, 16],
      [1, 12],
      [2, 4],
    ]);
  });

  it('ranks walks by travel before length', () => {
    expect(curve(tradeOffs(draw('.~./.#.'), at(0, 0), at(2, 0)))).toEqual([
      [0, 2],
      [1, 4],
    ]);
  });

  it('ranks walks by length where nothing has friction', () => {
    expect(tradeOffs(draw('.#./...', 0), at(0, 0), at(2, 0)).map(({ length }) => length)).toEqual([4, 2]);
  });

  it('takes tolls that differ by rounding for equal', () => {
    const toll = [0, 0.1, 0.2, 0, 0, Infinity, Infinity, 0, 0, 0.3, 0, 0];
    const grid = new Grid({ width: 4, height: 3, toll });
    expect(tradeOffs(grid, at(0, 0), at(3, 0), { maxToll: 0.3 }).map(({ length }) => length)).toEqual([3]);
  });

  it('has no routes where there is no way, and one point where the ends are the same', () => {
    expect(tradeOffs(draw('.*.'), at(0, 0), at(2, 0))).toEqual([]);
    expect(tradeOffs(draw('.*.'), at(0, 0), at(1, 0))).toEqual([]);
    expect(tradeOffs(draw('#'), at(0, 0), at(0, 0))).toMatchObject([{ cost: 0, path: [at(0, 0)] }]);
  });

  it('refuses a maxToll that is no cost', () => {
    expect(() => tradeOffs(walls, at(0, 0), at(4, 0), { maxToll: -1 })).toThrow('maxToll must be 0 or more');
  });

  it('counts the routes toward its memory, and suggests maxToll', () => {
    const board = boardOf(new Grid({ width: 5000, height: 1, toll: 1 }));
    const search = (bytes) => {
      const workspace = new Workspace(board);
      const bounds = new Bounds(workspace, [board.shape.cell(4999, 0)]);
      const front = new FrontSearch(workspace, bounds, Infinity, new Forecast(0, bytes));
      return front.run(sourcesOf(board, at(0, 0), 'from'), Infinity, () => {});
    };
    expect(search(2 ** 20)).toHaveLength(1);
    expect(() => search(2 ** 18)).toThrow(/0.25 MB; set `maxToll`/);
  });

  describe('on a long curve', () => {
    const side = 200;
    const grid = new Grid({ width: side, height: side, toll: tollsOf('noise50', side), moves: 8 });
    const [from, to] = [at(0, 0), at(side - 1, side - 1)];

    it('reports a share that rises towards 1', () => {
      const shares = [];
      tradeOffs(grid, from, to, { onProgress: (share) => shares.push(share) });
      expect(shares.length).toBeGreaterThan(3);
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
      expect(shares.at(-1)).toBeGreaterThan(0.8);
      expect(shares.at(-1)).toBeLessThanOrEqual(1);
    });

    it('refuses early what will not fit, and answers what will', () => {
      const board = boardOf(grid);
      const workspace = new Workspace(board);
      const bounds = new Bounds(workspace, [board.shape.cellAt(to)]);
      bounds.tighten(Infinity);
      let peak = 0;
      const search = (limit) => {
        const forecast = new Forecast(bounds.toll(board.shape.cellAt(from)), limit);
        const check = forecast.check.bind(forecast);
        forecast.check = (bytes) => {
          peak = bytes;
          check(bytes);
        };
        return new FrontSearch(workspace, bounds, Infinity, forecast).run(
          sourcesOf(board, from, 'from'),
          Infinity,
          () => {},
        );
      };
      const count = search(Infinity).length;
      const needed = peak;
      expect(search(1.05 * needed)).toHaveLength(count);
      expect(() => search(needed / 2.5)).toThrow('set `maxToll` below');
      expect(peak).toBeLessThan(0.9 * (needed / 2.5));
    });
  });

  it('forgets an earlier search however many come after it', () => {
    const least = new LeastByCell(boardOf(walls).shape).clear();
    least.lower(8, 1);
    const seen = new Set(Array.from({ length: 2 ** 17 }, () => least.clear().at(8)));
    expect([...seen]).toEqual([Infinity]);
  });
});

describe('tradeOffs on random grids', () => {
  it('agrees with the oracle', () => {
    const budgets = fc.constantFrom(Infinity, Infinity, 0, 0.6, 1, 3, 70);
    const sides = [1, 2, 3, 5, 8, 11, 14, 17];
    fc.assert(
      fc.property(trips(specs({ sides })), budgets, ({ spec, from, to }, maxToll) => {
        const routes = tradeOffs(new Grid(spec), from, to, { maxToll });
        const ways = unbeatenWays(spec, from, to).filter(
          ({ toll }) => toll <= maxToll || near(toll, maxToll),
        );
        expect(routes).toHaveLength(ways.length);
        routes.forEach((found, index) => {
          validateRoute(spec, from, to, found);
          for (const sum of ['toll', 'travel', 'length']) expectNear(found[sum], ways[index][sum]);
        });
      }),
    );
  });

  it('includes a cheapest route, also after an edit', () => {
    fc.assert(
      fc.property(trips(specs()), ({ spec, from, to }) => {
        const grid = new Grid(spec);
        for (const cell of [{}, { toll: 2, friction: 0.5 }]) {
          grid.set(at(spec.width >> 1, spec.height >> 1), cell);
          const costs = tradeOffs(grid, from, to).map(({ cost }) => cost);
          expectNear(Math.min(...costs), leastCost(grid, from, to));
        }
      }),
    );
  });
});
