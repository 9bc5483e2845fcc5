// The layout of a tiled GeoTIFF: the raster, and overviews that each halve the one before.
import type { Frame, RasterWindow } from '../../../geo/types.js';

/** The side of the squares that are encoded apart. They start at its multiples, and are cut off at the frame's edge. */
export const SQUARE = 512;

/** The tiles' side at each level whose tiles lie within one square. All coarser levels keep the last. */
const TILE_SIDES = [256, 256, 128, 64];

/** The coarsest level whose tiles lie within one square. */
export const SQUARE_LEVEL: number = TILE_SIDES.length - 1;

/** Overviews go on until neither side is longer than this. */
const COARSEST = 256;

/** The raster at level 0, or the overview that takes every `2 ** level`th cell of every such row. */
export interface Level {
  width: number;
  height: number;
  /** Of a tile. */
  side: number;
  /** How many tiles there are in a row, and in a column. */
  across: number;
  down: number;
}

/** A tile as the file holds it. */
export interface EncodedTile {
  level: number;
  /** Among the tiles of its level, row by row. */
  index: number;
  bytes: Uint8Array;
}

/** A square's share of the file. It is plain data, to be posted between threads. */
export interface EncodedSquare {
  /** Those that have any value. */
  tiles: EncodedTile[];
  /** The cells of its one tile at `SQUARE_LEVEL`, from which the coarser levels are made. Null if it has no value. */
  coarse: Float64Array | null;
  /** The memory of all these that is not shared, to transfer. */
  buffers: ArrayBuffer[];
}

/** The cells of all the tiles that lie within a square. */
export const SQUARE_CELLS: number = TILE_SIDES.reduce((sum, _, level) => sum + (SQUARE >> level) ** 2, 0);

export interface Encoding {
  /** For `applyIds`. */
  ids: number[] | null;
  /** Where tiles are not to be compressed: shared memory of `SQUARE_CELLS`, in which they are made. */
  room: Float64Array | undefined;
}

/** A raster that is encoded a square at a time, perhaps by other threads. */
export interface Squares {
  /** How many squares may be asked for before the first of them has come. */
  atOnce: number;
  /** Null stands for a square with no value. */
  encode(square: RasterWindow, encoding: Encoding): Promise<EncodedSquare | null>;
}

export function levelsOf({ width, height }: Pick<Frame, 'width' | 'height'>): Level[] {
  const levels: Level[] = [];
  for (let level = 0; level === 0 || Math.max(width, height) > COARSEST * 2 ** (level - 1); level++) {
    const size = { width: Math.ceil(width / 2 ** level), height: Math.ceil(height / 2 ** level) };
    const side = TILE_SIDES[Math.min(level, SQUARE_LEVEL)];
    levels.push({ ...size, side, across: Math.ceil(size.width / side), down: Math.ceil(size.height / side) });
  }
  return levels;
}
