// Marks each cell that the sweeps improved, and finds the step by which it is reached.
import { COSTS, dx, dy, LABELS, LINE, MARKS, offset, REPORT, ROW, SIDE } from './layout';
import { directions, leastStep, traced } from './settings';
import { lacks, REACHED } from './unpack';
import { entering } from './weigh';

// As in src/search/memory/marks.ts.
const UNTRACED: i8 = 2;
const STEPPED = 16;
const TARGET: i8 = 64;

/**
 * Writes `rows` back to the labels, marks their improved cells and fills in the report. Where the way back is wanted,
 * each gets a step from a cheaper cell, in one of `used`. Returns whether any has none.
 */
export function mark(rows: i32, used: i32): bool {
  let untraced = i64x2(0, 0);
  let reached = 0;
  v128.store(REPORT, i64x2(0, 0));
  v128.store(REPORT, i64x2(0, 0), 16);
  for (; rows !== 0; rows &= rows - 1) {
    const y = <usize>ctz(rows);
    const row = COSTS + ROW * y;
    const marks = v128.load(16 * y, MARKS);
    const unreached = inline.always(lacks(marks, REACHED));
    const improved = inline.always(writeBack(row, LABELS + LINE * y));
    const steps = traced ? stepsInto(row, used, improved) : i8x16.splat(UNTRACED);
    const bits = i8x16.bitmask(improved);
    reached += popcnt(bits & i8x16.bitmask(unreached));
    store<u16>(REPORT + 2 * y, bits);
    untraced = v128.or(untraced, v128.and(improved, i8x16.eq(steps, i8x16.splat(UNTRACED))));
    const fresh = v128.or(steps, v128.and(marks, i8x16.splat(TARGET)));
    v128.store(16 * y, v128.bitselect(fresh, marks, improved), MARKS);
  }
  reportColumns();
  store<u16>(REPORT + 4 * SIDE, reached);
  return traced && v128.any_true(untraced);
}

/** Only the two columns at each side are read. */
function reportColumns(): void {
  for (let rank = 0; rank < 4; rank++) {
    const x = rank < 2 ? rank : SIDE - 4 + rank;
    const upper = i16x8.bitmask(i16x8.shl(v128.load(REPORT), SIDE - 1 - x));
    const lower = i16x8.bitmask(i16x8.shl(v128.load(REPORT, 16), SIDE - 1 - x));
    store<u16>(REPORT + 2 * (SIDE + x), upper | (lower << 8));
  }
}

/** Copies a row of costs to the labels, and returns a mask of those that are lower. */
function writeBack(row: usize, labels: usize): v128 {
  return inline.always(
    narrow(
      inline.always(lower(labels, v128.load(row))),
      inline.always(lower(labels + 16, v128.load(row, 16))),
      inline.always(lower(labels + 32, v128.load(row, 32))),
      inline.always(lower(labels + 48, v128.load(row, 48))),
      inline.always(lower(labels + 64, v128.load(row, 64))),
      inline.always(lower(labels + 80, v128.load(row, 80))),
      inline.always(lower(labels + 96, v128.load(row, 96))),
      inline.always(lower(labels + 112, v128.load(row, 112))),
    ),
  );
}

function lower(label: usize, cost: v128): v128 {
  const before = v128.load(label);
  v128.store(label, cost);
  return f64x2.lt(cost, before);
}

/** The marks of a row, by the steps that account for its costs. */
function stepsInto(row: usize, used: i32, improved: v128): v128 {
  const a = v128.load(row);
  const b = v128.load(row, 16);
  const c = v128.load(row, 32);
  const d = v128.load(row, 48);
  const e = v128.load(row, 64);
  const f = v128.load(row, 80);
  const g = v128.load(row, 96);
  const h = v128.load(row, 112);
  // Nearer to 0 than this, every step adds something.
  const exact = f64x2.splat(leastStep * 4503599627370496);
  const mayBeLevel = v128.any_true(
    v128.and(
      improved,
      inline.always(
        narrow(
          f64x2.ge(f64x2.abs(a), exact),
          f64x2.ge(f64x2.abs(b), exact),
          f64x2.ge(f64x2.abs(c), exact),
          f64x2.ge(f64x2.abs(d), exact),
          f64x2.ge(f64x2.abs(e), exact),
          f64x2.ge(f64x2.abs(f), exact),
          f64x2.ge(f64x2.abs(g), exact),
          f64x2.ge(f64x2.abs(h), exact),
        ),
      ),
    ),
  );
  let marks = i8x16.splat(UNTRACED);
  if (!mayBeLevel) {
    // A cell that no other step accounts for was reached by the first.
    marks = i8x16.splat(<i8>(STEPPED + ctz(used)));
    used &= used - 1;
  }
  for (; used !== 0; used &= used - 1) {
    const direction = ctz(used);
    const from = row - offset(dx(direction), dy(direction));
    const step = row + inline.always(entering(direction, false));
    let tight = inline.always(
      narrow(
        f64x2.eq(f64x2.add(v128.load(from), v128.load(step)), a),
        f64x2.eq(f64x2.add(v128.load(from, 16), v128.load(step, 16)), b),
        f64x2.eq(f64x2.add(v128.load(from, 32), v128.load(step, 32)), c),
        f64x2.eq(f64x2.add(v128.load(from, 48), v128.load(step, 48)), d),
        f64x2.eq(f64x2.add(v128.load(from, 64), v128.load(step, 64)), e),
        f64x2.eq(f64x2.add(v128.load(from, 80), v128.load(step, 80)), f),
        f64x2.eq(f64x2.add(v128.load(from, 96), v128.load(step, 96)), g),
        f64x2.eq(f64x2.add(v128.load(from, 112), v128.load(step, 112)), h),
      ),
    );
    // Steps on the level could close a loop.
    if (mayBeLevel) tight = v128.and(tight, inline.always(isLower(from, row)));
    marks = v128.bitselect(i8x16.splat(<i8>(STEPPED + direction)), marks, tight);
  }
  return marks;
}

/** A mask of the cells that cost less in one row than in another. */
function isLower(row: usize, other: usize): v128 {
  return inline.always(
    narrow(
      f64x2.lt(v128.load(row), v128.load(other)),
      f64x2.lt(v128.load(row, 16), v128.load(other, 16)),
      f64x2.lt(v128.load(row, 32), v128.load(other, 32)),
      f64x2.lt(v128.load(row, 48), v128.load(other, 48)),
      f64x2.lt(v128.load(row, 64), v128.load(other, 64)),
      f64x2.lt(v128.load(row, 80), v128.load(other, 80)),
      f64x2.lt(v128.load(row, 96), v128.load(other, 96)),
      f64x2.lt(v128.load(row, 112), v128.load(other, 112)),
    ),
  );
}

/** A row of masks as one byte a cell. */
function narrow(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128, h: v128): v128 {
  return evenBytes(evenBytes(evenBytes(a, b), evenBytes(c, d)), evenBytes(evenBytes(e, f), evenBytes(g, h)));
}

function evenBytes(first: v128, second: v128): v128 {
  return i8x16.shuffle(first, second, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
}

const QUEUE = memory.data(SIDE * SIDE);

/** Finds steps for the cells that `mark` left without, by breadth-first search from all the others. */
export function traceLevelGround(): void {
  let tail = QUEUE;
  for (let cell = 0; cell < SIDE * SIDE; cell++) {
    const step = load<i8>(MARKS + cell) & REACHED;
    if (step !== 0 && step !== UNTRACED) store<u8>(tail++, cell);
  }
  for (let head = QUEUE; head < tail; head++) {
    const cell = <i32>load<u8>(head);
    const cost = load<f64>(COSTS + offset(cell & 15, cell >> 4));
    for (let direction = 0; direction < directions; direction++) {
      const x = (cell & 15) + dx(direction);
      const y = (cell >> 4) + dy(direction);
      if (<u32>(x | y) >= <u32>SIDE) continue;
      const next = SIDE * y + x;
      const old = load<i8>(MARKS + next);
      if ((old & REACHED) !== UNTRACED) continue;
      const at = COSTS + offset(x, y);
      if (cost + load<f64>(at + inline.always(entering(direction, false))) !== load<f64>(at)) continue;
      store<i8>(MARKS + next, (old & TARGET) | (STEPPED + direction));
      store<u8>(tail++, next);
    }
  }
}
