import type { Point } from '../../grid/types.js';

/** The map of one case, as the contest writes it. */
export type Rows = readonly string[];

export interface Size {
  width: number;
  height: number;
}

export function sizeOf(rows: Rows): Size {
  return { width: rows[0].length, height: rows.length };
}

/** How many cells some cases have in all. */
export function cellsIn(cases: readonly Rows[]): number {
  return cases.reduce((sum, rows) => sum + rows.length * rows[0].length, 0);
}

export function rowsOf({ width, height }: Size, symbolAt: (point: Point) => string): Rows {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt({ x, y })).join(''),
  );
}

/** The cells that hold any of `symbols`, in reading order. */
export function pointsOf(rows: Rows, symbols: string): Point[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [{ x, y }] : [])),
  );
}

export function withCell(rows: Rows, { x, y }: Point, symbol: string): Rows {
  return rows.with(y, rows[y].slice(0, x) + symbol + rows[y].slice(x + 1));
}

export function transposed(rows: Rows): Rows {
  return rowsOf({ width: rows.length, height: rows[0].length }, ({ x, y }) => rows[x][y]);
}

/** The map with a ring of `symbol` round it. */
export function ringed(rows: Rows, symbol: string): Rows {
  const edge = symbol.repeat(rows[0].length + 2);
  return [edge, ...rows.map((row) => symbol + row + symbol), edge];
}

/** The cells that share a side with `point`. */
export function neighboursOf({ x, y }: Point, { width, height }: Size): Point[] {
  const around = [
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
    { x, y: y - 1 },
  ];
  return around.filter((point) => point.x >= 0 && point.y >= 0 && point.x < width && point.y < height);
}
