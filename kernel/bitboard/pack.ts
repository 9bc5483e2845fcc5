// From the codes to masks. On a grid that we serve, bit 7 of a byte says that the cell is
// solid, and otherwise bit 0 is its toll.
import { bitAt, TOP_ROW } from './bits';
import { FLOOR, packedOf, TILE, tileAt, WALL, width } from './tiles';

/**
 * Copies the `rows` rows of a page, each `length` long, to rows that are `stride` apart. It may write up to 15 bytes past
 * the end of each, so pages must come from left to right.
 */
export function unpage(from: usize, length: usize, rows: usize, to: usize, stride: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    for (let at: usize = 0; at < length; at += 16)
      v128.store(to + row * stride + at, v128.load(from + row * length + at));
  }
}

/** Packs `rows` rows from row `top`, a multiple of 8. Their bytes start at `bytes`, `stride` apart. */
export function pack(bytes: usize, stride: usize, top: i32, rows: i32): void {
  for (let y = 0; y < rows; y += 8) {
    let tile = tileAt(0, top + y);
    for (let x = 0; x < width; x += 8, tile += TILE) {
      // Eight bytes of a row, cut to one bit each and shifted by the row, are that row of a mask.
      let open: u64 = 0;
      let tolled: u64 = 0;
      for (let row = 0, end = min(8, rows - y); row < end; row++) {
        const codes = load<u64>(bytes + <usize>(y + row) * stride + x);
        open |= ((~codes >> 7) & TOP_ROW) << row;
        tolled |= (codes & TOP_ROW) << row;
      }
      if (width - x < 8) open &= ((<u64>1) << (8 * (width - x))) - 1;
      setMasks(tile, open & ~tolled, open & tolled);
    }
  }
}

/** Follows an edit of one cell. */
export function patch(x: i32, y: i32, code: i32): void {
  const tile = tileAt(x, y);
  const bit = bitAt(x, y);
  const floor = load<u64>(packedOf(tile), FLOOR) & ~bit;
  const wall = load<u64>(packedOf(tile), WALL) & ~bit;
  setMasks(tile, (code & 129) === 0 ? floor | bit : floor, (code & 129) === 1 ? wall | bit : wall);
}

function setMasks(tile: usize, floor: u64, wall: u64): void {
  store<u64>(tile, floor, FLOOR);
  store<u64>(tile, wall, WALL);
  store<u64>(packedOf(tile), floor, FLOOR);
  store<u64>(packedOf(tile), wall, WALL);
}
