// The tolls of a large unit's steps, as src/grid/views/unit.ts adds them up and in the same order: the sum over the
// cells that a step covers anew.
import { dx, dy, GROUND, LINE, SIDE } from './layout';
import { size } from './settings';

/** Fills a layer with what a step in `direction` into each cell pays. */
export function sumCovered(layer: usize, direction: i32): void {
  const groundRow = 8 * (SIDE + size - 1);
  const column = dx(direction) > 0 ? size - 1 : 0;
  const row = dy(direction) === 0 ? -1 : dy(direction) > 0 ? size - 1 : 0;
  memory.fill(layer, 0, LINE * SIDE);
  for (let down = 0; down < size; down++) {
    const end = down === row ? size : column + abs(dx(direction));
    for (let across = down === row ? 0 : column; across < end; across++) {
      for (let y = 0; y < SIDE; y++) {
        const from = GROUND + groundRow * (y + down) + 8 * across;
        const to = layer + LINE * y;
        for (let x: usize = 0; x < LINE; x += 16)
          v128.store(to + x, f64x2.add(v128.load(to + x), v128.load(from + x)));
      }
    }
  }
}
