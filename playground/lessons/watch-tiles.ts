import type { Board } from '../../src/grid/board.js';
import { DX, DY } from '../../src/grid/directions.js';
import type { Point } from '../../src/grid/types.js';
import type { Bitboard } from '../../src/search/engines/bitboard/bitboard.js';
import type { Kernel } from '../../src/search/engines/bitboard/kernel.js';
import type { Query, Search } from '../../src/search/search.js';
import { contains } from '../model/terrain.js';
import { QUEUED, SETTLED, type Tape } from './trace.js';

// The offsets of a tile's masks, as in kernel/bitboard/tiles.ts. A mask has a byte for each column, and a bit for each row.
const FLOOR = 0;
const WALL = 8;
const NOW = 16;
const NEXT = 24;

/** The search, made to read the kernel's memory after each step and put what changed on `tape`. */
export function watchTiles(
  board: Board,
  { sources }: Query,
  search: Bitboard,
  tape: Tape,
): Pick<Search, 'advance' | 'cost'> {
  const { shape } = board;
  const { kernel } = search;
  const lastEvent = new Int8Array(shape.size).fill(-1);
  const note = (event: number, cell: number, cost: number): void => {
    if (lastEvent[cell] >= event) return;
    lastEvent[cell] = event;
    tape.add(event, shape.index(cell), cost);
  };
  const readTile = (left: number, top: number): void => {
    const masks = new Uint8Array(kernel.memory.buffer, kernel.tileAt(left, top));
    const cost = kernel.level.value;
    for (let bit = 0; bit < 64; bit++) {
      const point = { x: left + (bit >> 3), y: top + (bit & 7) };
      const cell = shape.cell(point.x, point.y);
      if (!contains(shape, point) || !board.isOpen(cell)) continue;
      const isIn = (mask: number): boolean => ((masks[mask + (bit >> 3)] >> (bit & 7)) & 1) === 1;
      if (isIn(NOW) || isIn(NEXT)) note(QUEUED, cell, cost + +isIn(NEXT));
      else if (!isIn(FLOOR) && !isIn(WALL)) note(SETTLED, cell, cost);
    }
  };
  for (const [rank, cell] of sources.cells.entries()) note(QUEUED, cell, sources.costs[rank]);

  return {
    get cost(): number {
      return search.cost;
    },
    advance(work): boolean {
      const ended = search.advance(work);
      if (ended && search.cost === Infinity) return true;
      const { x, y } = lastVisited(kernel);
      readTile(x, y);
      for (let direction = 0; direction < 4; direction++)
        readTile(x + 8 * DX[direction], y + 8 * DY[direction]);
      return ended;
    },
  };
}

/** The top left cell of the tile that has just left the queue. */
function lastVisited(kernel: Kernel): Point {
  const origin = kernel.tileAt(0, 0);
  const offset = new DataView(kernel.memory.buffer).getUint32(kernel.head.value - 4, true) - origin;
  const rowBytes = kernel.tileAt(0, 8) - origin;
  return {
    x: (8 * (offset % rowBytes)) / (kernel.tileAt(8, 0) - origin),
    y: 8 * Math.floor(offset / rowBytes),
  };
}
