import { describe, expect, it } from 'vitest';
import { parseTiled } from '../../src/formats/tiled/index.js';
import { draw, expectRefusal, mapOf, objects, properties, read, tiles } from './support.js';

const [ACROSS, DOWN, DIAGONAL, TURN_120] = [2 ** 31, 2 ** 30, 2 ** 29, 2 ** 28];
const BLOCK = { x: 0, y: 0, width: 16, height: 16 };
const PASSABLE = { properties: properties({ collides: false }) };
const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

/** A 3 x 3 map whose tile 1 has this shape. Its ground is marked, so that it is never refused. */
function mapWith(shape, layer, { tile = {}, tileset = {}, map = {} } = {}) {
  const list = [{ id: 0, objectgroup: { objects: [shape] }, ...tile }];
  const tilesets = [{ firstgid: 1, name: 'set', tilewidth: 16, tileheight: 16, tiles: list, ...tileset }];
  const ground = tiles('o../.../...', { properties: properties({ friction: 1 }) });
  return mapOf(3, 3, [ground, layer], { tilesets, ...map });
}
const inMiddle = (flags = 0, rest = {}) =>
  tiles('.../.../...', { data: [0, 0, 0, 0, 1 + flags, 0, 0, 0, 0], ...rest });
const [OPEN, MIDDLE] = ['.../.../...', '.../.#./...'];

describe('a collision shape', () => {
  it.each([
    ['a block', BLOCK, MIDDLE],
    ['an upper half', { ...BLOCK, height: 8 }, MIDDLE],
    ['a lower half', { ...BLOCK, y: 8, height: 8 }, MIDDLE],
    ['a left half', { ...BLOCK, width: 8 }, MIDDLE],
    ['a slope', { polygon: corners([0, 0], [16, 0], [0, 16]) }, MIDDLE],
    ['a fence', { ...BLOCK, height: 7 }, OPEN],
    ['an L round the centre', { polygon: corners([0, 0], [16, 0], [16, 4], [4, 4], [4, 16], [0, 16]) }, OPEN],
    ['an ellipse', { ...BLOCK, ellipse: true }, MIDDLE],
    ['an ellipse whose box alone holds the centre', { width: 9, height: 9, ellipse: true }, OPEN],
    ['a turned bar', { x: 1, y: -1, width: 22, height: 3, rotation: 45 }, MIDDLE],
    ['a polyline', { polyline: corners([0, 0], [16, 0], [16, 16], [0, 16]) }, OPEN],
    ['a point', { x: 8, y: 8, point: true }, OPEN],
  ])('blocks the centres that it covers: %s', (_, shape, drawing) => {
    expect(read(mapWith(shape, inMiddle()))).toBe(drawing);
  });

  it('is enough to mark a map, and beats a friction', () => {
    const map = mapWith(BLOCK, inMiddle(), { tile: { properties: properties({ friction: 0.3 }) } });
    expect(read({ ...map, layers: [inMiddle()] })).toBe(MIDDLE);
  });

  it.each([
    [0, '.#./.../...'],
    [ACROSS, '..#/.../...'],
    [DOWN, MIDDLE],
    [ACROSS + DOWN, '.../..#/...'],
    [DIAGONAL + ACROSS, '..#/.../...'],
    [TURN_120, '.#./.../...'],
  ])('follows a large tile with the flags %d', (flags, drawing) => {
    expect(read(mapWith(BLOCK, inMiddle(flags), { tileset: { tilewidth: 32, tileheight: 32 } }))).toBe(
      drawing,
    );
  });

  it('lies along the bottom when a tall tile is flipped diagonally', () => {
    const tileset = { tileheight: 32 };
    expect(read(mapWith({ ...BLOCK, y: 16 }, inMiddle(DIAGONAL), { tileset }))).toBe('.../..#/...');
  });

  it('follows the offsets of its tileset and layer', () => {
    const tileset = { tileoffset: { x: 16, y: -16 } };
    expect(read(mapWith(BLOCK, inMiddle(), { tileset }))).toBe('..#/.../...');
    expect(read(mapWith(BLOCK, inMiddle(0, { offsety: 32 }), { tileset }))).toBe('.../.../..#');
  });

  it('shrinks with a tile that is drawn at the size of the grid', () => {
    const shape = { width: 64, height: 64 };
    const tileset = { tilewidth: 64, tileheight: 64 };
    expect(read(mapWith(shape, inMiddle(), { tileset }))).toBe('.##/.##/...');
    expect(read(mapWith(shape, inMiddle(), { tileset: { ...tileset, tilerendersize: 'grid' } }))).toBe(
      MIDDLE,
    );
  });

  it('is measured on its own image in a collection', () => {
    const tile = { imagewidth: 16, imageheight: 32, image: { width: 16, height: 32 } };
    expect(read(mapWith(BLOCK, inMiddle(), { tile, tileset: { tileheight: 99 } }))).toBe('.#./.../...');
  });

  it('lies on the ground of an isometric tileset', () => {
    const map = { orientation: 'isometric', tilewidth: 32 };
    const tileset = {
      tilewidth: 32,
      tileheight: 48,
      grid: { orientation: 'isometric', width: 32, height: 16 },
    };
    expect(read(mapWith({ ...BLOCK, width: 32 }, inMiddle(), { map, tileset }))).toBe('.../.##/...');
    expect(
      read(
        mapWith({ x: 12, y: 36, width: 8, height: 8 }, inMiddle(), {
          map,
          tileset: { ...tileset, grid: {} },
        }),
      ),
    ).toBe(MIDDLE);
  });

  it.each([
    [0, '.../..#/...'],
    [DIAGONAL, '.../.../..#'],
    [TURN_120, '.../.../.#.'],
    [DIAGONAL + TURN_120, '.../#../...'],
  ])('turns in sixths on a hexagon with the flags %d', (flags, drawing) => {
    const size = { tilewidth: 28, tileheight: 32 };
    const map = { ...size, orientation: 'hexagonal', hexsidelength: 16 };
    expect(
      read(mapWith({ x: 38, y: 12, width: 8, height: 8 }, inMiddle(flags), { map, tileset: size })),
    ).toBe(drawing);
  });

  it.each([
    [{ gid: 1 }, '#../.../...'],
    [{ gid: 1 + ACROSS }, '.#./.../...'],
    [{ gid: 1, rotation: 90, y: 0 }, '.#./.../...'],
    [{ gid: 1, ...PASSABLE }, OPEN],
  ])('follows a stretched tile object: %j', (object, drawing) => {
    const layer = objects([{ x: 0, y: 32, width: 32, height: 32, ...object }]);
    expect(read(mapWith({ width: 8, height: 8 }, layer))).toBe(drawing);
  });

  it('is turned off by collides: false on itself, its tile, tileset or layer', () => {
    expect(read(mapWith({ ...BLOCK, ...PASSABLE }, inMiddle()))).toBe(OPEN);
    expect(read(mapWith(BLOCK, inMiddle(), { tile: PASSABLE }))).toBe(OPEN);
    expect(read(mapWith(BLOCK, inMiddle(), { tileset: PASSABLE }))).toBe(OPEN);
    expect(read(mapWith(BLOCK, inMiddle(0, PASSABLE)))).toBe(OPEN);
  });

  it('may be in the JSON of Tiled 1.1', () => {
    const tileset = { tiles: { 0: { objectgroup: { objects: [BLOCK] } } } };
    expect(draw(parseTiled(JSON.stringify(mapWith(BLOCK, inMiddle(), { tileset }))))).toBe(MIDDLE);
  });

  it('is refused when it reaches far from its tile', () => {
    expectRefusal(
      mapWith({ ...BLOCK, width: 1e9 }, inMiddle()),
      'tile 0 of tileset "set": its collision shape reaches',
    );
  });
});
