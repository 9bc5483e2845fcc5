import { Address, readFirstAddress } from './link/address.js';
import { jailbreak } from './maps/examples.js';
import type { Setup } from './model/setup.js';
import { Store } from './model/store.js';
import { Answers } from './ui/answers.js';
import { shareColours } from './ui/colours.js';
import { byId, onClick } from './ui/dom.js';
import { bindExporter, bindShare } from './ui/exporter.js';
import { bindGallery } from './ui/gallery.js';
import { Importer } from './ui/importer.js';
import { dismissNotice } from './ui/notice.js';
import { bindSettings } from './ui/settings.js';
import { bindStage } from './ui/stage.js';
import { MapView } from './view/map-view.js';
import { darkScheme } from './view/theme.js';
import { Lane } from './work/lane.js';

shareColours();
darkScheme.addEventListener('change', shareColours);

const store = new Store((await readFirstAddress()) ?? jailbreak());
const view = new MapView(byId('map'), store.setup);
/** For files and generators, so that they neither wait for a search nor stop one. */
const chores = new Lane();

function open(setup: Setup): void {
  dismissNotice();
  store.open(setup);
}

new Answers(store, view);
new Importer(chores, open);
bindStage(store, view);
bindSettings(store);
bindGallery(chores, open);
bindExporter(chores, store, view);
bindShare(new Address(store));
onClick('dismiss', dismissNotice);
onClick('open-help', () => byId<HTMLDialogElement>('help').showModal());
