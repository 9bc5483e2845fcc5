import { conclude, narrate } from '../lessons/narrate.js';
import { Replay } from '../lessons/replay.js';
import type { Trace } from '../lessons/trace.js';
import type { Report, Result } from '../work/answer.js';
import { byId, onClick, setText } from './dom.js';
import { queueView } from './queue-view.js';
import { tileView } from './tile-view.js';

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
  return {
    last: result.stages.length - 1,
    pace: 0.3,
    at: (step) => ({ report: result.stages[step], contents: [] }),
  };
}

/** Steps, plays and rewinds a search. */
export class Player {
  readonly #slider = byId<HTMLInputElement>('step');
  #film: Film | null = null;
  #step = 0;
  /** The animation frame that is due, or 0 when paused. */
  #frame = 0;

  constructor(private readonly present: (report: Report) => void) {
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

  /** An edit keeps the step, so that one can watch how it changes. */
  load(result: Result): void {
    const atEnd = this.#step === this.#film?.last;
    this.#film = filmOf(result);
    byId('player').hidden = this.#film === null;
    this.#setFrame(0);
    this.#seek(atEnd ? Infinity : this.#step);
  }

  #seek(step: number): void {
    const film = this.#film;
    this.#step = Math.max(0, Math.min(step, film?.last ?? 0));
    const { report, contents = [] } = film?.at(this.#step) ?? {};
    byId('contents').replaceChildren(...contents);
    if (!film || !report) return;
    Object.assign(this.#slider, { max: film.last, value: this.#step });
    setText('step-count', `Step ${this.#step + 1} of ${film.last + 1}`);
    this.present(report);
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
