// Floor plans of `.` for a passage and `*` for what lies between, which each contest then furnishes.
import type { Point } from '../../grid/types.js';
import type { Random } from './random.js';
import { neighboursOf, type Rows, rowsOf, type Size, transposed } from './rows.js';

export type Layout = (size: Size, random: Random) => Rows;

export const open: Layout = (size) => rowsOf(size, () => '.');

export const noise: Layout = (size, random) => {
  const share = random.pick([0.2, 0.35, 0.5, 0.65]);
  return rowsOf(size, () => (random.chance(share) ? '*' : '.'));
};

/** Passages that never touch, dug by a random depth-first search from the top left. */
export const maze: Layout = (size, random) => {
  const dug = new Uint8Array(size.width * size.height);
  const isDug = ({ x, y }: Point): boolean => dug[y * size.width + x] === 1;
  const touchesOnce = (point: Point): boolean => neighboursOf(point, size).filter(isDug).length === 1;
  const trail = [{ x: 0, y: 0 }];
  while (trail.length > 0) {
    const head = trail[trail.length - 1];
    dug[head.y * size.width + head.x] = 1;
    const choices = neighboursOf(head, size).filter((point) => !isDug(point) && touchesOnce(point));
    if (choices.length > 0) trail.push(random.pick(choices));
    else trail.pop();
  }
  return rowsOf(size, (point) => (isDug(point) ? '.' : '*'));
};

/** One passage through half of the cells: left and right by turns, or down and up. */
export const serpent: Layout = (size, random) => {
  const acrossRows = ({ width, height }: Size): Rows =>
    rowsOf({ width, height }, ({ x, y }) => {
      const gap = y % 4 === 1 ? width - 1 : 0;
      return y % 2 === 0 || x === gap ? '.' : '*';
    });
  if (random.chance(0.5)) return acrossRows(size);
  return transposed(acrossRows({ width: size.height, height: size.width }));
};
