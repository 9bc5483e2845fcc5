import type { Point } from '../grid/types.js';

/** A value for each cell. */
export interface Values {
  at(point: Point): number;
}

/** Writes the values of row `y`. */
export type RowReader = (y: number, row: Float64Array) => void;

/** The values that have a quicker way to a whole row than `at`. It is no part of their public face. */
export const rowReaders: WeakMap<Values, RowReader> = /* @__PURE__ */ new WeakMap();

export function rowReaderOf(values: Values, width: number): RowReader {
  const byPoints: RowReader = (y, row) => {
    for (let x = 0; x < width; x++) row[x] = values.at({ x, y });
  };
  return rowReaders.get(values) ?? byPoints;
}
