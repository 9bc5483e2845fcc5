// Where a flood starts and ends.
import { bitAt, TOP_ROW } from './bits';
import { addPending, begin, nextTail, WANT_COST } from './flood';
import { allocate, height, NEXT, nextList, TARGETS, TOUCHED, tileAt, touch, width } from './tiles';

export function addTarget(x: i32, y: i32): void {
  addTargets(tileAt(x, y), bitAt(x, y));
}

function addTargets(tile: usize, cells: u64): void {
  touch(tile);
  store<u64>(tile, load<u64>(tile, TARGETS) | cells, TARGETS);
}

/** Makes a cell a source at the level just opened. False if there is a cheaper way to it. */
export function addSource(x: i32, y: i32): bool {
  return addPending(tileAt(x, y), bitAt(x, y));
}

/** Makes sources of the border's floor or its walls. `kind` is the offset of that mask in a tile. */
export function addBorder(kind: usize): void {
  for (let x = 0; x < width; x += 8) {
    addKind(tileAt(x, 0), TOP_ROW, kind);
    addKind(tileAt(x, height - 1), TOP_ROW << ((height - 1) & 7), kind);
  }
  for (let y = 0; y < height; y += 8) {
    addKind(tileAt(0, y), 255, kind);
    addKind(tileAt(width - 1, y), (<u64>255) << (8 * ((width - 1) & 7)), kind);
  }
}

function addKind(tile: usize, cells: u64, kind: usize): void {
  addPending(tile, cells & load<u64>(tile + kind));
}

/** Whether the flood has been in the tile of a cell. */
export function hasBeenNear(x: i32, y: i32): bool {
  return load<u32>(tileAt(x, y), TOUCHED) !== 0;
}

/** Begins a new flood, whose targets are the walls that wait at the next cost. */
export function turnRound(): void {
  const count = (nextTail - nextList) >> 2;
  const saved = allocate(count * 8);
  for (let index: usize = 0; index < count; index++) {
    store<u64>(saved + index * 8, load<u64>(load<usize>(nextList + index * 4), NEXT));
  }
  // This frees the list and the scratch, but writes to neither.
  begin(WANT_COST);
  for (let index: usize = 0; index < count; index++) {
    addTargets(load<usize>(nextList + index * 4), load<u64>(saved + index * 8));
  }
}
