// Many places beside one long one, as landings are beside a road.
import { expect, test } from 'vitest';
import { distanceNetwork } from '../../src/connect/heuristics/distance-network.js';
import { Instance } from '../../src/connect/many/instance.js';
import { joinMany } from '../../src/connect/many/join-many.js';
import { Voronoi } from '../../src/connect/many/voronoi.js';
import { paceOf } from '../../src/connect/pace.js';
import { terminalsOf } from '../../src/connect/terminals.js';
import { boardOf } from '../../src/grid/grid.js';
import { Grid } from '../../src/index.js';
import { GridSteps } from '../../src/steps/steps.js';
import { spy } from '../support/work.js';

test('the first answer lists the steps from a road no more often for having many landings', () => {
  const board = boardOf(new Grid({ width: 300, height: 8, friction: 1 }));
  const road = Array.from({ length: 300 }, (_, x) => ({ x, y: 0 }));
  const landings = Array.from({ length: 30 }, (_, rank) => ({ x: 10 * rank, y: 4 }));
  const listed = spy(GridSteps, 'list');
  const { walks } = distanceNetwork(new Instance(board, terminalsOf(board, [road, ...landings])));
  expect(walks.map(({ length }) => length)).toEqual(landings.map(() => 5));
  expect(listed.length).toBeLessThan(300 * 8);
});

test('with no time left, a large grid is searched only for the first answer', () => {
  const board = boardOf(new Grid({ width: 750, height: 750, friction: 1 }));
  const places = [
    [0, 370],
    [370, 0],
    [749, 370],
    [370, 749],
  ].map(([x, y]) => ({ x, y }));
  const searches = spy(Voronoi, 'traceAll');
  const pace = paceOf({ timeLimit: 0, effort: Infinity, onProgress: () => {} }, performance.now());
  joinMany(board, terminalsOf(board, places), pace, 2 ** 10);
  expect(searches).toHaveLength(1);
});
