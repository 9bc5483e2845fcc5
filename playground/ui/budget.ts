import type { Store } from '../model/store.js';
import type { Report, Result, TradeOff } from '../work/answer.js';
import { budgetReport, chosenBy, countsWalls } from '../work/budget.js';
import { Lane } from '../work/lane.js';
import { amount } from '../work/words.js';
import { byId, setText } from './dom.js';
import { plot } from './plot.js';

/** The slider, which stops at each budget that buys a better walk, and the plot of walls against walking. */
export class Budget {
  readonly #slider = byId<HTMLInputElement>('budget');
  readonly #lane = new Lane();
  #routes: TradeOff[] = [];
  /** The last budget whose `bestWalk` was asked for. */
  #asked: number | null = null;

  /** `changed` is called when `show` has something new for the same budget. */
  constructor(
    private readonly store: Store,
    private readonly changed: () => void,
  ) {
    this.#slider.addEventListener('input', () =>
      store.look({ budget: this.#routes[this.#slider.valueAsNumber].toll }),
    );
  }

  load(result: Result): void {
    this.#routes = result.kind === 'trade-offs' ? result.routes : [];
    if (result.kind === 'trade-offs') this.#asked = result.budget;
    byId('budget-panel').hidden = this.#routes.length === 0;
  }

  /** For the setup's budget. There must be routes. */
  show(): Report {
    const routes = this.#routes;
    const { budget } = this.store.setup;
    const chosen = chosenBy(routes, budget);
    if (budget !== this.#asked) this.#refine(routes, chosen);
    const ariaValueText = amount(routes[chosen].toll);
    Object.assign(this.#slider, { max: routes.length - 1, value: chosen, ariaValueText });
    this.#slider.disabled = routes.length === 1;
    const inWalls = countsWalls(routes);
    setText('budget-name', inWalls ? 'Wall budget' : 'Toll budget');
    setText('budget-value', ariaValueText);

    // The better walk has less friction to pay; where that never differs, it is the shorter.
    const measure = routes.some(({ travel }) => travel !== routes[0].travel) ? 'travel' : 'length';
    const points = routes.map((route) => ({ x: route.toll, y: route[measure] }));
    const name = measure === 'travel' ? 'Cost of walking' : 'Distance walked';
    byId('plot').replaceChildren(plot(points, inWalls ? 'Walls broken' : 'Toll paid', name, chosen));
    return budgetReport(routes, budget);
  }

  /** The slider shows a walk at once, and then the one of the same cost that the command would draw. */
  async #refine(routes: TradeOff[], chosen: number): Promise<void> {
    const { setup } = this.store;
    this.#asked = setup.budget;
    const walk = await this.#lane.run('bestWalk', setup).catch(() => undefined);
    if (walk === undefined || routes !== this.#routes) return;
    routes[chosen] = walk;
    this.changed();
  }
}
