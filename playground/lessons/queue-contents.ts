// What there is room to show of a queue. Whatever the present step has added is always among it.
import type { Deque } from '../../src/search/queues/deque.js';
import type { Heap } from '../../src/search/queues/heap.js';
import type { Entry, Replay } from './replay.js';
import { QUEUED } from './trace.js';

export interface Shown extends Entry {
  isNew: boolean;
}

/** Entries in order. A number stands for so many that are left out. */
export type Row = (Shown | number)[];

/** Three levels. */
const HEAP_TOP = 7;

/** In step 0, which may queue a whole border, none counts as new. */
function marker(replay: Replay): (entry: Entry) => Shown {
  const queued = new Map(replay.step > 0 ? replay.entries(QUEUED).map(({ cell, cost }) => [cell, cost]) : []);
  return (entry) => ({ ...entry, isNew: queued.get(entry.cell) === entry.cost });
}

/** The top of the heap in its own order, and from below that the new entries and a count of the rest. */
export function heapContents(replay: Replay, { size, keys, cells }: Heap): { top: Shown[]; deeper: Row } {
  const mark = marker(replay);
  const entries = Array.from({ length: size }, (_, slot) => mark({ cell: cells[slot], cost: keys[slot] }));
  const fresh = entries.slice(HEAP_TOP).filter(({ isNew }) => isNew);
  const rest = size - HEAP_TOP - fresh.length;
  return { top: entries.slice(0, HEAP_TOP), deeper: rest > 0 ? [...fresh, rest] : fresh };
}

/** Both ends of the deque, in about `room` slots, and the starts that are yet to be taken, cheapest first. */
export function dequeContents(replay: Replay, deque: Deque, room: number): { queued: Row; starts: Row } {
  const { size, head, keys, cells } = deque;
  const mark = marker(replay);
  const queued = Array.from({ length: size }, (_, rank) => {
    const slot = (head + rank) % cells.length;
    return mark({ cell: cells[slot], cost: keys[slot] });
  });
  const starts = replay
    .entries(QUEUED, 0)
    .filter(({ cell }) => replay.settled[cell] === Infinity)
    .sort((a, b) => a.cost - b.cost)
    .map(mark);
  return { queued: abridged(queued, room), starts: abridged(starts, room) };
}

function abridged(entries: Shown[], room: number): Row {
  const newAtFront = entries.findIndex(({ isNew }) => !isNew);
  const newAtBack = entries.length - 1 - entries.findLastIndex(({ isNew }) => !isNew);
  const front = Math.max(newAtFront, Math.min(room >> 1, room - 1 - newAtBack));
  const back = Math.max(newAtBack, room - 1 - front);
  const left = entries.length - front - back;
  return left <= 1 ? entries : [...entries.slice(0, front), left, ...entries.slice(front + left)];
}
