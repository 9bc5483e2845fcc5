// The library's parts of a study: ids, obstacles, classes, patches, snapping and polygons.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { areasOf } from '../../src/cli/outputs/areas.js';
import { writeAreas } from '../../src/formats/geojson/areas.js';
import { Tracer } from '../../src/geo/outlines.js';
import { pointsIn, regionOf } from '../../src/grid/region.js';
import { connect, field, Grid, leastCost, route } from '../../src/index.js';
import {
  addObstacles,
  type Frame,
  rasterGrid,
  readPatches,
  readPlaces,
  recode,
  snap,
  writeGeoJson,
} from '../../src/raster/index.js';
import { collection, feature, rasterOf } from './support.js';

const sheet = (width, height): Frame => ({ width, height, transform: [0, 1, 0, 0, 0, 1], crs: null });
const at = (x, y) => ({ x, y });

describe('ids', () => {
  const sites = collection(
    feature({ name: 'Mill', Code: 7, kind: 'a' }, 'Point', [0.5, 0.5]),
    feature({ name: 'Ford', Code: 9, kind: 'b' }, 'MultiPoint', [
      [1.5, 0.5],
      [2.5, 0.5],
    ]),
    feature({ name: 'Farm', Code: null, kind: 'a' }, 'MultiPoint', [[3.5, 0.5]]),
  );
  const ids = (options, geoJson = sites) => readPlaces(sheet(4, 1), geoJson, options).map(({ id }) => id);

  test('are names where each has its own, and each point of a MultiPoint is a place', () => {
    expect(ids({})).toEqual(['Mill', 'Ford#1', 'Ford#2', 'Farm']);
    expect(ids({}, collection(sites.features[0], sites.features[0]))).toEqual([1, 2]);
  });

  test('come from any attribute, of the features that are asked for', () => {
    expect(ids({ id: 'code', where: { Code: '7.0' } })).toEqual([7]);
    expect(ids({ where: { kind: 'a' } })).toEqual(['Mill', 'Farm']);
  });

  test.each([
    [{ id: 'Code' }, 'feature 3 ("Farm") needs a number or text in "Code" for `id`, got null'],
    [{ id: 'key' }, 'no feature has the attribute "key"; they have "name", "Code", "kind"'],
    [{ where: { kind: 'c' } }, 'no feature has "c" for its "kind"'],
  ])('%j is refused', (options, message) => expect(() => ids(options)).toThrow(message));

  test("a network's lines are split at each junction and place, and say what they join", () => {
    const grid = new Grid({ width: 5, height: 3, friction: [1, 1, 1, 1, 1, 9, 9, 1, 9, 9, 9, 9, 1, 9, 9] });
    const from = Object.entries({ A: at(0, 0), B: at(4, 0), C: at(2, 2), D: at(3, 0) }).map(
      ([id, point]) => ({ id, region: regionOf([point]) }),
    );
    const network = connect(
      grid,
      from.map(({ region }) => region),
    );
    const { features } = JSON.parse(writeGeoJson(sheet(5, 3), grid, network, null, { from }));
    const rows = features.map(
      ({ properties: { from, to, cost } }) => `${[from, to].sort().join(' - ')}: ${cost}`,
    );
    expect(rows.sort()).toEqual(['A - junction 1: 2', 'B - D: 1', 'C - junction 1: 2', 'D - junction 1: 1']);
  });
});

test('a line is in parts where it wraps or jumps', () => {
  const grid = new Grid({
    width: 9,
    height: 1,
    friction: 1,
    wrap: 'x',
    links: [{ from: at(1, 0), to: at(4, 0), cost: 0 }],
  });
  const [{ geometry }] = JSON.parse(
    writeGeoJson(sheet(9, 1), grid, route(grid, at(8, 0), at(4, 0))),
  ).features;
  expect(geometry.coordinates.map((part) => part.map(([x]) => x))).toEqual([
    [8.5, 9],
    [0, 0.5, 1.5],
    [4.5, 4.5],
  ]);
});

describe('obstacles', () => {
  const across = fc.array(fc.double({ min: 3, max: 21, noNaN: true }), { minLength: 4, maxLength: 4 });

  test('nothing slips through a line or a thin polygon, by any moves', () => {
    const cases = fc.tuple(
      across,
      fc.double({ min: 0.01, max: 1.5, noNaN: true }),
      fc.boolean(),
      fc.constantFrom(4, 8, 16),
    );
    fc.assert(
      fc.property(cases, ([xs, breadth, filled, moves]) => {
        const line = xs.map((x, rank) => [x, 9 * rank - 1]);
        const ring = [...line, ...line.map(([x, y]) => [x + breadth, y]).reverse()];
        const geometry = filled
          ? feature({ toll: '50' }, 'Polygon', [ring])
          : feature({ toll: 50 }, 'LineString', line);
        const costs = [{}, { tollField: 'toll' }].map((options) => {
          const grid = new Grid({ width: 26, height: 24, moves, corners: filled ? 'cut' : 'squeeze' });
          addObstacles(sheet(26, 24), grid, geometry, options);
          return leastCost(grid, at(0, 12), at(25, 12));
        });
        expect(costs[0]).toBe(Infinity);
        expect(costs[1]).toBeGreaterThanOrEqual(50);
      }),
      { examples: [[[[3, 3, 20.999996400000732, 3], 1.4999999999999982, true, 4]]] },
    );
  });

  test('features off the raster do no harm', () => {
    const grid = new Grid({ width: 3, height: 1 });
    const line = (toll, from, to) =>
      feature({ toll }, 'LineString', [
        [from, -1],
        [to, 2],
      ]);
    addObstacles(sheet(3, 1), grid, collection(line(5, 1.5, 1.5), line(9, 7, 8)), {
      tollField: 'toll',
    });
    expect([0, 1, 2].map((x) => grid.get(at(x, 0)).toll)).toEqual([0, 5, 0]);
    expect(() => addObstacles(sheet(3, 1), grid, line(9, 7, 8))).toThrow('is off the raster');
    expect(() => addObstacles(sheet(3, 1), grid, line('', 0, 1), { tollField: 'toll' })).toThrow(
      'needs a toll of 0 or more',
    );
  });
});

test('classes become frictions, and those with none are listed', () => {
  const cover = rasterOf('11 11 X 41 -3');
  expect([
    ...recode(
      cover,
      new Map([
        [11, 2],
        [41, 0],
        [-3, Infinity],
      ]),
    ).values,
  ]).toEqual([2, 2, Infinity, 0, Infinity]);
  expect(() => recode(cover, new Map([[11, 2]]))).toThrow('no friction is given for classes -3, 41');
});

test('patches are regions that queries take', () => {
  const patches = readPatches(rasterOf('7 7 0 2/X 7 0 0'));
  expect(patches.map(({ id, region }) => [id, [...region.runs]])).toEqual([
    [2, [0, 3, 4]],
    [7, [0, 0, 2, 1, 1, 2]],
  ]);
  const grid = new Grid({ width: 4, height: 2, friction: 1 });
  expect([...field(grid, patches[1].region).toArray()]).toEqual([0, 0, 1, 2, 1, 0, 1, 2]);
  expect(() => leastCost(new Grid({ width: 3, height: 2 }), at(0, 0), patches[0].region)).toThrow(
    'to 3,0 is off the 3 x 2 grid',
  );
  expect(() => readPatches(rasterOf('1 2.5'))).toThrow('got 2.5 at cell 1,0');
});

test('snap finds the nearest cell of the largest open area within its distance', () => {
  const cases = fc.record({
    open: fc.array(fc.nat(179), { maxLength: 120, size: 'max' }),
    start: fc.nat(179),
    distance: fc.nat(25),
    wrap: fc.constantFrom('none', 'x', 'xy'),
    corners: fc.constantFrom('cut', 'squeeze'),
  });
  fc.assert(
    fc.property(cases, ({ open, start, distance, ...rules }) => {
      fc.pre(!open.includes(start));
      const friction = Array.from({ length: 180 }, (_, index) => (open.includes(index) ? 1 : Infinity));
      const grid = new Grid({
        width: 15,
        height: 12,
        friction,
        moves: 8,
        ...rules,
        cellSize: { x: 2, y: 3 },
      });
      const pointOf = (index) => at(index % 15, Math.floor(index / 15));
      const from = pointOf(start);
      const apart = (axis, point, size) => {
        const lines = Math.abs(point[axis] - from[axis]);
        return rules.wrap.includes(axis) ? Math.min(lines, size - lines) : lines;
      };
      const judged = (point) => ({
        gap: Math.hypot(2 * apart('x', point, 15), 3 * apart('y', point, 12)),
        size: field(grid, point).toArray().filter(Number.isFinite).length,
      });
      const [best = null] = open
        .map((index) => judged(pointOf(index)))
        .filter(({ gap }) => gap <= distance + 1e-9)
        .sort((a, b) => b.size - a.size || a.gap - b.gap);
      const found = snap(grid, regionOf([from]), distance);
      expect(found && judged(pointsIn(found)[0])).toEqual(
        best && { ...best, gap: expect.closeTo(best.gap, 9) },
      );
      expect(found?.distance ?? 0).toBeCloseTo(best?.gap ?? 0, 9);
    }),
  );
});

describe('polygons', () => {
  test('hold exactly the cells of their label, and no ring touches itself', () => {
    const maps = fc.array(fc.constantFrom(0, 1, 1, 1, 2), { minLength: 56, maxLength: 56 });
    fc.assert(
      fc.property(maps, fc.nat(7), (labels, seam) => {
        const drawn = labels.map(() => 0);
        const tracer = new Tracer(seam);
        labels.forEach((label, cell) => {
          if (label > 0) tracer.add(Math.floor(cell / 8), cell % 8, (cell % 8) + 1, label);
        });
        for (const { label, ...outline } of tracer.outlines()) {
          const rings = [...outline.rings];
          for (const ring of rings)
            expect(new Set(ring.map(({ x, y }) => `${x},${y}`)).size).toBe(ring.length - 1);
          const coordinates = rings.map((ring) => ring.map(({ x, y }) => [x, y]));
          const { cells } = readPlaces(sheet(8, 7), { type: 'Polygon', coordinates })[0];
          for (const { x, y } of cells) drawn[8 * y + x] += label;
          expect(new Set(cells.map(({ x }) => x < seam)).size).toBe(1);
          // The outline holds its holes.
          expect(
            readPlaces(sheet(8, 7), { type: 'Polygon', coordinates: [coordinates[0]] })[0].cells,
          ).toEqual(expect.arrayContaining(cells));
        }
        expect(drawn).toEqual(labels);
      }),
    );
  });

  test('of all bands take one pass over the stretches that have values, on a map of any size', () => {
    const huge = { ...sheet(1, 1), width: 250_000, height: 250_000 };
    const box = { x: 200_000, y: 240_000 };
    let passes = 0;
    const forEachStretch = (visit) => {
      passes++;
      visit(box.y, box.x, Float64Array.of(5, 1, 5));
      visit(box.y + 1, box.x, Float64Array.of(5, 5, 9));
    };
    const areas = areasOf({ kind: 'field', heat: { forEachStretch }, bands: [1, 0.5, 5] }, huge, () => {});
    const { features } = JSON.parse([...writeAreas(huge, areas, null)].join(''));
    const cellsOf = (feature) =>
      readPlaces(huge, feature)[0].cells.map(({ x, y }) => `${x - box.x},${y - box.y}`);
    expect(features.map((feature) => [feature.properties.cost, ...cellsOf(feature)])).toEqual([
      [5, '0,0', '1,0', '2,0', '0,1', '1,1'],
      [1, '1,0'],
    ]);
    expect(passes).toBe(1);
  });

  test('come in pieces, even within one ring', () => {
    const teeth = 30_000;
    const forEachRun = (visit) => {
      for (let x = 0; x < teeth; x++) visit(0, 0, 2 * x, 2 * x + 1, 0);
      visit(0, 1, 0, 2 * teeth - 1, 0);
    };
    const pieces = [
      ...writeAreas({ ...sheet(1, 1), width: 2 * teeth, height: 2 }, { layers: [[{}]], forEachRun }, null),
    ];
    expect(pieces.length).toBeGreaterThan(1);
    expect(JSON.parse(pieces.join('')).features[0].geometry.coordinates[0][0]).toHaveLength(4 * teeth + 1);
  });

  test('in WGS 84 run anticlockwise, and are cut at the 180th meridian', () => {
    const raster = rasterOf('1 1', { size: 10, west: 170, south: 0, crs: 'EPSG:4326' });
    const areas = { layers: [[{}]], forEachRun: (visit) => visit(0, 0, 0, 2, 0) };
    const [{ geometry }] = JSON.parse([...writeAreas(raster, areas, raster.crs)].join('')).features;
    expect(geometry.coordinates.map(([ring]) => ring.join(' '))).toEqual([
      '180,10 170,10 170,0 180,0 180,10',
      '-170,10 -180,10 -180,0 -170,0 -170,10',
    ]);
  });
});

test('a raster that spans the globe wraps, unless it is told not to', () => {
  const world = rasterOf(Array(360).fill(1).join(' '), { west: -180, south: -0.5, crs: 'EPSG:4326' });
  const costs = [{}, { wrap: 'none' }].map((options) =>
    leastCost(rasterGrid(world, options), at(359, 0), at(0, 0)),
  );
  expect(costs).toEqual([expect.closeTo(111_319.49, 1), expect.closeTo(359 * 111_319.49, -1)]);
});
