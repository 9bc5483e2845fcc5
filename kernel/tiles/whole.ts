// The same sweeps in 32-bit whole numbers, four cells at a time. They serve a tile with 4 moves where every step
// into a cell costs the same small whole number, so that one plane holds all the step costs.
import { CODES, COSTS, LABELS, ROW, SIDE, SPARE } from './layout';
import { wholeTravel } from './settings';
import { replace, straddle } from './transpose';
import { OWN_FRICTION } from './unpack';

const WHOLE_ROW: usize = 4 * SIDE;
const WHOLE_PLANE: usize = WHOLE_ROW * SIDE;
/** The costs and then the step costs, and then both transposed. */
export const WHOLE_COSTS = SPARE;
export const WHOLE_TURNED: usize = WHOLE_COSTS + 2 * WHOLE_PLANE;
/** Stands for Infinity. Two of them add up without overflow, as numbers with no sign. */
const FAR = 0x7fffffff;

/** Fills the planes from the codes and the labels, which must be whole and below `FAR`, or Infinity. */
export function unpackWhole(): void {
  const far = f64x2.splat(<f64>FAR);
  // The floats from 2^52 on count in their lowest bits.
  const shift = f64x2.splat(4503599627370496);
  for (let at: usize = 0; at < WHOLE_PLANE; at += 16) {
    const first = f64x2.add(f64x2.pmin(far, v128.load(2 * at, LABELS)), shift);
    const second = f64x2.add(f64x2.pmin(far, v128.load(2 * at, LABELS + 16)), shift);
    v128.store(at, i32x4.shuffle(first, second, 0, 2, 4, 6), WHOLE_COSTS);
  }
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    // A solid cell's code is negative, and stays so.
    const tolls = v128.andnot(v128.load(16 * y, CODES), i8x16.splat(OWN_FRICTION));
    inline.always(storeSteps(WHOLE_ROW * y, i16x8.extend_low_i8x16_s(tolls)));
    inline.always(storeSteps(WHOLE_ROW * y + 32, i16x8.extend_high_i8x16_s(tolls)));
  }
  turnWhole(WHOLE_COSTS, WHOLE_TURNED);
  turnWhole(WHOLE_COSTS + WHOLE_PLANE, WHOLE_TURNED + WHOLE_PLANE);
}

function storeSteps(at: usize, tolls: v128): void {
  v128.store(at, inline.always(stepsOf(i32x4.extend_low_i16x8_s(tolls))), WHOLE_COSTS + WHOLE_PLANE);
  v128.store(at, inline.always(stepsOf(i32x4.extend_high_i16x8_s(tolls))), WHOLE_COSTS + WHOLE_PLANE + 16);
}

function stepsOf(tolls: v128): v128 {
  return i32x4.add(i32x4.min_u(tolls, i32x4.splat(FAR - wholeTravel)), i32x4.splat(wholeTravel));
}

/** Writes the `rows` that changed to the plane of floats. */
export function packWhole(rows: i32): void {
  for (; rows !== 0; rows &= rows - 1) {
    const y = <usize>ctz(rows);
    for (let x: usize = 0; x < <usize>SIDE; x += 4) {
      const four = v128.load(WHOLE_ROW * y + 4 * x, WHOLE_COSTS);
      v128.store(ROW * y + 8 * x, f64x2.convert_low_i32x4_s(four), COSTS);
      v128.store(ROW * y + 8 * x, f64x2.convert_low_i32x4_s(straddle(four, four)), COSTS + 16);
    }
  }
}

/** As `sweep` does with `sideways`. */
export function sweepWhole(costs: usize, pending: i32, way: i32): i32 {
  const far = i32x4.splat(FAR);
  const lastPending = way > 0 ? 31 - clz(pending) : ctz(pending);
  const end = way > 0 ? SIDE - 1 : 0;
  let y = way > 0 ? ctz(pending) : 31 - clz(pending);
  let row = costs + WHOLE_ROW * <usize>y;
  let a = v128.load(row);
  let b = v128.load(row, 16);
  let c = v128.load(row, 32);
  let d = v128.load(row, 48);
  let changed = 0;
  while (y !== end) {
    y += way;
    row += WHOLE_ROW * <usize>way;
    const oldA = v128.load(row);
    const oldB = v128.load(row, 16);
    const oldC = v128.load(row, 32);
    const oldD = v128.load(row, 48);
    const stepA = v128.load(row, WHOLE_PLANE);
    const stepB = v128.load(row, WHOLE_PLANE + 16);
    const stepC = v128.load(row, WHOLE_PLANE + 32);
    const stepD = v128.load(row, WHOLE_PLANE + 48);
    const nextA = relax(oldA, a, stepA);
    const nextB = relax(oldB, b, stepB);
    const nextC = relax(oldC, c, stepC);
    const nextD = relax(oldD, d, stepD);
    a = relax(nextA, leastBeside(far, nextA, nextB), stepA);
    b = relax(nextB, leastBeside(nextA, nextB, nextC), stepB);
    c = relax(nextC, leastBeside(nextB, nextC, nextD), stepC);
    d = relax(nextD, leastBeside(nextC, nextD, far), stepD);
    v128.store(row, a);
    v128.store(row, b, 16);
    v128.store(row, c, 32);
    v128.store(row, d, 48);
    const left = v128.or(v128.xor(a, oldA), v128.xor(b, oldB));
    const improved = v128.any_true(v128.or(left, v128.or(v128.xor(c, oldC), v128.xor(d, oldD))));
    changed |= (<i32>improved) << y;
    if (!improved && (y - lastPending) * way > 0) break;
  }
  return changed;
}

function relax(cost: v128, from: v128, step: v128): v128 {
  return i32x4.min_u(cost, i32x4.add(from, step));
}

/** For each cell of `middle`, the lesser of its two neighbours in the row. */
function leastBeside(left: v128, middle: v128, right: v128): v128 {
  return i32x4.min_u(i32x4.shuffle(left, middle, 3, 4, 5, 6), i32x4.shuffle(middle, right, 1, 2, 3, 4));
}

/** Transposes a plane in blocks of 4 x 4, and returns the rows of the copy that changed. */
export function turnWhole(from: usize, to: usize): i32 {
  let changed = 0;
  for (let x: usize = 0; x < <usize>SIDE; x += 4) {
    let changesA = i64x2(0, 0);
    let changesB = changesA;
    let changesC = changesA;
    let changesD = changesA;
    for (let y: usize = 0; y < <usize>SIDE; y += 4) {
      const source = from + WHOLE_ROW * y + 4 * x;
      const target = to + WHOLE_ROW * x + 4 * y;
      const first = v128.load(source);
      const second = v128.load(source, WHOLE_ROW);
      const third = v128.load(source, 2 * WHOLE_ROW);
      const fourth = v128.load(source, 3 * WHOLE_ROW);
      const evenLow = zipLow(first, third);
      const oddLow = zipLow(second, fourth);
      const evenHigh = zipHigh(first, third);
      const oddHigh = zipHigh(second, fourth);
      changesA = v128.or(changesA, inline.always(replace(target, zipLow(evenLow, oddLow))));
      changesB = v128.or(changesB, inline.always(replace(target + WHOLE_ROW, zipHigh(evenLow, oddLow))));
      changesC = v128.or(changesC, inline.always(replace(target + 2 * WHOLE_ROW, zipLow(evenHigh, oddHigh))));
      changesD = v128.or(
        changesD,
        inline.always(replace(target + 3 * WHOLE_ROW, zipHigh(evenHigh, oddHigh))),
      );
    }
    const low = <i32>v128.any_true(changesA) | ((<i32>v128.any_true(changesB)) << 1);
    const high = <i32>v128.any_true(changesC) | ((<i32>v128.any_true(changesD)) << 1);
    changed |= (low | (high << 2)) << (<i32>x);
  }
  return changed;
}

function zipLow(first: v128, second: v128): v128 {
  return i32x4.shuffle(first, second, 0, 4, 1, 5);
}

function zipHigh(first: v128, second: v128): v128 {
  return i32x4.shuffle(first, second, 2, 6, 3, 7);
}
