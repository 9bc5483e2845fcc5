import { jailbreak } from '../maps/examples.js';
import type { Setup } from '../model/setup.js';
import type { Store } from '../model/store.js';
import { dismissNotice, notify } from '../ui/notice.js';
import { Lane } from '../work/lane.js';
import { decodeLink, encodeLink } from './format.js';

/** Browsers refuse much longer addresses. A longer link is kept in the tab's history, under `KEPT`. */
const MAX_LINK = 1_000_000;
const KEPT = 'kept-in-this-tab';
/** Browsers also refuse to change the address very often, as a lesson in play would. */
const DELAY = 350;
/** Where a page that is being left puts the edits that its address does not hold yet. */
const UNSAVED = 'breachway-unsaved';

/** The setup in the address; the first map if it has none. Null if it cannot be read, and the user is told why. */
export async function readAddress(): Promise<Setup | null> {
  const link = location.hash.slice(1);
  dismissNotice();
  try {
    const kept: unknown = takeUnsaved(link) ?? history.state;
    if (typeof kept === 'string') return await decodeLink(kept);
    if (link === KEPT) throw new Error('its map was too large to share, and stayed in the tab that made it');
    if (link.length > MAX_LINK) throw new Error(`it is longer than the limit of ${MAX_LINK} characters`);
    return link === '' ? jailbreak() : await decodeLink(link);
  } catch (error) {
    notify(`This link cannot be opened: ${(error as Error).message}.`);
    return null;
  }
}

function takeUnsaved(link: string): string | null {
  try {
    const [stale, fresh] = sessionStorage.getItem(UNSAVED)?.split(' ') ?? [];
    sessionStorage.removeItem(UNSAVED);
    if (stale !== link) return null;
    writeAddress(fresh);
    return fresh;
  } catch {
    // Storage is turned off, so nothing was put there.
    return null;
  }
}

/** Says whether the address itself holds the link. */
function writeAddress(link: string): boolean {
  const fits = link.length <= MAX_LINK;
  history.replaceState(fits ? null : link, '', `#${fits ? link : KEPT}`);
  return fits;
}

/** Keeps the address and the setup in step. */
export class Address {
  readonly #lane = new Lane();
  #saved: Setup;
  #timer = 0;

  constructor(private readonly store: Store) {
    this.#saved = store.setup;
    store.watch(() => {
      clearTimeout(this.#timer);
      if (!store.drafting && store.setup !== this.#saved)
        this.#timer = window.setTimeout(() => this.#save(), DELAY);
    });
    addEventListener('hashchange', async () => {
      clearTimeout(this.#timer);
      const setup = await readAddress();
      if (setup === null) this.#save();
      else {
        this.#saved = setup;
        store.open(setup);
      }
    });
    for (const name of ['beforeunload', 'pagehide']) addEventListener(name, (event) => this.#leave(event));
  }

  /** The address of the setup as it is now, or null if it is too large for one. */
  share(): string | null {
    return this.#write(this.store.setup, encodeLink(this.store.setup)) ? location.href : null;
  }

  async #save(): Promise<void> {
    const { setup } = this.store;
    const { hash } = location;
    try {
      const link = await this.#lane.run('encodeLink', setup);
      // A link that the user has opened in the meantime must not be written over.
      if (setup !== this.store.setup) return;
      if (hash === location.hash) this.#write(setup, link);
    } catch (error) {
      notify(`The address could not take this map, so export it to keep it: ${(error as Error).message}`);
    }
  }

  #write(setup: Setup, link: string): boolean {
    const fits = writeAddress(link);
    this.#saved = setup;
    return fits;
  }

  /** It is too late to change the address that a reload will use. */
  #leave(event: Event): void {
    const { setup } = this.store;
    if (setup === this.#saved) return;
    try {
      sessionStorage.setItem(UNSAVED, `${location.hash.slice(1)} ${encodeLink(setup)}`);
    } catch {
      event.preventDefault();
    }
  }
}
