import { describe, expect, it } from 'vitest';
import { parseTiled } from '../../src/formats/tiled/index.js';
import {
  draw,
  expectRefusal,
  group,
  mapOf,
  objects,
  properties,
  read,
  TILESET,
  tiles,
  toXml,
} from './support.js';

const marked = (values) => ({ properties: properties(values) });

describe('properties', () => {
  it('make tiles solid or costly, on hidden layers too', () => {
    expect(read(mapOf(6, 1, [tiles('.#+~=o', { visible: false })]))).toBe('.#3~=.');
  });

  it('stack: solid stays, tolls add up and the top friction counts', () => {
    expect(read(mapOf(4, 1, [tiles('#+~~'), tiles('=+=o')]))).toBe('#6=~');
  });

  it.each([
    [{ solid: true }, '#.'],
    [{ Collides: 'True' }, '#.'],
    [{ collides: 1, solid: false }, '#.'],
    [{ toll: '7', collides: 'false' }, '7.'],
    [{ toll: 'Infinity' }, '#.'],
    [{ friction: 2.5, toll: '' }, '~.'],
  ])('of a layer apply where it has tiles: %j', (values, drawing) => {
    expect(read(mapOf(2, 1, [tiles('o.', marked(values))]))).toBe(drawing);
  });

  it("of a tile come before its layer's, but do not open a solid layer", () => {
    expect(read(mapOf(2, 1, [tiles('o+', marked({ toll: 9 }))]))).toBe('93');
    expect(read(mapOf(1, 1, [tiles('=', marked({ collides: true }))]))).toBe('#');
  });

  it('are handed down by groups until a layer says otherwise', () => {
    const layers = [group([tiles('o.')]), tiles('.o', marked({ collides: false }))];
    expect(read(mapOf(2, 1, [group(layers, marked({ collides: true }))]))).toBe('#.');
  });

  it('are handed down by a tileset', () => {
    const tilesets = [{ ...TILESET, firstgid: 1, ...marked({ solid: true }) }];
    expect(read(mapOf(2, 1, [tiles('o=')], { tilesets }))).toBe('#=');
  });

  it('may be in the JSON of Tiled 1.1', () => {
    const tilesets = [{ firstgid: 1, tiles: { 0: {} }, tileproperties: { 0: { collides: true } } }];
    const map = mapOf(2, 1, [tiles('#o', { properties: { toll: 2 } })], { tilesets, type: undefined });
    expect(draw(parseTiled(JSON.stringify(map)))).toBe('#2');
  });

  it('are refused, with their owner, when they make no sense', () => {
    expectRefusal(
      mapOf(1, 1, [tiles('o', marked({ toll: -2 }))]),
      'layer "Ground": toll must be a number, 0 or',
    );
    const tilesets = [{ firstgid: 1, name: 'rocks', tiles: [{ id: 4, ...marked({ solid: 'top' }) }] }];
    expectRefusal(
      mapOf(1, 1, [tiles('o')], { tilesets }),
      'tile 4 of tileset "rocks": solid must be true or',
    );
  });
});

describe('solid layers', () => {
  const map = mapOf(3, 1, [tiles('ooo'), group([tiles('o..', { name: 'Walls' }), tiles('..o')])]);

  it('are suggested, with a list, when nothing is marked', () => {
    expectRefusal(map, /layers are "Ground", "Group", "Group\/Walls", "Group\/Ground".*`solidLayers`/);
  });

  it.each([
    ['Walls', '#..'],
    ['Group', '#.#'],
    ['Group/Ground', '..#'],
  ])('can be named as %s', (name, drawing) => {
    expect(read(map, { solidLayers: [name] })).toBe(drawing);
  });

  it('must exist', () => {
    expectRefusal(map, 'there is no layer "walls"; the map\'s layers are', { solidLayers: ['walls'] });
  });
});

describe('solid properties', () => {
  const list = [{ ge_collide: true }, { ge_collide: false }, { solid: true }];
  const tilesets = [{ firstgid: 1, tiles: list.map((values, id) => ({ id, ...marked(values) })) }];
  const options = { solidProperties: ['GE_collide', 'blocks'] };

  it('count on tiles, layers and objects, beside the usual names', () => {
    const things = objects([{ x: 72, y: 8, ...marked({ Blocks: 'yes' }) }]);
    const layers = [tiles('#+~..'), tiles('...o.', marked({ blocks: true })), things];
    expect(read(mapOf(5, 1, layers, { tilesets }), options)).toBe('#.###');
  });

  it('are suggested when nothing is marked, and must exist', () => {
    const map = mapOf(1, 1, [tiles('#')], { tilesets });
    expectRefusal(map, '`solidProperties`; the map\'s properties are "ge_collide", "solid"');
    expectRefusal(map, 'there is no property "blocks"; the map\'s properties are "ge_collide"', options);
    expectRefusal(map, 'solidProperties must be a list of names', { solidProperties: 'ge_collide' });
  });
});

describe('tilesets in other files', () => {
  const tilesets = [
    { firstgid: 1, source: './sets/../a.tsx' },
    { firstgid: 3, source: '..\\b.tsj' },
    { firstgid: 99, source: 'unused.tsx' },
  ];
  const map = mapOf(4, 1, [tiles('....', { data: [1, 2, 3, 4] })], { tilesets });

  it('may be in either format, and a tile is in the last that starts at or before it', () => {
    const files = { 'a.tsx': toXml(TILESET, 'tileset'), '../b.tsj': JSON.stringify(TILESET) };
    expect(read(map, { readFile: (path) => files[path] })).toBe('#3#3');
  });

  it('are named when they cannot be had', () => {
    expectRefusal(map, 'the map needs tileset "a.tsx": pass readFile');
    expectRefusal(map, 'tileset "a.tsx" is not a Tiled tileset', { readFile: () => '<html/>' });
    const readFile = () => {
      throw new Error('no such file');
    };
    expectRefusal(map, 'cannot read tileset "a.tsx": no such file', { readFile });
  });
});

describe('coordinates', () => {
  const look = (map) => [draw(map), map.origin, map.place('A')];
  const point = (x, y) => objects([{ name: 'A', x, y, point: true }]);

  it('start where the chunks and objects of an infinite map do', () => {
    const chunks = [
      { x: -2, y: -1, width: 2, height: 1, data: [1, 2] },
      { x: 0, y: 0, width: 2, height: 1, data: [0, 1] },
    ];
    const map = mapOf(30, 30, [{ type: 'tilelayer', chunks }, point(-1, 20)], { infinite: true });
    expect(read(map, {}, look)).toEqual(['#3../...#/....', { x: -2, y: -1 }, [{ x: 1, y: 2 }]]);
  });

  it('take in a layer of an infinite map that is not in chunks, and skip an empty one', () => {
    const map = mapOf(9, 9, [tiles('#+'), tiles('', { width: 9, height: 9 })], { infinite: true });
    expect(read(map)).toBe('#3');
  });

  it('follow the offsets of nested groups, to the nearest tile', () => {
    const inner = group([tiles('#..#/....', { offsetx: 3 }), point(0, 0)], { offsetx: 8, offsety: 16 });
    const map = mapOf(4, 2, [tiles('+.../....'), group([inner], { offsetx: 8 })]);
    expect(read(map, {}, look)).toEqual(['3.../.#..', { x: 0, y: 0 }, [{ x: 1, y: 1 }]]);
  });

  it("stay the tiles' own when all tile layers are offset", () => {
    const map = mapOf(3, 1, [tiles('..#', { offsetx: 100 }), point(117, 0)]);
    expect(read(map, {}, look)).toEqual(['..#', { x: 0, y: 0 }, [{ x: 1, y: 0 }]]);
  });
});
