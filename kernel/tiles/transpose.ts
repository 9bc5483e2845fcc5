// Rows become columns, in blocks of 2 x 2.
import { COSTS, LABELS, LINE, ROW, SIDE, TURNED } from './layout';

/** The second cell of `first`, and the first cell of `second`. */
export function straddle(first: v128, second: v128): v128 {
  return i64x2.shuffle(first, second, 1, 2);
}

export function transpose(from: usize, to: usize): void {
  for (let x: usize = 0; x < <usize>SIDE; x += 2) {
    inline.always(copyHalf(from + 8 * x, to + ROW * x));
    inline.always(copyHalf(from + 8 * x + 8 * ROW, to + ROW * x + 64));
  }
}

function copyHalf(from: usize, to: usize): void {
  inline.always(copyBlock(from, to));
  inline.always(copyBlock(from + 2 * ROW, to + 16));
  inline.always(copyBlock(from + 4 * ROW, to + 32));
  inline.always(copyBlock(from + 6 * ROW, to + 48));
}

function copyBlock(from: usize, to: usize): void {
  const upper = v128.load(from);
  const lower = v128.load(from, ROW);
  v128.store(to, inline.always(firsts(upper, lower)));
  v128.store(to, inline.always(seconds(upper, lower)), ROW);
}

/** Copies the labels to the plane of costs, and to its transposed twin. */
export function spreadLabels(): void {
  for (let y: usize = 0; y < <usize>SIDE; y += 2) {
    for (let x: usize = 0; x < <usize>SIDE; x += 2) {
      const upper = v128.load(LINE * y + 8 * x, LABELS);
      const lower = v128.load(LINE * y + 8 * x, LABELS + LINE);
      v128.store(ROW * y + 8 * x, upper, COSTS);
      v128.store(ROW * y + 8 * x, lower, COSTS + ROW);
      v128.store(ROW * x + 8 * y, inline.always(firsts(upper, lower)), COSTS + TURNED);
      v128.store(ROW * x + 8 * y, inline.always(seconds(upper, lower)), COSTS + TURNED + ROW);
    }
  }
}

/** Brings a transposed copy up to date with the `rows` that have changed. Returns the rows of the copy that did. */
export function turn(from: usize, to: usize, rows: i32): i32 {
  const top = <usize>(ctz(rows) & ~1);
  const bottom = <usize>(32 - clz(rows));
  let changed = 0;
  for (let x: usize = 0; x < <usize>SIDE; x += 2) {
    let leftChanges = i64x2(0, 0);
    let rightChanges = i64x2(0, 0);
    for (let y = top; y < bottom; y += 2) {
      const source = from + ROW * y + 8 * x;
      const target = to + ROW * x + 8 * y;
      const upper = v128.load(source);
      const lower = v128.load(source, ROW);
      leftChanges = v128.or(leftChanges, inline.always(replace(target, inline.always(firsts(upper, lower)))));
      rightChanges = v128.or(
        rightChanges,
        inline.always(replace(target + ROW, inline.always(seconds(upper, lower)))),
      );
    }
    changed |= (<i32>v128.any_true(leftChanges) | ((<i32>v128.any_true(rightChanges)) << 1)) << (<i32>x);
  }
  return changed;
}

/** Stores `value`, and returns the bits in which it differs from what was there. */
export function replace(at: usize, value: v128): v128 {
  const before = v128.load(at);
  v128.store(at, value);
  return v128.xor(before, value);
}

// V8 makes four moves of a shuffle that interleaves 64-bit lanes on Arm. These take half as long.

function firsts(upper: v128, lower: v128): v128 {
  return straddle(straddle(upper, upper), lower);
}

function seconds(upper: v128, lower: v128): v128 {
  return straddle(upper, straddle(lower, lower));
}
