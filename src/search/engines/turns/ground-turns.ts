import { DX, DY } from '../../../grid/directions.js';
import { valueAt } from '../../../grid/layers.js';
import type { Shape } from '../../../grid/shape.js';
import type { Layer } from '../../../grid/types.js';
import type { View } from '../../../grid/view.js';
import { Turns } from './turns.js';

/** Degrees. Cells of 30.001 by 29.999 are meant to be square, and their diagonal to be at 45. */
const ROUNDING = 0.01;

/**
 * Turns under a limit on their angle as it is on the ground, where cells may be oblong, and differ from row to row.
 * Neighbouring rows that bar the same turns share one table of prices. It is not for hexagons.
 */
export class GroundTurns extends Turns {
  override readonly prices: Float64Array;
  override readonly dearest: number;
  /** For each row of the grid, where its table begins. */
  private readonly tableStarts: Int32Array;

  /** Each turn costs `price`, and is barred if it is over `sharpest` degrees. */
  constructor(view: View, price: number, sharpest: number) {
    super(view, { turn: price });
    const { shape } = view;
    const { headings } = this;
    const tables: Float64Array[] = [];
    this.tableStarts = new Int32Array(shape.height);
    for (let row = 0; row < shape.height; row++) {
      const table = new Float64Array(headings * headings);
      const leaving = bearingsAt(shape, row, 1);
      bearingsAt(shape, row, -1).forEach((arriving, before) => {
        for (let after = 0; after < leaving.length; after++) {
          if (after === before) continue;
          const isBarred = angleBetween(arriving, leaving[after]) > sharpest + ROUNDING;
          table[headings * before + after] = isBarred ? Infinity : price;
        }
      });
      if (!tables.at(-1)?.every((last, index) => last === table[index])) tables.push(table);
      this.tableStarts[row] = (tables.length - 1) * table.length;
    }
    this.prices = Float64Array.from(tables.flatMap((table) => [...table]));
    this.dearest = this.prices.includes(Infinity) ? Infinity : price;
  }

  override rowOf(state: number): number {
    const { headings } = this;
    return this.tableStarts[this.view.shape.y((state / headings) | 0)] + headings * (state % headings);
  }
}

/** The least limit, in degrees, under which a route can turn through all of its directions on every row. */
export function leastToTurnRound(shape: Shape): number {
  const drawn = DX.slice(0, shape.directions).map((across, direction) => Math.atan2(DY[direction], across));
  const clockwise = [...drawn.keys()].sort((first, second) => drawn[first] - drawn[second]);
  let widest = 0;
  for (let row = 0; row < shape.height; row++) {
    const [arriving, leaving] = [bearingsAt(shape, row, -1), bearingsAt(shape, row, 1)];
    clockwise.forEach((before, rank) => {
      const after = clockwise[(rank + 1) % clockwise.length];
      widest = Math.max(widest, angleBetween(arriving[before], leaving[after]));
    });
  }
  return widest - ROUNDING;
}

/** The bearing of a step in each direction that leaves a row (1) or arrives on it (-1). As for its length, its two rows count alike. */
function bearingsAt({ cellSize, directions, height, wrapsY }: Shape, row: number, way: 1 | -1): number[] {
  const sizes = typeof cellSize === 'number' ? { x: cellSize, y: cellSize } : cellSize;
  return DX.slice(0, directions).map((across, direction) => {
    const beyond = row + way * DY[direction];
    const other = wrapsY ? (beyond + 2 * height) % height : Math.min(Math.max(beyond, 0), height - 1);
    const sum = (layer: Layer): number => valueAt(layer, row) + valueAt(layer, other);
    return (Math.atan2(DY[direction] * sum(sizes.y), across * sum(sizes.x)) * 180) / Math.PI;
  });
}

function angleBetween(first: number, second: number): number {
  return 180 - Math.abs(180 - Math.abs(first - second));
}
