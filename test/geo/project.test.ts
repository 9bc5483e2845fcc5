// Figures on a raster in another system, judged by the cells' centres taken the other way.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clip } from '../../src/geo/clip.js';
import { converter } from '../../src/geo/crs/convert.js';
import { parseCrs } from '../../src/geo/crs/parse.js';
import { centreOf, type Frame, readPlaces } from '../../src/raster/index.js';

const SIDE = 41;
const system = (name) => parseCrs(name, 'the system');
const named = (name, type, coordinates) => ({
  type,
  coordinates,
  crs: { type: 'name', properties: { name } },
});
const box = (west, south, east, north) => [
  [west, south],
  [east, south],
  [east, north],
  [west, north],
  [west, south],
];

/** A square raster with its middle at a longitude and latitude. */
function frameAt(name, middle, side): Frame {
  const crs = system(name);
  const [x, y] = converter(system('4326'), crs)(middle);
  return {
    width: SIDE,
    height: SIDE,
    transform: [x - side / 2, side / SIDE, 0, y + side / 2, 0, -side / SIDE],
    crs,
  };
}

function holds(rings, [x, y]) {
  const crossed = rings.flatMap((ring) =>
    ring.filter(([x0, y0], rank) => {
      const [x1, y1] = ring[(rank + 1) % ring.length];
      return y0 > y !== y1 > y && x < x0 + ((y - y0) / (y1 - y0)) * (x1 - x0);
    }),
  );
  return crossed.length % 2 === 1;
}

const ANTARCTICA = [
  [-180, -90],
  [180, -90],
  [180, -70],
  [60, -66],
  [-60, -75],
  [-180, -70],
];
const PEAK = [
  [127, 34],
  [127.5, 34],
  [127.5, 40],
  [40, 40],
  [40, 0],
  [41, 0],
  [41, 39],
  [127, 39],
];

test.each([
  ['a distant vertex', 'EPSG:32652', [128, 37], 6e5, 'EPSG:4326', [PEAK]],
  ['a long edge on fine cells', 'EPSG:32652', [129, 35.01], 8e3, 'EPSG:4326', [box(125, 35, 133, 37)]],
  [
    'an edge like an S',
    'EPSG:32631',
    [3.5, 0.5],
    2e3,
    'EPSG:4326',
    [
      [
        [-7, -10],
        [13, 10],
        [13, -10],
      ],
    ],
  ],
  ['another datum', 'EPSG:27700', [-3, 54], 4e5, 'EPSG:4326', [box(-170, 53, -2, 80)]],
  ['the pole', 'EPSG:3031', [0, -90], 8e6, 'EPSG:4326', [ANTARCTICA]],
  [
    'a seam along the diagonal',
    'EPSG:3413',
    [0, 90],
    8e6,
    'EPSG:4326',
    [box(-180, 60, 180, 90), box(-10, 70, 90, 80)],
  ],
  ['a cone with its gap', 'EPSG:3978', [-95, 80], 9e6, 'EPSG:4326', [box(20, 55, 170, 80)]],
  ['across 180', 'EPSG:32760', [179.9, -17], 6e5, 'EPSG:4326', [box(-180, -18, -179, 60)]],
  ['a map cut in the Atlantic', 'EPSG:3832', [150, 0], 4e7, 'EPSG:4326', [box(-70, -20, 20, 50)]],
  ['Mercator past its edge', 'EPSG:3857', [179, 60], 4e6, 'EPSG:4326', [box(-178, 55, -100, 62)]],
  ['the antipode', 'EPSG:3035', [10, 52], 2.5e7, 'EPSG:4326', [box(-179, -80, -100, 0)]],
  ['the horizon', '+proj=ortho +lat_0=40 +R=6371000', [0, 40], 1.3e7, 'EPSG:4326', [box(30, -60, 170, 30)]],
  [
    'a ring round the pole',
    'EPSG:4326',
    [170, -20],
    139,
    'EPSG:3031',
    [box(-3e6, -2e6, 2e6, 4e6), box(-1e6, -1e6, 1e6, 1e6)],
  ],
  ['UTM across 180', 'EPSG:4326', [-179.5, -17], 8, 'EPSG:32760', [box(6e5, 8e6, 1e6, 8.3e6)]],
  ['a band of Mercator', 'EPSG:32760', [179.9, -17], 6e5, 'EPSG:3857', [box(-2.003e7, -2e6, 2e7, -1.8e6)]],
  ['a box larger than its system', 'EPSG:32633', [15, 50], 1e5, 'EPSG:32632', [box(9.3e5, -9e7, 9e7, 9e7)]],
])('a polygon holds the right centres: %s', (_, name, middle, side, source, rings) => {
  const frame = frameAt(name, middle, side);
  const [there, back] = [converter(frame.crs, system(source)), converter(system(source), frame.crs)];
  const { cells } = readPlaces(frame, named(source, 'Polygon', rings))[0];
  const burnt = new Set(cells.map(({ x, y }) => y * SIDE + x));
  const verdicts = { inside: 0, outside: 0, wrong: [] };
  for (let index = 0; index < SIDE * SIDE; index++) {
    const answers = [
      [-0.02, -0.01],
      [0.02, 0.01],
      [0.01, -0.02],
      [-0.01, 0.02],
    ].map(([across, down]) => {
      const centre = centreOf(frame, { x: (index % SIDE) + across, y: Math.floor(index / SIDE) + down });
      const [x, y] = there(centre);
      // Off the globe a centre does not lead back. On a cylinder it may come back a whole turn away.
      const gaps = back([x, y]).map((at, axis) => Math.abs(at - centre[axis]));
      const onGlobe = Math.max(/3857|4326/.test(name) ? 0 : gaps[0], gaps[1]) < side / SIDE / 100;
      return onGlobe ? holds(rings, [source === 'EPSG:4326' ? x - 360 * Math.round(x / 360) : x, y]) : null;
    });
    if (answers.includes(null) || new Set(answers).size > 1) continue;
    verdicts[answers[0] ? 'inside' : 'outside']++;
    if (answers[0] !== burnt.has(index)) verdicts.wrong.push(index);
  }
  expect(verdicts.wrong.join(' ')).toBe('');
  expect(Math.min(verdicts.inside, verdicts.outside)).toBeGreaterThan(10);
});

test('what is on the other side of the world stays there', () => {
  const gulf = frameAt('EPSG:5070', [-88, 27], 1e6);
  expect(() => readPlaces(gulf, { type: 'Polygon', coordinates: [ANTARCTICA] })).toThrow('is off the raster');
});

test('a line is straight in its own system', () => {
  const frame = frameAt('EPSG:32652', [129, 35], 8200);
  const { cells } = readPlaces(frame, {
    type: 'LineString',
    coordinates: [
      [40, 35],
      [133, 35],
    ],
  })[0];
  expect(cells).toEqual(Array.from({ length: SIDE }, (_, x) => ({ x, y: 20 })));
});

test('an edge that could go either way round the globe is refused', () => {
  const fence = {
    type: 'LineString',
    coordinates: [
      [179.5, -17],
      [-179.5, -17],
    ],
  };
  expect(() => readPlaces(frameAt('EPSG:32760', [179.9, -17], 6e5), fence)).toThrow(
    'feature 1: its edge from longitude 179.5 to -179.5 could go either way',
  );
});

describe('clipping', () => {
  const window = { west: 3, south: 3, east: 7, north: 7 };

  test('keeps what is in the box, and nothing else', () => {
    const corner = fc.tuple(fc.nat(10), fc.nat(10));
    const rings = fc.array(fc.array(corner, { minLength: 3, maxLength: 9 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(rings, corner, (lines, [column, row]) => {
        const probe = [column + 0.31237, row + 0.57911];
        const inBox = probe.every((at) => at > 3 && at < 7);
        expect(holds(clip({ filled: true, lines }, window).lines, probe)).toBe(inBox && holds(lines, probe));
      }),
      { numRuns: 1000 },
    );
  });

  test('leaves no edge between the parts of a polygon', () => {
    const horseshoe = [
      [4, 5],
      [4, 9],
      [6.5, 9],
      [6.5, 5],
      [6, 5],
      [6, 8],
      [4.5, 8],
      [4.5, 5],
    ];
    const { lines } = clip({ filled: true, lines: [horseshoe] }, window);
    expect(lines.map((ring) => [...new Set(ring.map(([x]) => x))].sort()).sort()).toEqual([
      [4, 4.5],
      [6, 6.5],
    ]);
  });
});

test("an outline runs on past the area of a national grid's datum", () => {
  const frame = frameAt('EPSG:27700', [-3, 54], 2e6);
  const { cells } = readPlaces(frame, { type: 'Polygon', coordinates: [box(-60, 20, 60, 80)] })[0];
  expect(cells).toHaveLength(SIDE * SIDE);
});
