import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseTiled } from '../../src/formats/tiled/index.js';
import { leastCost } from '../../src/index.js';
import { expectRefusal, mapOf, objects, read, TILESET, tiles } from './support.js';

const SOLID = { solidLayers: ['Things'] };
const FEW_RUNS = { numRuns: 60 };
const square = (first, side) =>
  Array.from({ length: side * side }, (_, index) => ({
    x: first + (index % side),
    y: first + Math.floor(index / side),
  }));
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

describe.each([
  ['y', 'odd', 'odd-r'],
  ['y', 'even', 'even-r'],
  ['x', 'odd', 'odd-q'],
  ['x', 'even', 'even-q'],
])('hexagons staggered along %s on %s lines', (staggeraxis, staggerindex, stagger) => {
  const rows = staggeraxis === 'y';
  const size = { tilewidth: rows ? 28 : 32, tileheight: rows ? 32 : 28 };
  const header = { orientation: 'hexagonal', staggeraxis, staggerindex, hexsidelength: 16, ...size };
  const hexMap = (layers, rest = {}) => mapOf(6, 6, layers, { ...header, ...rest });
  const parse = (layers, options = {}) => parseTiled(JSON.stringify(hexMap(layers)), options);
  /** In pixels, as Tiled draws it. Neighbours are 28 apart, near enough. */
  const centreOf = ({ x, y }) => {
    const shift = Math.abs((rows ? y : x) % 2) === (staggerindex === 'odd' ? 1 : 0) ? 14 : 0;
    return rows ? { x: 28 * x + 14 + shift, y: 24 * y + 16 } : { x: 24 * x + 16, y: 28 * y + 14 + shift };
  };
  const solidIn = ({ grid }) => square(0, 6).filter((tile) => grid.get(tile).toll === Infinity);
  const pixel = fc.integer({ min: 300, max: 1300 }).map((tenths) => tenths / 10 + 0.013);
  const point = fc.record({ x: pixel, y: pixel.map((y) => y + 0.004) });

  it('have 6 moves, and refuse others', () => {
    const map = hexMap([tiles('#')]);
    expect(read(map, {}, ({ grid }) => grid.toOptions().stagger)).toBe(stagger);
    expectRefusal(map, 'the map is hexagonal, so `moves` must be 6, got 8', { moves: 8 });
    expectRefusal(map, `the map's hexagons are "${stagger}"`, { stagger: rows ? 'odd-q' : 'odd-r' });
  });

  it.each([-3, -2, 1])('keep their neighbours on an infinite map that starts at %d', (first) => {
    const chunks = [{ x: first, y: first, width: 4, height: 4, data: Array(16).fill(5) }];
    const things = objects([{ name: 'A', ...centreOf({ x: first, y: first }) }]);
    const text = JSON.stringify(
      hexMap([{ type: 'tilelayer', name: 'Ground', chunks }, things], { infinite: true }),
    );
    const { grid, origin, place } = parseTiled(text, { solidLayers: ['Things'] });
    expect([origin, place('A')]).toEqual([{ x: first, y: first }, [{ x: 0, y: 0 }]]);
    const onScreen = ({ x, y }) => centreOf({ x: x + first, y: y + first });
    const from = { x: 2, y: 2 };
    for (const to of square(0, 4))
      expect(leastCost(grid, from, to) <= 1).toBe(apart(onScreen(from), onScreen(to)) < 29);
  });

  it('put a point on the nearest centre', () => {
    fc.assert(
      fc.property(point, (at) => {
        const [nearest] = square(0, 6).sort((a, b) => apart(centreOf(a), at) - apart(centreOf(b), at));
        expect(solidIn(parse([objects([at])], SOLID))).toEqual([nearest]);
      }),
      FEW_RUNS,
    );
  });

  it('put a tile object on its own hexagon, and grow no infinite map for it', () => {
    const { x, y } = centreOf({ x: 3, y: 3 });
    const things = objects([{ gid: 1, x: x - size.tilewidth / 2, y: y + size.tileheight / 2 }]);
    const map = hexMap([things], { infinite: true, tilesets: [{ ...TILESET, ...size, firstgid: 1 }] });
    expect(read(map, {}, ({ origin, grid }) => [origin, grid.width, grid.height])).toEqual([
      { x: 3, y: 3 },
      1,
      1,
    ]);
  });

  it('are covered by a circle that holds their centres, in reading order', () => {
    const middle = centreOf({ x: 2, y: 3 });
    const circle = { name: 'A', x: middle.x - 35, y: middle.y - 35, width: 70, height: 70, ellipse: true };
    const inside = square(0, 6).filter((tile) => apart(centreOf(tile), middle) < 35);
    expect(inside).toHaveLength(7);
    expect(read(hexMap([objects([circle])]), SOLID, ({ place }) => place('A'))).toEqual(inside);
  });

  it('let no step through a line or a thin wall', () => {
    fc.assert(
      fc.property(point, fc.integer({ min: 0, max: 179 }), fc.boolean(), (at, rotation, isLine) => {
        const [cosine, sine] = [Math.cos, Math.sin].map((ratio) => ratio((rotation * Math.PI) / 180));
        const ends = [-500, 500].map((x) => ({ x, y: 0 }));
        const shape = isLine ? { polyline: ends } : { polygon: [...ends, { x: 0, y: 0.5 }] };
        const { grid } = parse([objects([{ ...at, rotation, ...shape }])], SOLID);
        const side = (tile) => (centreOf(tile).y - at.y) * cosine - (centreOf(tile).x - at.x) * sine;
        const [left, right] = [-1, 1].map((sign) => square(0, 6).filter((tile) => sign * side(tile) > 0));
        expect(leastCost(grid, left, right)).toBe(Infinity);
        for (const tile of solidIn({ grid })) expect(Math.abs(side(tile))).toBeLessThan(15);
      }),
      FEW_RUNS,
    );
  });

  it('move with their layer to the next line', () => {
    const offset = rows ? { x: 14, y: 24 } : { x: 24, y: 14 };
    const layer = tiles('.../.#./..#', { offsetx: offset.x + 2, offsety: offset.y - 2 });
    const landed = [1, 2]
      .map((at) => centreOf({ x: at, y: at }))
      .map(({ x, y }) => ({ x: x + offset.x, y: y + offset.y }));
    expect(solidIn(parse([tiles('.'), layer])).map(centreOf)).toEqual(landed);
  });
});

it('hexagons of an odd size are laid out in whole pixels, as Tiled does', () => {
  const header = { orientation: 'hexagonal', tilewidth: 15, tileheight: 12, hexsidelength: 5 };
  const map = mapOf(50, 50, [objects([{ name: 'A', x: 14 * 40 + 7, y: 8 * 40 + 5 }])], header);
  expect(read(map, SOLID, ({ place }) => place('A'))).toEqual([{ x: 40, y: 40 }]);
});

it.each([
  [{ staggeraxis: 'z' }, 'staggeraxis must be "x" or "y"'],
  [{ staggerindex: 'all' }, 'staggerindex must be "odd" or "even"'],
  [{ hexsidelength: -99 }, 'have no area'],
])('a hexagonal map with %j is refused', (header, message) => {
  expectRefusal(mapOf(1, 1, [tiles('#')], { orientation: 'hexagonal', ...header }), message);
});
