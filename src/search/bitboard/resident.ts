import type { Board } from '../../grid/board.js';
import type { Shape } from '../../grid/shape.js';
import { perWorkspace, type Workspace } from '../memory/workspace.js';
import { type Kernel, newKernel } from './kernel.js';

/** How many kernels there are at once. A browser has room for about a hundred WebAssembly memories. */
const MOST_KERNELS = 48;
/** About how many of a board's bytes are copied in at a time. */
const CHUNK = 2 ** 16;

/**
 * Room for all but the most tangled mazes; pages that stay untouched cost nothing. The memory can grow,
 * but that detaches a buffer, after which V8 runs all typed array code in the process more slowly.
 */
const BYTES_PER_TILE = 320;

/** An entry of the cache of packed boards. Neither of these leads to a board, so the cache keeps none alive. */
interface Entry {
  kernel: Kernel;
  owner: Owner;
}

interface Owner {
  entry: Entry | null;
  lease: Workspace['lease'];
  /** Whether it has lost an entry before, which shows that its board is come back to. */
  returning: boolean;
  /** The cells that changed while a search was paused on the masks. */
  stale: Set<number>;
}

/** Only its owner holds an entry strongly, so a kernel's memory is collected with the board that it served. */
let cache: WeakRef<Entry>[] = [];

const ownerOf = /* @__PURE__ */ perWorkspace(({ board, lease }) => {
  const owner: Owner = { entry: null, lease, returning: false, stale: new Set() };
  board.watchers.add((cell) => (lease.active ? owner.stale.add(cell) : patch(owner, board, cell)));
  return owner;
});

function patch({ entry }: Owner, { shape, codes }: Board, cell: number): void {
  entry?.kernel.patch(shape.x(cell), shape.y(cell), codes[cell]);
}

/** Tiles in a row, and in all, with their ring. */
export const tilesAcross = (shape: Shape): number => ((shape.width + 7) >> 3) + 2;
export const tileCount = (shape: Shape): number => tilesAcross(shape) * (((shape.height + 7) >> 3) + 2);

/** A kernel that holds the board's masks. They are packed on first use, and follow each edit after that. */
export function kernelFor(workspace: Workspace): Kernel {
  const owner = ownerOf(workspace);
  const { board } = workspace;
  if (owner.stale.size > 0) {
    for (const cell of owner.stale) patch(owner, board, cell);
    owner.stale.clear();
  }
  if (owner.entry === null) {
    const entry = entryFor(
      owner,
      2 * CHUNK + 8 * board.shape.stride + BYTES_PER_TILE * tileCount(board.shape),
    );
    pack(entry.kernel, board);
    owner.entry = entry;
  }
  return owner.entry.kernel;
}

/**
 * A board that is new takes the entry of another new one, so that a run of boards that are each used once shares
 * one kernel. One that returns gets an entry of its own while there is room. This is 2Q (Johnson and Shasha 1994).
 */
function entryFor(owner: Owner, bytes: number): Entry {
  cache = cache.filter((reference) => reference.deref() !== undefined);
  const idle = cache
    .map((reference) => reference.deref() as Entry)
    .filter((entry) => !entry.owner.lease.active);
  const fits = ({ kernel: { memory } }: Entry): boolean =>
    memory.buffer.byteLength >= bytes && memory.buffer.byteLength <= 4 * bytes;
  let entry = owner.returning ? undefined : idle.find((other) => !other.owner.returning && fits(other));
  if (cache.length >= MOST_KERNELS) entry ??= idle.at(-1);
  if (entry === undefined) {
    entry = { kernel: newKernel(bytes), owner };
    cache.push(new WeakRef(entry));
    return entry;
  }
  const kernel = fits(entry) ? entry.kernel : newKernel(bytes);
  entry.owner.entry = null;
  entry.owner.returning = true;
  return Object.assign(entry, { kernel, owner });
}

function pack(kernel: Kernel, { shape, codes }: Board): void {
  const { width, height, stride } = shape;
  const band = Math.min(height, 8 * Math.ceil(CHUNK / (8 * stride)));
  kernel.clear();
  kernel.layOut(width, height);
  const address = kernel.allocate(band * stride + 8);
  const bytes = new Uint8Array(kernel.memory.buffer, address);
  for (let top = 0; top < height; top += band) {
    const rows = Math.min(band, height - top);
    bytes.set(codes.subarray(shape.cell(0, top), shape.cell(0, top + rows)));
    kernel.pack(address, stride, top, rows);
  }
}
