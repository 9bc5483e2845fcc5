// Writes the costs that the sweeps improved back to the labels, and says which those are.
import { COSTS, LABELS, LINE, REPORT, ROW, SIDE } from './layout';
import { limit } from './settings';

/** Only `rows` may have changed. Returns whether any cell improved. */
export function report(rows: i32): bool {
  const most = f64x2.splat(limit);
  const infinite = f64x2.splat(Infinity);
  let reached = i64x2(0, 0);
  let any = 0;
  v128.store(REPORT, i64x2(0, 0));
  v128.store(REPORT, i64x2(0, 0), 16);
  for (; rows !== 0; rows &= rows - 1) {
    const y = <usize>ctz(rows);
    let bits = i64x2(0, 0);
    let weights = i64x2(1, 2);
    for (let x: usize = 0; x < LINE; x += 16) {
      const cost = v128.load(ROW * y + x, COSTS);
      const before = v128.load(LINE * y + x, LABELS);
      const improved = v128.and(f64x2.lt(cost, before), f64x2.le(cost, most));
      v128.store(LINE * y + x, v128.bitselect(cost, before, improved), LABELS);
      // A mask of all ones is -1.
      reached = i64x2.sub(reached, v128.and(improved, f64x2.eq(before, infinite)));
      bits = v128.or(bits, v128.and(improved, weights));
      weights = i64x2.shl(weights, 2);
    }
    const row = i32x4.extract_lane(bits, 0) | i32x4.extract_lane(bits, 2);
    store<u16>(REPORT + 2 * y, row);
    any |= row;
  }
  reportColumns();
  store<u16>(REPORT + 4 * SIDE, i32x4.extract_lane(reached, 0) + i32x4.extract_lane(reached, 2));
  return any !== 0;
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
