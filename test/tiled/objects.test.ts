import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseTiled } from '../../src/formats/tiled/index.js';
import { SQUARES } from '../../src/formats/tiled/squares.js';
import { expectRefusal, mapOf, objects, properties, read, TILESET, tiles, toXml } from './support.js';

const SOLID = { solidLayers: ['Things'] };
const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const cover = (object, rest) => read(mapOf(4, 4, [objects([object])], rest), SOLID);

describe('an object covers', () => {
  it.each([
    ['a point: its tile', { x: 16, y: 47.9, point: true }, '..../..../.#../....'],
    [
      'a rectangle on the grid: no more than itself',
      { x: 16, y: 16, width: 32, height: 16 },
      '..../.##./..../....',
    ],
    ['a rough rectangle: the centres in it', { x: 14, y: 13, width: 37, height: 21 }, '..../.##./..../....'],
    ['a speck: its tile', { x: 17, y: 1, width: 2, height: 2 }, '.#../..../..../....'],
    ['a thin wall: enough to stop a step', { x: 17, y: 0, width: 2, height: 64 }, '.#../.#../.#../.#..'],
    ['a turned rectangle', { x: 32, y: 16, width: 48, height: 16, rotation: 90 }, '..../.#../.#../.#..'],
    ['an ellipse', { x: 0, y: 0, width: 64, height: 64, ellipse: true }, '.##./####/####/.##.'],
    ['a capsule', { x: 0, y: 0, width: 64, height: 32, capsule: true }, '####/####/..../....'],
    ['a polygon', { x: 0, y: 16, polygon: corners([0, 0], [50, 0], [0, 50]) }, '..../###./##../#...'],
    ['a polyline', { x: 4, y: 4, polyline: corners([0, 0], [40, 0], [40, 40]) }, '###./..#./..#./....'],
    [
      'a tile: up from its bottom left',
      { gid: 5, x: 16, y: 32, width: 16, height: 32 },
      '.#../.#../..../....',
    ],
    ['a flipped tile with no size', { gid: 0x80000005, x: 16, y: 32 }, '..../.#../..../....'],
    ['a turned tile', { gid: 5, x: 16, y: 32, rotation: 90 }, '..../..../.#../....'],
    ['only what is on the map', { x: -1e9, y: 48, width: 2e9, height: 1e9 }, '..../..../..../####'],
  ])('%s', (_, object, drawing) => {
    expect(cover(object)).toBe(drawing);
  });

  it.each([
    ['topleft', '..../..../..##/..##'],
    ['center', '..../.##./.##./....'],
    ['right', '..../##../##../....'],
    ['bottom', '.##./.##./..../....'],
  ])('tiles by an objectalignment of %s', (objectalignment, drawing) => {
    const tilesets = [{ ...TILESET, firstgid: 1, objectalignment }];
    expect(cover({ gid: 5, x: 32, y: 32, width: 32, height: 32 }, { tilesets })).toBe(drawing);
  });

  it("tiles where their tileset's drawing offset puts them, which grows with the image", () => {
    const tilesets = [{ ...TILESET, firstgid: 1, tileoffset: { x: 16, y: -16 } }];
    expect(cover({ gid: 5, x: 0, y: 64 }, { tilesets })).toBe('..../..../.#../....');
    expect(cover({ gid: 5, x: 0, y: 64, width: 32, height: 32 }, { tilesets })).toBe('..##/..##/..../....');
  });

  it('isometric tiles by whole tiles of a drawing offset', () => {
    const lowered = (y) => ({
      orientation: 'isometric',
      tilewidth: 32,
      tilesets: [{ ...TILESET, firstgid: 1, tileoffset: { x: 0, y } }],
    });
    expect(cover({ gid: 5, x: 16, y: 16 }, lowered(8))).toBe('#.../..../..../....');
    expect(cover({ gid: 5, x: 16, y: 16 }, lowered(16))).toBe('..../.#../..../....');
  });

  it('tiles of an isometric map, counted in tile heights', () => {
    const isometric = { orientation: 'isometric', tilewidth: 32 };
    expect(cover({ x: 32, y: 16, width: 32, height: 16 }, isometric)).toBe('..../..##/..../....');
    expect(cover({ gid: 5, x: 48, y: 32, width: 32, height: 64 }, isometric)).toBe('..../..#./..../....');
    const lowered = objects([{ x: 8, y: 8 }], { offsety: 16 });
    expect(read(mapOf(2, 2, [lowered], isometric), SOLID)).toBe('../.#');
  });

  it('tiles of an oblique map, whose skew is only on the screen', () => {
    const lowered = objects([{ x: 24, y: 8 }], { offsety: 16 });
    expect(read(mapOf(2, 2, [lowered], { orientation: 'oblique', skewx: 16 }), SOLID)).toBe('../#.');
  });

  it('every centre in any triangle', () => {
    const value = fc.integer({ min: -200, max: 1000 }).map((hundredths) => hundredths / 100 + 0.001);
    const triangles = fc.array(fc.record({ x: value, y: value }), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(triangles, (points) => {
        const covered = SQUARES.coveredBy(
          { points, closed: true },
          { x: 0, y: 0, width: 8, height: 8 },
        ).flatMap(({ x, y, width }) => Array.from({ length: width }, (_, rank) => 8 * y + x + rank));
        expect(new Set(covered).size).toBe(covered.length);
        for (let index = 0; index < 64; index++) {
          const [x, y] = [(index % 8) + 0.5, (index >> 3) + 0.5];
          const sides = points.map((a, corner) => {
            const b = points.at(corner - 1);
            return ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / Math.hypot(b.x - a.x, b.y - a.y);
          });
          const inside = Math.max(Math.min(...sides), -Math.max(...sides));
          if (inside > 1e-9) expect(covered).toContain(index);
          if (inside < -1.5) expect(covered).not.toContain(index);
        }
      }),
    );
  });
});

describe('objects', () => {
  it("mark cells by their own properties or their tile's", () => {
    const list = [
      { gid: 2, x: 0, y: 16 },
      { gid: 1, x: 16, y: 16, properties: properties({ collides: false, toll: 8 }) },
      { x: 32, y: 0, width: 32, height: 16, properties: properties({ friction: 2 }) },
    ];
    expect(read(mapOf(4, 1, [objects(list)]))).toBe('38~~');
  });

  it('take what they leave out from a template, whose tileset is beside it', () => {
    const template = { type: 'template', tileset: { firstgid: 1, source: '../sets/a.tsx' } };
    const object = { name: 'Gate', gid: 2, width: 32, height: 16 };
    const files = {
      'parts/gate.tx': toXml({ ...template, object }),
      'parts/gate.tj': JSON.stringify({ ...template, object }),
      'sets/a.tsx': toXml(TILESET, 'tileset'),
    };
    const list = [
      { template: 'parts/gate.tx', x: 0, y: 16 },
      { template: 'parts/gate.tj', x: 0, y: 32, name: 'Other', properties: properties({ toll: 9 }) },
    ];
    const map = mapOf(3, 2, [objects(list)], { tilesets: [] });
    const options = { readFile: (path) => files[path] };
    expect(read(map, options)).toBe('33./99.');
    expect(read(map, options, ({ place }) => place('Gate'))).toEqual(corners([0, 0], [1, 0]));
  });

  const list = [
    { name: 'Exit', x: 0, y: 0, width: 32, height: 16 },
    { name: 'Exit', x: 50, y: 0 },
    { name: 'Lost', x: -20, y: 0 },
  ];
  const map = parseTiled(JSON.stringify(mapOf(4, 1, [tiles('..#.'), objects(list)])));

  it('of one name are one place, or a place each', () => {
    expect(map.place('Exit')).toEqual(corners([0, 0], [1, 0], [3, 0]));
    expect(map.places('Exit')).toEqual([corners([0, 0], [1, 0]), corners([3, 0])]);
  });

  it('are refused as a place when they would fill the heap', () => {
    const zone = objects([{ name: 'Zone', x: 0, y: 0, width: 1e5, height: 1e5 }]);
    const large = parseTiled(JSON.stringify(mapOf(2100, 2100, [tiles('#'), zone])));
    expect(() => large.place('Zone')).toThrow('"Zone" covers 4410000 tiles, past the limit');
  });

  it.each([
    [
      'a far vertex',
      { polygon: corners([0, 0], [-1e9, 0], [9, 30]) },
      'it stretches the map to 62500002 x 2',
    ],
    ['a far point', { x: 1e5, y: 1e5 }, 'it stretches the map to 6251 x 6251'],
    ['a long line', { polyline: corners([0, 0], [16e5, 0]) }, 'it spans 100001 x 1 tiles'],
  ])('are refused by name on an infinite map for %s', (_, shape, message) => {
    const layers = [tiles('#.'), objects([{ name: 'A', ...shape }])];
    expectRefusal(mapOf(2, 1, layers, { infinite: true }), `object "A" of layer "Things": ${message}`);
  });

  it('are listed when a name is unknown, and refused when off the map', () => {
    expect(() => map.place('constructor')).toThrow('named objects are "Exit", "Lost"');
    expect(() => map.place('Lost')).toThrow('object "Lost", near -2,0, is off the 4 x 1 map');
  });
});
