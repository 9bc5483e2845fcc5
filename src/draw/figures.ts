import type { Point } from '../grid/types.js';
import { type Box, cornersOf } from './box.js';
import type { Tiling } from './tiling.js';

/** What a picture is made of, in pixels. SVG and PNG draw the same figures, so they look alike. */
export type Figure = Tiles | Fill | Stroke | Text;

/** A shade for each tile, row-major. A shade is an index into `colours`, and is clear where that has none. */
export interface Tiles {
  kind: 'tiles';
  tiling: Tiling;
  shades: Uint8Array;
  colours: readonly (string | undefined)[];
  opacity?: number;
}

/** Convex polygons. */
export interface Fill {
  kind: 'fill';
  polygons: Point[][];
  colour: string;
}

/** Lines with round ends and joins. One from a point to itself is a disc. */
export interface Stroke {
  kind: 'stroke';
  lines: Point[][];
  width: number;
  colour: string;
  opacity?: number;
}

/** One line of text. `at` is halfway up its capitals. */
export interface Text {
  kind: 'text';
  text: string;
  at: Point;
  anchor: 'start' | 'middle' | 'end';
  size: number;
  colour: string;
  /** Whether a rim of paper sets it off from the map. */
  halo?: boolean;
}

export function rectangle(box: Box, colour: string): Fill {
  return { kind: 'fill', polygons: [cornersOf(box)], colour };
}
