import type { Grid } from '../grid/grid.js';
import type { Point } from '../grid/types.js';

/** A cell to single out, such as a start. */
export interface Pin {
  point: Point;
  /** One character. */
  label: string;
}

/** What a drawing shows, in the grid's own coordinates. */
export interface Scene {
  grid: Grid;
  paths?: readonly (readonly Point[])[];
  opened?: readonly Point[];
  pins?: readonly Pin[];
  /** A cost for each cell, row-major, shown as a heat map. Where it is Infinity, the grid shows through. */
  costs?: Float64Array;
}

/** The least and greatest of some values. */
export interface Range {
  least: number;
  most: number;
}

/** The range of the finite costs and how many there are. With none, the range is 0 to 0. */
export function rangeOf(costs: Float64Array): Range & { cells: number } {
  let least = Infinity;
  let most = 0;
  let cells = 0;
  for (let index = 0; index < costs.length; index++) {
    const cost = costs[index];
    if (cost === Infinity) continue;
    if (cost < least) least = cost;
    if (cost > most) most = cost;
    cells++;
  }
  return { least: Math.min(least, most), most, cells };
}

/** Which of `bands` equal parts of `range` holds `value`, from 0. */
export function bandOf(value: number, { least, most }: Range, bands: number): number {
  return most > least ? Math.min(bands - 1, Math.floor(((value - least) / (most - least)) * bands)) : 0;
}
