// A shortest walk among the cheapest: breadth-first search back from the targets, a tile at a time,
// over the steps that lie on a cheapest way.
import { bitAt, EAST, moved, NORTH, SOUTH, spilled, WEST } from './bits';
import { enteredFrom } from './cheapest-steps';
import { now } from './flood';
import {
  allocate,
  FLOOR,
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

// A tile that the walk comes to gets a record. It starts with `enteredFrom` for the four directions.
const RECORD_BYTES: usize = 96;
const SEEN: usize = 32;
const SOURCES: usize = 40;
/** The two bits of the direction in which the search moved to each seen cell. */
const DIRECTION: usize = 48;
/** Two masks, for this step's front and the next by turns, and the two lists of records with such a front. */
const FRONT: usize = 64;
const LINK: usize = 80;
const OWNER: usize = 88;

/** 0 or 8: which front and list are being filled. */
let filling: usize = 0;
let list: usize = 0;
/** The number of cells in the path that `walk` found. */
export let pathLength: i32 = 0;

/** Starts the walk at a target, if the flood came to it. */
export function walkFrom(x: i32, y: i32): void {
  const tile = tileAt(x, y);
  const unreached = load<u64>(tile, FLOOR) | load<u64>(tile, WALL) | load<u64>(tile + (now ^ 8));
  enter(recordOf(tile), bitAt(x, y) & ~unreached, EAST);
}

export function walkTo(x: i32, y: i32): void {
  const record = recordOf(tileAt(x, y));
  store<u64>(record, load<u64>(record, SOURCES) | bitAt(x, y), SOURCES);
}

/** Returns the address of the path: the board's numbers for its cells, from the source on. */
export function walk(): usize {
  for (pathLength = 1; list !== 0; pathLength++) {
    const emptying = filling;
    let record = list;
    filling ^= 8;
    for (list = 0; record !== 0; record = load<usize>(record + (emptying >> 1), LINK)) {
      const front = load<u64>(record + emptying, FRONT);
      const arrived = front & load<u64>(record, SOURCES);
      if (arrived !== 0) return trace(load<usize>(record, OWNER), <i32>ctz(arrived));
      store<u64>(record + emptying, 0, FRONT);
      inline.always(stepFrom(record, front, EAST));
      inline.always(stepFrom(record, front, WEST));
      inline.always(stepFrom(record, front, SOUTH));
      inline.always(stepFrom(record, front, NORTH));
    }
  }
  return unreachable();
}

function stepFrom(record: usize, front: u64, direction: i32): void {
  const cells = front & load<u64>(record + 8 * direction);
  inline.always(enter(record, inline.always(moved(cells, direction)), direction));
  const leaving = inline.always(spilled(cells, direction));
  if (leaving === 0) return;
  const tile = inline.always(neighbour(load<usize>(record, OWNER), direction));
  inline.always(enter(inline.always(recordOf(tile)), leaving, direction));
}

function enter(record: usize, cells: u64, direction: i32): void {
  const seen = load<u64>(record, SEEN);
  const fresh = cells & ~seen;
  const front = load<u64>(record + filling, FRONT);
  store<u64>(record, seen | fresh, SEEN);
  store<u64>(record + filling, front | fresh, FRONT);
  if (direction & 1) store<u64>(record, load<u64>(record, DIRECTION) | fresh, DIRECTION);
  if (direction & 2) store<u64>(record, load<u64>(record, DIRECTION + 8) | fresh, DIRECTION + 8);
  if ((<i32>(front === 0) & <i32>(fresh !== 0)) === 0) return;
  store<usize>(record + (filling >> 1), list, LINK);
  list = record;
}

function recordOf(tile: usize): usize {
  const record = load<usize>(tile, RECORD);
  return record !== 0 ? record : newRecord(tile);
}

function newRecord(tile: usize): usize {
  const record = allocate(RECORD_BYTES);
  store<u64>(record, inline.always(enteredFrom(tile, EAST)), 8 * EAST);
  store<u64>(record, inline.always(enteredFrom(tile, WEST)), 8 * WEST);
  store<u64>(record, inline.always(enteredFrom(tile, SOUTH)), 8 * SOUTH);
  store<u64>(record, inline.always(enteredFrom(tile, NORTH)), 8 * NORTH);
  v128.store(record, i64x2(0, 0), SEEN);
  v128.store(record, i64x2(0, 0), DIRECTION);
  v128.store(record, i64x2(0, 0), FRONT);
  store<usize>(record, tile, OWNER);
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
  list = 0;
  return path;
}
