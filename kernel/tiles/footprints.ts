// The tolls of a large unit's steps, as src/grid/footprints.ts has them: the sum over the cells that a step covers anew.
// They are small whole numbers here, so the order of adding does not matter.
import { dx, dy, GROUND, GROUND_ROW, LINE, SIDE } from './layout';
import { size } from './settings';
import { TOLL_BITS } from './unpack';

/** Fills a layer with what a step in `direction` into each cell pays. */
export function sumCovered(layer: usize, direction: i32): void {
  const column = dx(direction) > 0 ? size - 1 : 0;
  const row = dy(direction) === 0 ? -1 : dy(direction) > 0 ? size - 1 : 0;
  for (let y = 0; y < SIDE; y++) {
    let left = i64x2(0, 0);
    let right = i64x2(0, 0);
    for (let down = 0; down < size; down++) {
      const first = down === row ? 0 : column;
      const end = down === row ? size : column + abs(dx(direction));
      for (let across = first; across < end; across++) {
        const tolls = v128.and(v128.load(GROUND_ROW * (y + down) + across, GROUND), i8x16.splat(TOLL_BITS));
        left = i16x8.add(left, i16x8.extend_low_i8x16_u(tolls));
        right = i16x8.add(right, i16x8.extend_high_i8x16_u(tolls));
      }
    }
    storeEight(layer + LINE * y, left);
    storeEight(layer + LINE * y + 64, right);
  }
}

function storeEight(at: usize, sums: v128): void {
  storeFour(at, i32x4.extend_low_i16x8_u(sums));
  storeFour(at + 32, i32x4.extend_high_i16x8_u(sums));
}

function storeFour(at: usize, sums: v128): void {
  v128.store(at, f64x2.convert_low_i32x4_s(sums));
  v128.store(at, f64x2.convert_low_i32x4_s(i32x4.shuffle(sums, sums, 2, 3, 2, 3)), 16);
}
