import type { Point } from '../grid/types.js';

/** The key of a quicker way to a whole row than `at`. It is no part of a field's public face. */
export const READ_ROW: unique symbol = /* @__PURE__ */ Symbol();

/** Writes the values of row `y`. */
export type RowReader = (y: number, row: Float64Array) => void;

/** A value for each cell. */
export interface Values {
  at(point: Point): number;
  [READ_ROW]?: RowReader;
}

export function rowReaderOf(values: Values, width: number): RowReader {
  const byPoints: RowReader = (y, row) => {
    for (let x = 0; x < width; x++) row[x] = values.at({ x, y });
  };
  return values[READ_ROW]?.bind(values) ?? byPoints;
}
