import { InputError } from '../../base/checks.js';
import { spansTheGlobe } from '../../geo/cell-size.js';
import type { Frame, RasterWindow } from '../../geo/types.js';
import { checkWindow, wholeOf } from '../../geo/window.js';
import { Grid } from '../../grid/grid.js';
import { valueAt } from '../../grid/layers.js';
import type { CellSize, Corners, GridOptions, Layer, Moves, Wrap } from '../../grid/types.js';
import type { RasterLayer } from '../layers/layer.js';
import { cellsIn, type SurfaceCells } from './cells.js';
import { withFeatureTolls } from './feature-tolls.js';
import { checkSurfaceOptions, type RasterGridOptions, type RasterRules } from './options.js';
import { type Plan, planOf } from './plan.js';

/** The map's frame, and its costs for any window, by default the whole. A cell's are the same in every window. */
export interface CostSurface extends Frame {
  /** A grid whose cell 0,0 is the window's first. */
  grid(window?: RasterWindow): Grid;
  /** Row-major, the cost of a map unit of level ground, or of a metre on a map in degrees. A solid cell is Infinity. */
  friction(window?: RasterWindow): Float64Array;
}

/** The kind of the cells between which a step counts as level. */
export const MOTORISED = 1;

/**
 * A grid whose friction is the map: a cost per map unit, or per metre for a raster in degrees.
 * With a table of speeds, or a `slope` alone, lengths are in metres and costs are times.
 *
 * @example
 * const raster = await readGeoTiff(bytes);
 * route(rasterGrid(raster), cellAt(raster, [500015, 4100015]), cellAt(raster, [503000, 4102000]));
 */
export function rasterGrid(map: RasterLayer, options: RasterGridOptions = {}): Grid {
  checkSurfaceOptions('rasterGrid', options);
  return surfaceOf(planOf(map, options)).grid();
}

/**
 * The same layers, laid on the map's grid but not yet read. A window reads only what it needs of each raster.
 *
 * @example
 * const surface = costSurface(await openGeoTiff(cover), { classes, overlay: { features: roads, field: 'highway' } });
 * writeGeoTiff(surface, surface.friction());
 */
export function costSurface(map: RasterLayer, options: RasterGridOptions = {}): CostSurface {
  checkSurfaceOptions('costSurface', options);
  return surfaceOf(planOf(map, options));
}

export function surfaceOf(plan: Plan): CostSurface {
  const { frame, scales } = plan;
  const read = (given: RasterWindow | undefined, layersOf: typeof layersIn): [RasterWindow, SurfaceCells] => {
    const window = checkWindow(frame, given ?? wholeOf(frame));
    const layers = layersOf(plan, window);
    if (given === undefined && layers.voids !== undefined)
      plan.onVoids?.(
        layers.voids.reduce((count, isVoid) => count + isVoid, 0),
        true,
      );
    return [window, layers];
  };
  return {
    ...frame,
    grid: (window) => new Grid(gridOptionsOf(plan, ...read(window, layersIn))),
    friction: (given) => {
      const [{ width, height }, { friction, toll }] = read(given, (_, window) =>
        cellsIn(plan, window, scales.onTheLevel),
      );
      const values = new Float64Array(width * height);
      for (let index = 0; index < values.length; index++)
        values[index] = toll?.[index] === Infinity ? Infinity : valueAt(friction, index);
      return values;
    },
  };
}

/** The layers of a window's grid, with the tolls of features. */
export function layersIn(plan: Plan, window: RasterWindow): SurfaceCells {
  const cells = cellsIn(plan, window, plan.scales.friction);
  const { moves, corners, wrap } = movesOf(plan);
  const joins = {
    wrapsX: wrap.includes('x'),
    wrapsY: wrap.includes('y'),
    cutsCorners: moves >= 8 && corners !== 'avoid',
  };
  return { ...cells, toll: withFeatureTolls(plan, window, cells, joins) };
}

/** How one moves over the whole map, with a raster's defaults. */
export function movesOf({
  frame,
  rules,
}: Plan): RasterRules & { moves: Moves; corners: Corners; wrap: Wrap } {
  const { moves = 8, corners = 'cut', wrap = spansTheGlobe(frame) ? 'x' : 'none' } = rules;
  return { ...rules, moves, corners, wrap };
}

function gridOptionsOf(plan: Plan, window: RasterWindow, layers: SurfaceCells): GridOptions {
  const { frame } = plan;
  const { wrap, ...rules } = movesOf(plan);
  const { width, height } = window;
  const isWhole = width === frame.width && height === frame.height;
  if (rules.links !== undefined && !isWhole)
    throw new InputError([{ option: 'links' }, ' are for the whole map, not a window']);
  const wrapped =
    (wrap.includes('x') && width === frame.width ? 'x' : '') +
    (wrap.includes('y') && height === frame.height ? 'y' : '');
  const { friction, toll, elevation, motorised } = layers;
  return {
    width,
    height,
    friction,
    toll,
    elevation,
    ...(elevation && motorised && { kind: motorised, levelKind: MOTORISED }),
    cellSize: sizeIn(plan, window),
    ...rules,
    wrap: isWhole ? wrap : ((wrapped || 'none') as Wrap),
  };
}

/** The window's rows may run on round the map. */
export function sizeIn({ cellSize: size }: Plan, { y, height }: RasterWindow): CellSize {
  const rowsOf = (sides: Layer): Layer =>
    typeof sides === 'number'
      ? sides
      : Array.from({ length: height }, (_, row) => sides[(y + row + 2 * sides.length) % sides.length]);
  return typeof size === 'number' ? size : { x: rowsOf(size.x), y: rowsOf(size.y) };
}
