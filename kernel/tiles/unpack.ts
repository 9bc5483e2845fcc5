// From the codes to planes of floats. Where a byte says that a cell has
// no value of its own, the float that was copied in for it is meaningless.
import { CODES, FRICTIONS, LINE, SIDE, TOLLS } from './layout';
import { baseFriction } from './settings';

// As in src/grid/codes.ts.
const TOLL_BITS: i8 = 63;
export const OWN_FRICTION: i8 = 64;

/** Whether the tile has an open cell with a toll, and whether it has a solid cell. */
export let tolled = false;
export let walled = false;

/** A solid cell gets an infinite friction. */
export function unpackFrictions(): void {
  let tolls = i64x2(0, 0);
  let walls = i64x2(0, 0);
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    const codes = v128.load(16 * y, CODES);
    const solid = i8x16.shr_s(codes, 7);
    const plain = inline.always(lacks(codes, OWN_FRICTION));
    if (v128.any_true(plain)) fillWhere(FRICTIONS + LINE * y, plain, baseFriction);
    if (v128.any_true(solid)) fillWhere(FRICTIONS + LINE * y, solid, Infinity);
    tolls = v128.or(tolls, v128.andnot(codes, solid));
    walls = v128.or(walls, solid);
  }
  tolled = v128.any_true(v128.and(tolls, i8x16.splat(TOLL_BITS)));
  walled = v128.any_true(walls);
}

/** A solid cell gets an infinite toll. */
export function unpackTolls(): void {
  // The floats from 2^52 on count in their lowest bits.
  const whole = f64x2.splat(4503599627370496);
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    const codes = v128.load(16 * y, CODES);
    const bits = v128.and(codes, i8x16.splat(TOLL_BITS));
    const own = i8x16.eq(bits, i8x16.splat(TOLL_BITS));
    let pair = i32x4(0, 0, 0x01010101, 0x01010101);
    for (let at = TOLLS + LINE * y, end = at + 8 * SIDE; at < end; at += 16) {
      const small = f64x2.sub(v128.bitselect(i8x16.swizzle(bits, pair), whole, i64x2(255, 255)), whole);
      v128.store(at, v128.bitselect(v128.load(at), small, i8x16.swizzle(own, pair)));
      pair = i8x16.add(pair, i8x16.splat(2));
    }
    const solid = i8x16.shr_s(codes, 7);
    if (v128.any_true(solid)) fillWhere(TOLLS + LINE * y, solid, Infinity);
  }
}

/** A mask of the bytes that have none of `bits`. */
function lacks(bytes: v128, bits: i8): v128 {
  return i8x16.eq(v128.and(bytes, i8x16.splat(bits)), i64x2(0, 0));
}

/** Stores `value` in the cells of a row whose byte of `mask` is set. */
function fillWhere(row: usize, mask: v128, value: f64): void {
  const both = f64x2.splat(value);
  inline.always(fillEight(row, i16x8.extend_low_i8x16_s(mask), both));
  inline.always(fillEight(row + 64, i16x8.extend_high_i8x16_s(mask), both));
}

function fillEight(at: usize, mask: v128, both: v128): void {
  inline.always(fillFour(at, i32x4.extend_low_i16x8_s(mask), both));
  inline.always(fillFour(at + 32, i32x4.extend_high_i16x8_s(mask), both));
}

function fillFour(at: usize, mask: v128, both: v128): void {
  v128.store(at, v128.bitselect(both, v128.load(at), i64x2.extend_low_i32x4_s(mask)));
  v128.store(at, v128.bitselect(both, v128.load(at, 16), i64x2.extend_high_i32x4_s(mask)), 16);
}
