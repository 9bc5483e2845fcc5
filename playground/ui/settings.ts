// The controls that say what is asked: the mode, its places, and the rules of moving.
import type { Corners, Moves, Stagger } from '../../src/grid/types.js';
import { endsAsked, joins, type Lesson, type Mode, OUTSIDE, type Setup } from '../model/setup.js';
import type { Store } from '../model/store.js';
import { byId, choose, onChoice, onNumber, onSelect, setText } from './dom.js';
import { complain, reviewNotice } from './notice.js';

const FIELDS = ['lesson', 'from', 'to', 'moves', 'stagger', 'corners', 'friction'] as const;

export function bindSettings(store: Store): void {
  onChoice('mode', (mode) => store.look({ mode: mode as Mode }));
  onSelect('lesson', (lesson) => store.look({ lesson: lesson as Lesson, step: 0 }));
  onSelect('from', (from) => store.edit({ from }));
  onSelect('to', (to) => store.edit({ to }));
  onSelect('outside', () => store.edit({ outside: byId<HTMLInputElement>('outside').checked }));
  onSelect('moves', (moves) => store.edit({ moves: Number(moves) as Moves }));
  onSelect('stagger', (stagger) => store.edit({ stagger: stagger as Stagger }));
  onSelect('corners', (corners) => store.edit({ corners: corners as Corners }));
  onNumber('friction', 'change', (friction) => {
    if (!Number.isNaN(friction)) return store.edit({ friction });
    complain(
      `The cost of a step must be 0 or more, so the answer is still for ${store.setup.friction}.`,
      () => !byId<HTMLInputElement>('friction').validity.valid,
    );
  });
  byId('friction').addEventListener('input', reviewNotice);
  let shown = '';
  const update = (): void => {
    // Only a change is shown, or a lesson in play would close a list and overwrite a number that is being typed.
    const { setup } = store;
    const values = [setup.mode, setup.outside, ...FIELDS.map((id) => setup[id])];
    const now = `${store.edition} ${values} ${setup.places.map(({ label }) => label)}`;
    if (now !== shown) showSettings(setup);
    shown = now;
    reviewNotice();
  };
  store.watch(update);
  update();
}

function showSettings(setup: Setup): void {
  const { mode, places, terrain, moves } = setup;
  choose('mode', mode);
  Object.assign(document.body.dataset, { mode, joins: joins(setup) });
  for (const end of ['from', 'to']) {
    byId(end).replaceChildren(
      ...places.map(({ label }) => new Option(label)),
      new Option('Outside', OUTSIDE),
    );
  }
  for (const id of FIELDS) byId<HTMLInputElement>(id).value = String(setup[id]);
  byId('friction').ariaInvalid = null;
  byId<HTMLInputElement>('outside').checked = setup.outside;
  byId('lesson-bar').hidden = mode !== 'steps';
  const shown = {
    outside: joins(setup),
    from: endsAsked(setup) >= 1,
    to: endsAsked(setup) === 2,
    stagger: moves === 6,
    corners: moves >= 8,
  };
  for (const [id, visible] of Object.entries(shown))
    (byId(id).closest('label') as HTMLElement).hidden = !visible;
  setText('map-size', `${terrain.width} × ${terrain.height}`);
}
