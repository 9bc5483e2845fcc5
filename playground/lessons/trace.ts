import type { Report } from '../work/answer.js';

export type Engine = 'heap' | 'deque' | 'bitboard';

/** What happens to a cell. `STALE` is a queue entry that comes out after a cheaper one has settled its cell. */
export const QUEUED = 0;
export const SETTLED = 1;
export const STALE = 2;

/** A recording stops at the end of the step in which it comes to this many events. */
export const MAX_EVENTS = 250_000;

/** A search as a list of events, grouped in steps. Step 0 queues the sources. */
export interface Trace {
  engine: Engine;
  width: number;
  height: number;
  /** The cost of each link, by the cell that it leaves and then the cell that it enters. */
  links: Map<number, Map<number, number>>;
  events: Uint8Array;
  cells: Int32Array;
  costs: Float64Array;
  /** How many events there are up to the end of each step. */
  ends: Int32Array;
  ending: 'arrived' | 'exhausted' | 'cut';
  /** The route, as an ordinary query gives it. */
  outcome: Report;
}

/** Collects a trace's events. */
export class Tape {
  readonly #events: number[] = [];
  readonly #cells: number[] = [];
  readonly #costs: number[] = [];
  readonly #ends: number[] = [];

  get full(): boolean {
    return this.#events.length >= MAX_EVENTS;
  }

  add(event: number, cell: number, cost: number): void {
    this.#events.push(event);
    this.#cells.push(cell);
    this.#costs.push(cost);
  }

  /** Closes a step. After the first, one in which nothing happened is dropped. */
  endStep(): void {
    if (this.#events.length !== this.#ends.at(-1)) this.#ends.push(this.#events.length);
  }

  pack(): Pick<Trace, 'events' | 'cells' | 'costs' | 'ends'> {
    return {
      events: Uint8Array.from(this.#events),
      cells: Int32Array.from(this.#cells),
      costs: Float64Array.from(this.#costs),
      ends: Int32Array.from(this.#ends),
    };
  }
}
