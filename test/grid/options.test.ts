import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMovingAiMap } from '../../src/formats/movingai/index.js';
import { parseTiled } from '../../src/formats/tiled/index.js';
import { boardOf } from '../../src/grid/grid.js';
import {
  connect,
  corridor,
  field,
  Grid,
  InputError,
  leastCost,
  parseMap,
  route,
  tradeOffs,
} from '../../src/index.js';
import { rasterGrid, readAsciiGrid, readGeoTiff } from '../../src/raster/index.js';

const here = { x: 0, y: 0 };
const grid = new Grid({ width: 2, height: 2 });

test.each([
  [() => route(grid, here, here, { maxcost: 3 }), 'route has no option "maxcost"; did you mean "maxCost"?'],
  [
    () => route(grid, here, here, { moves: 8 }),
    'route has no option "moves"; it takes maxCost, avoid, size, engine, onProgress, reach, turn, heading, closest',
  ],
  [() => route(grid, here, here, null), 'the options of route must be an object, got null'],
  [() => route(grid, here, here, { onProgress: 1 }), 'onProgress must be a function, got 1'],
  [() => leastCost(grid, here, here, { closest: true }), 'leastCost has no option "closest"'],
  [() => field(grid, here, { max_cost: 1 }), 'did you mean "maxCost"?'],
  [() => corridor(grid, here, here, { maxCost: 1 }), 'corridor has no option "maxCost"'],
  [() => tradeOffs(grid, here, here, { maxCost: 1 }), 'did you mean "maxToll"?'],
  [() => connect(grid, [here], { timelimit: 1 }), 'did you mean "timeLimit"?'],
  [
    () => new Grid({ width: 1, height: 1, frction: 1 }),
    'Grid has no option "frction"; did you mean "friction"?',
  ],
  [() => new Grid({ width: 1, height: 1, cellSize: { x: 1, y: 1, z: 1 } }), 'cellSize has no option "z"'],
  [
    () => new Grid({ width: 1, height: 1, cellSize: 2.5e307 }),
    'cellSize must be from 1e-100 to 1e+100, got 2.5e+307',
  ],
  [() => Grid.fromRows([[0]], () => ({}), { friction: 1 }), 'Grid.fromRows has no option "friction"'],
  [() => Grid.fromRows([[0]], () => ({ solid: true })), 'cell at 0,0 has no option "solid"'],
  [() => grid.set(here, { solid: true }), 'cell at 0,0 has no option "solid"; it takes toll, friction'],
  [() => grid.set(here, { tol: 1 }), 'did you mean "toll"?'],
  [() => parseMap('.', { corner: 'cut' }), 'parseMap has no option "corner"; did you mean "corners"?'],
  [() => parseMovingAiMap('', { width: 1 }), 'parseMovingAiMap has no option "width"'],
  [() => parseTiled('', { solidLayer: [] }), 'did you mean "solidLayers"?'],
  [() => readAsciiGrid('', { noData: 1 }), 'did you mean "nodata"?'],
  [() => readGeoTiff(new Uint8Array(0), { bands: 1 }), 'did you mean "band"?'],
  [() => rasterGrid({}, { cellSize: 1 }), 'rasterGrid has no option "cellSize"'],
])('an unknown or bad option is refused by name: %#', async (call, message) => {
  await expect(async () => call()).rejects.toThrow(InputError);
  await expect(async () => call()).rejects.toThrow(message);
});

test('a tile may carry other keys beside a layer, and an option may be undefined', () => {
  grid.set(here, { name: 'mud', friction: 5 });
  grid.set(here, {});
  expect(grid.get(here)).toEqual({ toll: 0, friction: 5 });
  expect(leastCost(grid, here, here, { maxCost: undefined, closest: undefined })).toBe(0);
});

test.each([[{ toll: Infinity }], [{ friction: Infinity }], [{ toll: Infinity, friction: 2 }]])(
  'rows with one friction and walls of %j take no array of floats',
  (wall) => {
    const tiles = [wall, { friction: 2 }, { toll: 3, friction: 2 }];
    const made = Grid.fromRows(
      [
        [0, 0, 1],
        [2, 0, 1],
      ],
      (tile) => tiles[tile],
    );
    expect(boardOf(made).page(0).frictions).toHaveLength(0);
    const read = () => [here, { x: 2, y: 0 }, { x: 0, y: 1 }].map((point) => made.get(point));
    const expected = tiles.map((tile) => ({ toll: 0, friction: 0, ...tile }));
    expect(read()).toEqual(expected);
    made.set({ x: 2, y: 1 }, { friction: 9 });
    expect(read()).toEqual(expected);
  },
);

test('the least friction, and whether it is even, stay exact through edits', () => {
  const values = fc.constantFrom(0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1, 1, 1, 7, Infinity);
  const edits = fc.array(fc.tuple(fc.nat(11), values), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(fc.boolean(), edits, (asArray, list) => {
      const edited = new Grid({ width: 90, height: 90, friction: asArray ? new Array(8100).fill(1) : 1 });
      const spots = new Array(12).fill(1);
      for (const [spot, friction] of list) {
        edited.set({ x: (spot * 29) % 90, y: spot * 8 }, { friction });
        spots[spot] = friction;
        const { leastFriction, evenFriction } = boardOf(edited);
        expect([leastFriction, evenFriction]).toEqual([
          Math.min(1, ...spots),
          spots.every((value) => value === 1 || value === Infinity),
        ]);
      }
    }),
    { numRuns: 30 },
  );
});
