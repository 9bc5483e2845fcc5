import { formatNumber } from '../../src/draw/numbers.js';
import { count } from '../../src/formats/lines.js';
import { Deque } from '../../src/search/queues/deque.js';
import type { Heap } from '../../src/search/queues/heap.js';
import type { Entry, Replay } from '../lessons/replay.js';
import { QUEUED } from '../lessons/trace.js';
import { pointAt } from '../model/terrain.js';
import { position } from '../work/words.js';
import { element, svg } from './dom.js';

/** Four levels of the heap. */
const HEAP_SHOWN = 15;
/** At each end of the deque. */
const END_SHOWN = 10;

/** What the replay's queue holds. */
export function queueView(replay: Replay): Node[] {
  return replay.queue instanceof Deque
    ? dequeView(replay, replay.queue)
    : heapView(replay, replay.queue as Heap);
}

export function caption(title: string, note: string): HTMLElement {
  return element('h2', 'caption', title, element('span', '', note));
}

/** Tells the entries that this step has added. */
function newcomers(replay: Replay): (entry: Entry) => boolean {
  const queued = new Map(replay.entries(QUEUED).map(({ cell, cost }) => [cell, cost]));
  return ({ cell, cost }) => queued.get(cell) === cost;
}

function heapView(replay: Replay, { size, keys, cells }: Heap): Node[] {
  const isNew = newcomers(replay);
  const centreOf = (slot: number): [number, number] => {
    const level = Math.floor(Math.log2(slot + 1));
    return [(320 * (slot + 1.5 - 2 ** level)) / 2 ** level, 19 + 44 * level];
  };
  const slots = Array.from({ length: Math.min(size, HEAP_SHOWN) }, (_, slot) => slot);
  const edges = slots.slice(1).map((slot) => `M${centreOf((slot - 1) >> 1)}L${centreOf(slot)}`);
  const nodes = slots.map((slot) =>
    svg(
      'g',
      {
        class: isNew({ cell: cells[slot], cost: keys[slot] }) ? 'entry new' : 'entry',
        transform: `translate(${centreOf(slot)})`,
      },
      svg('rect', { x: -18, y: -17, width: 36, height: 34, rx: 7 }),
      svg('text', { class: 'key', y: -1 }, formatNumber(keys[slot], 3)),
      svg('text', { y: 11 }, position(pointAt(replay.trace, cells[slot]))),
    ),
  );
  const note = size > HEAP_SHOWN ? `the top ${HEAP_SHOWN} of ${size}` : count(size, 'cell');
  return [
    caption('Heap', note),
    svg('svg', { class: 'heap', viewBox: '0 0 320 172' }, svg('path', { d: edges.join('') }), ...nodes),
  ];
}

function dequeView(replay: Replay, { size, head, keys, cells }: Deque): Node[] {
  const isNew = newcomers(replay);
  const chip = (entry: Entry): HTMLElement =>
    element(
      'li',
      isNew(entry) ? 'entry new' : 'entry',
      element('b', '', formatNumber(entry.cost)),
      position(pointAt(replay.trace, entry.cell)),
    );
  const row = (length: number, at: (rank: number) => Entry): HTMLElement => {
    const run = (first: number, end: number): HTMLElement[] =>
      Array.from({ length: end - first }, (_, rank) => chip(at(first + rank)));
    if (length <= 2 * END_SHOWN + 1) return element('ol', 'deque', ...run(0, length));
    const gap = element('li', 'gap', `${length - 2 * END_SHOWN} more`);
    return element('ol', 'deque', ...run(0, END_SHOWN), gap, ...run(length - END_SHOWN, length));
  };
  const queued = row(size, (rank) => {
    const slot = (head + rank) % cells.length;
    return { cell: cells[slot], cost: keys[slot] };
  });
  const starts = replay.entries(QUEUED, 0).filter(({ cell }) => replay.settled[cell] === Infinity);
  const unfed = [
    caption('Starts', 'each is taken when its cost comes up'),
    row(starts.length, (rank) => starts[rank]),
  ];
  return [
    caption('Deque', `${count(size, 'cell')}, front to back`),
    queued,
    ...(starts.length > 0 ? unfed : []),
  ];
}
