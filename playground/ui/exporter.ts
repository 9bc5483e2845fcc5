import type { Address } from '../link/address.js';
import type { Store } from '../model/store.js';
import type { MapView } from '../view/map-view.js';
import type { Lane } from '../work/lane.js';
import { sentenceOf } from '../work/words.js';
import { byId, element, onClick } from './dom.js';
import { MAX_SHOWN } from './importer.js';
import { notify } from './notice.js';

const complain = (error: Error): void => notify(sentenceOf(error));

/** The export dialog. */
export function bindExporter(lane: Lane, store: Store, view: MapView): void {
  let text = '';
  onClick('open-exporter', () => {
    lane.run('exportText', store.setup).then((exported) => {
      text = exported;
      const shown = text.length <= MAX_SHOWN ? text : 'Too long to show. Save it as a file.';
      byId<HTMLTextAreaElement>('exported').value = shown;
      byId<HTMLDialogElement>('exporter').showModal();
    }, complain);
  });
  onClick('save-text', () => download('map.txt', new Blob([text], { type: 'text/plain' })));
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

function download(name: string, content: Blob): void {
  const link = Object.assign(element('a', ''), { download: name, href: URL.createObjectURL(content) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
