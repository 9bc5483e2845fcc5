// 0-1 BFS, 64 cells at a time. For each cost, take a pending tile, flood its floor until it is stable,
// and spill its edges into the four neighbours. The walls it touches become pending at the next cost.
// Costs sit on cells, not on steps, so the first touch is final.
import { beside, bitAt, EAST, NORTH, SOUTH, spilled, spread, WEST } from './bits';
import { record } from './records';
import {
  FLOOR,
  HIGH,
  LOW,
  neighbour,
  PENDING,
  queueBytes,
  queues,
  restore,
  TARGETS,
  tileAt,
  touch,
  WALL,
} from './tiles';

/** What to keep of the costs: nothing, enough for the walk, or all. */
const WANT_COST = 0;
const WANT_PATH = 1;
const WANT_COSTS = 2;

/** Why `flood` stopped. */
const PAUSED = 0;
const LEVEL_DONE = 1;
const ARRIVED = 2;

/** The cost being expanded. */
export let level: f64 = 0;
/** The offset in a tile of the cells pending at `level`. Those at the next cost are at `now ^ 8`. */
export let now: usize = PENDING;
/** The tile last expanded. */
export let current: usize = 0;
let want = WANT_COST;
// A tile is in a queue exactly while its mask for that queue is not 0. Positions are byte offsets.
let queue: usize = 0;
let head: usize = 0;
let tail: usize = 0;
let nextQueue: usize = 0;
let nextTail: usize = 0;

/** Forgets the last search. It must also come before the memory is laid out anew. */
export function clear(): void {
  for (; head !== tail; head = (head + 4) & (queueBytes - 1)) touch(load<usize>(queue + head));
  for (; nextTail > 0; nextTail -= 4) touch(load<usize>(nextQueue + nextTail - 4));
  restore();
}

export function begin(wanted: i32): void {
  clear();
  want = wanted;
  head = tail = 0;
  queue = queues;
  nextQueue = queues + queueBytes;
}

export function addTarget(x: i32, y: i32): void {
  const tile = tileAt(x, y);
  touch(tile);
  store<u64>(tile, load<u64>(tile, TARGETS) | bitAt(x, y), TARGETS);
}

/** Goes on to `cost`, which must be the next one unless nothing waits there. */
export function openLevel(cost: f64): void {
  const emptied = queue;
  queue = nextQueue;
  nextQueue = emptied;
  head = 0;
  tail = nextTail;
  nextTail = 0;
  now ^= 8;
  level = cost;
}

/** Makes a cell a source at the level just opened. False if there is a cheaper way to it. */
export function addSource(x: i32, y: i32): bool {
  const tile = tileAt(x, y);
  const bit = bitAt(x, y);
  const pending = load<u64>(tile + now);
  if (((load<u64>(tile, FLOOR) | load<u64>(tile, WALL) | pending) & bit) === 0) return false;
  store<u64>(tile, load<u64>(tile, FLOOR) & ~bit, FLOOR);
  store<u64>(tile, load<u64>(tile, WALL) & ~bit, WALL);
  store<u64>(tile + now, pending | bit);
  if (pending === 0) {
    store<usize>(queue + tail, tile);
    tail += 4;
  }
  return true;
}

/** Expands up to `visits` tiles. It stops early at a target, at the end of level `last`, or when nothing waits. */
export function flood(visits: i32, last: f64): i32 {
  for (; visits > 0; visits--) {
    if (head === tail) {
      if (level >= last || nextTail === 0) return LEVEL_DONE;
      openLevel(level + 1);
    }
    const tile = load<usize>(queue + head);
    head = (head + 4) & (queueBytes - 1);
    current = tile;
    const reached = inline.always(expand(tile));
    if (want === WANT_COSTS) {
      inline.always(record(tile, reached, level));
      continue;
    }
    if (want === WANT_PATH) {
      store<u64>(tile, load<u64>(tile, LOW) | (reached & spread(<i32>(<i64>level), 0)), LOW);
      store<u64>(tile, load<u64>(tile, HIGH) | (reached & spread(<i32>(<i64>level), 1)), HIGH);
    }
    if ((reached & load<u64>(tile, TARGETS)) !== 0) return ARRIVED;
  }
  return PAUSED;
}

/** Returns the cells of `tile` that this visit gave the present cost. */
function expand(tile: usize): u64 {
  inline.always(touch(tile));
  let floor = load<u64>(tile, FLOOR);
  let reached = load<u64>(tile + now);
  store<u64>(tile + now, 0);
  let fresh = reached;
  do {
    fresh = inline.always(beside(fresh)) & floor;
    floor ^= fresh;
    reached |= fresh;
  } while (fresh !== 0);
  store<u64>(tile, floor, FLOOR);

  inline.always(touchWalls(tile, inline.always(beside(reached))));
  inline.always(spill(tile, reached, EAST));
  inline.always(spill(tile, reached, WEST));
  inline.always(spill(tile, reached, SOUTH));
  inline.always(spill(tile, reached, NORTH));
  return reached;
}

// Both of these write the queue's next slot in any case and keep it only if the tile belongs there,
// which is quicker than a branch that goes either way.

function spill(from: usize, reached: u64, direction: i32): void {
  const tile = inline.always(neighbour(from, direction));
  const cells = inline.always(spilled(reached, direction));
  const floor = load<u64>(tile, FLOOR);
  const pending = load<u64>(tile + now);
  store<u64>(tile, floor & ~cells, FLOOR);
  store<u64>(tile + now, pending | (floor & cells));
  store<usize>(queue + tail, tile);
  tail = (tail + 4 * (<usize>(pending === 0) & <usize>((floor & cells) !== 0))) & (queueBytes - 1);
  inline.always(touchWalls(tile, cells));
}

function touchWalls(tile: usize, cells: u64): void {
  const wall = load<u64>(tile, WALL);
  const pending = load<u64>(tile + (now ^ 8));
  store<u64>(tile, wall & ~cells, WALL);
  store<u64>(tile + (now ^ 8), pending | (wall & cells));
  store<usize>(nextQueue + nextTail, tile);
  nextTail += 4 * (<usize>(pending === 0) & <usize>((wall & cells) !== 0));
}
