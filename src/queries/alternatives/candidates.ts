import type { Shape } from '../../grid/shape.js';
import type { Side } from './side.js';

/** The most squares of one size. */
const MOST_SQUARES = 1024;

/** A square of cells by its top left, and the first of its cells by which a trip costs least. */
interface Square {
  x: number;
  y: number;
  cell: number;
  cost: number;
}

/** Whether a grid has too many cells for all to be tried. */
export function isSampled({ width, lines }: Shape): boolean {
  return width * lines > MOST_SQUARES;
}

/**
 * The cells to try as via cells, cheapest first. On a small grid those are all. A larger one is cut into squares, each of
 * which offers its cheapest cell. The cheapest quarter of the squares are then cut in four, and so on down to single
 * cells, so that a short trip on a large grid is looked at as closely as a long one.
 */
export function viaCells(shape: Shape, start: Side, end: Side): number[] {
  const { width, lines } = shape;
  let side = 1;
  while (Math.ceil(width / side) * Math.ceil(lines / side) > MOST_SQUARES) side *= 2;
  const cut = (left: number, top: number, across: number, down: number): Square[] => {
    const parts: Square[] = [];
    for (let y = top; y < Math.min(top + down, lines); y += side) {
      for (let x = left; x < Math.min(left + across, width); x += side)
        parts.push(squareAt(shape, start, end, x, y, side));
    }
    return parts.filter(({ cost }) => cost < Infinity);
  };
  const stepsBy = (cell: number): number => start.stepsTo(cell) + end.stepsTo(cell);
  const inOrder = (first: Square, second: Square): number =>
    first.cost - second.cost || stepsBy(first.cell) - stepsBy(second.cell);

  let squares = cut(0, 0, width, lines);
  const offered = [...squares];
  while (side > 1) {
    side /= 2;
    const cheapest = squares.sort(inOrder).slice(0, MOST_SQUARES / 4);
    squares = cheapest.flatMap(({ x, y }) => cut(x, y, 2 * side, 2 * side));
    offered.push(...squares);
  }
  return [...new Set(offered.sort(inOrder).map(({ cell }) => cell))];
}

/** `top` counts the rows of all floors, one after another. */
function squareAt(shape: Shape, start: Side, end: Side, left: number, top: number, side: number): Square {
  const there = start.costs;
  const onward = end.costs;
  const right = Math.min(left + side, shape.width);
  const bottom = Math.min(top + side, shape.lines);
  let best = -1;
  let least = Infinity;
  for (let x = left, run = 0; x < right; x += run) {
    run = Math.min(shape.runFrom(x), right - x);
    for (let line = top; line < bottom; line++) {
      const first = shape.cellOnLine(x, line);
      for (let cell = first; cell < first + run; cell++) {
        const cost = there.at(cell) + onward.at(cell);
        if (cost >= least) continue;
        best = cell;
        least = cost;
      }
    }
  }
  return { x: left, y: top, cell: best, cost: least };
}
