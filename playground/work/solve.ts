import { count } from '../../src/formats/lines.js';
import { boardOf } from '../../src/grid/grid.js';
import { field, type Grid, route } from '../../src/index.js';
import { fieldEngine } from '../../src/search/engines/choose.js';
import { teachMethod } from '../lessons/methods.js';
import { record } from '../lessons/record.js';
import { placeOf } from '../model/places.js';
import { endsAsked, gridOf, type Setup } from '../model/setup.js';
import { type Answer, overlayOf, type Report, type Result, remark, searching, shadingOf } from './answer.js';
import { networkReport } from './network.js';
import { noRoute } from './no-way.js';
import { sealReport } from './seal.js';
import { budgetResult } from './trade-offs.js';
import { amount, doors, nameOf, price } from './words.js';

export interface Question {
  setup: Setup;
  /** The user is in mid-stroke, so a first answer will do. */
  hurry: boolean;
}

/** Milliseconds between two reports of a search's progress. */
const PROGRESS_GAP = 250;

type OnProgress = (share: number) => void;

export function solve({ setup, hurry }: Question, interim: (answer: Answer) => void): Answer {
  const { mode, lesson } = setup;
  if (endsAsked(setup) === 2 && setup.from === setup.to) return lackingEnds(setup);
  const grid = gridOf(setup);
  const onProgress = reporter(interim);
  if (mode === 'steps') {
    if (lesson === 'meet' || lesson === 'three-fields') return teachMethod(grid, setup);
    return record(grid, setup, lesson, routeReport(grid, setup, onProgress));
  }
  const engine = engineOf(grid);
  const start = performance.now();
  const elapsed = (): string => `Answered in ${(performance.now() - start).toFixed(1)} ms`;
  if (mode === 'budget') return { ...budgetResult(grid, setup, onProgress), footnote: `${elapsed()}.` };
  if (mode === 'seal')
    return { kind: 'report', report: sealReport(grid, setup, onProgress), footnote: `${elapsed()}.` };
  const report =
    mode === 'connect'
      ? networkReport(grid, setup, hurry, (early) => interim({ kind: 'report', report: early }))
      : (mode === 'route' ? routeReport : fieldReport)(grid, setup, onProgress);
  const manyPlaces = mode === 'connect' && setup.places.length + +setup.outside > 3;
  return { kind: 'report', report, footnote: `${elapsed()}${manyPlaces ? '' : ` ${engine}`}.` };
}

function lackingEnds({ places }: Setup): Result {
  return places.length === 0
    ? remark('Add places', 'A route needs two ends. Add places to the map with the Place tool.')
    : remark('Choose two ends', 'From and To are the same. Choose another for one of them.');
}

function reporter(interim: (answer: Answer) => void): OnProgress {
  let last = performance.now();
  return (share) => {
    if (performance.now() - last < PROGRESS_GAP) return;
    last = performance.now();
    interim(searching(share > 0 ? share : null));
  };
}

function engineOf(grid: Grid): string {
  const name = fieldEngine(boardOf(grid), 'auto');
  if (name === 'bitboard') return 'by the WebAssembly bitboard';
  return name === 'tiles' ? 'by the search for weighted tiles' : 'in JavaScript';
}

function routeReport(grid: Grid, setup: Setup, onProgress: OnProgress): Report {
  const { from, to } = setup;
  const found = route(grid, placeOf(setup, from), placeOf(setup, to), { onProgress });
  if (found === null) return noRoute(grid, setup);
  return {
    headline: price(found.cost, found.opened.length),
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

function fieldReport(grid: Grid, setup: Setup, onProgress: OnProgress): Report {
  const costs = field(grid, placeOf(setup, setup.from), { onProgress }).toArray();
  const heat = shadingOf(grid, costs);
  const cells = costs.reduce((reached, cost) => reached + +(cost < Infinity), 0);
  if (cells === 0) return noRoute(grid, setup);
  return {
    headline: `${count(cells, 'cell')} in reach`,
    sentence: `Each cell shows the least cost of getting there from ${nameOf(setup.from)}. The dearest costs ${amount(heat.most)}.`,
    overlay: { heat },
  };
}
