import { describe, expect, test } from 'vitest';
import { COLOURS, RAMPS } from '../../src/draw/palette.js';
import { heatOf } from '../../src/draw/scene.js';
import { drawText } from '../../src/draw/terminal.js';
import { field, Grid } from '../../src/index.js';
import { elementsOf, pngOf, textsOf } from './pictures.js';

const FLOOR = RAMPS.friction[0];
const points = (text) =>
  text.split(' ').map((pair) => ({ x: Number(pair.split(',')[0]), y: Number(pair.split(',')[1]) }));
const link = (ends, cost, oneWay = false) => ({ from: points(ends)[0], to: points(ends)[1], cost, oneWay });
const walk = (options, path) => ({
  grid: new Grid({ width: 4, height: 3, friction: 1, ...options }),
  paths: path ? [points(path)] : [],
});
const lines = (scene, columns = 80) => drawText(scene, { columns, rows: 20, colour: false })?.split('\n');
const drawnPath = (scene) =>
  elementsOf(scene, 'path').find(({ attributes }) => attributes.stroke === COLOURS.path)?.attributes.d;

describe('hexagons', () => {
  test.each([
    ['odd-r', 48, 46, true],
    ['even-r', 32, 46, true],
    ['odd-q', 46, 48, false],
    ['even-q', 46, 32, false],
  ])('%s puts a solid one at %d,%d with its corners the right way', (stagger, left, top, pointsUp) => {
    const { grid } = walk({ moves: 6, stagger });
    grid.set({ x: 1, y: 1 }, { toll: Infinity });
    // Line 1 is the shifted one in an odd stagger, by 16 pixels.
    const [x, y] = pointsUp ? [left + 16, top] : [left, top + 16];
    const { at } = pngOf({ grid });
    const along = (far, aside) => (pointsUp ? at(x + aside, y + far) : at(x + far, y + aside));
    expect([along(0, 0), along(16, 0), along(0, 14), along(15, 13), along(0, 18)]).toEqual([
      ...Array(3).fill(COLOURS.solid),
      FLOOR,
      FLOOR,
    ]);
    const solid = elementsOf({ grid }, 'path').find(({ attributes }) => attributes.fill === COLOURS.solid);
    expect(solid.attributes.d.match(/[\d.]+/g)).toHaveLength(12);
  });

  test('in rows are staggered in a terminal, and a path is unbroken', () => {
    const scene = walk({ moves: 6 }, '0,0 0,1 1,1 2,0');
    expect(lines(scene)).toEqual(['─╮· │ ·', ' ╰──╯· ·', '· · · ·']);
    expect(lines(scene, 8)).toBeUndefined();
  });

  test('in columns take two lines each', () => {
    expect(lines(walk({ moves: 6, stagger: 'odd-q', height: 2 }, '0,0 1,0 1,1 2,1'))).toEqual([
      '│     ·',
      '╰──╮     ·',
      '·  │  │',
      '   ╰──╯  ·',
      '',
    ]);
  });

  test('keep their stagger under costs', () => {
    const { grid } = walk({ moves: 6, height: 2 });
    const costs = field(grid, { x: 0, y: 0 });
    expect(lines({ grid, heat: heatOf(grid, (point) => costs.at(point)) })).toEqual([
      ' 0 1 2 3',
      '  1 2 3 4',
    ]);
  });

  test('too many to see are sampled, in their proportions', () => {
    const { width, height } = pngOf({ ...walk({ moves: 6, width: 2000, height: 2000 }), size: 200 });
    expect([width, height]).toEqual([200, 173]);
  });
});

test("a knight's step is two dots and a slash", () => {
  expect(lines(walk({ moves: 16 }, '0,0 2,1'))).toEqual(['• ╲ · ·', '· · • ·', '· · · ·']);
});

test('a wrapped step leaves at one edge and comes in at the other', () => {
  const scene = walk({ wrap: 'x' }, '0,1 3,1');
  expect(drawnPath(scene)).toBe('M16 48 0 48M128 48 112 48');
  const { at } = pngOf(scene);
  expect([at(2, 48), at(64, 48), at(126, 48)]).toEqual([COLOURS.path, FLOOR, COLOURS.path]);
  expect(lines(scene).slice(1)).toEqual(['← · · ←', '· · · ·', '←↑↓→ over the edge']);
});

test('a line over both edges shows in three corners', () => {
  const { grid } = walk({ wrap: 'xy', width: 10, height: 10 });
  expect(drawnPath({ grid, lines: [points('2,0 9,7')] }).match(/M/g)).toHaveLength(3);
});

test('pictures draw the straightened lines, and a terminal the paths', () => {
  const scene = { ...walk({}, '0,0 1,0 1,1'), lines: [points('0,0 1,1')] };
  expect(drawnPath(scene)).toBe('M16 16 48 48');
  expect(lines(scene)[0]).toBe('──┐ · ·');
});

describe('a link', () => {
  const links = [link('0,2 3,2', 9), link('1,0 3,1', 1)];

  test('that a path takes has matching marks, and no line', () => {
    const scene = walk({ links }, '0,0 1,0 3,1 3,0');
    expect(drawnPath(scene)).toBe('M16 16 48 16M112 48 112 16');
    expect(textsOf(scene)).toEqual(['A', 'A', 'B', 'B']);
    expect(lines(scene)).toEqual(['──α · │', '· · · α', '◊ · · ◊', 'α the ends of a link taken   ◊ a link']);
  });

  test('under a pin is marked beside it', () => {
    const scene = { ...walk({ links }, '1,0 3,1'), pins: [{ point: { x: 1, y: 0 }, label: 'S' }] };
    expect(lines(scene)[0]).toBe('· Sα· ·');
    const marks = elementsOf(scene, 'text').map(({ attributes }) => `${attributes.x} ${attributes.y}`);
    expect(marks.filter((mark) => /^48 2\d/.test(mark))).toHaveLength(1);
  });

  test('between neighbours is a step like any other', () => {
    expect(drawnPath(walk({ links: [link('0,0 1,0', 5)] }, '0,0 1,0'))).toBe('M16 16 48 16');
  });

  test('that bars a step is a thin wall, or an arrowhead the way that stays open', () => {
    const walls = [link('0,0 1,0', Infinity), link('2,1 2,0', Infinity), link('1,2 2,2', Infinity, true)];
    const scene = walk({ links: walls });
    const { at } = pngOf(scene);
    expect([at(32, 16), at(80, 32)]).toEqual([COLOURS.solid, COLOURS.solid]);
    expect([at(67, 73), at(59, 73)]).toEqual([COLOURS.link, FLOOR]);
    expect(lines(scene)[0]).toBe('·|· _ ·');
  });
});

test("a link's ends take no letter that a place has", () => {
  const pins = [{ point: { x: 1, y: 1 }, label: 'A' }];
  const texts = textsOf({ ...walk({ links: [link('0,0 3,2', 1)] }), pins });
  expect(texts.filter((text) => /^[A-Z]$/.test(text)).sort()).toEqual(['A', 'B', 'B']);
});
