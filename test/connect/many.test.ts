import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cutOffPlace } from '../../src/connect/cut-off.js';
import { joinMany } from '../../src/connect/many/join-many.js';
import { terminalsOf } from '../../src/connect/terminals.js';
import { boardOf } from '../../src/grid/grid.js';
import { connect, Grid, parseMap } from '../../src/index.js';
import { among } from '../cli/support.js';
import { specs, wallSpecs } from '../support/arbitraries.js';
import { expectNear } from '../support/validate-route.js';
import { bruteForce, dreyfusWagner, graphOf, spanningCost } from './oracle.js';
import { drawn, jobs, scattered, validateNetwork } from './support.js';

function expectLeast(spec, places, least) {
  const grid = new Grid(spec);
  const network = connect(grid, places, { timeLimit: Infinity });
  expectNear(network?.cost ?? Infinity, least);
  expect(cutOffPlace(grid, places) >= 0).toBe(network === null);
  if (network === null) return;
  expect(network.optimal).toBe(true);
  validateNetwork(spec, places, network);
}

/** What a time limit would give if it fell after this much work. */
function stoppedAt(most, spec, places) {
  const board = boardOf(new Grid(spec));
  return joinMany(board, terminalsOf(board, places), ({ work }) => work < most);
}

describe('the least cost', () => {
  test('agrees with Dreyfus-Wagner on every kind of grid and place', () => {
    const anyJobs = jobs(specs({ sides: [1, 2, 3, 5, 8, 9, 12] }), 4, 8);
    fc.assert(
      fc.property(anyJobs, ({ spec, places }) => expectLeast(spec, places, dreyfusWagner(spec, places))),
    );
  });

  test('agrees with trying every set of doors', () => {
    const tinyJobs = jobs(wallSpecs({ sides: [3, 4], tolls: [[0, 1, 1, Infinity]] }), 4, 6);
    fc.assert(
      fc.property(tinyJobs, ({ spec, places }) => expectLeast(spec, places, bruteForce(spec, places))),
    );
  });

  test('lets paths cross a place, and the outside, for free', () => {
    const { spec, places } = drawn('**#***#**/*AB***CD*/*********');
    const [a, b, c, d] = places;
    expectLeast(spec, [a, b, c, d, 'outside'], 2);
    expectLeast(spec, [a, [b, c], d, b], 0);
    expectLeast(spec, [a, b, c, d], Infinity);
  });

  test('joins a place to the four that hem it in', () => {
    const { spec, places } = drawn('*B*/CAD/*E*', 1);
    expectLeast(spec, [places[2], ...places], 4);
  });

  test('is exact for whole costs too large for a relative tolerance', () => {
    const { spec, places } = scattered(3, { side: 12, count: 6, tolls: [1e12, 1e12 + 1, 1e12 + 2] });
    expect(connect(new Grid(spec), places).cost).toBe(dreyfusWagner(spec, places));
  });

  test.each([[[1e300, 1, 0]], [[1e-300, 3e-300, 0]], [[1, 2, 1e17, 1e17]]])(
    'is proved with tolls of %j',
    (tolls) => {
      for (let seed = 0; seed < 25; seed++) {
        const { spec, places } = scattered(seed, { side: 9, count: 5, tolls });
        expectLeast(spec, places, dreyfusWagner(spec, places));
      }
    },
  );

  test('is 0 for no place or one, however often it is given', () => {
    const grid = new Grid({ width: 2, height: 1, toll: 5 });
    const free = { cost: 0, lowerBound: 0, optimal: true, paths: [], opened: [] };
    for (const places of [[], ['outside'], Array(5).fill({ x: 1, y: 0 })])
      expect(connect(grid, places)).toEqual(free);
  });

  test('is proved for a few places close together on a huge grid', () => {
    const places = [0, 1, 2, 3].map((corner) => ({
      x: 3000 + 10 * (corner & 1),
      y: 3000 + 5 * (corner & 2),
    }));
    expect(connect(new Grid({ width: 6000, height: 6000, friction: 1 }), places)).toMatchObject({
      cost: 30,
      optimal: true,
    });
  });
});

describe('stopped early', () => {
  const kinds = [
    { tolls: [0, 1, 1, 1] },
    { tolls: [1, 2, 9] },
    { tolls: [0, 0, 0.7], frictions: [0.1, 1.3], moves: 8 },
  ];

  test.each(kinds)(
    'the optimum lies between the bound and the cost, and no spanning tree is cheaper: %j',
    (kind) => {
      for (let seed = 0; seed < 4; seed++) {
        const { spec, places } = scattered(seed, { side: 24, count: 7, ...kind });
        const [least, spanning] = [dreyfusWagner(spec, places), spanningCost(spec, places)];
        const graph = graphOf(spec, places);
        for (let work = 0; work < 2e5; work = 1.5 * work + 8192) {
          const network = stoppedAt(work, spec, places);
          validateNetwork(spec, places, network, graph);
          expect(network.lowerBound).toBeLessThanOrEqual(least * (1 + 1e-9));
          expect(network.cost).toBeLessThanOrEqual(spanning * (1 + 1e-9));
        }
      }
    },
  );

  test.each(kinds)('a proof gives the network of a full run: %j', (kind) => {
    const { spec, places } = scattered(1, { side: 40, count: 30, ...kind });
    const full = stoppedAt(Infinity, spec, places);
    expect(full.optimal).toBe(true);
    let network = stoppedAt(0, spec, places);
    expect(network.optimal).toBe(false);
    for (let work = 2e4; !network.optimal; work *= 2) {
      expect(network.lowerBound).toBeLessThanOrEqual(full.cost);
      network = stoppedAt(work, spec, places);
    }
    expect(network).toEqual(full);
  });

  test('a time limit of 0 gives a network and a whole bound', () => {
    const { spec, places } = scattered(1, { side: 150, count: 150, tolls: [0, 1, 1, 1] });
    const network = connect(new Grid(spec), places, { timeLimit: 0 });
    validateNetwork(spec, places, network);
    expect(network.optimal).toBe(false);
    expect(network.lowerBound % 1).toBe(0);
    expect(network.lowerBound).toBeGreaterThan(0);
  });

  test('a thousand places are improved district by district', () => {
    const { spec, places } = scattered(1, { side: 100, count: 1000, tolls: [1, 2, 9] });
    const network = stoppedAt(1e7, spec, places);
    validateNetwork(spec, places, network);
    expect(network.cost).toBeLessThan(1.04 * network.lowerBound);
  });
});

test.each([150, 400])(
  'a time limit of %d ms is used and kept, by the clock that it is given',
  (timeLimit) => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => ++now);
    onTestFinished(() => clock.mockRestore());
    const { spec, places } = scattered(1, { side: 150, count: 150, tolls: [0, 1, 1, 1] });
    expect(connect(new Grid(spec), places, { timeLimit }).optimal).toBe(false);
    expect(now).toBeGreaterThan(0.95 * timeLimit);
    expect(now).toBeLessThan(timeLimit + 5);
  },
);

describe('effort', () => {
  const { spec, places } = scattered(1, { side: 100, count: 150, tolls: [0, 1, 1, 1] });

  /** On a machine where each look at the clock takes `ms`. */
  function onMachine(ms, options) {
    let looks = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => ms * looks++);
    onTestFinished(() => clock.mockRestore());
    return connect(new Grid(spec), places, options);
  }

  test('gives one network however slow the machine is, and more gives a better one', () => {
    const network = onMachine(0, { effort: 60 });
    expect(network.optimal).toBe(false);
    expect(onMachine(1000, { effort: 60 })).toEqual(network);
    expect(onMachine(0, { effort: 0 }).cost).toBeGreaterThan(network.cost);
  });

  test('still keeps to a time limit that is given', () => {
    expect(onMachine(1000, { effort: 60, timeLimit: 100 })).toEqual(onMachine(0, { effort: 0 }));
  });

  test('is the same in the command', () => {
    const marked = new Set(places.map(({ x, y }) => 100 * y + x));
    const text = spec.toll
      .map((toll, index) => (marked.has(index) ? '$' : '.#'[toll]))
      .join('')
      .replace(/.{100}/g, '$&\n');
    const { grid, markers } = parseMap(text);
    const network = among({ 'map.txt': text }).json('connect map.txt --at $ --effort 40');
    expect(network.optimal).toBe(false);
    expect(network).toMatchObject(connect(grid, markers.$, { effort: 40 }));
  });
});

test('progress never goes back, and ends with the result', () => {
  const { spec, places } = scattered(2, { side: 60, count: 40, tolls: [1, 2, 9] });
  const reports = [];
  const { cost, lowerBound } = connect(new Grid(spec), places, {
    onProgress: (progress) => reports.push(progress),
  });
  expect(reports.length).toBeGreaterThan(1);
  expect(reports.at(-1)).toMatchObject({ cost, lowerBound });
  reports.slice(1).forEach((report, index) => {
    expect(report.cost).toBeLessThanOrEqual(reports[index].cost);
    expect(report.lowerBound).toBeGreaterThanOrEqual(reports[index].lowerBound);
    expect(report.elapsed).toBeGreaterThanOrEqual(reports[index].elapsed);
  });
});

test('paths across free floor are short', () => {
  const { spec, places } = drawn('A...B...C/........./....D....');
  const { paths } = connect(new Grid(spec), places);
  expect(paths.flat().length - paths.length).toBe(10);
});

describe('bad input', () => {
  const { spec, places } = drawn('A2B2C2D');
  test.each([
    [places, { method: 'meet' }, 'method "meet" joins up to 3 places, got 4'],
    [places, { method: 'best' }, 'method must be "meet" or "three-fields", got "best"'],
    [places, { timeLimit: -1 }, 'timeLimit must be 0 or more, got -1'],
    [places, { timeLimit: Number.NaN }, 'timeLimit must be 0 or more, got NaN'],
    [places, { effort: -1 }, 'effort must be 0 or more, got -1'],
    [places, { onProgress: 1 }, 'onProgress must be a function, got 1'],
    [places, { engine: 'deque' }, 'the deque engine needs'],
    [[...places, { x: 7, y: 0 }], {}, 'places[4] 7,0 is off the 7 x 1 grid'],
    ['outside', {}, 'places must be a list of places, got "outside"'],
  ])('is refused by name: %#', (given, options, message) => {
    expect(() => connect(new Grid(spec), given, options)).toThrow(message);
  });

  test('a place given twice counts once for the method', () => {
    expect(connect(new Grid(spec), [...places.slice(0, 3), places[0]], { method: 'meet' }).cost).toBe(4);
  });
});
