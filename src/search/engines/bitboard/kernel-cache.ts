// Shares out the few kernels that there may be.

import type { Lease } from '../../memory/workspace.js';
import { type Image, imageOf, type Kernel, load, newKernel } from './kernel.js';

/** How many kernels there are at once. A browser has room for about a hundred WebAssembly memories. */
const MOST_KERNELS = 48;

/** Neither of these leads to a grid, so the cache keeps none alive. */
interface Entry {
  kernel: Kernel;
  handle: KernelHandle;
}

/** What holds a kernel for a workspace. */
export class KernelHandle {
  entry: Entry | null = null;
  /** The kernel's contents, if it was taken away while a search was paused on it. */
  parked: Image | null = null;
  /** Whether it has lost an entry before, which shows that its grid is come back to. */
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

/** Only its handle holds an entry strongly, so a kernel's memory is collected with the grid that it served. */
let cache: WeakRef<Entry>[] = [];

/** Gives a handle a kernel, holding anything. */
export function claim(handle: KernelHandle): Kernel {
  handle.parked = null;
  handle.entry ??= entryFor(handle);
  return handle.entry.kernel;
}

/**
 * A grid that is new takes the entry of another new one, so that a run of grids that are each used once shares
 * one kernel. One that returns gets an entry of its own while there is room. This is 2Q (Johnson and Shasha 1994).
 */
function entryFor(handle: KernelHandle): Entry {
  const { bytes } = handle;
  cache = cache.filter((reference) => reference.deref() !== undefined);
  const entries = cache.map((reference) => reference.deref() as Entry);
  const idle = entries.filter((entry) => !entry.handle.lease.active);
  const fits = ({ kernel: { memory } }: Entry): boolean =>
    memory.buffer.byteLength >= bytes && memory.buffer.byteLength <= 4 * bytes;
  let entry = handle.returning ? undefined : idle.find((other) => !other.handle.returning && fits(other));
  // Tasks that take turns come back to the last entry last.
  if (cache.length >= MOST_KERNELS) entry ??= idle.at(-1) ?? entries.at(-1);
  if (entry === undefined) {
    entry = { kernel: newKernel(bytes), handle };
    cache.push(new WeakRef(entry));
    return entry;
  }
  if (entry.handle.lease.active) entry.handle.parked = imageOf(entry.kernel);
  const kernel = fits(entry) ? entry.kernel : newKernel(bytes);
  entry.handle.entry = null;
  entry.handle.returning = true;
  return Object.assign(entry, { kernel, handle });
}
