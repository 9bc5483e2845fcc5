// 0-1 BFS, 64 cells at a time. For each cost, take a pending tile, flood its floor until it is stable,
// and spill its edges into the four neighbours. The walls it touches become pending at the next cost.
// Costs sit on cells, not on steps, so the first touch is final.
import { beside, EAST, NORTH, SOUTH, spilled, spread, WEST } from './bits';
import { record } from './records';
import { FLOOR, LOW, NEXT, NOW, neighbour, nextList, queue, restore, TARGETS, touch, WALL } from './tiles';

/** What to keep of the costs: nothing, enough for the walk, or all. */
export const WANT_COST = 0;
const WANT_PATH = 1;
const WANT_COSTS = 2;

/** Why `flood` stopped. */
const PAUSED = 0;
const LEVEL_DONE = 1;
const ARRIVED = 2;

/** The cost being expanded. */
export let level: f64 = 0;
export let want = WANT_COST;
// A tile is in the queue exactly while its `NOW` is not 0, and on the next list while its `NEXT` is not.
export let head: usize = 0;
export let tail: usize = 0;
export let nextTail: usize = 0;

/** Empties the lists, for when the memory is laid out anew. */
export function forget(): void {
  head = 0;
  tail = 0;
  nextTail = 0;
}

/** Undoes the last search, and begins another. */
export function begin(wanted: i32): void {
  for (; head < tail; head += 4) touch(load<usize>(head));
  for (; nextTail > nextList; nextTail -= 4) touch(load<usize>(nextTail - 4));
  restore();
  want = wanted;
  nextTail = nextList;
}

/** Goes on to `cost`, which must be the next one unless nothing waits there. */
export function openLevel(cost: f64): void {
  let to = queue;
  for (let from = nextList, end = nextTail; from < end; from += 4, to += 4) {
    const tile = load<usize>(from);
    store<usize>(to, tile);
    v128.store(tile, v128.load_zero<u64>(tile, NEXT), NOW);
  }
  head = queue;
  tail = to;
  nextTail = nextList;
  level = cost;
}

/** Makes the unvisited of `cells` pending at the level just opened. False if none of `cells` is then pending. */
export function addPending(tile: usize, cells: u64): bool {
  const before = load<u64>(tile, NOW);
  const after = before | (cells & (load<u64>(tile, FLOOR) | load<u64>(tile, WALL)));
  v128.store(tile, v128.andnot(v128.load(tile, FLOOR), i64x2.splat(cells)), FLOOR);
  store<u64>(tile, after, NOW);
  if (before === 0 && after !== 0) {
    store<usize>(tail, tile);
    tail += 4;
  }
  return (after & cells) !== 0;
}

/** Expands up to `visits` tiles. It stops early at a target, at the end of level `last`, or when nothing waits. */
export function flood(visits: i32, last: f64): i32 {
  while (visits > 0) {
    if (head === tail) {
      if (level >= last || nextTail === nextList) return LEVEL_DONE;
      openLevel(level + 1);
    }
    // No tile waits twice, so a queue that starts a round in its first third cannot overrun.
    if ((head - queue) * 3 >= nextList - queue) {
      memory.copy(queue, head, tail - head);
      tail -= head - queue;
      head = queue;
    }
    const count = min(<i32>(tail - head) >> 2, visits);
    // Each kind of round is compiled apart, so that its loop has no work for the others.
    if (want === WANT_COSTS) inline.always(round(count, WANT_COSTS));
    else if (want === WANT_PATH && inline.always(round(count, WANT_PATH))) return ARRIVED;
    else if (want === WANT_COST && inline.always(round(count, WANT_COST))) return ARRIVED;
    visits -= count;
  }
  return PAUSED;
}

/** Expands the first `count` tiles of the queue, or stops with true at a target. */
function round(count: i32, wanted: i32): bool {
  const cost = level;
  const costBits = i64x2(spread(<i32>(<i64>cost), 0), spread(<i32>(<i64>cost), 1));
  // Floor goes with the queue in the low lane of a vector, and walls with the next list in the high lane.
  let tails = i64x2(tail, nextTail);
  let entry = head;
  let arrived = false;
  for (const end = entry + 4 * count; entry < end && !arrived; entry += 4) {
    const tile = load<usize>(entry);
    inline.always(touch(tile));
    const reached = inline.always(floodFloor(tile));
    tails = inline.always(enter(tile, inline.always(beside(reached)), tails));
    tails = inline.always(spill(tile, reached, EAST, tails));
    tails = inline.always(spill(tile, reached, WEST, tails));
    tails = inline.always(spill(tile, reached, SOUTH, tails));
    tails = inline.always(spill(tile, reached, NORTH, tails));
    if (wanted === WANT_COSTS) inline.always(record(tile, reached, cost));
    else arrived = (reached & load<u64>(tile, TARGETS)) !== 0;
    if (wanted === WANT_PATH) {
      v128.store(tile, v128.or(v128.load(tile, LOW), v128.and(i64x2.splat(reached), costBits)), LOW);
    }
  }
  head = entry;
  tail = i32x4.extract_lane(tails, 0);
  nextTail = i32x4.extract_lane(tails, 2);
  return arrived;
}

/** Takes the tile's pending cells, and returns them with all its floor that they are joined to. */
function floodFloor(tile: usize): u64 {
  const floor = load<u64>(tile, FLOOR);
  let reached = load<u64>(tile, NOW);
  let before: u64;
  do {
    // The end of the loop is hard to predict, so it is tested only every third step.
    reached |= inline.always(beside(reached)) & floor;
    before = reached | (inline.always(beside(reached)) & floor);
    reached = before | (inline.always(beside(before)) & floor);
  } while (reached !== before);
  v128.store(tile, i64x2(floor & ~reached, load<u64>(tile, WALL)), FLOOR);
  v128.store(tile, i64x2(0, load<u64>(tile, NEXT)), NOW);
  return reached;
}

function spill(tile: usize, reached: u64, direction: i32, tails: v128): v128 {
  const cells = inline.always(spilled(reached, direction));
  return inline.always(enter(inline.always(neighbour(tile, direction)), cells, tails));
}

/**
 * Makes the unvisited of `cells` pending, and returns the new tails. The tile is written at both tails
 * in any case and kept only where it belongs, which is quicker than branches that go either way.
 */
function enter(tile: usize, cells: u64, tails: v128): v128 {
  const unvisited = v128.load(tile, FLOOR);
  const pending = v128.load(tile, NOW);
  const hit = v128.and(unvisited, i64x2.splat(cells));
  v128.store(tile, v128.xor(unvisited, hit), FLOOR);
  v128.store(tile, v128.or(pending, hit), NOW);
  store<usize>(i32x4.extract_lane(tails, 0), tile);
  store<usize>(i32x4.extract_lane(tails, 2), tile);
  const joins = v128.andnot(i64x2.eq(pending, i64x2(0, 0)), i64x2.eq(hit, i64x2(0, 0)));
  return i64x2.add(tails, v128.and(joins, i64x2(4, 4)));
}
