import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { connectCost } from '../../src/connect/connect-cost.js';
import { cutOffPlace } from '../../src/connect/cut-off.js';
import { connect, Grid } from '../../src/index.js';
import { points, specs, wallSpecs } from '../support/arbitraries.js';
import { expectNear } from '../support/validate-route.js';
import { bruteForce, dreyfusWagner } from './oracle.js';
import { drawn, jobs, validateNetwork } from './support.js';

function expectLeast(spec, places, options, least) {
  const grid = new Grid(spec);
  const network = connect(grid, places, options);
  expectNear(connectCost(grid, places, options), least);
  expectNear(network?.cost ?? Infinity, least);
  expect(cutOffPlace(grid, places) >= 0).toBe(least === Infinity);
  if (network === null) return;
  expect(network.optimal).toBe(true);
  validateNetwork(spec, places, network);
}

describe.each(['meet', 'three-fields'])('%s', (method) => {
  test('agrees with Dreyfus-Wagner on every kind of grid and place', () => {
    fc.assert(
      fc.property(jobs(specs({ sides: [1, 2, 3, 5, 8, 9] }), 0, 3), ({ spec, places }) => {
        for (const engine of ['auto', 'heap'])
          expectLeast(spec, places, { method, engine }, dreyfusWagner(spec, places));
      }),
    );
  });

  test('gives the same cost on every engine', () => {
    fc.assert(
      fc.property(jobs(wallSpecs({ sides: [1, 7, 8, 9, 17] }), 3, 3), ({ spec, places }) => {
        const least = dreyfusWagner(spec, places);
        for (const engine of ['heap', 'deque', 'buckets', 'bitboard'])
          expectLeast(spec, places, { method, engine }, least);
      }),
    );
  });

  test('opens as few doors as trying every set of them', () => {
    const jailbreaks = wallSpecs({ sides: [3, 4], tolls: [[0, 1, Infinity]] }).chain((spec) =>
      fc.tuple(fc.constant(spec), fc.tuple(points(spec), points(spec), fc.constant('outside'))),
    );
    fc.assert(
      fc.property(jailbreaks, ([spec, places]) =>
        expectLeast(spec, places, { method }, bruteForce(spec, places)),
      ),
    );
  });

  test('lets prisoners meet outside', () => {
    const { spec, places } = drawn('$#$');
    expectLeast(spec, [...places, 'outside'], { method }, 0);
  });

  test('beats the best pairwise routes merged', () => {
    const { spec, places } = drawn('A5B5C/3*3*3/.....');
    expectLeast(spec, places, { method }, 9);
  });

  test("loses no digits to a huge toll on a place's own cell", () => {
    const spec = { width: 3, height: 1, toll: [1e18, 1e18, 1e18], friction: [0.1, 0.1, 0.1] };
    expectLeast(
      spec,
      [0, 1, 2].map((x) => ({ x, y: 0 })),
      { method },
      0.2,
    );
  });

  test('walks no farther than it must across free floor', () => {
    const { spec, places } = drawn('......./......./..A.B.C');
    expect(connect(new Grid(spec), places, { method }).paths.flat()).toHaveLength(6);
  });
});

test('names the place in the smallest group as cut off', () => {
  const { spec, places } = drawn('A.B*C*D.E');
  expect(cutOffPlace(new Grid(spec), places)).toBe(2);
});
