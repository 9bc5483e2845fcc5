import { type Heat, heatOf } from '../../src/draw/scene.js';
import type { Grid } from '../../src/grid/grid.js';
import type { Point } from '../../src/grid/types.js';
import type { Trace } from '../lessons/trace.js';
import { indexOf, type Terrain } from '../model/terrain.js';

/** What is drawn over a map. Cells are row-major indices, which cross from a worker far sooner than points. */
export interface Overlay {
  paths?: readonly Int32Array[];
  opened?: Int32Array;
  /** A cost for each cell or Infinity, and the costs at the two ends of the colour ramp. */
  heat?: { costs: Float64Array; least: number; most: number };
  /** For each cell, the cost at which it waits in a queue, or Infinity. */
  waiting?: Float64Array;
  /** A square to single out, by its top left cell. */
  focus?: Point & { side: number };
  /** Whether to rule the bitboard's tiles. */
  tiles?: boolean;
}

/** An answer, or one step toward it, in words and on the map. */
export interface Report {
  headline: string;
  sentence: string;
  facts?: readonly (readonly [name: string, value: string])[];
  /** The share of a network's cost that is proved to be needed. */
  proved?: number;
  overlay: Overlay;
}

/** One unbeaten route. */
export interface TradeOff {
  toll: number;
  travel: number;
  length: number;
  overlay: Overlay;
}

export type Result =
  | { kind: 'report'; report: Report }
  | { kind: 'trade-offs'; routes: TradeOff[] }
  | { kind: 'stages'; stages: Report[] }
  | { kind: 'trace'; trace: Trace };

/** `footnote` says how long it took, and on what. */
export type Answer = Result & { footnote?: string };

export function remark(headline: string, sentence: string): Result {
  return { kind: 'report', report: { headline, sentence, overlay: {} } };
}

export function overlayOf(map: Pick<Terrain, 'width'>, paths: readonly Point[][], opened: Point[]): Overlay {
  const indices = (points: Point[]): Int32Array => Int32Array.from(points, (point) => indexOf(map, point));
  return { paths: paths.map(indices), opened: indices(opened) };
}

/** Row-major costs as the library's drawings take them. */
export function measure(grid: Grid, costs: Float64Array): Heat {
  return heatOf(grid, (point) => costs[indexOf(grid, point)]);
}
