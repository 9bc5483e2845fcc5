import { type Heat, heatOf } from '../../src/draw/scene.js';
import type { Grid } from '../../src/grid/grid.js';
import type { Point } from '../../src/grid/types.js';
import type { Trace } from '../lessons/trace.js';
import { indexOf, type Terrain } from '../model/terrain.js';

export interface Shading {
  /** For each cell, a cost or Infinity. */
  costs: Float64Array;
  /** The costs at the two ends of the colour ramp. */
  least: number;
  most: number;
  /** Whether no cost has a fraction. */
  whole: boolean;
}

/** A way that a lesson adds up. It has a colour of its own, and a label with its name and cost. */
export interface Way {
  name: string;
  cost: number;
  cells: Int32Array;
  /** Whether it goes on from its last cell to the outside. */
  leaves: boolean;
  /** The cell at which its label stands. */
  labelled: number;
}

/** A few words on the map: beside a cell, or else above the map. */
export interface Note {
  text: string;
  cell?: number;
}

/** What is drawn over a map. Cells are row-major indices, which cross from a worker far sooner than points. */
export interface Overlay {
  paths?: readonly Int32Array[];
  ways?: readonly Way[];
  notes?: readonly Note[];
  opened?: Int32Array;
  /** The cells of a seal that is yet to be built. */
  walls?: Int32Array;
  heat?: Shading;
  /** For each cell, the cost at which it waits in a queue, or Infinity. */
  waiting?: Float64Array;
  /** A square to single out, by its top left cell. In a lesson, the view follows it. */
  focus?: Point & { side: number };
  /** Whether to rule the bitboard's tiles. */
  tiles?: boolean;
}

/** An answer, or one step toward it, in words and on the map. */
export interface Report {
  headline: string;
  sentence: string;
  facts?: readonly (readonly [name: string, value: string])[];
  /** A share from 0 to 1, or null where it is not known yet, and what it is a share of. */
  progress?: { share: number | null; name: string };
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
  /** The route that `budget` buys is its `bestWalk`. */
  | { kind: 'trade-offs'; routes: TradeOff[]; budget: number | null }
  | { kind: 'stages'; stages: Report[] }
  | { kind: 'trace'; trace: Trace };

/** `footnote` says how long it took, and on what. */
export type Answer = Result & { footnote?: string };

export function remark(headline: string, sentence: string): Result {
  return { kind: 'report', report: { headline, sentence, overlay: {} } };
}

/** What stands for an answer until it comes. */
export function searching(share: number | null): Result {
  const progress = { share, name: 'Share of the search that is done' };
  return { kind: 'report', report: { headline: 'Searching…', sentence: '', progress, overlay: {} } };
}

export function overlayOf(map: Pick<Terrain, 'width'>, paths: readonly Point[][], opened: Point[]): Overlay {
  const indices = (points: Point[]): Int32Array => Int32Array.from(points, (point) => indexOf(map, point));
  return { paths: paths.map(indices), opened: indices(opened) };
}

export function shadingOf(grid: Grid, costs: Float64Array): Shading {
  const { least, most } = measure(grid, costs);
  return { costs, least, most, whole: costs.every((cost) => cost === Math.floor(cost)) };
}

/** Row-major costs as the library's drawings take them. */
export function measure(grid: Grid, costs: Float64Array): Heat {
  return heatOf(grid, (point) => costs[indexOf(grid, point)]);
}
