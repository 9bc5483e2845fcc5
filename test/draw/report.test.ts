import fc from 'fast-check';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { plainSpelling, strokesOf, widthOf } from '../../src/draw/font.js';
import { CATCHMENTS, COLOURS, channelsOf, RAMPS } from '../../src/draw/palette.js';
import { drawPng } from '../../src/draw/png.js';
import { quantize } from '../../src/draw/quantize.js';
import { heatOf } from '../../src/draw/scene.js';
import { ticksOf } from '../../src/draw/ticks.js';
import { Grid } from '../../src/index.js';
import { elementsOf, pngOf, textsOf } from './pictures.js';

/** 20 x 10 cells of 32 pixels. */
const gridWith = (options) => new Grid({ width: 20, height: 10, friction: 1, ...options });
const layer = (at) => Array.from({ length: 200 }, (_, index) => at(index % 20, Math.floor(index / 20)));
const grid = gridWith({});
const place = (name, ...cells) => ({ name, cells: Int32Array.from(cells) });
const brightness = (colour) => channelsOf(colour).reduce((sum, channel) => sum + channel);
const FLOOR = RAMPS.friction[0];

describe('places', () => {
  test('stand in for the pins, and only those with a name and a cell are labelled', () => {
    const pins = [{ point: { x: 0, y: 0 }, label: 'S' }];
    const scene = { grid, pins, places: [place('Mill', 21), place('', 30), place('Nowhere')] };
    const { at } = pngOf(scene);
    expect([at(16, 16), at(48, 48), at(336, 48)]).toEqual([FLOOR, COLOURS.pin, COLOURS.pin]);
    expect(textsOf(scene)).toEqual(['Mill']);
  });

  test('a region is outlined, and the terrain shows through it', () => {
    const rough = gridWith({ friction: layer((x) => (x === 2 ? 9 : 1)) });
    const { at } = pngOf({ grid: rough, places: [place('', 21, 22)] });
    expect(at(16, 48)).toBe(FLOOR);
    expect(brightness(at(48, 48))).toBeLessThan(brightness(FLOOR));
    expect(brightness(at(80, 48))).toBeLessThan(brightness(at(48, 48)));
    expect(brightness(at(32, 48))).toBeLessThan(brightness(at(48, 48)));
    expect(at(63, 48)).toBe(at(48, 48));
  });

  test.each(['odd-r', 'even-r', 'odd-q', 'even-q'])(
    'a region of %s hexagons has no inner side',
    (stagger) => {
      const places = [place('', 21, 22, 41, 42)];
      const outline = elementsOf({ grid: gridWith({ moves: 6, stagger }), places }, 'path').find(
        ({ attributes }) => attributes.fill === 'none' && attributes.stroke === COLOURS.pin,
      );
      const sides = outline.attributes.d.slice(1).split('M');
      const corners = (start) => sides.map((side) => String(side.split(' ').slice(start, start + 2))).sort();
      expect(sides).toHaveLength(14);
      expect(corners(0)).toEqual(corners(2));
    },
  );

  test('a region thinner than the sample still shows', () => {
    const large = new Grid({ width: 1000, height: 1000 });
    const row = Array.from({ length: 1000 }, (_, x) => 501_000 + x);
    const { at } = pngOf({ grid: large, size: 100, places: [place('', ...row)] });
    expect([47, 50, 53].map((y) => at(50, y) === FLOOR)).toEqual([true, false, true]);
  });

  test('labels stay on the map and apart, and those that cannot are dropped', () => {
    const places = Array.from({ length: 24 }, (_, index) =>
      place(`Place ${index}`, (index % 6) + 20 * Math.floor(index / 6)),
    );
    const boxes = elementsOf({ grid, places }, 'text').map(({ text, attributes }) => {
      const width = widthOf(text, 14);
      const left = attributes.x - width * { start: 0, middle: 0.5, end: 1 }[attributes['text-anchor']];
      return { left, right: left + width, top: attributes.y - 11, bottom: Number(attributes.y) + 3 };
    });
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.length).toBeGreaterThan(3);
    expect(boxes.length).toBeLessThan(places.length);
    expect(boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > 640 || box.bottom > 320)).toEqual(
      [],
    );
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  });

  test('where names would crowd, only a place that stands alone has one', () => {
    const large = new Grid({ width: 500, height: 500 });
    const crowd = Array.from({ length: 200 }, (_, index) =>
      place(`Landing ${index}`, 500 * 20 * Math.floor(index / 10) + 30 * (index % 10)),
    );
    const lonely = place('Mill', 500 * 450 + 450);
    expect(textsOf({ grid: large, places: [...crowd, lonely] })).toEqual(['Mill']);
    expect(textsOf({ grid: large, places: [...crowd.slice(0, 20), lonely] }).length).toBeGreaterThan(10);
  });

  test('a region too small to outline is a pin', () => {
    const { at } = pngOf({
      grid: new Grid({ width: 1000, height: 20 }),
      places: [place('', 10_500, 10_501)],
    });
    expect(at(500, 13)).toBe(COLOURS.pin);
  });

  test('in an SVG, ground with much detail is an image of the same colours', () => {
    const friction = Array.from({ length: 200 * 200 }, (_, index) => 1 + ((index * 7) % 9));
    const stripes = friction.flatMap((_, index) => (index % 2 === 0 || index > 39_000 ? [index] : []));
    const rough = new Grid({ width: 200, height: 200, friction });
    const places = [{ name: '', cells: Int32Array.from(stripes) }];
    const [ground, region] = elementsOf({ grid: rough, places }, 'image').map(({ attributes }) => {
      const { data, palette } = decode(Buffer.from(attributes['xlink:href'].split(',')[1], 'base64'));
      return (tile) => palette[data[tile]];
    });
    const { at } = pngOf({ grid: rough });
    for (const tile of [0, 1, 20_123])
      expect(ground(tile).slice(0, 3)).toEqual([
        ...channelsOf(at(5 * (tile % 200), 5 * Math.floor(tile / 200))),
      ]);
    expect([region(0)[3], region(1)[3]]).toEqual([255, 0]);
  });

  test('a name stays text in an SVG', () => {
    expect(textsOf({ grid, places: [place('<b>&\0\uffff\ud800\n東京', 105)] })).toEqual(['<b>& 東京']);
  });

  test('a PNG folds accents, and numbers a place whose name it cannot write', () => {
    const named = (name) =>
      Buffer.from(drawPng({ grid, places: [place('', 0), place(name, 105)] })).toString('hex');
    expect(plainSpelling('Łódź Straße')).toBe('Lodz Strasse');
    expect(named('Zürich')).toBe(named('Zurich'));
    expect(named('東京')).toBe(named('2'));
    expect(named('3')).not.toBe(named('2'));
  });
});

test('each printable character has a shape of its own', () => {
  const shapes = Array.from({ length: 95 }, (_, index) =>
    JSON.stringify(strokesOf(String.fromCharCode(32 + index), { x: 0, y: 0 }, 14)),
  );
  expect(shapes.join()).not.toContain('null');
  expect(new Set(shapes).size).toBe(95);
});

describe('the legend', () => {
  test('has round ticks and the unit', () => {
    const heat = { ...heatOf(grid, ({ x }) => 1234 + 97 * x), unit: 's' };
    expect(textsOf({ grid, heat })).toEqual(['cost (s)', '1500', '2000', '2500', '3000']);
  });

  test('has two to seven ticks, each where its value is', () => {
    const ends = fc.tuple(fc.integer({ min: -1e6, max: 1e6 }), fc.integer({ min: 1, max: 1e6 }));
    fc.assert(
      fc.property(ends, fc.integer({ min: -20, max: 20 }), ([start, span], power) => {
        const [least, most] = [start, start + span].map((end) => end * 10 ** power);
        const ticks = ticksOf({ least, most });
        expect([2, 3, 4, 5, 6, 7]).toContain(ticks.length);
        for (const { share, text } of ticks) {
          expect(Math.abs(share - 0.5)).toBeLessThan(0.500001);
          expect((Number(text) - least) / (most - least)).toBeCloseTo(share);
        }
      }),
    );
  });

  test('takes costs that differ only by rounding for one', () => {
    const scene = { grid, heat: heatOf(grid, ({ x }) => (x === 0 ? 0.3 : 0.1 + 0.2)) };
    expect(textsOf(scene)).toEqual(['cost', '0.3']);
    expect(pngOf(scene).at(48, 16)).toBe(RAMPS.heat[0]);
  });

  test.each([
    [30, 'm', '100 m', 32 * (100 / 30)],
    [250, 'm', '1 km', 128],
    [500, 'ft', '2000 ft', 128],
  ])('at %d %s a cell has a bar of %s', (perCell, unit, text, pixels) => {
    const scene = { grid, scale: { perCell, unit } };
    const [left, , , , right] = elementsOf(scene, 'path').at(-1).attributes.d.slice(1).split(' ');
    expect(textsOf(scene)).toEqual([text]);
    expect(right - left).toBeCloseTo(pixels, 1);
  });
});

describe('catchments', () => {
  test('that are few have a key by name', () => {
    const heat = heatOf(grid, ({ x }) => (x < 10 ? 1 : 2), 'source');
    const scene = { grid, heat, places: [place('West'), place('East')] };
    const { at } = pngOf(scene);
    expect(textsOf(scene)).toEqual(['West', 'East']);
    expect([at(16, 16), at(600, 16), at(18, 338)]).toEqual([CATCHMENTS[0], CATCHMENTS[1], CATCHMENTS[0]]);
  });

  test('that are many have none, and differ from their neighbours', () => {
    const scene = { grid, heat: heatOf(grid, ({ x, y }) => 1 + 12 * (y * 20 + x), 'source') };
    const { at } = pngOf(scene);
    const colour = (x, y) => at(32 * x + 16, 32 * y + 16);
    const clashes = layer((x, y) => x * y > 0 && [colour(x - 1, y), colour(x, y - 1)].includes(colour(x, y)));
    expect(clashes).not.toContain(true);
    expect(textsOf(scene)).toEqual([]);
  });
});

test('friction shows in greys behind a corridor', () => {
  const rough = gridWith({ friction: layer((x) => 1 + x) });
  const { at } = pngOf({ grid: rough, heat: heatOf(rough, ({ y }) => (y === 5 ? 7 : Infinity)) });
  expect([at(16, 16), at(630, 16), at(16, 176)]).toEqual([...RAMPS.backdrop, RAMPS.heat[0]]);
});

test('a ridge is lit from the top left, and a solid cell casts no shadow', () => {
  const ridge = gridWith({ elevation: layer((x) => -Math.abs(x - 10)) });
  const { at } = pngOf({ grid: ridge });
  expect(brightness(at(176, 176))).toBeGreaterThan(brightness(at(336, 176)));
  expect(brightness(at(336, 176))).toBeGreaterThan(brightness(at(496, 176)));
  const level = gridWith({ elevation: 100 });
  level.set({ x: 5, y: 5 }, { toll: Infinity, elevation: -9999 });
  const plain = pngOf({ grid: level });
  expect(plain.at(208, 176)).toBe(plain.at(16, 16));
});

test('the size is the longer side of the map', () => {
  expect(pngOf({ grid, size: 333 })).toMatchObject({ width: 333, height: 167 });
  expect(elementsOf({ grid, size: 8192 }, 'path')[0].attributes.d).toContain('8192 4096');
});

test.each([
  [{ size: 63 }, /size of a picture .* from 64 to 8192, got 63/],
  [{ size: 8193 }, /got 8193/],
  [{ scale: { perCell: 0, unit: 'm' } }, /scale of a picture .* got 0/],
])('%o is refused', (options, message) => {
  expect(() => drawPng({ grid, ...options })).toThrow(message);
});

test('a palette that is full keeps a rare colour that is unlike the rest', () => {
  const pixels = Int32Array.from({ length: 1024 }, (_, index) => (index === 1023 ? 0xff0000 : index));
  const { data, palette } = quantize(pixels);
  expect([palette.length, palette[data[1023]]]).toEqual([256, [255, 0, 0]]);
});

describe('the ground in a legend', () => {
  const rough = gridWith({ friction: layer((x) => (x === 0 ? Infinity : x < 10 ? 1 : 100)) });
  const heatUpTo = (last) => heatOf(grid, ({ x }) => (x <= last ? 5 : Infinity));

  test('a friction has a ramp, in the terms that the scene gives', () => {
    expect(textsOf({ grid: rough })).toEqual(['friction', '1', '10', '100', 'solid']);
    const frictionKey = { title: 'speed', shown: (friction) => 50 / friction };
    expect(textsOf({ grid: rough, frictionKey })).toEqual(['speed', '50', '5', '0.5', 'solid']);
    expect(textsOf({ grid })).toEqual([]);
  });

  test('what was not reached is named, if there is any', () => {
    expect(textsOf({ grid, heat: heatUpTo(4) })).toContain('not reached');
    expect(textsOf({ grid: rough, heat: heatUpTo(4) })).toContain('not reached, by friction');
    expect(textsOf({ grid, heat: heatUpTo(4), uncoloured: 'on no route' })).toContain('on no route');
    expect(textsOf({ grid: rough, heat: heatUpTo(19) })).toEqual(['cost', '5']);
  });
});
