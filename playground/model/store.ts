import type { Outlook, Setup } from './setup.js';

/** Undo forgets its oldest steps once they hold this many cells in all: 64 steps at 1000 x 1000. */
const UNDO_CELLS = 64_000_000;

/** The present setup, with undo and redo. */
export class Store {
  readonly #past: Setup[] = [];
  readonly #future: Setup[] = [];
  readonly #listeners: (() => void)[] = [];
  /** The setup from before the gesture under way. */
  #before: Setup | null = null;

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

  /** One step of undo. */
  edit(change: Partial<Setup>): void {
    this.#before ??= this.setup;
    this.setup = { ...this.setup, ...change };
    this.commit();
  }

  /** A part of a gesture. All the parts up to `commit` are one step of undo. */
  draft(change: Partial<Setup>): void {
    this.#before ??= this.setup;
    this.#set({ ...this.setup, ...change });
  }

  commit(): void {
    if (this.#before === null) return;
    const past = this.#past;
    past.push(this.#before);
    let cells = past.reduce((sum, { terrain }) => sum + terrain.cells.length, 0);
    while (cells > UNDO_CELLS) cells -= (past.shift() as Setup).terrain.cells.length;
    this.#future.length = 0;
    this.#before = null;
    this.#set(this.setup);
  }

  /** Takes back the gesture under way. */
  cancel(): void {
    const before = this.#before;
    this.#before = null;
    if (before !== null) this.#set(before);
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

  #move(from: Setup[], to: Setup[]): void {
    const next = from.pop();
    if (next === undefined) return;
    const { mode, lesson, budget } = this.setup;
    to.push(this.setup);
    this.#set({ ...next, mode, lesson, budget });
  }

  #set(setup: Setup): void {
    this.setup = setup;
    for (const listener of this.#listeners) listener();
  }
}
