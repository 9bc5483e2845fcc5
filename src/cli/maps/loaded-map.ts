import type { Lengths } from '../../formats/raster/types.js';
import type { Legend } from '../../formats/text/legend.js';
import type { Grid } from '../../grid/grid.js';
import type { Corners, Moves, Point } from '../../grid/types.js';
import type { Output } from '../answer.js';

/** One place on a map. */
export interface Site {
  /** What a message calls it, in the user's own terms. */
  name: string;
  /** In the grid's coordinates. */
  cells: Point[];
  /** Its character in a drawing, if it has one of its own. */
  label?: string;
}

/** A map as the commands see it, whatever its format. */
export interface LoadedMap {
  grid: Grid;
  /** Ends the sentence "the start is on ...". */
  solid: string;
  /**
   * What a place other than `outside` names; it throws if that is nothing. `connect` joins each site,
   * and the other commands take any of them.
   */
  sites(place: string): Site[] | Promise<Site[]>;
  /** A cell in the coordinates that places are given in. */
  position(cell: Point): Point;
  /** What the JSON of a field says about where its cells lie. */
  placement: object;
  /** The kinds of file it can write besides JSON, SVG and PNG. */
  outputs: readonly Output[];
}

/** What the command line says about reading a map. What is left out takes the format's default. */
export interface ReadOptions {
  format?: string;
  moves?: Moves;
  corners?: Corners;
  friction?: number;
  legend?: Legend;
  solidLayer?: string[];
  band?: number;
  crs?: string;
  lengths?: Lengths;
  nodata?: number;
  fill?: number;
  toll?: string;
  tollBand?: number;
  /** Every place that the command will ask for. */
  places: string[];
}

/** A format's module. `file` is `-` for standard input; the caller adds its name to any error. */
export interface Loader {
  load(file: string, options: ReadOptions): Promise<LoadedMap>;
}
