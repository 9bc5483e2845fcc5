// One sweep: each row in turn takes the steps from the row before it, two cells at a time and with no branch.
// The row is held in eight vectors, which are written out so that they stay in registers.
import { ROW, SIDE } from './layout';
import { straddle } from './transpose';

/**
 * Sweeps down (`way` is 1) or up (-1) from the `pending` rows, and returns the rows that changed.
 *
 * `straight`, `fromLeft` and `fromRight` lead from a cell's cost to those of three steps into it. With
 * `sideways`, the last two come from its own row. That takes a staircase in one sweep, as diagonals would.
 */
export function sweep(
  costs: usize,
  pending: i32,
  way: i32,
  straight: usize,
  fromLeft: usize,
  fromRight: usize,
  sideways: bool,
): i32 {
  const infinite = f64x2.splat(Infinity);
  const lastPending = way > 0 ? 31 - clz(pending) : ctz(pending);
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
    const oldA = v128.load(row);
    const oldB = v128.load(row, 16);
    const oldC = v128.load(row, 32);
    const oldD = v128.load(row, 48);
    const oldE = v128.load(row, 64);
    const oldF = v128.load(row, 80);
    const oldG = v128.load(row, 96);
    const oldH = v128.load(row, 112);
    if (sideways) {
      a = relax(oldA, a, v128.load(ahead));
      b = relax(oldB, b, v128.load(ahead, 16));
      c = relax(oldC, c, v128.load(ahead, 32));
      d = relax(oldD, d, v128.load(ahead, 48));
      e = relax(oldE, e, v128.load(ahead, 64));
      f = relax(oldF, f, v128.load(ahead, 80));
      g = relax(oldG, g, v128.load(ahead, 96));
      h = relax(oldH, h, v128.load(ahead, 112));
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
    if (!sideways) {
      a = relax(oldA, a, v128.load(ahead));
      b = relax(oldB, b, v128.load(ahead, 16));
      c = relax(oldC, c, v128.load(ahead, 32));
      d = relax(oldD, d, v128.load(ahead, 48));
      e = relax(oldE, e, v128.load(ahead, 64));
      f = relax(oldF, f, v128.load(ahead, 80));
      g = relax(oldG, g, v128.load(ahead, 96));
      h = relax(oldH, h, v128.load(ahead, 112));
    }
    a = relax(relax(a, start, v128.load(left)), ab, v128.load(right));
    b = relax(relax(b, ab, v128.load(left, 16)), bc, v128.load(right, 16));
    c = relax(relax(c, bc, v128.load(left, 32)), cd, v128.load(right, 32));
    d = relax(relax(d, cd, v128.load(left, 48)), de, v128.load(right, 48));
    e = relax(relax(e, de, v128.load(left, 64)), ef, v128.load(right, 64));
    f = relax(relax(f, ef, v128.load(left, 80)), fg, v128.load(right, 80));
    g = relax(relax(g, fg, v128.load(left, 96)), gh, v128.load(right, 96));
    h = relax(relax(h, gh, v128.load(left, 112)), finish, v128.load(right, 112));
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
    const improved = v128.any_true(changes);
    changed |= (<i32>improved) << y;
    if (!improved && (y - lastPending) * way > 0) break;
  }
  return changed;
}

/** The lesser of `cost` and a step from `from`. */
function relax(cost: v128, from: v128, step: v128): v128 {
  return f64x2.min(cost, f64x2.add(from, step));
}
