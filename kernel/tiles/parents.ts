// The parents of a tile whose costs are final, by the rule of src/walk/tree.ts.
import { CODES, COSTS, dx, dy, LINE, offset, ROW, SIDE } from './layout';
import { directions } from './settings';
import { spreadLabels } from './transpose';
import { unpackFrictions } from './unpack';
import { entering, weigh } from './weigh';

/** For each direction back, from a cell's cost to that of the step from there. */
const STEPS = memory.data(4 * 16);

/** Replaces each code by the first direction to a cell of the tile that costs less and accounts for its cost, or by 255. */
export function trace(): void {
  unpackFrictions();
  weigh();
  spreadLabels();
  for (let back = 0; back < directions; back++) store<usize>(STEPS + 4 * back, entering(back ^ 1, false));
  for (let y: usize = 0; y < <usize>SIDE; y++) {
    for (let x: usize = 0; x < LINE; x += 16) {
      const at = COSTS + ROW * y + x;
      const cost = v128.load(at);
      let first = i64x2(255, 255);
      for (let back = directions - 1; back >= 0; back--) {
        const before = v128.load(at + offset(dx(back), dy(back)));
        const through = f64x2.add(before, v128.load(at + load<usize>(STEPS + 4 * back)));
        first = v128.bitselect(
          i64x2.splat(back),
          first,
          v128.and(f64x2.eq(through, cost), f64x2.lt(before, cost)),
        );
      }
      store<u8>(16 * y + (x >> 3), i8x16.extract_lane_u(first, 0), CODES);
      store<u8>(16 * y + (x >> 3), i8x16.extract_lane_u(first, 8), CODES + 1);
    }
  }
}
