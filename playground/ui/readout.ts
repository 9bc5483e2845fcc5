import type { Point } from '../../src/grid/types.js';
import { isSame } from '../model/lattice.js';
import { type Pair, pairsAt } from '../model/links.js';
import { pinAt } from '../model/places.js';
import type { Setup } from '../model/setup.js';
import { indexOf, kindAt, PLAIN } from '../model/terrain.js';
import type { Overlay } from '../work/answer.js';
import { amount, position } from '../work/words.js';

/** The line under the map. */
export function describeCell(setup: Setup, overlay: Overlay, pairs: readonly Pair[], cell: Point): string {
  const { toll, friction } = kindAt(setup.terrain, cell);
  const pin = pinAt(setup, cell);
  const cost = overlay.heat?.costs[indexOf(setup.terrain, cell)] ?? Infinity;
  const queued = overlay.waiting?.[indexOf(setup.terrain, cell)] ?? Infinity;
  const parts = [
    position(cell),
    pin && `place ${pin.label}`,
    toll === Infinity ? 'solid' : toll > 0 ? `door, toll ${amount(toll)}` : friction === PLAIN && 'floor',
    friction !== PLAIN && `mud, friction ${amount(friction)}`,
    ...pairsAt(pairs, cell).map((pair) => describePair(pair, cell)),
    cost < Infinity && `cost ${amount(cost)}`,
    queued < Infinity && `waiting at cost ${amount(queued)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function describePair({ from, to, kind, cost }: Pair, cell: Point): string {
  const leaves = isSame(from, cell);
  const other = position(leaves ? to : from);
  if (kind === 'wall') return `thin wall to ${other}`;
  const name = kind === 'both' ? 'link to' : `one-way link ${leaves ? 'to' : 'from'}`;
  return `${name} ${other}${cost === undefined ? '' : ` for ${amount(cost)}`}`;
}
