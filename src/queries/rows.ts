import type { Point } from '../grid/types.js';

/** Writes the values of row `y`. */
export type RowReader = (y: number, row: Float64Array) => void;

/** A value for each cell. */
export interface Values {
  at(point: Point): number;
  /** A quicker way to whole rows than `at`. It is no part of a field's public face. */
  rowReader?(): RowReader;
}

export function rowReaderOf(values: Values, width: number): RowReader {
  const byPoints: RowReader = (y, row) => {
    for (let x = 0; x < width; x++) row[x] = values.at({ x, y });
  };
  return values.rowReader?.() ?? byPoints;
}
