import type { Point } from '../../grid/types.js';
import type { Area } from './area.js';
import type { Outline } from './shapes.js';

/** The most rows or columns that an object may cross. Each takes memory while it is scanned. */
export const MOST_SPANNED: number = 2 ** 16;

/** Where the tiles of a map are, as squares or hexagons. Points are in tiles, and may have fractions. */
export interface Lattice {
  /** A tile of each kind that has its neighbours at other offsets: one square, or two hexagons. */
  readonly kinds: readonly Point[];
  /** Which of `kinds` a tile is like. */
  kindOf(x: number, y: number): number;
  centreOf(tile: Point): Point;
  tileAt(point: Point): Point;
  /** An area that holds all that an outline covers. */
  areaAround(outline: Outline): Area;
  /** The tiles of `area` whose centres are in a closed outline or on its edge, each once. */
  centresIn(outline: Outline, area: Area): Area[];
  /**
   * The tiles of `area` that an object covers, each once.
   *
   * Those are the tiles whose centres it holds. Where it passes between two neighbouring centres and
   * holds neither, it covers the nearer, so that no step leaks through a thin wall.
   * One too small for either rule covers the tile under its middle.
   */
  coveredBy(outline: Outline, area: Area): Area[];
}
