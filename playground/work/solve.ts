import { count } from '../../src/formats/lines.js';
import { InputError } from '../../src/grid/checks.js';
import { boardOf } from '../../src/grid/grid.js';
import { field, type Grid, route, tradeOffs } from '../../src/index.js';
import { fieldEngine } from '../../src/search/plan.js';
import { record } from '../lessons/record.js';
import { stagesOf } from '../lessons/stages.js';
import { placeOf } from '../model/places.js';
import { gridOf, type Setup } from '../model/setup.js';
import { type Answer, measure, overlayOf, type Report, type Result, remark } from './answer.js';
import { networkReport } from './network.js';
import { amount, doors, nameOf, noWay, price } from './words.js';

export interface Question {
  setup: Setup;
  /** The user is in mid-stroke, so a first answer will do. */
  hurry: boolean;
}

export function solve({ setup, hurry }: Question, interim: (answer: Answer) => void): Answer {
  const grid = gridOf(setup);
  const { mode, lesson } = setup;
  if (mode === 'steps') {
    if (lesson === 'meet' || lesson === 'three-fields') return stagesOf(grid, setup, lesson);
    return record(grid, setup, lesson, routeReport(grid, setup));
  }
  const engine = engineOf(grid);
  const start = performance.now();
  const elapsed = (): string => `Answered in ${(performance.now() - start).toFixed(1)} ms`;
  if (mode === 'budget') return { ...budgetResult(grid, setup), footnote: `${elapsed()}.` };
  const report =
    mode === 'connect'
      ? networkReport(grid, setup, hurry, (early) => interim({ kind: 'report', report: early }))
      : (mode === 'route' ? routeReport : fieldReport)(grid, setup);
  const manyPlaces = mode === 'connect' && setup.places.length + +setup.outside > 3;
  return { kind: 'report', report, footnote: `${elapsed()}${manyPlaces ? '' : ` ${engine}`}.` };
}

function engineOf(grid: Grid): string {
  const name = fieldEngine(boardOf(grid), 'auto');
  if (name === 'bitboard') return 'by the WebAssembly bitboard';
  return name === 'tiles' ? 'by the search for weighted tiles' : 'in JavaScript';
}

function routeReport(grid: Grid, setup: Setup): Report {
  const { from, to } = setup;
  const found = route(grid, placeOf(setup, from), placeOf(setup, to));
  if (found === null) return noWay(setup);
  return {
    headline: price(found),
    sentence:
      `The cheapest route from ${nameOf(from)} to ${nameOf(to)} costs ${amount(found.cost)}: ` +
      `it opens ${doors(found.opened.length)} in ${count(found.path.length - 1, 'step')}.`,
    facts: [
      ['Tolls', amount(found.toll)],
      ['Friction', amount(found.travel)],
      ['Distance', amount(found.length)],
    ],
    overlay: overlayOf(grid, [found.path], found.opened),
  };
}

function fieldReport(grid: Grid, setup: Setup): Report {
  const costs = field(grid, placeOf(setup, setup.from)).toArray();
  const { cells, least, most } = measure(grid, costs);
  if (cells === 0) return noWay(setup);
  return {
    headline: `${count(cells, 'cell')} in reach`,
    sentence: `Each cell shows the least cost of getting there from ${nameOf(setup.from)}. The dearest costs ${amount(most)}.`,
    overlay: { heat: { costs, least, most } },
  };
}

function budgetResult(grid: Grid, setup: Setup): Result {
  try {
    const routes = tradeOffs(grid, placeOf(setup, setup.from), placeOf(setup, setup.to)).map(
      ({ toll, travel, length, path, opened }) => ({
        toll,
        travel,
        length,
        overlay: overlayOf(grid, [path], opened),
      }),
    );
    return routes.length > 0 ? { kind: 'trade-offs', routes } : { kind: 'report', report: noWay(setup) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return remark(
      'Too many trade-offs',
      'They would not fit in memory. Move the two places closer together.',
    );
  }
}
