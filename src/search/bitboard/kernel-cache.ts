// Shares out the few kernels that there may be.
import type { Lease } from '../memory/workspace.js';
import { type Image, imageOf, type Kernel, load, newKernel } from './kernel.js';

/** How many kernels there are at once. A browser has room for about a hundred WebAssembly memories. */
const MOST_KERNELS = 48;

/** Neither of these leads to a board, so the cache keeps none alive. */
interface Entry {
  kernel: Kernel;
  owner: Owner;
}

/** What holds a kernel for a workspace. */
export class Owner {
  entry: Entry | null = null;
  /** The kernel's contents, if it was taken away while a search was paused on it. */
  parked: Image | null = null;
  /** Whether it has lost an entry before, which shows that its board is come back to. */
  returning = false;

  /** `bytes` is the memory that it needs. */
  constructor(
    readonly lease: Lease,
    readonly bytes: number,
  ) {}

  get hasKernel(): boolean {
    return this.entry !== null || this.parked !== null;
  }

  /** After a pause it may be another one, with the same contents. */
  get kernel(): Kernel {
    const { parked } = this;
    if (parked !== null) load(claim(this), parked);
    return (this.entry as Entry).kernel;
  }
}

/** Only its owner holds an entry strongly, so a kernel's memory is collected with the board that it served. */
let cache: WeakRef<Entry>[] = [];

/** Gives an owner a kernel, holding anything. */
export function claim(owner: Owner): Kernel {
  owner.parked = null;
  owner.entry ??= entryFor(owner);
  return owner.entry.kernel;
}

/**
 * A board that is new takes the entry of another new one, so that a run of boards that are each used once shares
 * one kernel. One that returns gets an entry of its own while there is room. This is 2Q (Johnson and Shasha 1994).
 */
function entryFor(owner: Owner): Entry {
  const { bytes } = owner;
  cache = cache.filter((reference) => reference.deref() !== undefined);
  const entries = cache.map((reference) => reference.deref() as Entry);
  const idle = entries.filter((entry) => !entry.owner.lease.active);
  const fits = ({ kernel: { memory } }: Entry): boolean =>
    memory.buffer.byteLength >= bytes && memory.buffer.byteLength <= 4 * bytes;
  let entry = owner.returning ? undefined : idle.find((other) => !other.owner.returning && fits(other));
  // Tasks that take turns come back to the last entry last.
  if (cache.length >= MOST_KERNELS) entry ??= idle.at(-1) ?? entries.at(-1);
  if (entry === undefined) {
    entry = { kernel: newKernel(bytes), owner };
    cache.push(new WeakRef(entry));
    return entry;
  }
  if (entry.owner.lease.active) entry.owner.parked = imageOf(entry.kernel);
  const kernel = fits(entry) ? entry.kernel : newKernel(bytes);
  entry.owner.entry = null;
  entry.owner.returning = true;
  return Object.assign(entry, { kernel, owner });
}
