import type { Store } from '../model/store.js';
import { withDoors } from '../model/walls.js';
import type { MapView } from '../view/map-view.js';
import type { Answer, Report } from '../work/answer.js';
import { Asker } from '../work/asker.js';
import { Lane } from '../work/lane.js';
import { amount } from '../work/words.js';
import { Budget } from './budget.js';
import { byId, element, onClick, setText } from './dom.js';
import { showKey } from './key.js';
import { Player } from './player.js';

/** Shows the answer, in words and on the map. */
export class Answers {
  readonly #asker: Asker;
  readonly #budget: Budget;
  readonly #player: Player;
  /** The answer that is shown, and which part of it. */
  #shown: { answer: Answer; budget: number | null; step: number | null } | null = null;

  constructor(
    private readonly store: Store,
    private readonly view: MapView,
  ) {
    this.#budget = new Budget(store, () => this.#update(true));
    this.#player = new Player(store);
    this.#asker = new Asker(store, new Lane(), () => this.#update());
    onClick('build', () => this.#build());
    this.#update();
  }

  /** The walls of an answer from before the last edit might not seal the map. */
  get #walls(): Int32Array | undefined {
    return this.#asker.busy ? undefined : this.view.overlay.walls;
  }

  #build(): void {
    const { store } = this;
    if (this.#walls) store.edit({ terrain: withDoors(store.setup.terrain, this.#walls) });
  }

  /** With `afresh`, the report is made again even for the same part of the same answer. */
  #update(afresh = false): void {
    const { answer, busy } = this.#asker;
    const { setup } = this.store;
    const shown = this.#shown;
    let { overlay } = this.view;
    if (answer !== shown?.answer) {
      this.#budget.load(answer);
      this.#player.load(answer);
      setText('footnote', answer.footnote ?? '');
    }
    if (afresh || answer !== shown?.answer || setup.budget !== shown.budget || setup.step !== shown.step) {
      this.#shown = { answer, budget: setup.budget, step: setup.step };
      const report = this.#reportOf(answer);
      present(report);
      overlay = report.overlay;
    }
    byId('answer').ariaBusy = String(busy);
    // Where there is no lesson to show, its advice needs the tools. The layout holds still under a stroke.
    if (!busy && !this.store.drafting) document.body.dataset.answer = answer.kind;
    this.#player.makeRoom();
    this.view.show(setup, overlay);
    byId('build').ariaDisabled = String(this.#walls === undefined);
    showKey(setup, overlay, this.view.pairs);
  }

  #reportOf(answer: Answer): Report {
    if (answer.kind === 'report') return answer.report;
    return answer.kind === 'trade-offs' ? this.#budget.show() : this.#player.show();
  }
}

/** A sum is never broken over two lines. */
function withSumsWhole(sentence: string): (Node | string)[] {
  const parts = sentence.split(/(\d[\d.]*(?: [+−=≈] \d[\d.]*)+)/);
  return parts.map((part, rank) => (rank % 2 === 1 ? element('span', 'sum', part) : part));
}

function present({ headline, sentence, facts = [], progress, overlay }: Report): void {
  setText('headline', headline);
  if (byId('sentence').textContent !== sentence) byId('sentence').replaceChildren(...withSumsWhole(sentence));
  byId('facts').replaceChildren(
    ...facts.map(([name, value]) => element('div', '', element('dt', '', name), element('dd', '', value))),
  );
  const bar = byId<HTMLProgressElement>('progress');
  bar.hidden = progress === undefined;
  bar.ariaLabel = progress?.name ?? null;
  if (typeof progress?.share === 'number') bar.value = progress.share;
  else bar.removeAttribute('value');
  byId('ramp').hidden = overlay.heat === undefined;
  setText('ramp-least', amount(overlay.heat?.least ?? 0));
  setText('ramp-most', amount(overlay.heat?.most ?? 0));
}
