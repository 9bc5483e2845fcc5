import { Deque } from '../../src/search/queues/deque.js';
import { Heap } from '../../src/search/queues/heap.js';
import { QUEUED, SETTLED, STALE, type Trace } from './trace.js';

export interface Entry {
  cell: number;
  cost: number;
}

/** The state of a recorded search after any of its steps. Its pushes and pops are made again on a real queue. */
export class Replay {
  step = -1;
  /** For each cell, its cost once settled and its cost while it waits; otherwise Infinity. */
  readonly settled: Float64Array;
  readonly waiting: Float64Array;
  /** Null for the bitboard, whose masks are its queue. */
  queue: Heap | Deque | null = null;
  /** The highest cost that the search comes to. */
  readonly most: number;
  /** Whether no cost has a fraction. */
  readonly whole: boolean;

  constructor(readonly trace: Trace) {
    this.settled = new Float64Array(trace.width * trace.height);
    this.waiting = new Float64Array(trace.width * trace.height);
    this.most = trace.costs[trace.events.lastIndexOf(SETTLED)];
    this.whole = trace.costs.every(Number.isInteger);
    this.#rewind();
  }

  seek(step: number): void {
    if (step < this.step) this.#rewind();
    const { ends } = this.trace;
    for (let at = ends[this.step] ?? 0; at < ends[step]; at++) this.#apply(at);
    this.step = step;
  }

  /** The events of one kind in a step. */
  entries(event: number, step: number = this.step): Entry[] {
    const { events, cells, costs, ends } = this.trace;
    const entries: Entry[] = [];
    for (let at = ends[step - 1] ?? 0; at < ends[step]; at++) {
      if (events[at] === event) entries.push({ cell: cells[at], cost: costs[at] });
    }
    return entries;
  }

  /** The entry that left the queue in this step, or the first cell that it flooded. Step 0 has none. */
  get taken(): Entry | undefined {
    return this.entries(SETTLED)[0] ?? this.entries(STALE)[0];
  }

  #rewind(): void {
    const { engine } = this.trace;
    this.step = -1;
    this.settled.fill(Infinity);
    this.waiting.fill(Infinity);
    this.queue = engine === 'heap' ? new Heap() : engine === 'deque' ? new Deque() : null;
  }

  #apply(at: number): void {
    const { events, cells, costs, ends } = this.trace;
    const cell = cells[at];
    if (events[at] === QUEUED) {
      this.waiting[cell] = costs[at];
      this.queue?.[at < ends[0] ? 'seed' : 'push'](costs[at], cell);
      return;
    }
    this.queue?.pop();
    if (events[at] !== SETTLED) return;
    this.waiting[cell] = Infinity;
    this.settled[cell] = costs[at];
  }
}
