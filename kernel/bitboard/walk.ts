// The first walk, as src/walk/first-walk.ts defines it, by breadth-first search a tile at a time. One search goes back
// from the targets, over the steps that lie on a cheapest way, and notes every move that comes to a cell soonest. A second
// returns from the sources over just those moves. What that notes are all the steps of the shortest walks, and no others.
//
// Between two cells, the first search is A*: a step towards the source is free, and a level is one more step away from it.
import { bitAt, EAST, moved, NORTH, SOUTH, spilled, TOP_ROW, WEST } from './bits';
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
} from './tiles';

// A tile that the walk comes near gets a record, with these at these offsets.
const RECORD_BYTES: usize = 160;
const SEEN: usize = 0;
const SOURCES: usize = 8;
/** Two masks, for this step's front and the next by turns, and the two lists of records with such a front. */
const FRONT: usize = 16;
const LINK: usize = 32;
const OWNER: usize = 40;
/** The next record that waits for free moves, or `LAST`. 0 if this one does not wait. */
const QUEUED: usize = 44;
const LAST: usize = 1;
/** For each direction, the cells from which the search may move that way, and the neighbour's record. The first visit fills them in. */
const STEPS: usize = 48;
const NEIGHBOURS: usize = 80;
/** For each direction, the cells to which such a move came as soon as any. */
const MOVED: usize = 96;
/** Like `STEPS`, which leave these out: the moves that are free. */
const FREE: usize = 128;

/** The list of records that the front is in, and the offset of that front: 0 or 8. */
export let first: usize = 0;
export let turn: usize = 0;
/** The records follow each other in scratch, from this one on. */
export let firstRecord: usize = 0;
/** The column and the row of the source, if it aims at one. Otherwise they are negative. */
export let aimX: i32 = -1;
export let aimY: i32 = -1;
/** Whether the second search has begun, and the steps that it has taken. */
export let returning = false;
export let pathLength: i32 = 0;

/** Forgets any walk that was left part way. */
export function beginWalk(x: i32, y: i32): void {
  aimX = x;
  aimY = y;
  first = 0;
  turn = 0;
  firstRecord = allocate(0);
  returning = false;
  pathLength = -1;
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
    if (aimX >= 0 && !returning) visits -= moveFreely(now);
    let list: usize = 0;
    let record = first;
    for (; record !== 0; record = load<usize>(record + (now >> 1), LINK)) {
      const front = load<u64>(record + now, FRONT);
      if ((front & load<u64>(record, SOURCES)) !== 0) break;
      if (load<usize>(record, NEIGHBOURS) === 0) prepare(record);
      store<u64>(record + now, 0, FRONT);
      list = inline.always(step(record, front, now ^ 8, list, STEPS));
      visits--;
    }
    if (record !== 0) {
      turnBack();
    } else {
      first = list;
      turn = now ^ 8;
      pathLength += <i32>returning;
    }
  }
  return first === 0;
}

/** Adds to the front all that free moves lead to. Returns how many tiles that visited. */
function moveFreely(now: usize): i32 {
  let list = first;
  let last: usize = 0;
  for (let record = first; record !== 0; record = load<usize>(record + (now >> 1), LINK))
    last = enqueue(record, last);
  let visits = 0;
  for (let record = first; record !== LAST; visits++) {
    if (load<usize>(record, NEIGHBOURS) === 0) prepare(record);
    const unseen = ~load<u64>(record, SEEN);
    let cells = load<u64>(record + now, FRONT);
    let before: u64;
    do {
      before = cells;
      cells |= inline.always(freeMoves(record, cells)) & unseen;
      cells |= inline.always(freeMoves(record, cells)) & unseen;
    } while (cells !== before);
    for (let direction = 0; direction < 4; direction++) {
      const other = load<usize>(record + 4 * direction, NEIGHBOURS);
      const gained =
        spilled(cells & load<u64>(record + 8 * direction, FREE), direction) & ~load<u64>(other, SEEN);
      if (gained !== 0 && load<usize>(other, QUEUED) === 0) last = enqueue(other, last);
    }
    list = inline.always(step(record, cells, now, list, FREE));
    const next = load<usize>(record, QUEUED);
    store<usize>(record, 0, QUEUED);
    record = next;
  }
  first = list;
  return visits;
}

function enqueue(record: usize, last: usize): usize {
  if (last !== 0) store<usize>(last, record, QUEUED);
  store<usize>(record, LAST, QUEUED);
  return record;
}

function freeMoves(record: usize, cells: u64): u64 {
  return (
    inline.always(moved(cells & load<u64>(record, FREE + 8 * EAST), EAST)) |
    inline.always(moved(cells & load<u64>(record, FREE + 8 * WEST), WEST)) |
    inline.always(moved(cells & load<u64>(record, FREE + 8 * SOUTH), SOUTH)) |
    inline.always(moved(cells & load<u64>(record, FREE + 8 * NORTH), NORTH))
  );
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

/** Moves a tile's front one step in every direction, onto the front and the list of `next`. `allowed` is `STEPS` or `FREE`. */
function step(record: usize, front: u64, next: usize, list: usize, allowed: usize): usize {
  const east = front & load<u64>(record + allowed, 8 * EAST);
  const west = front & load<u64>(record + allowed, 8 * WEST);
  const south = front & load<u64>(record + allowed, 8 * SOUTH);
  const north = front & load<u64>(record + allowed, 8 * NORTH);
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
  const tile = load<usize>(record, OWNER);
  const columns = aimX - 8 * (<i32>(((tile - TILES) % rowBytes) / TILE) - 1);
  const rows = aimY - 8 * (<i32>((tile - TILES) / rowBytes) - 1);
  const aimed: u64 = aimX < 0 ? 0 : -1;
  inline.always(prepareSide(record, EAST, aimed & firstColumns(columns)));
  inline.always(prepareSide(record, WEST, aimed & ~firstColumns(columns + 1)));
  inline.always(prepareSide(record, SOUTH, aimed & firstRows(rows)));
  inline.always(prepareSide(record, NORTH, aimed & ~firstRows(rows + 1)));
}

function firstColumns(count: i32): u64 {
  return count >= 8 ? -1 : ((<u64>1) << (8 * max(count, 0))) - 1;
}

function firstRows(count: i32): u64 {
  return TOP_ROW * ((1 << min(max(count, 0), 8)) - 1);
}

/** `towards` are the cells from which a step in that direction comes nearer to the source. */
function prepareSide(record: usize, direction: i32, towards: u64): void {
  const tile = load<usize>(record, OWNER);
  store<usize>(record + 4 * direction, recordOf(neighbour(tile, direction)), NEIGHBOURS);
  if (returning) return;
  const steps = inline.always(enteredFrom(tile, direction));
  store<u64>(record + 8 * direction, steps & ~towards, STEPS);
  store<u64>(record + 8 * direction, steps & towards, FREE);
}

function recordOf(tile: usize): usize {
  let record = load<usize>(tile, RECORD);
  if (record !== 0) return record;
  record = allocate(RECORD_BYTES);
  clear(record);
  store<usize>(record, tile, OWNER);
  store<usize>(record, 0, QUEUED);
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
