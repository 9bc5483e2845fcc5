import { EXAMPLES, type Example } from '../maps/examples.js';
import type { Recipe } from '../maps/generate.js';
import type { Setup } from '../model/setup.js';
import { MapView } from '../view/map-view.js';
import type { Lane } from '../work/lane.js';
import { sentenceOf } from '../work/words.js';
import { byId, element, onClick, setText } from './dom.js';

/** The dialog of ready-made examples and generators. */
export function bindGallery(lane: Lane, open: (setup: Setup) => void): void {
  const dialog = byId<HTMLDialogElement>('gallery');
  const take = (setup: Setup): void => {
    dialog.close();
    open(setup);
  };
  onClick('open-gallery', () => {
    if (byId('examples').childElementCount === 0)
      byId('examples').append(...EXAMPLES.map((example) => cardOf(example, take)));
    setText('generate-error', '');
    dialog.showModal();
  });
  byId('generator').addEventListener('submit', (event) => {
    event.preventDefault();
    const [side, places, seed] = ['side', 'place-count', 'seed'].map(
      (id) => byId<HTMLInputElement>(id).valueAsNumber,
    );
    const family = byId<HTMLSelectElement>('family').value as Recipe['family'];
    lane
      .run('generate', { family, side, places, seed })
      .then(take, (error) => setText('generate-error', sentenceOf(error)));
  });
}

function cardOf({ title, about, make }: Example, take: (setup: Setup) => void): HTMLElement {
  const { canvas } = new MapView(element('canvas', ''), make(true));
  const card = element('button', 'example', canvas, element('b', '', title), element('span', '', about));
  card.addEventListener('click', () => take(make(false)));
  return card;
}
