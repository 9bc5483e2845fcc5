import type { Replay } from '../lessons/replay.js';
import { QUEUED, SETTLED } from '../lessons/trace.js';
import { pointAt } from '../model/terrain.js';
import { element, svg } from './dom.js';
import { caption } from './queue-view.js';

/** The tile of the replay's present step, as the masks that the kernel works on. */
export function tileView(replay: Replay): Node[] {
  const { trace, step, settled } = replay;
  if (step === 0) return [];
  const flooded = replay.entries(SETTLED);
  const tileOf = (cell: number): string =>
    Object.values(pointAt(trace, cell))
      .map((at) => at >> 3)
      .join();
  const tile = tileOf(flooded[0].cell);
  const earlier = trace.cells.subarray(0, trace.ends[step - 1]);
  const reached = new Set(flooded.map(({ cell }) => cell));
  // Whatever is flooded now and had an event before was waiting.
  const pending = earlier.filter((cell) => settled[cell] === flooded[0].cost && reached.has(cell));
  const doors = replay.entries(QUEUED).filter(({ cell }) => tileOf(cell) === tile);
  const masks = [
    mask(replay, 'Waiting', [...pending]),
    mask(replay, 'Flooded', [...reached]),
    mask(
      replay,
      'Doors touched',
      doors.map(({ cell }) => cell),
    ),
  ];
  return [caption('This tile', 'one 64-bit word each'), element('div', 'masks', ...masks)];
}

/** The cell at column x and row y of a tile is bit 8x + y. */
function mask({ trace }: Replay, name: string, cells: readonly number[]): HTMLElement {
  const bits = new Set(cells.map((cell) => pointAt(trace, cell)).map(({ x, y }) => 8 * (x & 7) + (y & 7)));
  const word = [...bits].reduce((sum, bit) => sum | (1n << BigInt(bit)), 0n);
  const squares = Array.from({ length: 64 }, (_, bit) =>
    svg('rect', {
      class: bits.has(bit) ? 'set' : 'bit',
      x: 10 * (bit >> 3),
      y: 10 * (bit & 7),
      width: 9,
      height: 9,
      rx: 1.5,
    }),
  );
  return element(
    'figure',
    '',
    svg('svg', { viewBox: '0 0 79 79', 'aria-hidden': 'true' }, ...squares),
    element('figcaption', '', name, element('code', '', word.toString(16).padStart(16, '0'))),
  );
}
