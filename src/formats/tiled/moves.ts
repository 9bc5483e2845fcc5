import { InputError, show } from '../../base/checks.js';
import { STAGGERS } from '../../grid/rules.js';
import type { MoveOptions, Point, Stagger } from '../../grid/types.js';

/**
 * The caller's moves with the map's own, for a grid whose 0,0 is the map's tile `origin`.
 * `own` is the stagger of a hexagonal map. Throws if the caller's contradict it.
 */
export function movesOf(options: MoveOptions, own: Stagger | undefined, origin: Point): MoveOptions {
  const { moves = own === undefined ? 4 : 6, stagger = own ?? 'odd-r' } = options;
  if (own !== undefined && moves !== 6) {
    throw new InputError([
      'the map is hexagonal, so ',
      { option: 'moves' },
      ` must be 6, got ${show(moves)}`,
    ]);
  }
  if (own !== undefined && stagger !== own) {
    throw new InputError([
      `the map's hexagons are ${show(own)}, but `,
      { option: 'stagger' },
      ` is ${show(stagger)}`,
    ]);
  }
  if (moves !== 6 || !STAGGERS.includes(stagger)) return options;
  return { ...options, moves, stagger: staggerFrom(origin, stagger) };
}

/** Counted from an odd line, the odd lines are the even ones. */
function staggerFrom(origin: Point, stagger: Stagger): Stagger {
  const rows = stagger.endsWith('r');
  if ((rows ? origin.y : origin.x) % 2 === 0) return stagger;
  return `${stagger.startsWith('odd') ? 'even' : 'odd'}-${rows ? 'r' : 'q'}`;
}
