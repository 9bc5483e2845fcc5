// Keeps each workspace's kernel packed with its board's masks.

import { complete, inSlices, type Job } from '../../base/job.js';
import type { Board } from '../../grid/board.js';
import type { Shape } from '../../grid/shape.js';
import { perBoard, perWorkspace, type Workspace } from '../memory/workspace.js';
import type { Kernel } from './kernel.js';
import { claim, Owner } from './kernel-cache.js';

/** About how many of a board's bytes are copied in at a time, and how many of the kernel's are cleared. */
const CHUNK = 2 ** 16;
const CLEARED = 2 ** 18;

/**
 * Room for all but the most tangled mazes; pages that stay untouched cost nothing. The memory can grow,
 * but that detaches a buffer, after which V8 runs all typed array code in the process more slowly.
 */
const BYTES_PER_TILE = 320;

/** Tiles in a row, and in all, with their ring. */
export const tilesAcross = (shape: Shape): number => ((shape.width + 7) >> 3) + 2;
export const tileCount = (shape: Shape): number => tilesAcross(shape) * (((shape.height + 7) >> 3) + 2);

/** The last cells of a board that changed, in a ring. To follow more of them would take longer than to pack it again. */
const changesOf = /* @__PURE__ */ perBoard(({ shape, watchers }) => {
  const changes = { cells: new Int32Array(16 + (shape.size >> 8)), count: 0 };
  watchers.add((cell) => {
    changes.cells[changes.count++ % changes.cells.length] = cell;
  });
  return changes;
});

const residenceOf = /* @__PURE__ */ perWorkspace(({ board: { shape }, lease }) => ({
  owner: new Owner(lease, 2 * CHUNK + 8 * shape.stride + BYTES_PER_TILE * tileCount(shape)),
  /** How many changes the masks have followed. */
  followed: -Infinity,
}));

/** Gives the workspace a kernel whose masks are as its board is now, and returns their owner. */
export function* packed(workspace: Workspace): Job<Owner> {
  const { board } = workspace;
  const { shape, codes } = board;
  const residence = residenceOf(workspace);
  const { owner } = residence;
  const changes = changesOf(board);
  if (!owner.hasKernel || changes.count - residence.followed > changes.cells.length) {
    residence.followed = -Infinity;
    claim(owner);
    yield* pack(owner, board);
  } else {
    for (let rank = residence.followed; rank < changes.count; rank++) {
      const cell = changes.cells[rank % changes.cells.length];
      owner.kernel.patch(shape.x(cell), shape.y(cell), codes[cell]);
    }
  }
  residence.followed = changes.count;
  return owner;
}

/** The same at once. */
export function ownerFor(workspace: Workspace): Owner {
  return complete(packed(workspace));
}

export function kernelFor(workspace: Workspace): Kernel {
  return ownerFor(workspace).kernel;
}

function* pack(owner: Owner, { shape, codes }: Board): Job<void> {
  const { width, height, stride } = shape;
  const band = Math.min(height, 8 * Math.ceil(CHUNK / (8 * stride)));
  owner.kernel.forget();
  const tiles = owner.kernel.layOut(width, height);
  const address = owner.kernel.allocate(band * stride + 8);
  yield* inSlices(owner.kernel.queue.value - tiles, CLEARED, (from, to) =>
    new Uint8Array(owner.kernel.memory.buffer).fill(0, tiles + from, tiles + to),
  );
  yield* inSlices(height, band, (top, bottom) => {
    const { kernel } = owner;
    new Uint8Array(kernel.memory.buffer, address).set(
      codes.subarray(shape.cell(0, top), shape.cell(0, bottom)),
    );
    kernel.pack(address, stride, top, bottom - top);
  });
}
