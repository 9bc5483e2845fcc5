import type { Squares } from '../formats/raster/geotiff/pyramid.js';
import type { Grid } from '../grid/grid.js';
import type { Point } from '../grid/types.js';
import { type RowReader, rowReaderOf } from '../queries/rows.js';
import { sumOfTallies, tallyOf } from './tally.js';

/** A cell to single out, such as a start. */
export interface Pin {
  point: Point;
  /** One character. */
  label: string;
}

/** A place in a picture: a pin if it has one cell, and else a region. An empty name has no label. */
export interface ShownPlace {
  name: string;
  /** Row-major indices. */
  cells: Int32Array;
}

/** The width of a cell on the ground. */
export interface Scale {
  perCell: number;
  unit: string;
}

/** How a legend gives a grid's frictions. */
export interface FrictionKey {
  title: string;
  shown(friction: number): number;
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
  /** Whether the paths are rivals, best first, each with a number and a colour of its own. */
  ranked?: boolean;
  opened?: readonly Point[];
  /** Cells to make solid. */
  built?: readonly Point[];
  pins?: readonly Pin[];
  /** Pictures draw these in place of the pins. */
  places?: readonly ShownPlace[];
  heat?: Heat;
  /** What a legend calls the open ground that the heat leaves. By default, `not reached`. */
  uncoloured?: string | undefined;
  frictionKey?: FrictionKey | undefined;
  scale?: Scale;
  /** The longer side of the map in a picture, from 64 to 8192 pixels. */
  size?: number;
}

/** The least and greatest of some values. */
export interface Range {
  least: number;
  most: number;
}

/** Takes the values of row `y` from the column `left` on. */
export type VisitStretch = (y: number, left: number, values: Float64Array) => void;

/** A value for each cell, and the range of the finite ones. Where it is Infinity, the grid shows through. */
export interface Heat extends Range {
  at(point: Point): number;
  readRow: RowReader;
  /** Where much of it is Infinity: visits stretches of rows that hold all the rest, in reading order. */
  forEachStretch?(visit: VisitStretch): void;
  /** A quicker way to a tiled GeoTIFF than by rows, and one that holds less. */
  squares?: Squares;
  /** How many values are finite. With none, the range is 0 to 0. */
  cells: number;
  /** What the values are. A source is a number from 1 into the scene's places. */
  title: 'cost' | 'source' | 'routes' | 'friction';
  /** Of a cost, such as `s`. */
  unit?: string;
}

/** Measures values without copying them, since a large field leaves no room for a copy. */
export function heatOf(
  grid: Pick<Grid, 'width' | 'height'>,
  at: Heat['at'],
  title: Heat['title'] = 'cost',
  readRow: RowReader = rowReaderOf({ at }, grid.width),
): Heat {
  const row = new Float64Array(grid.width);
  let tally = sumOfTallies([]);
  for (let y = 0; y < grid.height; y++) {
    readRow(y, row);
    tally = sumOfTallies([tally, tallyOf(row)]);
  }
  const { cells, least, most } = tally;
  return { at, readRow, title, least: Math.min(least, most), most, cells };
}

/** The same of a row-major array. */
export function heatOfArray(grid: Pick<Grid, 'width' | 'height'>, values: Float64Array): Heat {
  const { width } = grid;
  const readRow: RowReader = (y, row) => row.set(values.subarray(y * width, (y + 1) * width));
  return heatOf(grid, ({ x, y }) => values[y * width + x], 'cost', readRow);
}

/** Which of `bands` equal parts of `range` holds `value`, from 0. */
export function bandOf(value: number, { least, most }: Range, bands: number): number {
  return most > least ? Math.min(bands - 1, Math.floor(((value - least) / (most - least)) * bands)) : 0;
}

/** Whether a range is one value, but for rounding. */
export function isEven({ least, most }: Range): boolean {
  return most - least <= 1e-9 * Math.abs(most);
}
