// A shortest walk among the cheapest: breadth-first search back from the targets, a tile at a time,
// over the steps that lie on a cheapest way.
import { bitAt, EAST, moved, NORTH, SOUTH, spilled, WEST } from './bits';
import { enteredFrom } from './cheapest-steps';
import {
  allocate,
  FLOOR,
  NEXT,
  neighbour,
  RECORD,
  rowBytes,
  TILE,
  TILES,
  tileAt,
  touch,
  WALL,
  width,
} from './tiles';

// A tile that the walk comes near gets a record, with these at these offsets.
const RECORD_BYTES: usize = 112;
const SEEN: usize = 0;
const SOURCES: usize = 8;
/** The two bits of the direction in which the search moved to each seen cell. */
const DIRECTION: usize = 16;
/** Two masks, for this step's front and the next by turns, and the two lists of records with such a front. */
const FRONT: usize = 32;
const LINK: usize = 48;
const OWNER: usize = 56;
/** For each direction, `enteredFrom` and the neighbour's record. They are filled in on the first visit. */
const STEPS: usize = 64;
const NEIGHBOURS: usize = 96;

/** The list of records that the front is in. */
export let first: usize = 0;
/** The number of cells in a path to the front, and in the one that `walk` found. */
export let pathLength: i32 = 0;

/** Forgets any walk that was left part way. */
export function beginWalk(): void {
  first = 0;
  pathLength = 1;
}

/** Starts the walk at a target, if the flood came to it. */
export function walkFrom(x: i32, y: i32): void {
  const tile = tileAt(x, y);
  const unreached = load<u64>(tile, FLOOR) | load<u64>(tile, WALL) | load<u64>(tile, NEXT);
  first = enter(recordOf(tile), bitAt(x, y) & ~unreached, EAST, 0, first);
}

export function walkTo(x: i32, y: i32): void {
  const record = recordOf(tileAt(x, y));
  store<u64>(record, load<u64>(record, SOURCES) | bitAt(x, y), SOURCES);
}

/**
 * Goes on for about `visits` tiles. Returns 0 if that was not enough, or else the address of the path: the board's
 * numbers for its cells, from the source on.
 */
export function walk(visits: i32): usize {
  let list = first;
  for (let turn: usize = pathLength & 1 ? 0 : 8; visits > 0; turn ^= 8, pathLength++) {
    if (list === 0) unreachable();
    let record = list;
    for (list = 0; record !== 0; record = load<usize>(record + (turn >> 1), LINK)) {
      const front = load<u64>(record + turn, FRONT);
      const arrived = front & load<u64>(record, SOURCES);
      if (arrived !== 0) return trace(load<usize>(record, OWNER), <i32>ctz(arrived));
      if (load<usize>(record, NEIGHBOURS) === 0) prepare(record);
      store<u64>(record + turn, 0, FRONT);
      list = inline.always(step(record, front, turn ^ 8, list));
      visits--;
    }
  }
  first = list;
  return 0;
}

/** Moves a tile's front one step in every direction, onto the front and the list of `turn`. */
function step(record: usize, front: u64, turn: usize, list: usize): usize {
  const east = front & load<u64>(record, STEPS + 8 * EAST);
  const west = front & load<u64>(record, STEPS + 8 * WEST);
  const south = front & load<u64>(record, STEPS + 8 * SOUTH);
  const north = front & load<u64>(record, STEPS + 8 * NORTH);
  // Where two moves meet in a cell, the one earlier in the order of directions has it.
  const eastward = inline.always(moved(east, EAST));
  const across = eastward | inline.always(moved(west, WEST));
  const southward = inline.always(moved(south, SOUTH)) & ~across;
  const fresh = (across | southward | inline.always(moved(north, NORTH))) & ~load<u64>(record, SEEN);
  store<u64>(record, load<u64>(record, DIRECTION) | (fresh & ~(eastward | southward)), DIRECTION);
  store<u64>(record, load<u64>(record, DIRECTION + 8) | (fresh & ~across), DIRECTION + 8);
  let longer = inline.always(enter(record, fresh, EAST, turn, list));
  longer = inline.always(leave(record, east, EAST, turn, longer));
  longer = inline.always(leave(record, west, WEST, turn, longer));
  longer = inline.always(leave(record, south, SOUTH, turn, longer));
  return inline.always(leave(record, north, NORTH, turn, longer));
}

function leave(record: usize, cells: u64, direction: i32, turn: usize, list: usize): usize {
  const other = load<usize>(record + 4 * direction, NEIGHBOURS);
  return inline.always(enter(other, inline.always(spilled(cells, direction)), direction, turn, list));
}

/** Adds the unseen of `cells` to a front, with no branch. Returns the list, with the record on it if need be. */
function enter(record: usize, cells: u64, direction: i32, turn: usize, list: usize): usize {
  const seen = load<u64>(record, SEEN);
  const fresh = cells & ~seen;
  const front = load<u64>(record + turn, FRONT);
  store<u64>(record, seen | fresh, SEEN);
  store<u64>(record + turn, front | fresh, FRONT);
  if (direction & 1) store<u64>(record, load<u64>(record, DIRECTION) | fresh, DIRECTION);
  if (direction & 2) store<u64>(record, load<u64>(record, DIRECTION + 8) | fresh, DIRECTION + 8);
  const link = record + (turn >> 1);
  const joins = -(<usize>(front === 0) & <usize>(fresh !== 0));
  store<usize>(link, (list & joins) | (load<usize>(link, LINK) & ~joins), LINK);
  return (record & joins) | (list & ~joins);
}

function prepare(record: usize): void {
  inline.always(prepareSide(record, EAST));
  inline.always(prepareSide(record, WEST));
  inline.always(prepareSide(record, SOUTH));
  inline.always(prepareSide(record, NORTH));
}

function prepareSide(record: usize, direction: i32): void {
  const tile = load<usize>(record, OWNER);
  store<u64>(record + 8 * direction, inline.always(enteredFrom(tile, direction)), STEPS);
  store<usize>(record + 4 * direction, recordOf(neighbour(tile, direction)), NEIGHBOURS);
}

function recordOf(tile: usize): usize {
  let record = load<usize>(tile, RECORD);
  if (record !== 0) return record;
  record = allocate(RECORD_BYTES);
  v128.store(record, i64x2(0, 0), SEEN);
  v128.store(record, i64x2(0, 0), DIRECTION);
  v128.store(record, i64x2(0, 0), FRONT);
  store<usize>(record, tile, OWNER);
  store<usize>(record, 0, NEIGHBOURS);
  store<usize>(tile, record, RECORD);
  touch(tile);
  return record;
}

/** Writes out the path by undoing the search's moves, from the source at `bit` of `tile`. */
function trace(tile: usize, bit: i32): usize {
  let x = 8 * (<i32>(((tile - TILES) % rowBytes) / TILE) - 1) + (bit >> 3);
  let y = 8 * (<i32>((tile - TILES) / rowBytes) - 1) + (bit & 7);
  const path = allocate(4 * pathLength);
  for (let index = 0; index < pathLength; index++) {
    store<i32>(path + 4 * index, (y + 1) * (width + 2) + x + 1);
    const record = load<usize>(tileAt(x, y), RECORD);
    const back = (load<u64>(record, DIRECTION) & bitAt(x, y)) !== 0 ? 1 : -1;
    if ((load<u64>(record, DIRECTION + 8) & bitAt(x, y)) !== 0) y += back;
    else x += back;
  }
  return path;
}
