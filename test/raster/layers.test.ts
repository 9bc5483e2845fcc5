// Overlays, modes, buffers and tables of slopes.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readClasses, readSlopes } from '../../src/formats/vector/index.js';
import { distanceFromChord } from '../../src/geo/densify.js';
import { leastCost } from '../../src/index.js';
import { costSurface, rasterGrid, recode } from '../../src/raster/index.js';
import { collection, evenSheet, feature, rasterOf } from './support.js';

const row = (values) => rasterOf(values, { size: 30, crs: 'EPSG:32617' });
/** A line along that row, through the centres of some of its cells. */
const road = (properties, first, last) =>
  feature(
    properties,
    'LineString',
    [first, last].map((x) => [500015 + 30 * x, 4000015]),
  );
const highways = (...features) => ({ features: collection(...features), field: 'highway' });
const across = (map, options) =>
  leastCost(rasterGrid(map, options), { x: 0, y: 0 }, { x: map.width - 1, y: 0 });
const TABLE = readClasses(
  'class,speed,mode\n1,3.6,walking\n2,0,\nprimary,36,motorised\nfootway,1.8,walking\n7,7.2,walking',
);

describe('an overlay', () => {
  test("replaces the map's value, its nodata too, and the least friction holds in any order", () => {
    const features = [
      road({ highway: 'primary' }, 1, 2),
      road({ highway: 'footway' }, 2, 4),
      road({ highway: '07' }, 5, 5),
    ];
    for (const overlay of [highways(...features), features.toReversed().map((each) => highways(each))]) {
      expect([...costSurface(row('1 2 1 1 X 1 1'), { classes: TABLE, overlay }).friction()]).toEqual([
        1, 0.1, 0.1, 2, 2, 0.5, 1,
      ]);
    }
  });

  test('may hold frictions, or be a raster on another grid', () => {
    const overlay = [highways(road({ highway: '4' }, 0, 2)), rasterOf('X 3', { size: 60 })];
    const map = row('1 1 1 1 1');
    expect([...costSurface(map, { overlay }).friction()]).toEqual([4, 4, 3, 3, 1]);
    expect([...map.values]).toEqual([1, 1, 1, 1, 1]);
  });

  test('has no diagonal gaps', () => {
    const overlay = {
      features: feature({ pace: 1 }, 'LineString', [
        [0.5, 0.5],
        [5.5, 5.5],
      ]),
      field: 'pace',
    };
    const grid = rasterGrid(evenSheet(6, 6, Infinity), { overlay, moves: 4 });
    expect(leastCost(grid, { x: 0, y: 0 }, { x: 5, y: 5 })).toBe(10);
  });

  test('lists the classes on the map that have no entry, and tells of features with none', () => {
    const lay = (notes, ...features) =>
      costSurface(row('1 1'), {
        classes: TABLE,
        overlay: highways(...features),
        onNote: (note) => notes.push(note),
      });
    const [track, far] = [road({ highway: 'track' }, 0, 1), road({ highway: 'raceway' }, 7, 9)];
    expect(() => lay([], track, far, road({ highway: 12 }, 0, 1))).toThrow(/given for classes 12, "track"$/);
    const notes = [];
    lay(notes, far, road({ highway: 'primary' }, 0, 1), road({ waterway: 'drain' }, 0, 1));
    expect(notes).toEqual(['the overlay: left out 1 feature with nothing in "highway"']);
    expect(() => costSurface(row('1 1'), { overlay: highways(track) })).toThrow(
      'if that is a class, give `classes`',
    );
  });
});

test('only classes that walk feel the slope', () => {
  const elevation = row('0 3 6');
  const uphill = Math.exp(0.35);
  const along = (highway) =>
    across(row('1 1 1'), { classes: TABLE, elevation, overlay: highways(road({ highway }, 0, 2)) });
  expect([along('primary'), along('footway')]).toEqual([
    expect.closeTo(6, 9),
    expect.closeTo(120 * uphill, 9),
  ]);
  const driven = recode(row('5 5 1'), readClasses('class,speed,mode\n1,3.6,On foot\n5,36,car'));
  expect(across(driven, { elevation })).toBeCloseTo(3 + 16.5 * uphill, 9);
  const notes = [];
  across(row('1 1 1'), {
    classes: readClasses('class,speed,mode\n1,4,marche'),
    elevation,
    onNote: (note) => notes.push(note),
  });
  expect(notes).toEqual([expect.stringContaining('no class has the mode walking')]);
});

describe('a buffer', () => {
  const positions = fc.tuple(
    ...[0, 1].map(() => fc.integer({ min: -600, max: 2600 }).map((at) => at / 100 + 0.0013)),
  );

  test('takes the cells whose centres are that near a barrier, on the map or off it', () => {
    const map = { ...evenSheet(20, 20, 1), transform: [0, 2, 0, 0, 0, 3] };
    const lines = fc.array(
      positions.map(([x, y]) => [2 * x, 3 * y]),
      { minLength: 2, maxLength: 4 },
    );
    fc.assert(
      fc.property(lines, fc.integer({ min: 0, max: 150 }), fc.boolean(), (line, tenths, filled) => {
        const figure = filled ? feature({}, 'Polygon', [line]) : feature({}, 'LineString', line);
        const barrier = { features: collection(figure, feature({}, 'Point', [1, 1.5])) };
        const path = filled ? [...line, line[0]] : line;
        const buffer = tenths / 10 + 0.003;
        const expected = costSurface(map, { barrier })
          .friction()
          .map((friction, index) => {
            const centre = [2 * (index % 20) + 1, 3 * Math.floor(index / 20) + 1.5];
            const gaps = path.slice(1).map((end, rank) => distanceFromChord(centre, path[rank], end));
            return Math.min(...gaps, Math.hypot(centre[0] - 1, centre[1] - 1.5)) <= buffer
              ? Infinity
              : friction;
          });
        expect(costSurface(map, { barrier, buffer }).friction()).toEqual(expected);
      }),
    );
  });

  test('is in metres on a map in degrees, and reaches in from another system', () => {
    const map = rasterOf('1 1 1 1 1', { size: 0.01, west: 10, south: 59.995, crs: 'EPSG:4326' });
    const barrier = { features: feature({}, 'Point', [10.005, 60]) };
    expect([...costSurface(map, { barrier, buffer: 1200 }).friction()]).toEqual([
      Infinity,
      Infinity,
      Infinity,
      1,
      1,
    ]);
    // This is 45 km west of the first cell.
    const far = {
      features: feature({}, 'LineString', [
        [-81.5, 36],
        [-81.5, 36.3],
      ]),
    };
    expect([...costSurface(row('1 1 1'), { barrier: far, buffer: 45010 }).friction()]).toEqual([
      Infinity,
      1,
      1,
    ]);
  });
});

describe('a table of slopes', () => {
  test.each([
    'grade,factor\n-0.1,1.5\n0.25,3',
    'Slope;Factor\r\n25 %;3\r\n-10%;1,5\r\n',
    'My curve\n\nfactor\tgrade (%)\n1.5\t-10\n3\t25\n3\t25',
  ])('is read from %j', (text) => {
    expect(readSlopes(text)).toEqual([
      [-0.1, 1.5],
      [0.25, 3],
    ]);
  });

  test.each([
    ['-0.1,1\n0.1,2', 'the header must be grade,factor'],
    ['grade (degrees),factor\n-1,1\n1,2', 'the header must be grade,factor'],
    ['grade,factor\n0,1', 'two rows or more'],
    ['grade,factor\n-12,2\n0,1\n12,2', 'look like percentages'],
    ['grade,factor\n0,1\n0.1,-2', 'line 3: the factor must be 0 or more'],
    ['grade,factor\n0,1\n0,2', 'has another factor on line 2'],
  ])('%j is refused', (text, message) => expect(() => readSlopes(text)).toThrow(message));

  const example = (name) => readSlopes(readFileSync(`examples/slope-${name}.csv`, 'utf8'));

  test('alone gives its own unit by the metre, and with a friction its share of level ground', () => {
    const slope = example('minetti');
    // 2.5 + 1.96 + 0.519 - 0.0768 - 0.00587 + 0.002805
    expect(across(row('0 3'), { slope })).toBeCloseTo(30 * 4.8991, 9);
    expect(across(row('2 2'), { slope, elevation: row('0 3') })).toBeCloseTo((60 * 4.8991) / 2.5, 9);
    expect(across(row('3 0'), { slope: example('llobera-sluckin') })).toBeCloseTo(30 * 1.3446, 9);
    expect(across(row('0 15'), { slope })).toBe(Infinity);
    expect(() => across(row('0 3'), { slope, timeUnit: 'h' })).toThrow('known to be times');
  });

  test('and maxGrade is of the ground, whatever the units', () => {
    const elevation = { ...row('0 10'), unit: 'ft' };
    const costs = [0.1, 0.11].map((maxGrade) => across(row('1 1'), { elevation, maxGrade }));
    expect(costs.map(Number.isFinite)).toEqual([false, true]);
  });
});

test.each([
  [{ buffer: 5 }, '`buffer` needs a `barrier`'],
  [{ maxGrade: 0.1 }, '`maxGrade` needs a `slope` or an `elevation`'],
  [{ slope: 'tobler', overlay: highways(road({ highway: 1 }, 0, 1)) }, 'needs its heights in `elevation`'],
  [{ barrier: road({}, 0, 1) }, 'must be { features: geoJson }'],
  [{ overlay: { features: road({}, 0, 1) } }, 'needs the field'],
  [{ toll: { features: road({}, 0, 1) } }, 'need the field'],
])('%# options with no meaning are refused', (options, message) => {
  expect(() => rasterGrid(row('1 1'), options)).toThrow(message);
});
