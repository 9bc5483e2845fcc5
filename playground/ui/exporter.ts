import type { Address } from '../link/address.js';
import type { TextMap } from '../maps/export.js';
import type { Setup } from '../model/setup.js';
import type { Store } from '../model/store.js';
import type { MapView } from '../view/map-view.js';
import type { Lane } from '../work/lane.js';
import { position, sentenceOf } from '../work/words.js';
import { byId, element, onClick, setText } from './dom.js';
import { MAX_SHOWN } from './importer.js';
import { notify } from './notice.js';

const complain = (error: Error): void => notify(sentenceOf(error.message));

/** The export dialog. */
export function bindExporter(lane: Lane, store: Store, view: MapView): void {
  let text = '';
  let options = '';
  onClick('open-exporter', () => {
    const { setup } = store;
    lane.run('exportText', setup).then((exported) => {
      text = exported.text;
      options = optionsOf(setup, exported);
      showExport(exported, options);
    }, complain);
  });
  onClick('save-text', () => download('map.txt', new Blob([text], { type: 'text/plain' })));
  onClick('save-options', () =>
    download('map-options.json', new Blob([options], { type: 'application/json' })),
  );
  onClick('save-png', () => {
    lane
      .run('exportPng', { setup: store.setup, overlay: view.overlay })
      .then(
        (bytes) => download('map.png', new Blob([Uint8Array.from(bytes)], { type: 'image/png' })),
        complain,
      );
  });
}

export function bindShare(address: Address): void {
  onClick('share', async () => {
    const link = address.share();
    if (link === null)
      return notify('This map is too large for a link. It survives a reload; export it to share it.');
    try {
      await navigator.clipboard.writeText(link);
      notify('Link copied. It holds the whole map.', 'news');
    } catch {
      notify('The address bar holds the link: copy it from there.', 'news');
    }
  });
}

/** What `parseMap` needs beside the text, as JSON; empty if nothing. */
function optionsOf({ friction, moves, corners }: Setup, { legend }: TextMap): string {
  const options = {
    ...(Object.keys(legend).length > 0 && { legend }),
    ...(friction > 0 && { friction }),
    ...(moves === 8 && { moves, corners }),
  };
  return Object.keys(options).length > 0 ? JSON.stringify(options) : '';
}

function showExport({ text, unmarked }: TextMap, options: string): void {
  const shown = (content: string): string =>
    content.length <= MAX_SHOWN ? content : 'Too long to show. Save it as a file.';
  byId<HTMLTextAreaElement>('exported').value = shown(text);
  byId<HTMLInputElement>('options').value = shown(options);
  byId('options-row').hidden = options === '';
  const places = unmarked.map((pin) => `${pin.label} at ${position(pin)}`).join(', ');
  setText('unmarked', places && `A marker is plain floor, so these places are not in the text: ${places}.`);
  byId<HTMLDialogElement>('exporter').showModal();
}

function download(name: string, content: Blob): void {
  const link = Object.assign(element('a', ''), { download: name, href: URL.createObjectURL(content) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
