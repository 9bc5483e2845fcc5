import { count } from '../../src/formats/lines.js';
import { tieLimit } from '../../src/grid/ties.js';
import type { Store } from '../model/store.js';
import type { Report, TradeOff } from '../work/answer.js';
import { amount } from '../work/words.js';
import { byId, setText } from './dom.js';
import { plot } from './plot.js';

/** The slider for the wall budget, and the plot of walls against walking. */
export class Budget {
  readonly #slider = byId<HTMLInputElement>('budget');
  #routes: readonly TradeOff[] = [];

  constructor(
    private readonly store: Store,
    private readonly present: (report: Report) => void,
  ) {
    this.#slider.addEventListener('input', () => store.look({ budget: this.#slider.valueAsNumber }));
  }

  load(routes: readonly TradeOff[]): void {
    this.#routes = routes;
    byId('budget-panel').hidden = routes.length === 0;
    this.update();
  }

  update(): void {
    const routes = this.#routes;
    if (routes.length === 0) return;
    const most = Math.max(1, Math.ceil(routes[routes.length - 1].toll));
    const budget = Math.min(this.store.setup.budget ?? routes[0].toll, most);
    const chosen = routes.findLast(({ toll }) => toll <= tieLimit(budget));
    const step = routes.every(({ toll }) => Number.isInteger(toll)) ? 1 : 'any';
    Object.assign(this.#slider, { max: most, step, value: budget });
    setText('budget-value', amount(budget));

    // The better walk has less friction to pay; where that never differs, it is the shorter.
    const measure = routes.some(({ travel }) => travel !== routes[0].travel) ? 'travel' : 'length';
    const points = routes.map((route) => ({ x: route.toll, y: route[measure] }));
    const name = measure === 'travel' ? 'Cost of walking' : 'Distance walked';
    byId('plot').replaceChildren(
      plot(points, { name, most, budget, chosen: chosen ? routes.indexOf(chosen) : -1 }),
    );
    this.present(reportOf(routes, chosen, budget));
  }
}

function reportOf(routes: readonly TradeOff[], chosen: TradeOff | undefined, budget: number): Report {
  if (chosen === undefined) {
    const sentence = `A budget of ${amount(budget)} is too small: the least that gets through is ${amount(routes[0].toll)}.`;
    return { headline: 'No way through', sentence, overlay: {} };
  }
  const { toll, travel, length, overlay } = chosen;
  const next = routes[routes.indexOf(chosen) + 1];
  const outlook = next
    ? `A budget of ${amount(next.toll)} buys a better one.`
    : 'More would buy nothing better.';
  return {
    headline: `${count(overlay.opened?.length ?? 0, 'wall')}, ${count((overlay.paths?.[0].length ?? 1) - 1, 'step')}`,
    sentence: `This is the best walk for a budget of ${amount(budget)}. ${outlook}`,
    facts: [
      ['Tolls', amount(toll)],
      ['Friction', amount(travel)],
      ['Distance', amount(length)],
    ],
    overlay,
  };
}
