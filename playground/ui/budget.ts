import type { Store } from '../model/store.js';
import type { Report, Result, TradeOff } from '../work/answer.js';
import { budgetReport, chosenBy } from '../work/budget.js';
import { amount } from '../work/words.js';
import { byId, setText } from './dom.js';
import { plot } from './plot.js';

/** The slider, which stops at each budget that buys a better walk, and the plot of walls against walking. */
export class Budget {
  readonly #slider = byId<HTMLInputElement>('budget');
  #routes: readonly TradeOff[] = [];

  constructor(private readonly store: Store) {
    this.#slider.addEventListener('input', () =>
      store.look({ budget: this.#routes[this.#slider.valueAsNumber].toll }),
    );
  }

  load(result: Result): void {
    this.#routes = result.kind === 'trade-offs' ? result.routes : [];
    byId('budget-panel').hidden = this.#routes.length === 0;
  }

  /** For the setup's budget. There must be routes. */
  show(): Report {
    const routes = this.#routes;
    const { budget } = this.store.setup;
    const chosen = chosenBy(routes, budget);
    const ariaValueText = amount(routes[chosen].toll);
    Object.assign(this.#slider, { max: routes.length - 1, value: chosen, ariaValueText });
    this.#slider.disabled = routes.length === 1;
    setText('budget-value', ariaValueText);

    // The better walk has less friction to pay; where that never differs, it is the shorter.
    const measure = routes.some(({ travel }) => travel !== routes[0].travel) ? 'travel' : 'length';
    const points = routes.map((route) => ({ x: route.toll, y: route[measure] }));
    const name = measure === 'travel' ? 'Cost of walking' : 'Distance walked';
    byId('plot').replaceChildren(plot(points, name, chosen));
    return budgetReport(routes, budget);
  }
}
