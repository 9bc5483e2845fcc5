import type { Board } from '../../grid/board.js';
import type { Shape } from '../../grid/shape.js';
import { perBoard } from '../per-board.js';
import { type Kernel, newKernel } from './kernel.js';

/** How many boards stay packed at once, so that queries can go to and fro between a few of them. */
const SEATS = 4;
/** About how many of a board's bytes are copied in at a time. */
const CHUNK = 2 ** 16;

/**
 * Room for all but the most tangled mazes; pages that stay untouched cost nothing. The memory can grow,
 * but that detaches a buffer, after which V8 runs all typed array code in the process more slowly.
 */
const BYTES_PER_TILE = 320;

interface Seat {
  kernel: Kernel;
  tenant: Tenant;
}

interface Tenant {
  seat: Seat | null;
}

/** Only its tenant holds a seat strongly, so a kernel's memory is collected with the board it served. */
const seats: (WeakRef<Seat> | undefined)[] = [];
let turn = 0;

const tenantOf = /* @__PURE__ */ perBoard((board) => {
  const tenant: Tenant = { seat: null };
  const { shape, codes } = board;
  board.watchers.add((cell) => tenant.seat?.kernel.patch(shape.x(cell), shape.y(cell), codes[cell]));
  return tenant;
});

/** Tiles in a row, and in all, with their ring. */
export const tilesAcross = (shape: Shape): number => ((shape.width + 7) >> 3) + 2;
export const tileCount = (shape: Shape): number => tilesAcross(shape) * (((shape.height + 7) >> 3) + 2);

/** A kernel that holds the board's masks. They are packed on first use, and follow each edit after that. */
export function kernelFor(board: Board): Kernel {
  const tenant = tenantOf(board);
  if (tenant.seat === null) {
    turn = (turn + 1) % SEATS;
    let seat = seats[turn]?.deref();
    if (seat !== undefined) seat.tenant.seat = null;
    const bytes = 2 * CHUNK + 8 * board.shape.stride + BYTES_PER_TILE * tileCount(board.shape);
    if (seat === undefined || seat.kernel.memory.buffer.byteLength < bytes) {
      seat = { kernel: newKernel(bytes), tenant };
      seats[turn] = new WeakRef(seat);
    }
    pack(seat.kernel, board);
    seat.tenant = tenant;
    tenant.seat = seat;
  }
  return tenant.seat.kernel;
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
