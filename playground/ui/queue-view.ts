import { formatNumber } from '../../src/draw/numbers.js';
import { count } from '../../src/formats/lines.js';
import { Deque } from '../../src/search/queues/deque.js';
import type { Heap } from '../../src/search/queues/heap.js';
import { dequeContents, heapContents, type Row, type Shown } from '../lessons/queue-contents.js';
import type { Replay } from '../lessons/replay.js';
import { pointAt } from '../model/terrain.js';
import { position } from '../work/words.js';
import { element, svg } from './dom.js';

/** The slots in a row of the deque, as the style sheet has them. */
const DEQUE_ROW = 7;

/** What the replay's queue holds. */
export function queueView(replay: Replay): Node[] {
  return replay.queue instanceof Deque
    ? dequeView(replay, replay.queue)
    : heapView(replay, replay.queue as Heap);
}

export function caption(title: string, ...note: (Node | string)[]): HTMLElement {
  return element('h2', 'caption', title, element('span', '', ...note));
}

function chip({ trace }: Replay, entry: Shown | number): HTMLElement {
  if (typeof entry === 'number') return element('li', 'gap', `${entry} more`);
  const cost = element('b', '', formatNumber(entry.cost, 3));
  return element('li', entry.isNew ? 'entry new' : 'entry', cost, ' ', position(pointAt(trace, entry.cell)));
}

function list(replay: Replay, className: string, row: Row): HTMLElement {
  return element('ol', className, ...row.map((entry) => chip(replay, entry)));
}

function heapView(replay: Replay, heap: Heap): Node[] {
  const { top, deeper } = heapContents(replay, heap);
  // In shares of the tree's width, and in levels.
  const centreOf = (slot: number): [number, number] => {
    const level = Math.floor(Math.log2(slot + 1));
    return [(slot + 1.5 - 2 ** level) / 2 ** level, level + 0.5];
  };
  const edges = top.slice(1).map((_, rank) => `M${centreOf(rank >> 1)}L${centreOf(rank + 1)}`);
  const frame = { class: 'edges', viewBox: '0 0 1 3', preserveAspectRatio: 'none', 'aria-hidden': 'true' };
  const lines = svg('svg', frame, svg('path', { d: edges.join('') }));
  return [
    caption('Heap', count(heap.size, 'cell'), element('span', 'gloss', ', the cheapest on top')),
    element('div', 'heap', lines, list(replay, '', top)),
    ...(deeper.length > 0 ? [list(replay, 'deeper', deeper)] : []),
  ];
}

function dequeView(replay: Replay, deque: Deque): Node[] {
  const { queued, starts } = dequeContents(replay, deque, DEQUE_ROW);
  const unfed = [caption('Starts', 'each is taken when its cost comes up'), list(replay, 'deque', starts)];
  return [
    caption('Deque', `${count(deque.size, 'cell')}, front to back`),
    list(replay, 'deque', queued),
    ...(starts.length > 0 ? unfed : []),
  ];
}
