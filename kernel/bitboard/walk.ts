// The first walk, as src/walk/first-walk.ts defines it, by breadth-first search a tile at a time. One search goes back
// from the targets, over the steps that lie on a cheapest way, and notes every move that comes to a cell soonest. A second
// returns from the sources over just those moves. What that notes are all the steps of the shortest walks, and no others.
import { bitAt, EAST, moved, NORTH, SOUTH, spilled, WEST } from './bits';
import { enteredFrom } from './cheapest-steps';
import { allocate, FLOOR, NEXT, neighbour, RECORD, tileAt, touch, WALL } from './tiles';

// A tile that the walk comes near gets a record, with these at these offsets.
const RECORD_BYTES: usize = 128;
const SEEN: usize = 0;
const SOURCES: usize = 8;
/** Two masks, for this step's front and the next by turns, and the two lists of records with such a front. */
const FRONT: usize = 16;
const LINK: usize = 32;
const OWNER: usize = 40;
/** For each direction, the cells from which the search may move that way, and the neighbour's record. The first visit fills them in. */
const STEPS: usize = 48;
const NEIGHBOURS: usize = 80;
/** For each direction, the cells to which such a move came as soon as any. */
const MOVED: usize = 96;

/** The list of records that the front is in, and the offset of that front: 0 or 8. */
export let first: usize = 0;
export let turn: usize = 0;
/** The records follow each other in scratch, from this one on. */
export let firstRecord: usize = 0;
/** Whether the second search has begun, and the steps that the first has taken. */
export let returning = false;
export let pathLength: i32 = 0;

/** Forgets any walk that was left part way. */
export function beginWalk(): void {
  first = 0;
  turn = 0;
  firstRecord = allocate(0);
  returning = false;
  pathLength = 0;
}

/** Starts the walk at a target, if the flood came to it. */
export function walkFrom(x: i32, y: i32): void {
  const tile = tileAt(x, y);
  const unreached = load<u64>(tile, FLOOR) | load<u64>(tile, WALL) | load<u64>(tile, NEXT);
  first = enter(recordOf(tile), bitAt(x, y) & ~unreached, 0, first);
}

export function walkTo(x: i32, y: i32): void {
  const record = recordOf(tileAt(x, y));
  store<u64>(record, load<u64>(record, SOURCES) | bitAt(x, y), SOURCES);
}

/** Goes on for about `visits` tiles. True once both searches have ended. */
export function walk(visits: i32): bool {
  while (visits > 0 && first !== 0) {
    const now = turn;
    let list: usize = 0;
    let record = first;
    for (; record !== 0; record = load<usize>(record + (now >> 1), LINK)) {
      const front = load<u64>(record + now, FRONT);
      if ((front & load<u64>(record, SOURCES)) !== 0) break;
      if (load<usize>(record, NEIGHBOURS) === 0) prepare(record);
      store<u64>(record + now, 0, FRONT);
      list = inline.always(step(record, front, now ^ 8, list));
      visits--;
    }
    if (record !== 0) {
      turnBack();
    } else {
      first = list;
      turn = now ^ 8;
      pathLength += <i32>!returning;
    }
  }
  return first === 0;
}

/** Begins the second search, at the sources that the front has come to. */
function turnBack(): void {
  returning = true;
  first = 0;
  for (let record = firstRecord, end = allocate(0); record < end; record += RECORD_BYTES) {
    const arrived = load<u64>(record + turn, FRONT) & load<u64>(record, SOURCES);
    // Opposite directions stand side by side, and change places.
    for (let pair: usize = 0; pair < 32; pair += 16) {
      const moves = v128.load(record + pair, MOVED);
      v128.store(record + pair, i64x2.shuffle(moves, moves, 1, 0), STEPS);
    }
    clear(record);
    first = enter(record, arrived, turn, first);
  }
}

/** Moves a tile's front one step in every direction, onto the front and the list of `next`. */
function step(record: usize, front: u64, next: usize, list: usize): usize {
  const east = front & load<u64>(record, STEPS + 8 * EAST);
  const west = front & load<u64>(record, STEPS + 8 * WEST);
  const south = front & load<u64>(record, STEPS + 8 * SOUTH);
  const north = front & load<u64>(record, STEPS + 8 * NORTH);
  let within = inline.always(note(record, inline.always(moved(east, EAST)), EAST, next));
  within |= inline.always(note(record, inline.always(moved(west, WEST)), WEST, next));
  within |= inline.always(note(record, inline.always(moved(south, SOUTH)), SOUTH, next));
  within |= inline.always(note(record, inline.always(moved(north, NORTH)), NORTH, next));
  let longer = inline.always(enter(record, within, next, list));
  longer = inline.always(leave(record, east, EAST, next, longer));
  longer = inline.always(leave(record, west, WEST, next, longer));
  longer = inline.always(leave(record, south, SOUTH, next, longer));
  return inline.always(leave(record, north, NORTH, next, longer));
}

function leave(record: usize, cells: u64, direction: i32, next: usize, list: usize): usize {
  const other = load<usize>(record + 4 * direction, NEIGHBOURS);
  const entered = inline.always(note(other, inline.always(spilled(cells, direction)), direction, next));
  return inline.always(enter(other, entered, next, list));
}

/** Notes a move into those of `cells` that no earlier step came to, and returns them. */
function note(record: usize, cells: u64, direction: i32, next: usize): u64 {
  const soonest = cells & (~load<u64>(record, SEEN) | load<u64>(record + next, FRONT));
  store<u64>(record + 8 * direction, load<u64>(record + 8 * direction, MOVED) | soonest, MOVED);
  return soonest;
}

/** Adds `cells` to a front, with no branch. Returns the list, with the record on it if need be. */
function enter(record: usize, cells: u64, next: usize, list: usize): usize {
  const front = load<u64>(record + next, FRONT);
  store<u64>(record, load<u64>(record, SEEN) | cells, SEEN);
  store<u64>(record + next, front | cells, FRONT);
  const link = record + (next >> 1);
  const joins = -(<usize>(front === 0) & <usize>(cells !== 0));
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
  if (!returning) store<u64>(record + 8 * direction, inline.always(enteredFrom(tile, direction)), STEPS);
  store<usize>(record + 4 * direction, recordOf(neighbour(tile, direction)), NEIGHBOURS);
}

function recordOf(tile: usize): usize {
  let record = load<usize>(tile, RECORD);
  if (record !== 0) return record;
  record = allocate(RECORD_BYTES);
  clear(record);
  store<usize>(record, tile, OWNER);
  store<usize>(record, 0, NEIGHBOURS);
  store<usize>(tile, record, RECORD);
  touch(tile);
  return record;
}

function clear(record: usize): void {
  v128.store(record, i64x2(0, 0), SEEN);
  v128.store(record, i64x2(0, 0), FRONT);
  v128.store(record, i64x2(0, 0), MOVED);
  v128.store(record, i64x2(0, 0), MOVED + 16);
}

/**
 * The address of a byte for each of the `pathLength` steps back from a target, which is the first direction that keeps
 * to a shortest walk. 0 if no such walk ends there.
 */
export function trace(x: i32, y: i32): usize {
  if ((load<u64>(load<usize>(tileAt(x, y), RECORD), SEEN) & bitAt(x, y)) === 0) return 0;
  const path = allocate(pathLength);
  for (let index = 0; index < pathLength; index++) {
    const record = load<usize>(tileAt(x, y), RECORD);
    const bit = bitAt(x, y);
    // For each direction back, a bit for whether the opposite move came here.
    const east = <i32>((load<u64>(record, MOVED + 8 * WEST) & bit) !== 0);
    const west = <i32>((load<u64>(record, MOVED + 8 * EAST) & bit) !== 0);
    const south = <i32>((load<u64>(record, MOVED + 8 * NORTH) & bit) !== 0);
    const direction = ctz(east | (west << 1) | (south << 2) | 8);
    store<u8>(path + index, direction);
    x += <i32>(direction === EAST) - <i32>(direction === WEST);
    y += <i32>(direction === SOUTH) - <i32>(direction === NORTH);
  }
  return path;
}
