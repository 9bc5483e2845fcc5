import type { Point } from '../grid/types.js';

/** A position in a coordinate system: easting and northing, or longitude and latitude. */
export type Position = [x: number, y: number];

/**
 * Where the cells lie, in GDAL's order. The corner of the cell in `column` and `row` that is nearest
 * to cell 0,0 is at `t[0] + column * t[1] + row * t[2]`, `t[3] + column * t[4] + row * t[5]`.
 */
export type Transform = readonly [number, number, number, number, number, number];

/** A GeoTIFF's coordinate system as it is stored, so that outputs can repeat it. */
export interface GeoKeyTags {
  directory: number[];
  doubles: number[];
  text: string;
}

/** A coordinate system. */
export interface Crs {
  /** What messages call it. */
  name: string;
  /** `'plane'` is map units that are not tied to the earth. */
  kind: 'projected' | 'degrees' | 'plane';
  epsg?: number | undefined;
  /** Its projection, ellipsoid and unit, as a PROJ string. Absent when we do not know them. */
  definition?: string | undefined;
  /** The code of its datum, if that is one we know: `'6326'` for WGS 84. */
  datum?: string | undefined;
  /** The WKT or `.prj` text that it was read from. */
  prj?: string | undefined;
  geoKeys?: GeoKeyTags | undefined;
  /** The metres in its unit of height, if it has a vertical part. */
  metresPerHeight?: number | undefined;
}

/** Whether a step on a projected raster is measured on the ellipsoid, or on the map. */
export type Lengths = 'ground' | 'map';

/** The size of a raster and its place on the map. */
export interface Frame {
  width: number;
  height: number;
  transform: Transform;
  /** Null when the file does not say. */
  crs: Crs | null;
}

/** A rectangle of a raster's cells, from the column `x` and the row `y`. */
export interface RasterWindow {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The cells of a raster, or of a window of it. */
export interface Cells {
  /** Row-major, in the file's order, with scale and offset applied. Nodata is `fill`: Infinity by default. */
  values: Float32Array | Float64Array;
  /** 1 for each cell of nodata, if there are any and no `fill` was given. As a toll, such a cell is free. */
  missing?: Uint8Array | undefined;
  /** From a table of classes with modes, 1 for each cell that is not walked, and so feels no slope. */
  motorised?: Uint8Array | undefined;
}

/** What is known of a band without its cells. */
export interface RasterHeader extends Frame {
  /** The unit of the values, if the file declares one. From a table of speeds it is `'s/m'`, seconds a metre. */
  unit?: string | undefined;
}

/** One band of a raster, in memory. */
export interface Raster extends RasterHeader, Cells {
  /** The corners that hold 0, if any do and no nodata was declared. They may be the blank margin that warping leaves. */
  blankCorners?: readonly Point[] | undefined;
}

/** One band of a raster, of any size, that is read a window at a time. */
export interface RasterReader extends RasterHeader {
  /** The cells of a window that lies within the raster. They may be shared, so they must not be changed. */
  read(window: RasterWindow): Cells;
  /** Reads what a `Raster` has as its `blankCorners`. */
  findBlankCorners(): readonly Point[];
}

/** A point as a line of one position, some lines, or the rings of a polygon, whose inside is within an odd number. */
export interface Figure {
  filled: boolean;
  lines: Position[][];
}
