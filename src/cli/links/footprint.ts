import { boardOf, type Grid } from '../../grid/grid.js';
import { forEachRun } from '../../grid/region.js';
import type { Region } from '../../grid/types.js';
import type { Field } from '../../queries/kept-field.js';
import { rowReaderOf } from '../../queries/rows.js';

/** The costs of one row, from its first reached cell, which is in the column `left`, to its last. */
export interface Span {
  left: number;
  costs: Float64Array;
}

/** What a field reached, by row. */
export type Footprint = Map<number, Span>;

/** A knight's step passes over one row, so no way passes over this many. */
const GAP = 2;

/** The footprint of a field from `region`, in time by the rows that it reached. */
export function footprintOf(grid: Grid, field: Field, region: Region): Footprint {
  const { width, height } = grid;
  const board = boardOf(grid);
  const readRow = rowReaderOf(field, width);
  const row = new Float64Array(width);
  const footprint: Footprint = new Map();
  const keep = (y: number): boolean => {
    readRow(y, row);
    let left = 0;
    while (left < width && row[left] === Infinity) left++;
    if (left === width) return false;
    let right = width;
    while (row[right - 1] === Infinity) right--;
    footprint.set(y, { left, costs: row.slice(left, right) });
    return true;
  };
  const keepOnward = (first: number, step: number): void => {
    for (let y = first, empty = 0; y >= 0 && y < height && empty < GAP; y += step)
      empty = keep(y) ? 0 : empty + 1;
  };

  const leaps = board.hasLinks || board.shape.wrapsY;
  let top = leaps ? 0 : height;
  let bottom = leaps ? height - 1 : 0;
  forEachRun(region, (y) => {
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  });
  for (let y = top; y <= bottom; y++) keep(y);
  keepOnward(top - 1, -1);
  keepOnward(bottom + 1, 1);
  return footprint;
}
