import type { Point } from '../../grid/types.js';

/** A file that is read piece by piece, so that it need not fit in memory. */
export interface ByteReader {
  size: number;
  /** New memory holding exactly these bytes, all of which are within the file. */
  read(offset: number, length: number): Uint8Array;
  /** To use in place of our own, such as Node's, which is quicker. */
  inflate?: Inflate | undefined;
}

/** Inflates a zlib stream of about `size` bytes. It throws if that is damaged, or holds more than `most`. */
export type Inflate = (stored: Uint8Array, size: number, most: number) => Uint8Array;

/** The contents of a file. */
export type Bytes = Uint8Array | ArrayBuffer | ByteReader;

/** How to read a raster of any format. */
export interface RasterOptions {
  /** From 1. Needed when there are several. */
  band?: number | undefined;
  /** Overrides the file's system: `'EPSG:32617'`, a PROJ string, WKT, or `'none'` for plain map units. */
  crs?: string | undefined;
  /** A stored value to take as nodata, besides any that the file declares. `'none'` says that zeros in its corners are meant. */
  nodata?: number | 'none' | undefined;
  /** What nodata cells become. Default Infinity, which is solid. */
  fill?: number | undefined;
  /** The text of the `.prj` beside the file. */
  prj?: string | undefined;
  /** The text of the `.aux.xml` beside the file. */
  auxXml?: string | undefined;
}

/** A value for each cell: a `Field`, a `Corridor` or a row-major array. What is not finite is nodata. */
export type Surface = { at(point: Point): number } | ArrayLike<number>;
