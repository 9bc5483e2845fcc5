// Most small maps are solved before the later techniques get a turn, so each is checked alone here.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Contraction } from '../../src/connect/many/contraction.js';
import { wholeRegion } from '../../src/connect/many/regions.js';
import { spanningOf } from '../../src/connect/many/spanning.js';
import { Territories } from '../../src/connect/many/territories.js';
import { ascend } from '../../src/connect/steiner/ascent.js';
import { BestTree } from '../../src/connect/steiner/best-tree.js';
import { Clock } from '../../src/connect/steiner/clock.js';
import { Frontier } from '../../src/connect/steiner/frontier.js';
import { arcCosts } from '../../src/connect/steiner/graph.js';
import { problemOf, reduce } from '../../src/connect/steiner/problem.js';
import { relax } from '../../src/connect/steiner/relax.js';
import { ruleOut } from '../../src/connect/steiner/rule-out.js';
import { split } from '../../src/connect/steiner/split.js';
import { searchSubsets } from '../../src/connect/steiner/subsets.js';
import { treeOn } from '../../src/connect/steiner/tree.js';
import { terminalsOf } from '../../src/connect/terminals.js';
import { boardOf } from '../../src/grid/grid.js';
import { Grid } from '../../src/index.js';
import { expectNear } from '../support/validate-route.js';
import { dreyfusWagner } from './oracle.js';
import { scattered } from './support.js';

const clock = new Clock(() => true);
const kinds = fc.record({
  side: fc.constantFrom(6, 10, 14),
  count: fc.integer({ min: 4, max: 7 }),
  tolls: fc.constantFrom([1], [0, 1, 1, 1], [0, 1, 2, 9], [0, 0.1, 0.7, 0.7], [1, 1, 1e9]),
  frictions: fc.constantFrom([0], [0], [1], [0, 0, 5], [1e-5, 0.25, 1.7]),
  moves: fc.constantFrom(4, 8),
});

function prepare({ spec, places }) {
  const board = boardOf(new Grid(spec));
  const territories = new Territories(board, terminalsOf(board, places));
  const contraction = new Contraction(territories, wholeRegion(territories, clock), clock);
  const { graph } = contraction;
  const { walks, lowerBound } = spanningOf(territories);
  const best = new BestTree(
    graph,
    treeOn(graph, contraction.nodesOn(walks), clock),
    territories.grain,
    clock,
    () => {},
  );
  const dual = ascend(graph, 0, clock);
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
  relax(problem, { scale: best.scale, strides: 2, work: Infinity, isEnough: () => false }, clock).dual;

/** Charges every arc as the moats say, and checks that what the dual claims to remain does. */
function expectFeasible(graph, { root, moats, bound, remaining }) {
  const left = arcCosts(graph, clock);
  moats.forEach(({ width, nodes, depths }, terminal) => {
    const levels = new Float64Array(graph.size).fill(width);
    for (const [rank, node] of nodes.view().entries()) levels[node] = Math.min(width, depths[rank]);
    expect([levels[terminal], levels[root]]).toEqual([0, width]);
    for (const [arc, head] of graph.heads.entries())
      left[arc] -= Math.max(0, levels[head] - levels[graph.heads[graph.twins[arc]]]);
  });
  expect(remaining.every((rest, arc) => rest >= 0 && rest - left[arc] <= 1e-12 * (bound + rest))).toBe(true);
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

test('the subset search finds the optimum under a tight ceiling, with either dual, and nothing below it', () => {
  forProblems(({ graph, best, dual, problem, least, justAbove }) => {
    for (const each of [dual, relaxed(problem, best)]) {
      expectNear(treeOn(graph, searchSubsets(graph, each, justAbove, Infinity, clock), clock).cost, least);
      expect(searchSubsets(graph, each, least * (1 - 1e-9), Infinity, clock)).toBe('none');
    }
  });
});

test('shrinking the graph keeps a best tree', () => {
  forProblems(({ best, dual, problem, least, justAbove }) => {
    for (const each of [dual, relaxed(problem, best)]) {
      const { graph } = reduce(problem, each, justAbove, clock);
      const nodes = searchSubsets(graph, ascend(graph, 0, clock), Infinity, Infinity, clock);
      expectNear(treeOn(graph, nodes, clock).cost, least);
    }
  });
});

test('the optimum is never ruled out', () => {
  forProblems(({ graph, dual, justAbove }) => {
    expect(
      ruleOut(graph, dual, justAbove, clock, (bound) => expect(bound).toBeLessThanOrEqual(justAbove)),
    ).toBe(false);
  });
});

test('splitting alone proves the optimum', () => {
  forProblems(({ best, problem, least }) => {
    if (split(problem, best, 2e6, clock)) expectNear(best.tree.cost, least);
  });
});

test('splitting and the subset search agree on sixty places', () => {
  for (let seed = 0; seed < 3; seed++) {
    const { graph, best, problem } = prepare(scattered(seed, { side: 18, count: 60, tolls: [1, 2] }));
    expect(split(problem, best, Infinity, clock)).toBe(true);
    const nodes = searchSubsets(graph, relaxed(problem, best), best.tree.cost, Infinity, clock);
    expect(best.tree.cost).toBe(treeOn(graph, nodes, clock).cost);
  }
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
