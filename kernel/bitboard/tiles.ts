// The kernel's memory, in order:
//
//   constants | tiles | masks as packed | queue | next list | touched tiles | scratch, which grows
//
// Tiles are row-major, with a ring of empty ones around them in place of bounds checks.
import { EAST, SOUTH, WEST } from './bits';

/** A tile is one cache line, with these at these offsets. */
export const TILE: usize = 64;
/** Masks of the floor and the walls that the search has not come to. */
export const FLOOR: usize = 0;
export const WALL: usize = 8;
/** Masks of the cells that wait to be expanded, at this cost and at the next. */
export const NOW: usize = 16;
export const NEXT: usize = 24;
/** The low two bits of each expanded cell's cost, kept for the walk. */
export const LOW: usize = 32;
export const HIGH: usize = 40;
export const TARGETS: usize = 48;
/** The address of the tile's record in scratch, or 0. */
export const RECORD: usize = 56;
/** 1 if the tile is on the touched list. */
export const TOUCHED: usize = 60;

/** Past the constants, which the compiler puts from 1024 on. */
export const TILES: usize = 2048;
export let width: i32 = 0;
export let height: i32 = 0;
/** From a tile to the one below it. */
export let rowBytes: usize = 0;
/** Lists of tiles. The queue has room for each tile three times, and the next list once. */
export let queue: usize = 0;
export let nextList: usize = 0;
export let scratch: usize = 0;
export let packed: usize = 0;
export let touched: usize = 0;
export let touchedEnd: usize = 0;
export let scratchEnd: usize = 0;

/** Lays memory out for a grid. Returns where the tiles begin: all from there to the queue must then be cleared. */
export function layOut(columns: i32, rows: i32): usize {
  width = columns;
  height = rows;
  rowBytes = <usize>(((columns + 7) >> 3) + 2) * TILE;
  const count = (rowBytes / TILE) * (((rows + 7) >> 3) + 2);
  packed = TILES + count * TILE;
  queue = packed + count * 16;
  nextList = queue + count * 12;
  touchedEnd = touched = nextList + count * 4;
  scratchEnd = scratch = (touched + 4 * count + TILE) & ~(TILE - 1);
  allocate(0);
  return TILES;
}

export function tileAt(x: i32, y: i32): usize {
  return TILES + <usize>((y >> 3) + 1) * rowBytes + <usize>((x >> 3) + 1) * TILE;
}

export function neighbour(tile: usize, direction: i32): usize {
  if (direction === EAST) return tile + TILE;
  if (direction === WEST) return tile - TILE;
  return direction === SOUTH ? tile + rowBytes : tile - rowBytes;
}

/** Where a tile's `FLOOR` and `WALL` are kept as the grid has them. */
export function packedOf(tile: usize): usize {
  return packed + ((tile - TILES) >> 2);
}

/** Takes `bytes` of scratch, holding anything. */
export function allocate(bytes: usize): usize {
  const address = scratchEnd;
  scratchEnd += bytes;
  const missing = <i32>(scratchEnd >> 16) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing + (memory.size() >> 4)) < 0) unreachable();
  return address;
}

/** Notes that a search has changed `tile`. It has no branch, as one would often be mispredicted. */
export function touch(tile: usize): void {
  store<usize>(touchedEnd, tile);
  touchedEnd += 4 - 4 * load<u32>(tile, TOUCHED);
  store<u32>(tile, 1, TOUCHED);
}

/** Undoes the last search, in time for the tiles that it touched. */
export function restore(): void {
  for (let entry = touched; entry < touchedEnd; entry += 4) {
    const tile = load<usize>(entry);
    v128.store(tile, v128.load(packedOf(tile)));
    v128.store(tile, i64x2(0, 0), NOW);
    v128.store(tile, i64x2(0, 0), LOW);
    v128.store(tile, i64x2(0, 0), TARGETS);
  }
  touchedEnd = touched;
  scratchEnd = scratch;
}
