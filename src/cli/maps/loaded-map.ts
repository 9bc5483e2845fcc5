import type { FrictionKey, Scale } from '../../draw/scene.js';
import type { Id } from '../../formats/map-lines.js';
import type { Legend } from '../../formats/text/legend.js';
import type { Question } from '../../formats/text/question.js';
import type { Lengths, Position, RasterReader } from '../../geo/types.js';
import type { Size } from '../../geo/window.js';
import { boardOf, type Grid } from '../../grid/grid.js';
import type { MoveOptions, Point, Region } from '../../grid/types.js';
import type { View } from '../../grid/view.js';
import type { Needs } from '../../large/memory/budget.js';
import type { LargeQueries } from '../../large/queries.js';
import { groundOf } from '../../raster/ground.js';
import type { HeightUnit, TimeUnit } from '../../raster/units.js';
import type { Output } from '../answer.js';

/** One place on a map. */
export interface Site {
  /** What a message calls it, in the user's own terms. */
  name: string;
  /** What outputs call it. By default, its name. */
  id?: Id;
  /** In the grid's coordinates. */
  region: Region;
  /** On a raster, a point's column and row with their fractions. */
  pixel?: Position | undefined;
  /** Its character in a drawing, if it has one of its own. */
  label?: string;
  /** Those of its feature, if it is one. */
  attributes?: Record<string, unknown> | undefined;
}

/** How a raster reads the files that a study's tables are about. */
export interface Study {
  /** As `sites`, from a file that need not have the attribute of `--id`. */
  samples(place: string): Promise<Site[]>;
  /** Areas, named by their attribute `field`. */
  zones(file: string, field: string | undefined): Promise<Site[]>;
  /** How many people each cell of the map holds. */
  people(file: string): Promise<RasterReader>;
}

/** A map as the commands see it, whatever its format. */
export interface LoadedMap {
  grid: Grid;
  /** What follows a cost, a length and a friction in a sentence, such as ' s', ' m' and ' s/m'. Empty where that is not known. */
  units: { cost: string; length: string; friction?: string };
  /** Ends the sentence "the start is on ...". */
  solid: string;
  /** Whether it is a map of the ground, whose places come from files and have names to show. */
  surveyed: boolean;
  scale?: Scale;
  /** How a picture's legend gives the grid's frictions, if not as they are. */
  frictionKey?: FrictionKey;
  /** Whether places that cannot be used are left out, and listed. */
  skipsUnreachable?: boolean;
  /** What the file itself asks. */
  question?: Question;
  /**
   * What a place other than `outside` names; it throws if that is nothing. `connect` joins each site,
   * and the other commands take any of them. Sites that are to be used `asOne` need not all be on the map.
   */
  sites(place: string, asOne?: boolean): Site[] | Promise<Site[]>;
  study?: Study;
  /** A cell in the coordinates that places are given in. */
  position(cell: Point): Point;
  /** What the JSON of a field says about where its cells lie. */
  placement: object;
  /** The kinds of file it can write besides JSON, SVG and PNG. */
  outputs: readonly Output[];
}

/** A raster that is searched by blocks, and so has no grid but for its size. */
export interface LargeMap extends Omit<LoadedMap, 'grid'> {
  grid: Size;
  large: LargeQueries;
}

export type AnyMap = LoadedMap | LargeMap;

/** The cells of a map, for a few walks at a time: that of a large one keeps all that it reads. */
export function viewOf(map: Pick<LoadedMap, 'grid'> | Pick<LargeMap, 'large'>): View {
  return 'large' in map ? map.large.raster.atlas() : boardOf(map.grid);
}

/** Whether a cell is open. It is quickest for cells that follow each other along a row. */
export function isOpenOn(
  map: Pick<LoadedMap, 'grid'> | Pick<LargeMap, 'large'>,
): (x: number, y: number) => boolean {
  return 'large' in map ? map.large.raster.opennessReader() : groundOf(map.grid).isOpen;
}

/** What a command that can search by blocks will ask of the map. */
export interface Demand extends Needs {
  /** What it takes for each cell of a whole grid, beyond that and one search. */
  bytesPerCell: number;
  /** A flag that was given, and that only a whole grid serves. */
  wholeFor: string | undefined;
  /** Whether blocks are the quicker way on a large raster, even where the whole grid fits. */
  prefersBlocks: boolean;
  /** Whether it goes on to every cell that it can reach. */
  searchesAll: boolean;
  /** The files that it writes with a cost for each of those. */
  costFiles: readonly string[];
}

/** How one moves, on a map of any format. */
export type Rules = Pick<MoveOptions, 'moves' | 'corners' | 'stagger' | 'diagonal' | 'charge' | 'wrap'>;

export function rulesIn({ moves, corners, stagger, diagonal, charge, wrap }: Rules): Rules {
  return { moves, corners, stagger, diagonal, charge, wrap };
}

/** What the command line says about reading a map. What is left out takes the format's default. */
export interface ReadOptions extends Rules {
  format?: string;
  friction?: number;
  legend?: Legend;
  solidLayer?: string[];
  solidProperty?: string[];
  band?: number;
  crs?: string;
  lengths?: Lengths;
  nodata?: number | 'none';
  fill?: number;
  toll?: string[];
  tollBand?: number[];
  tollField?: string[];
  overlay?: string[];
  overlayField?: string[];
  barrier?: string[];
  buffer?: number;
  classes?: string;
  id?: string;
  snap?: number;
  /** The name of a rule, or a file. */
  slope?: string;
  maxGrade?: number;
  elevation?: string;
  heightUnit?: HeightUnit;
  timeUnit?: TimeUnit;
  /** The side of the unit, where the command has one. */
  size?: number;
  skipUnreachable?: boolean;
  /** Whether the grid need hold only the friction of level ground. */
  frictionOnly?: boolean;
  /** In bytes. */
  memory?: number;
  threads?: number;
  /** Without this, the map is read as one grid. */
  demand?: Demand | undefined;
  /** Every place that the command line names. */
  places: string[];
}

/** A format's module. `file` is `-` for standard input; the caller adds its name to any error. */
export interface Loader {
  load(file: string, options: ReadOptions): Promise<AnyMap>;
}
