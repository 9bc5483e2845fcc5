import { execFileSync } from 'node:child_process';
import { seal } from 'breachway';
import { seeded, square } from '../../playground/maps/families.js';
import { compile } from '../support/cpp.js';
import { agree, race } from '../support/measure.js';
import { figure, ratio, table } from '../support/report.js';
import { gridOf, ROCK } from './maps.js';

const PRICES = {
  '1': () => 1,
  '1, and one of 0.5': (side: number) => square(side, (x, y) => (x === 3 && y === 3 ? 0.5 : 1)),
  'whole, 1 to 9': (side: number) => {
    const random = seeded(2);
    return square(side, () => 1 + Math.floor(9 * random()));
  },
  '1 to 10': (side: number) => {
    const random = seeded(2);
    return square(side, () => 1 + 9 * random());
  },
};

type Case = readonly [map: keyof typeof ROCK, side: number, prices: keyof typeof PRICES];

/** The base is a square in the middle, a fifth of the map across. */
export function compareSeals(cases: readonly Case[]): void {
  const program = compile('bench/cpp/seal.cpp');
  const rows = cases.map(([map, side, prices]) => {
    const rock = ROCK[map](side);
    const grid = gridOf(rock);
    const price = PRICES[prices](side);
    const [low, high] = [0.4, 0.6].map((share) => Math.round(share * side));
    const base = {
      runs: Int32Array.from(Array.from({ length: high - low }, (_, row) => [low + row, low, high]).flat()),
    };
    const cells = square(side, (x, y) => {
      if (rock[y * side + x]) return -1;
      if (Math.min(x, y) >= low && Math.max(x, y) < high) return -2;
      return typeof price === 'number' ? price : price[y * side + x];
    });
    const rounds = side < 100 ? 501 : side <= 1000 ? 3 : 1;
    const input = new Uint8Array(cells.buffer);
    const output = execFileSync(program, [`${side}`, `${rounds}`], { input, encoding: 'utf8' });
    const [onList, onRows, cost] = output.split(' ').map(Number);

    const found = seal(grid, base, 'outside', { price });
    agree(`seal on ${map}`, found?.cost ?? Infinity, cost, 1e-9);
    const { ours } = race({ ours: () => seal(grid, base, 'outside', { price }) }, rounds, rounds >> 1);
    return {
      map: `${map}, ${side} x ${side}`,
      prices,
      wall: found?.cells.length ?? 0,
      'Boost, adjacency list, ms': onList < Infinity ? figure(onList) : '',
      'Boost, compressed rows, ms': figure(onRows),
      'ours, ms': figure(ours),
      'against the quicker': ratio(Math.min(onList, onRows) / ours),
    };
  });
  table("seal, against boykov_kolmogorov_max_flow with its graph's build", rows);
}
