import { joins, type Setup } from '../model/setup.js';
import type { Store } from '../model/store.js';
import type { MapView } from '../view/map-view.js';
import { type Answer, type Report, remark } from '../work/answer.js';
import { Lane } from '../work/lane.js';
import { amount, sentenceOf } from '../work/words.js';
import { Budget } from './budget.js';
import { byId, element, setText } from './dom.js';
import { Player } from './player.js';

/** An answer to an earlier setup is worth showing until the next comes only while this stays the same. */
const topicOf = ({ mode, lesson, terrain }: Setup): string =>
  `${mode} ${lesson} ${terrain.width} ${terrain.height}`;

/** Keeps the answer, in words and on the map, in step with the setup. */
export class Answers {
  readonly #lane = new Lane();
  readonly #budget: Budget;
  readonly #player = new Player((report) => this.#present(report));
  #asked: { setup: Setup; hurry: boolean } | null = null;

  constructor(
    private readonly store: Store,
    private readonly view: MapView,
  ) {
    this.#budget = new Budget(store, (report) => this.#present(report));
    store.watch(() => this.#update());
    this.#update();
  }

  #update(): void {
    const { setup, drafting } = this.store;
    const before = this.#asked;
    const hurry = drafting && joins(setup);
    const isNew = (key: string): boolean =>
      key !== 'budget' && setup[key as keyof Setup] !== before?.setup[key as keyof Setup];
    if (before?.hurry === hurry && !Object.keys(setup).some(isNew)) {
      this.#budget.update();
      return;
    }
    const sameTopic = before !== null && topicOf(before.setup) === topicOf(setup);
    if (sameTopic) this.view.show(setup, this.view.overlay);
    else this.#show(remark('Searching…', ''));
    this.#asked = { setup, hurry };
    this.#ask(this.#asked);
  }

  /** The lane keeps answers in order, so one that comes late is still the newest there is. */
  async #ask(question: { setup: Setup; hurry: boolean }): Promise<void> {
    const accept = (answer: Answer): void => {
      if (topicOf(question.setup) === topicOf(this.store.setup)) this.#show(answer);
    };
    byId('answer').ariaBusy = 'true';
    const failure = (error: Error): Answer => remark('No answer', sentenceOf(error.message));
    accept(await this.#lane.run('solve', question, accept).catch(failure));
    if (question === this.#asked) byId('answer').ariaBusy = 'false';
  }

  #show(answer: Answer): void {
    this.#budget.load(answer.kind === 'trade-offs' ? answer.routes : []);
    this.#player.load(answer);
    if (answer.kind === 'report') this.#present(answer.report);
    setText('footnote', answer.footnote ?? '');
  }

  #present({ headline, sentence, facts = [], proved, overlay }: Report): void {
    this.view.show(this.store.setup, overlay);
    setText('headline', headline);
    setText('sentence', sentence);
    byId('facts').replaceChildren(
      ...facts.map(([name, value]) => element('div', '', element('dt', '', name), element('dd', '', value))),
    );
    byId('bound').hidden = proved === undefined;
    byId<HTMLProgressElement>('bound').value = proved ?? 0;
    byId('ramp').hidden = overlay.heat === undefined;
    setText('ramp-least', amount(overlay.heat?.least ?? 0));
    setText('ramp-most', amount(overlay.heat?.most ?? 0));
  }
}
