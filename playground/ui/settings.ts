// The controls that say what is asked: the mode, its places, and the rules of moving.
import type { Corners, Moves } from '../../src/grid/types.js';
import { joins, type Lesson, type Mode, OUTSIDE, type Setup } from '../model/setup.js';
import type { Store } from '../model/store.js';
import { byId, choose, onChoice, onNumber, setText } from './dom.js';

export function bindSettings(store: Store): void {
  const onSelect = (id: string, action: (value: string) => void): void =>
    byId(id).addEventListener('change', () => action(byId<HTMLSelectElement>(id).value));
  onChoice('mode', (mode) => store.look({ mode: mode as Mode }));
  onSelect('lesson', (lesson) => store.look({ lesson: lesson as Lesson }));
  onSelect('from', (from) => store.edit({ from }));
  onSelect('to', (to) => store.edit({ to }));
  onSelect('outside', () => store.edit({ outside: byId<HTMLInputElement>('outside').checked }));
  onSelect('moves', (moves) => store.edit({ moves: Number(moves) as Moves }));
  onSelect('corners', (corners) => store.edit({ corners: corners as Corners }));
  onNumber('friction', (friction) => store.edit({ friction }));
  store.watch(() => store.drafting || showSettings(store.setup));
  showSettings(store.setup);
}

function showSettings(setup: Setup): void {
  const { mode, places, terrain } = setup;
  choose('mode', mode);
  for (const end of ['from', 'to']) {
    byId(end).replaceChildren(
      ...places.map(({ label }) => new Option(label)),
      new Option('Outside', OUTSIDE),
    );
  }
  for (const id of ['lesson', 'from', 'to', 'moves', 'corners', 'friction'] as const) {
    byId<HTMLInputElement>(id).value = String(setup[id]);
  }
  byId<HTMLInputElement>('outside').checked = setup.outside;
  const shown = {
    lesson: mode === 'steps',
    outside: joins(setup),
    from: !joins(setup),
    to: !joins(setup) && mode !== 'field',
    corners: setup.moves === 8,
  };
  for (const [id, visible] of Object.entries(shown))
    (byId(id).closest('label') as HTMLElement).hidden = !visible;
  setText('map-size', `${terrain.width} × ${terrain.height}`);
}
