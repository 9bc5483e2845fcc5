import type { Replay } from '../lessons/replay.js';
import { tileStep } from '../lessons/tile-step.js';
import { pointAt } from '../model/terrain.js';
import { element, svg } from './dom.js';
import { caption } from './queue-view.js';

/** The tile of the replay's present step, as the masks that the kernel works on. */
export function tileView(replay: Replay): Node[] {
  if (replay.step === 0) return [];
  const { waiting, flooded, doors } = tileStep(replay);
  const masks = [
    mask(replay, 'Waiting', waiting),
    mask(replay, 'Flooded', flooded),
    mask(replay, 'Doors touched', doors),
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
    svg('svg', { class: 'mask', viewBox: '0 0 79 79', 'aria-hidden': 'true' }, ...squares),
    element('figcaption', '', name, element('code', '', word.toString(16).padStart(16, '0'))),
  );
}
