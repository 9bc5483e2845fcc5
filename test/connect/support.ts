import fc from 'fast-check';
import { expect } from 'vitest';
import { seeded } from '../../playground/maps/families.js';
import { Clock } from '../../src/connect/graph/clock.js';
import { Grain } from '../../src/connect/graph/grain.js';
import { distanceNetwork } from '../../src/connect/heuristics/distance-network.js';
import { BestNetwork } from '../../src/connect/many/best-network.js';
import { Instance } from '../../src/connect/many/instance.js';
import { terminalsOf } from '../../src/connect/terminals.js';
import { boardOf, Grid } from '../../src/grid/grid.js';
import { places } from '../support/arbitraries.js';
import { indexOf, isSolid, pointOf, step, twoWayStepsFrom } from '../support/oracle.js';
import { expectNear } from '../support/validate-route.js';
import { graphOf } from './oracle.js';

/** A spec with from `least` to `most` places on it. */
export const jobs = (arbitrary, least, most) =>
  arbitrary.chain((spec) =>
    fc.record({
      spec: fc.constant(spec),
      places: fc.array(places(spec), { minLength: least, maxLength: most }),
    }),
  );

/** The spec of a map whose rows are split by `/`, and its capitals and `$` as places. */
export function drawn(text, friction = 0) {
  const rows = text.split('/');
  const symbols = [...rows.join('')];
  const toll = symbols.map((symbol) => ({ '#': 1, '*': Infinity })[symbol] ?? (Number(symbol) || 0));
  const spec = { width: rows[0].length, height: rows.length, toll, friction: toll.map(() => friction) };
  return {
    spec,
    places: symbols.flatMap((symbol, index) => (/[A-Z$]/.test(symbol) ? [pointOf(spec, index)] : [])),
  };
}

/** Checks that the paths are a tree of real steps that joins the places, and that the sums are true. */
export function validateNetwork(spec, places, network, graph = graphOf(spec, places)) {
  const { tolls, edges, terminals } = graph;
  const neighbours = new Map();
  const join = (a, b) => {
    for (const node of [a, b]) if (!neighbours.has(node)) neighbours.set(node, new Set());
    neighbours.get(a).add(b);
    neighbours.get(b).add(a);
  };
  const used = new Set(network.paths.flat().map((point) => indexOf(spec, point)));
  expect(network.paths.flat().some((point) => isSolid(spec, point))).toBe(false);
  for (const node of terminals) for (const [cell] of edges[node]) if (used.has(cell)) join(node, cell);

  let travel = 0;
  for (const path of network.paths) {
    for (let index = 1; index < path.length; index++) {
      const [from, to] = [indexOf(spec, path[index - 1]), indexOf(spec, path[index])];
      if (neighbours.get(from)?.has(to)) expect.fail(`the step from ${from} to ${to} is listed twice`);
      join(from, to);
      travel += step(spec, path[index - 1], path[index], twoWayStepsFrom).travel;
    }
  }
  expect(
    [...used].filter((cell) => !(neighbours.get(cell)?.size > 1)),
    'dead ends',
  ).toEqual([]);

  const reached = new Set(terminals.slice(0, 1));
  for (const node of reached) for (const next of neighbours.get(node) ?? []) reached.add(next);
  // A place given twice needs no path to itself.
  const cellsOf = (node) => String([...new Set(edges[node].map(([cell]) => cell))].sort());
  const alike = terminals.every((node) => cellsOf(node) === cellsOf(terminals[0])) && used.size === 0;
  expect(alike || [...terminals, ...used].every((node) => reached.has(node)), 'joined').toBe(true);

  const opened = [...used].filter((cell) => tolls[cell] > 0);
  expect(network.opened.map((point) => indexOf(spec, point))).toEqual(opened);
  expectNear(
    network.cost,
    opened.reduce((sum, cell) => sum + tolls[cell], travel),
  );
  expect(network.lowerBound).toBeLessThanOrEqual(network.cost);
  expect(network.optimal).toBe(network.lowerBound === network.cost);
}

/** A square with layers drawn from palettes, and `count` random points on it. */
export function scattered(seed, { side, count, tolls, frictions = [0], moves = 4 }) {
  const random = seeded(seed);
  const pick = (length) => Math.floor(random() * length);
  const layer = (palette) => Array.from({ length: side * side }, () => palette[pick(palette.length)]);
  const spec = {
    width: side,
    height: side,
    toll: layer(tolls),
    friction: layer(frictions),
    moves,
    corners: 'cut',
  };
  return { spec, places: Array.from({ length: count }, () => ({ x: pick(side), y: pick(side) })) };
}

/** The first answer to a job that has one, and a clock that never stops. */
export function begun({ spec, places }) {
  const board = boardOf(new Grid(spec));
  const instance = new Instance(board, terminalsOf(board, places));
  const { walks, lowerBound, region } = distanceNetwork(instance);
  const network = new BestNetwork(instance, new Grain());
  network.offer(walks);
  network.raise(lowerBound);
  return { board, instance, network, region, clock: new Clock(() => true) };
}
