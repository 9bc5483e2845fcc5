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
/** With the id of an entry of the history, where its newest link is kept once it has been left. */
const UNSAVED = 'breachway-unsaved ';

/** Where the id of the entry that was left last is kept. */
const LEFT = 'breachway-left';

/** What the page keeps in an entry of the tab's history. Two entries may have the same address, but not the same id. */
interface Entry {
  id: string;
  /** A link that is too long for the address. */
  kept?: string;
}

/** The present entry, which gets its id on the first visit. */
function currentEntry(): Entry {
  const state: Entry | string | null = history.state;
  if (typeof state === 'object' && state?.id) return state;
  // A tab that was open before ids holds the bare link.
  const entry = { id: String(Math.random()), kept: typeof state === 'string' ? state : undefined };
  history.replaceState(entry, '');
  return entry;
}

/** `readAddress`, for a page that has just been loaded. */
export function readFirstAddress(): Promise<Setup | null> {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const left = take(LEFT);
  // If the address is written while a reload begins, Chromium loads the old address, and with no state.
  if (visit?.type === 'reload' && history.state === null && left !== null)
    history.replaceState({ id: left }, '');
  return readAddress();
}

/** The setup in the address; the first map if it has none. Null if it cannot be read, and the user is told why. */
async function readAddress(): Promise<Setup | null> {
  const link = location.hash.slice(1);
  dismissNotice();
  try {
    const entry = currentEntry();
    const unsaved = take(UNSAVED + entry.id);
    if (unsaved !== null) writeAddress(unsaved);
    const kept = unsaved ?? entry.kept;
    if (kept !== undefined) return await decodeLink(kept);
    if (link === KEPT) throw new Error('its map was too large to share, and stayed in the tab that made it');
    if (link.length > MAX_LINK) throw new Error(`it is longer than the limit of ${MAX_LINK} characters`);
    return link === '' ? jailbreak() : await decodeLink(link);
  } catch (error) {
    notify(`This link cannot be opened: ${(error as Error).message}.`);
    return null;
  }
}

/** Takes an item out of the tab's storage. */
function take(key: string): string | null {
  try {
    const item = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return item;
  } catch {
    // Storage is turned off, so nothing was put there.
    return null;
  }
}

/** Says whether the address itself holds the link. */
function writeAddress(link: string): boolean {
  const fits = link.length <= MAX_LINK;
  history.replaceState(
    { id: currentEntry().id, kept: fits ? undefined : link },
    '',
    `#${fits ? link : KEPT}`,
  );
  return fits;
}

/** Keeps the address and the setup in step. */
export class Address {
  readonly #lane = new Lane();
  /** The id of the entry that the setup belongs to. Null while another is being opened. */
  #entry: string | null = currentEntry().id;
  #saved: Setup;
  /** The link of `#saved`, if it was written in this visit to the entry. */
  #written: string | null = null;
  #timer = 0;

  constructor(private readonly store: Store) {
    this.#saved = store.setup;
    store.watch(() => {
      clearTimeout(this.#timer);
      if (!store.drafting && store.setup !== this.#saved)
        this.#timer = window.setTimeout(() => this.#save(), DELAY);
    });
    addEventListener('popstate', () => this.#arrive());
    for (const name of ['beforeunload', 'pagehide'])
      addEventListener(name, (event) => this.#leave() || event.preventDefault());
  }

  /** The address of the setup as it is now, or null if it is too large for one. */
  share(): string | null {
    return this.#write(this.store.setup, encodeLink(this.store.setup)) ? location.href : null;
  }

  /** The user has gone back, forward or to another link. */
  async #arrive(): Promise<void> {
    this.#leave();
    this.#entry = null;
    this.#written = null;
    const { id } = currentEntry();
    const setup = await readAddress();
    if (id !== currentEntry().id) return;
    this.#entry = id;
    if (setup === null) return this.#save();
    this.#saved = setup;
    this.store.open(setup);
  }

  async #save(): Promise<void> {
    const { setup } = this.store;
    try {
      const link = await this.#lane.run('encodeLink', setup);
      // An entry that the user has gone to in the meantime must not be written over.
      if (setup === this.store.setup && this.#entry === history.state?.id) this.#write(setup, link);
    } catch (error) {
      notify(`The address could not take this map, so export it to keep it: ${(error as Error).message}`);
    }
  }

  #write(setup: Setup, link: string): boolean {
    // The user may have begun to leave, and then stayed.
    take(UNSAVED + currentEntry().id);
    this.#saved = setup;
    this.#written = link;
    return writeAddress(link);
  }

  /**
   * It is too late to change the entry's address, and a reload that has begun may miss even the last change to it. So the
   * link is stored for the next visit. False if an edit would be lost.
   */
  #leave(): boolean {
    const { setup } = this.store;
    if (this.#entry === null) return true;
    try {
      const link = setup === this.#saved ? this.#written : encodeLink(setup);
      sessionStorage.setItem(LEFT, this.#entry);
      if (link !== null) sessionStorage.setItem(UNSAVED + this.#entry, link);
      return true;
    } catch {
      return setup === this.#saved;
    }
  }
}
