// One sweep: each row in turn takes the steps from the row before it, two cells at a time and with no branch.
// The row is held in eight vectors, which are written out so that they stay in registers.
import { COSTS, LINE, ROW, SIDE } from './layout';
import { replace, straddle } from './transpose';

/**
 * Sweeps down (`way` is 1) or up (-1) from the `pending` rows, and returns the rows that changed.
 *
 * `straight`, `fromLeft` and `fromRight` lead from a cell's cost to those of three steps into it. With
 * `sideways`, the last two come from its own row. That takes a staircase in one sweep, as diagonals would.
 * The two knight's steps come from two rows before, and are 0 where there are none.
 * `quick` must be a constant, for which the compiler then makes a loop of its own.
 */
export function sweep(
  costs: usize,
  pending: i32,
  way: i32,
  straight: usize,
  fromLeft: usize,
  fromRight: usize,
  sideways: bool,
  knightLeft: usize,
  knightRight: usize,
  quick: bool,
): i32 {
  const infinite = f64x2.splat(Infinity);
  const reach = knightLeft === 0 ? 1 : 2;
  // The last row whose steps have yet to be taken.
  let last = way > 0 ? 31 - clz(pending) : ctz(pending);
  const end = way > 0 ? SIDE - 1 : 0;
  let y = way > 0 ? ctz(pending) : 31 - clz(pending);
  let row = costs + ROW * <usize>y;
  let a = v128.load(row);
  let b = v128.load(row, 16);
  let c = v128.load(row, 32);
  let d = v128.load(row, 48);
  let e = v128.load(row, 64);
  let f = v128.load(row, 80);
  let g = v128.load(row, 96);
  let h = v128.load(row, 112);
  let changed = 0;
  while (y !== end) {
    y += way;
    row += ROW * <usize>way;
    const ahead = row + straight;
    const left = row + fromLeft;
    const right = row + fromRight;
    const leapt = reach > 1 && leap(row, row - 2 * ROW * <usize>way, knightLeft, knightRight);
    const oldA = v128.load(row);
    const oldB = v128.load(row, 16);
    const oldC = v128.load(row, 32);
    const oldD = v128.load(row, 48);
    const oldE = v128.load(row, 64);
    const oldF = v128.load(row, 80);
    const oldG = v128.load(row, 96);
    const oldH = v128.load(row, 112);
    const nextA = relax(oldA, a, v128.load(ahead), quick);
    const nextB = relax(oldB, b, v128.load(ahead, 16), quick);
    const nextC = relax(oldC, c, v128.load(ahead, 32), quick);
    const nextD = relax(oldD, d, v128.load(ahead, 48), quick);
    const nextE = relax(oldE, e, v128.load(ahead, 64), quick);
    const nextF = relax(oldF, f, v128.load(ahead, 80), quick);
    const nextG = relax(oldG, g, v128.load(ahead, 96), quick);
    const nextH = relax(oldH, h, v128.load(ahead, 112), quick);
    if (sideways) {
      a = nextA;
      b = nextB;
      c = nextC;
      d = nextD;
      e = nextE;
      f = nextF;
      g = nextG;
      h = nextH;
    }
    const start = straddle(infinite, a);
    const ab = straddle(a, b);
    const bc = straddle(b, c);
    const cd = straddle(c, d);
    const de = straddle(d, e);
    const ef = straddle(e, f);
    const fg = straddle(f, g);
    const gh = straddle(g, h);
    const finish = straddle(h, infinite);
    a = relax(relax(nextA, start, v128.load(left), quick), ab, v128.load(right), quick);
    b = relax(relax(nextB, ab, v128.load(left, 16), quick), bc, v128.load(right, 16), quick);
    c = relax(relax(nextC, bc, v128.load(left, 32), quick), cd, v128.load(right, 32), quick);
    d = relax(relax(nextD, cd, v128.load(left, 48), quick), de, v128.load(right, 48), quick);
    e = relax(relax(nextE, de, v128.load(left, 64), quick), ef, v128.load(right, 64), quick);
    f = relax(relax(nextF, ef, v128.load(left, 80), quick), fg, v128.load(right, 80), quick);
    g = relax(relax(nextG, fg, v128.load(left, 96), quick), gh, v128.load(right, 96), quick);
    h = relax(relax(nextH, gh, v128.load(left, 112), quick), finish, v128.load(right, 112), quick);
    v128.store(row, a);
    v128.store(row, b, 16);
    v128.store(row, c, 32);
    v128.store(row, d, 48);
    v128.store(row, e, 64);
    v128.store(row, f, 80);
    v128.store(row, g, 96);
    v128.store(row, h, 112);
    let changes = v128.or(v128.xor(a, oldA), v128.xor(b, oldB));
    changes = v128.or(changes, v128.or(v128.xor(c, oldC), v128.xor(d, oldD)));
    changes = v128.or(changes, v128.or(v128.xor(e, oldE), v128.xor(f, oldF)));
    changes = v128.or(changes, v128.or(v128.xor(g, oldG), v128.xor(h, oldH)));
    const improved = <bool>(<i32>v128.any_true(changes) | <i32>leapt);
    changed |= (<i32>improved) << y;
    last = select(y, last, <bool>(<i32>improved & <i32>((y - last) * way > 0)));
    if ((y - last) * way >= reach) break;
  }
  return changed;
}

/** Takes the knight's steps into `row` from the row at `far`, and returns whether any cell improved. */
function leap(row: usize, far: usize, fromLeft: usize, fromRight: usize): bool {
  let changes = i64x2(0, 0);
  for (let x: usize = 0; x < LINE; x += 16) {
    const left = relax(v128.load(row + x), v128.load(far + x - 8), v128.load(row + x + fromLeft), false);
    const both = relax(left, v128.load(far + x + 8), v128.load(row + x + fromRight), false);
    changes = v128.or(changes, inline.always(replace(row + x, both)));
  }
  return v128.any_true(changes);
}

/** The lesser of `cost` and a step from `from`. No NaN comes here, so both instructions give the same. */
function relax(cost: v128, from: v128, step: v128, quick: bool): v128 {
  return quick ? f64x2.min(cost, f64x2.add(from, step)) : f64x2.pmin(cost, f64x2.add(from, step));
}

/**
 * Whether `f64x2.min` is the quicker: it is one instruction on Arm, and `pmin` is on x86. Only x86 makes a NaN
 * that is negative.
 */
export const QUICK_MIN = reinterpret<i64>(load<f64>(COSTS) - load<f64>(COSTS + 8)) > 0;
