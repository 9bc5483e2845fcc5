import { conclude, narrate } from '../lessons/narrate.js';
import { Replay } from '../lessons/replay.js';
import type { Trace } from '../lessons/trace.js';
import type { Store } from '../model/store.js';
import type { Report, Result } from '../work/answer.js';
import { byId, onClick, setText } from './dom.js';
import { queueView } from './queue-view.js';
import { tileView } from './tile-view.js';
import { waysView } from './ways-view.js';

/** The panel's borders, and a little air. */
const BELOW_A_STEP = 6;

/** Something to step through. */
interface Film {
  last: number;
  /** Steps a second, at normal speed. */
  pace: number;
  at(step: number): { report: Report; contents: Node[] };
}

function filmOfTrace(trace: Trace): Film {
  const replay = new Replay(trace);
  const last = trace.ends.length;
  return {
    last,
    pace: Math.max(trace.engine === 'bitboard' ? 1.5 : 6, last / 60),
    at(step) {
      replay.seek(Math.min(step, last - 1));
      if (step === last) return { report: conclude(replay), contents: [] };
      return {
        report: narrate(replay),
        contents: trace.engine === 'bitboard' ? tileView(replay) : queueView(replay),
      };
    },
  };
}

function filmOf(result: Result): Film | null {
  if (result.kind === 'trace') return filmOfTrace(result.trace);
  if (result.kind !== 'stages') return null;
  const { stages } = result;
  return {
    last: stages.length - 1,
    pace: 0.2,
    at: (step) => ({ report: stages[step], contents: waysView(stages[step].overlay.ways ?? []) }),
  };
}

/** Steps, plays and rewinds a lesson. The step is part of the setup, so it outlasts edits, other tabs and a reload. */
export class Player {
  readonly #slider = byId<HTMLInputElement>('step');
  #film: Film | null = null;
  /** The animation frame that is due, or 0 when paused. */
  #frame = 0;
  /** The height of the tallest step so far. */
  #tallest = 0;

  constructor(private readonly store: Store) {
    const jump = (step: number): void => {
      this.#setFrame(0);
      this.#seek(step);
    };
    onClick('rewind', () => jump(0));
    onClick('back', () => jump(this.#step - 1));
    onClick('forward', () => jump(this.#step + 1));
    onClick('finish', () => jump(Infinity));
    onClick('play', () => (this.#frame === 0 ? this.#play() : this.#setFrame(0)));
    this.#slider.addEventListener('input', () => jump(this.#slider.valueAsNumber));
  }

  get #last(): number {
    return this.#film?.last ?? 0;
  }

  get #step(): number {
    return Math.min(this.store.setup.step ?? Infinity, this.#last);
  }

  load(result: Result): void {
    this.#film = filmOf(result);
    byId('player').hidden = this.#film === null;
    byId('contents').replaceChildren();
    this.#tallest = 0;
    this.#setFrame(0);
  }

  /** The setup's step. There must be a lesson. */
  show(): Report {
    const { report, contents } = (this.#film as Film).at(this.#step);
    byId('contents').replaceChildren(...contents);
    Object.assign(this.#slider, { max: this.#last, value: this.#step });
    setText('step-count', `Step ${this.#step + 1} of ${this.#last + 1}`);
    return report;
  }

  /** Tells the style sheet what a phone's panel needs for the step in it. That only grows, so that the map holds still. */
  makeRoom(): void {
    const { offsetTop, offsetHeight } = byId('contents');
    if (this.#film === null || offsetTop + offsetHeight <= this.#tallest) return;
    this.#tallest = offsetTop + offsetHeight;
    document.body.style.setProperty('--lesson', `${this.#tallest + BELOW_A_STEP}px`);
  }

  #seek(step: number): void {
    this.store.look({ step: step >= this.#last ? null : Math.max(0, step) });
  }

  #play(): void {
    const film = this.#film;
    if (film === null) return;
    this.#seek(this.#step === film.last ? 0 : this.#step + 1);
    let position = this.#step;
    let before = performance.now();
    const tick = (now: number): void => {
      const speed = Number(byId<HTMLSelectElement>('speed').value);
      position += (film.pace * speed * Math.max(0, now - before)) / 1000;
      before = now;
      if (Math.floor(position) > this.#step) this.#seek(Math.floor(position));
      this.#setFrame(this.#step < film.last ? requestAnimationFrame(tick) : 0);
    };
    tick(before);
  }

  #setFrame(frame: number): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = frame;
    byId('play').ariaLabel = frame === 0 ? 'Play' : 'Pause';
    // A screen reader could not keep up with play.
    byId('answer').ariaLive = frame === 0 ? 'polite' : 'off';
  }
}
