import { joins, type Setup } from '../model/setup.js';
import type { Store } from '../model/store.js';
import { type Answer, remark, searching } from './answer.js';
import type { Lane } from './lane.js';
import type { Question } from './solve.js';
import { sentenceOf } from './words.js';

/** For this many milliseconds after an edit, the answer from before it may stand, so that painting does not flicker. */
export const GRACE = 500;

/** These choose a part of an answer, and need no new one. */
const WITHIN_AN_ANSWER: readonly string[] = ['budget', 'step'];

interface Asked extends Question {
  /** Only edits lie between two questions of one topic. */
  topic: string;
  /** Whether its answer may no longer be shown. */
  stale: boolean;
}

/** Asks the setup's question whenever it changes. It alone decides when an answer is too old to show. */
export class Asker {
  answer: Answer = searching(null);
  /** Whether the answer to the present question is still to come. */
  busy = true;
  #newest: Asked;
  /** What `answer` answers, if anything. */
  #answered: Asked | null = null;

  /** `changed` is called after each change to the store, `answer` or `busy`. */
  constructor(
    private readonly store: Store,
    private readonly lane: Pick<Lane, 'run'>,
    private readonly changed: () => void,
  ) {
    this.#newest = this.#question();
    this.#ask(this.#newest);
    store.watch(() => {
      this.#update();
      changed();
    });
  }

  #question(): Asked {
    const { setup, drafting, edition } = this.store;
    const topic = `${edition} ${setup.mode} ${setup.lesson}`;
    return { setup, hurry: drafting && joins(setup), topic, stale: false };
  }

  #update(): void {
    const [old, asked] = [this.#newest, this.#question()];
    if (isSame(old, asked)) return;
    this.#newest = asked;
    this.busy = true;
    if (asked.topic !== old.topic) this.#withdraw();
    setTimeout(() => this.#expire(old), GRACE);
    this.#ask(asked);
  }

  #expire(asked: Asked): void {
    asked.stale = true;
    if (this.#answered !== asked) return;
    this.#withdraw();
    this.changed();
  }

  #withdraw(): void {
    this.answer = searching(null);
    this.#answered = null;
  }

  /** The lane keeps answers in order, so one that comes late is still the newest there is. */
  async #ask(asked: Asked): Promise<void> {
    const accept = (answer: Answer): void => {
      if (asked.stale || asked.topic !== this.#newest.topic) return;
      this.answer = answer;
      this.#answered = asked;
      this.changed();
    };
    const { setup, hurry } = asked;
    const failure = (error: Error): Answer => remark('No answer', sentenceOf(error));
    const answer = await this.lane.run('solve', { setup, hurry }, accept).catch(failure);
    if (asked === this.#newest) this.busy = false;
    accept(answer);
  }
}

function isSame(first: Asked, second: Asked): boolean {
  const keys = Object.keys(first.setup).filter((key) => !WITHIN_AN_ANSWER.includes(key)) as (keyof Setup)[];
  const sameSetup = keys.every((key) => first.setup[key] === second.setup[key]);
  return sameSetup && first.hurry === second.hurry && first.topic === second.topic;
}
