// Most small maps are solved before the later techniques get a turn, so each is checked alone here.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { destructiveBound } from '../../src/connect/bounds/destructive-bound.js';
import { dualAscent } from '../../src/connect/bounds/dual-ascent.js';
import { flowRelaxation } from '../../src/connect/bounds/flow-relaxation.js';
import { dijkstraSteiner } from '../../src/connect/exact/dijkstra-steiner.js';
import { Frontier } from '../../src/connect/graph/frontier.js';
import { arcCosts } from '../../src/connect/graph/graph.js';
import { treeOn } from '../../src/connect/graph/tree.js';
import { problemOf, reduce } from '../../src/connect/reductions/problem.js';
import { expectNear } from '../support/validate-route.js';
import { dreyfusWagner } from './oracle.js';
import { begun, scattered } from './support.js';

const kinds = fc.record({
  side: fc.constantFrom(6, 10, 14),
  count: fc.integer({ min: 4, max: 7 }),
  tolls: fc.constantFrom([1], [0, 1, 1, 1], [0, 1, 2, 9], [0, 0.1, 0.7, 0.7], [1, 1, 1e9]),
  frictions: fc.constantFrom([0], [0], [1], [0, 0, 5], [1e-5, 0.25, 1.7]),
  moves: fc.constantFrom(4, 8),
});

function prepare(job) {
  const { network, region, clock } = begun(job);
  const { lowerBound } = network;
  const best = network.within(region, clock);
  const { graph } = best;
  const dual = dualAscent(graph, 0);
  return { graph, best, lowerBound, dual, problem: { ...problemOf(graph), moats: dual.moats } };
}

/** Calls `check` with random problems, the first answer to each, and `least`, the true optimum. */
function forProblems(check) {
  const property = fc.property(fc.nat(), kinds, (seed, kind) => {
    const job = scattered(seed, kind);
    const least = dreyfusWagner(job.spec, job.places);
    fc.pre(least > 0);
    check({ ...prepare(job), least, justAbove: least * (1 + 1e-12) });
  });
  fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 2 });
}

const relaxed = (problem, best) =>
  flowRelaxation(problem, best.tree, { strides: 2, work: Infinity, isEnough: () => false }).dual;

/** Charges every arc as the moats say, and checks that what the dual claims to remain does. */
function expectFeasible(graph, { root, moats, bound, reducedCosts }) {
  const left = arcCosts(graph);
  moats.forEach(({ width, nodes, depths }, terminal) => {
    const levels = new Float64Array(graph.size).fill(width);
    for (const [rank, node] of nodes.view().entries()) levels[node] = Math.min(width, depths[rank]);
    expect([levels[terminal], levels[root]]).toEqual([0, width]);
    for (const [arc, head] of graph.heads.entries())
      left[arc] -= Math.max(0, levels[head] - levels[graph.heads[graph.twins[arc]]]);
  });
  expect(reducedCosts.every((rest, arc) => rest >= 0 && rest - left[arc] <= 1e-12 * (bound + rest))).toBe(
    true,
  );
  expect(bound).toBeLessThanOrEqual(moats.reduce((sum, { width }) => sum + width, 0) * (1 + 1e-12));
}

test('the first bound, the ascent and the relaxation stay under the optimum, with moats that prove it', () => {
  forProblems(({ graph, best, lowerBound, dual, problem, justAbove }) => {
    expect(lowerBound).toBeLessThanOrEqual(justAbove);
    for (const each of [dual, relaxed(problem, best)]) {
      expect(each.bound).toBeLessThanOrEqual(justAbove);
      expectFeasible(graph, each);
    }
  });
});

test('Dijkstra-Steiner finds the optimum under a tight ceiling, with either dual, and nothing below it', () => {
  forProblems(({ graph, best, dual, problem, least, justAbove }) => {
    for (const each of [dual, relaxed(problem, best)]) {
      expectNear(treeOn(graph, dijkstraSteiner(graph, each, justAbove, Infinity)).cost, least);
      expect(dijkstraSteiner(graph, each, least * (1 - 1e-9), Infinity)).toBe('none');
    }
  });
});

test('shrinking the graph keeps a best tree', () => {
  forProblems(({ best, dual, problem, least, justAbove }) => {
    for (const each of [dual, relaxed(problem, best)]) {
      const { graph } = reduce(problem, each, justAbove);
      const nodes = dijkstraSteiner(graph, dualAscent(graph, 0), Infinity, Infinity);
      expectNear(treeOn(graph, nodes).cost, least);
    }
  });
});

test('the optimum is never ruled out', () => {
  forProblems(({ graph, dual, justAbove }) => {
    expect(
      destructiveBound(graph, dual, justAbove, (bound) => expect(bound).toBeLessThanOrEqual(justAbove)),
    ).toBe(false);
  });
});

test('the frontier gives the least key, in whatever order keys come', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(9), { freq: 4 }), { size: 'large' }), (moves) => {
      const frontier = new Frontier();
      const waiting = [];
      for (const key of moves) {
        if (key === null) expect(frontier.pop()).toBe(waiting.sort().shift() ?? -1);
        else frontier.push(key, waiting[waiting.push(key) - 1]);
      }
    }),
  );
});
