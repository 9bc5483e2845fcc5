import type { Pair } from '../model/links.js';
import { joins, labelsAsked, OUTSIDE, type Setup } from '../model/setup.js';
import { PLAIN } from '../model/terrain.js';
import type { Overlay } from '../work/answer.js';
import { byId } from './dom.js';

/** Help explains every mark. The key under the answer repeats those that the map may have now. */
export function showKey(setup: Setup, overlay: Overlay, pairs: readonly Pair[]): void {
  const { mode, lesson, terrain } = setup;
  const { notes = [] } = overlay;
  const searches = mode === 'steps' && !joins(setup);
  const marks: Record<string, boolean> = {
    door: true,
    solid: mode === 'steps' && terrain.tolls.includes(Infinity),
    mud: mode === 'steps' && terrain.frictions.some((friction) => friction !== PLAIN),
    place: mode === 'steps',
    opened: overlay.opened !== undefined,
    planned: overlay.walls !== undefined,
    way: overlay.opened !== undefined,
    outside: labelsAsked(setup).includes(OUTSIDE),
    settled: overlay.heat !== undefined,
    framed: overlay.heat !== undefined,
    waiting: overlay.waiting !== undefined,
    focus: overlay.focus !== undefined || notes.some(({ cell }) => cell !== undefined),
    tile: overlay.tiles === true,
    new: searches && lesson !== 'bitboard',
    link: pairs.some(({ kind }) => kind === 'both'),
    'one-way': pairs.some(({ kind }) => kind === 'one-way'),
    wall: pairs.some(({ kind }) => kind === 'wall'),
  };
  const key = byId('key');
  if (key.childElementCount === 0) {
    for (const term of document.querySelectorAll('#marks dt')) {
      key.appendChild(document.createElement('li')).append(...term.cloneNode(true).childNodes);
    }
  }
  for (const item of key.querySelectorAll('li')) item.hidden = !marks[item.children[0].classList[1]];
}
