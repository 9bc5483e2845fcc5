import type { Outlook, Setup } from './setup.js';

/** Undo forgets its oldest steps once they hold this many cells in all: 64 steps at 1000 x 1000. */
const UNDO_CELLS = 64_000_000;

/** A setup, and which of the maps opened so far it is an edit of. */
interface State {
  setup: Setup;
  edition: number;
}

/** The present setup, with undo and redo. */
export class Store implements State {
  edition = 0;
  #editions = 0;
  readonly #past: State[] = [];
  readonly #future: State[] = [];
  readonly #listeners: (() => void)[] = [];
  /** The state from before the gesture under way. */
  #before: State | null = null;

  constructor(public setup: Setup) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Whether a stroke or a drag is under way. */
  get drafting(): boolean {
    return this.#before !== null;
  }

  /** Calls `listener` after every change. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Another map, as one step of undo. */
  open(setup: Setup): void {
    this.commit();
    this.#remember(this.#state());
    this.edition = ++this.#editions;
    this.#set(setup);
  }

  /** One step of undo. */
  edit(change: Partial<Setup>): void {
    this.#before ??= this.#state();
    this.setup = { ...this.setup, ...change };
    this.commit();
  }

  /** A part of a gesture. All the parts up to `commit` are one step of undo. */
  draft(change: Partial<Setup>): void {
    this.#before ??= this.#state();
    this.#set({ ...this.setup, ...change });
  }

  commit(): void {
    if (this.#before === null) return;
    this.#remember(this.#before);
    this.#before = null;
    this.#set(this.setup);
  }

  /** Takes back the gesture under way. */
  cancel(): void {
    const before = this.#before;
    this.#before = null;
    if (before !== null) this.#set(before.setup);
  }

  look(change: Partial<Outlook>): void {
    this.#set({ ...this.setup, ...change });
  }

  undo(): void {
    this.commit();
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.commit();
    this.#move(this.#future, this.#past);
  }

  #state(): State {
    return { setup: this.setup, edition: this.edition };
  }

  #remember(state: State): void {
    const past = this.#past;
    past.push(state);
    let cells = past.reduce((sum, { setup }) => sum + setup.terrain.cells.length, 0);
    while (cells > UNDO_CELLS) cells -= (past.shift() as State).setup.terrain.cells.length;
    this.#future.length = 0;
  }

  #move(from: State[], to: State[]): void {
    const next = from.pop();
    if (next === undefined) return;
    const { mode, lesson, budget, step } = next.edition === this.edition ? this.setup : next.setup;
    to.push(this.#state());
    this.edition = next.edition;
    this.#set({ ...next.setup, mode, lesson, budget, step });
  }

  #set(setup: Setup): void {
    this.setup = setup;
    for (const listener of this.#listeners) listener();
  }
}
