// Keeps each workspace's kernel packed with its view's masks.

import { complete, inSlices, type Job } from '../../../base/job.js';
import { forEachChange } from '../../../grid/changes.js';
import { PAGE_BITS } from '../../../grid/codes.js';
import type { Shape } from '../../../grid/shape.js';
import { cached, type View } from '../../../grid/view.js';
import type { Workspace } from '../../memory/workspace.js';
import { claim, KernelHandle } from './kernel-cache.js';

/** About how many of a view's codes are copied in at a time, and how many of the kernel's are cleared. */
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

/** The rows that are packed at a time, at the least. Fewer would have most pages copied in twice. */
const LEAST_BAND = 64;

const residenceOf = /* @__PURE__ */ cached(({ view: { shape }, lease }: Workspace) => ({
  handle: new KernelHandle(lease, CHUNK + stagingOf(shape).bytes + BYTES_PER_TILE * tileCount(shape)),
  /** The view that the masks are of. */
  seen: null as View | null,
}));

/** Gives the workspace a kernel whose masks are those of its view, and returns its handle. */
export function* packed(workspace: Workspace): Job<KernelHandle> {
  const { view } = workspace;
  const { shape } = view;
  const residence = residenceOf(workspace);
  const { handle, seen } = residence;
  const patch = (cell: number, code: number): void => {
    if (shape.holds(cell)) handle.kernel.patch(shape.x(cell), shape.y(cell), code);
  };
  // To follow more pages would take longer than to pack again, or than a task may go without a pause.
  const mostPages = Math.min(16 + shape.pages / 8, 1024);
  residence.seen = null;
  if (seen === null || !handle.hasKernel || !forEachChange(seen, view.snapshot(), mostPages, patch)) {
    claim(handle);
    yield* pack(handle, view);
  }
  residence.seen = view.snapshot();
  return handle;
}

/** The same at once. */
export function handleFor(workspace: Workspace): KernelHandle {
  const { handle, seen } = residenceOf(workspace);
  return seen === workspace.view.snapshot() && handle.hasKernel ? handle : complete(packed(workspace));
}

/** Where a band of rows is put together from its pages, which may begin above it and end below. */
function stagingOf({
  height,
  reach,
  pageWidth,
  pageHeight,
  pagesAcross,
}: Shape): Record<'stride' | 'band' | 'bytes', number> {
  const stride = pagesAcross * pageWidth + 16;
  const band = Math.min(height, 8 * Math.ceil(Math.max(LEAST_BAND, CHUNK / stride) / 8));
  return { stride, band, bytes: stride * Math.min(band + 2 * pageHeight, height + reach + pageHeight) };
}

function* pack(handle: KernelHandle, view: View): Job<void> {
  const { shape } = view;
  const { width, height, reach, pageWidth, pageHeight, pageLength, pagesAcross } = shape;
  const { stride, band, bytes } = stagingOf(shape);
  handle.kernel.forget();
  const tiles = handle.kernel.layOut(width, height);
  const onePage = handle.kernel.allocate(pageLength + 16);
  const staging = handle.kernel.allocate(bytes);
  yield* inSlices(handle.kernel.queue.value - tiles, CLEARED, (from, to) =>
    new Uint8Array(handle.kernel.memory.buffer).fill(0, tiles + from, tiles + to),
  );
  yield* inSlices(height, band, (top, bottom) => {
    const { kernel } = handle;
    const memory = new Uint8Array(kernel.memory.buffer);
    const first = shape.cell(0, top);
    const last = shape.cell(0, bottom - 1) >> PAGE_BITS;
    for (let page = first >> PAGE_BITS, row = staging; page <= last; row += pageHeight * stride) {
      for (let column = 0; column < pagesAcross; column++, page++) {
        const { codes, start } = view.page(page);
        memory.set(codes.subarray(start, start + pageLength), onePage);
        kernel.unpage(onePage, 1 << shape.columnBits, pageHeight, row + column * pageWidth, stride);
      }
    }
    kernel.pack(staging + shape.rowInPage(first) * stride + reach, stride, top, bottom - top);
  });
}
