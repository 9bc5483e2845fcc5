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
  /**
   * The paths straightened, which pictures draw in their place. In both, two consecutive points stand for the
   * link between them, or else for a straight line, the shorter way round on an axis that wraps.
   */
  lines?: readonly (readonly Point[])[];
  opened?: readonly Point[];
  pins?: readonly Pin[];
  heat?: Heat;
  /** The longer side of the map in a picture, from 64 to 8192 pixels. */
  size?: number;
}

/** The least and greatest of some values. */
export interface Range {
  least: number;
  most: number;
}

/** A value for each cell, and the range of the finite ones. Where it is Infinity, the grid shows through. */
export interface Heat extends Range {
  at(point: Point): number;
  /** How many values are finite. With none, the range is 0 to 0. */
  cells: number;
  /** What the values are. */
  title: 'cost' | 'source';
}

/** Measures values without copying them, since a large field leaves no room for a copy. */
export function heatOf(grid: Grid, at: Heat['at'], title: Heat['title'] = 'cost'): Heat {
  let least = Infinity;
  let most = 0;
  let cells = 0;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const value = at({ x, y });
      if (value === Infinity) continue;
      if (value < least) least = value;
      if (value > most) most = value;
      cells++;
    }
  }
  return { at, title, least: Math.min(least, most), most, cells };
}

/** Which of `bands` equal parts of `range` holds `value`, from 0. */
export function bandOf(value: number, { least, most }: Range, bands: number): number {
  return most > least ? Math.min(bands - 1, Math.floor(((value - least) / (most - least)) * bands)) : 0;
}
