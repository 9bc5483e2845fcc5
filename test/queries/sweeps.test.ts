// Queries on grids small enough for the oracle end before a sweep takes over, so the sweeps are started here.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf } from '../../src/grid/grid.js';
import { cellsOf, sourcesOf } from '../../src/grid/places.js';
import { tieLimit } from '../../src/grid/ties.js';
import { Grid } from '../../src/index.js';
import { describeRoute } from '../../src/queries/describe-route.js';
import { startSweep } from '../../src/search/sweeps/sweep.js';
import { specs, trips } from '../support/arbitraries.js';
import { allPoints, bestAmong, bestWays, indexOf, pointsOf } from '../support/oracle.js';
import { expectNear, validateRoute } from '../support/validate-route.js';

test.each([
  [
    'small whole costs',
    specs({
      tolls: [
        [0, 1, Infinity],
        [0, 1, 2, 5, 61],
      ],
      frictions: [[0], [2]],
      moves: [4],
      sized: false,
    }),
  ],
  ['any costs', specs()],
])('a sweep over %s agrees with the oracle', (_, arbitrary) => {
  fc.assert(
    fc.property(
      trips(arbitrary),
      fc.constantFrom(Infinity, Infinity, 2.5, 40),
      ({ spec, from, to }, maxCost) => {
        const board = boardOf(new Grid(spec));
        const limit = tieLimit(maxCost);
        const sweep = (want, targets) => {
          const search = startSweep(board, { want, sources: sourcesOf(board, from, 'from'), targets, limit });
          while (!search.advance(16));
          return search;
        };
        const within = (cost) => (cost <= limit ? cost : Infinity);
        const ways = bestWays(spec, from);

        const costs = sweep('costs', []).costs();
        for (const point of allPoints(spec)) {
          const cell = board.shape.cellAt(point);
          expectNear(costs.at(cell), within(ways[indexOf(spec, point)].cost));
          const before = costs.tree.previous(cell);
          if (before < 0) continue;
          const step = board.toll(cell) + board.travel(cell, board.shape.direction(cell, before));
          expectNear(costs.at(before) + step, costs.at(cell));
        }

        const best = bestAmong(spec, ways, pointsOf(spec, to));
        const trip = sweep('path', cellsOf(board, to, 'to'));
        expectNear(trip.cost, within(best.cost));
        if (trip.cost === Infinity) return;
        const found = describeRoute(board, trip.path(), from === 'outside');
        validateRoute(spec, from, to, found);
        expectNear(found.cost, best.cost);
        expect(found.length).toBeCloseTo(best.length, 6);
      },
    ),
  );
});
