import type { FrictionKey } from '../../draw/scene.js';
import type { RasterOptions } from '../../formats/raster/types.js';
import { bridge } from '../../geo/bridge.js';
import { metresPerLength } from '../../geo/cell-size.js';
import { centreOf } from '../../geo/frame.js';
import type { Crs, Frame } from '../../geo/types.js';
import { Grid } from '../../grid/grid.js';
import type { Mosaic } from '../../raster/layers/layer.js';
import { Outlines } from '../../raster/roads/outlines.js';
import { scaleOf } from '../../raster/scale.js';
import { type SnapGround, snapGroundOf } from '../../raster/snap.js';
import { type Plan, planOf } from '../../raster/surface/plan.js';
import type { Scales } from '../../raster/surface/scales.js';
import { movesOf, surfaceOf } from '../../raster/surface/surface.js';
import { secondsIn } from '../../raster/units.js';
import { tell } from '../console.js';
import { isFile, readText } from '../files.js';
import { allowanceFor } from '../large/choose.js';
import { rasterOutputs } from '../outputs/raster.js';
import { type FinishHeights, startHeights } from './heights-thread.js';
import {
  type AnyMap,
  type LargeMap,
  type LoadedMap,
  type ReadOptions,
  type Site,
  viewOf,
} from './loaded-map.js';
import { whileReading } from './raster-files.js';
import { frameOfMap, openLayers, openMap, type RasterSource } from './raster-layers.js';
import { sitesOf, snapped } from './raster-places.js';
import { peopleOn, zonesOn } from './raster-study.js';

export async function load(file: string, options: ReadOptions): Promise<AnyMap> {
  const { nodata, id, snap } = options;
  const crs = options.crs !== undefined && isFile(options.crs) ? await readText(options.crs) : options.crs;
  // A value of the map's that means no data may be a true toll, height or id, unless it is below 0.
  const others = { crs, nodata: typeof nodata === 'number' && nodata >= 0 ? undefined : nodata };
  const { frame, cells, scales, outlines } = await readSurface(file, options, others);
  const { timed, metric } = scales;
  const metres = metresPerLength(frame);
  if (timed && metres === null)
    tell(`the unit of ${file} is unknown, so costs are times only if it is the metre: --crs tells`);
  const solid =
    options.barrier === undefined && options.classes === undefined ? 'nodata' : 'nodata or a barrier';
  const lengthUnit = metres === 1 || (metric && metres !== null) ? ' m' : '';
  // Results use the coordinates of the first place.
  let answerIn: { crs: Crs | null; convert: ReturnType<typeof bridge> } | undefined;
  const sites = async (text: string, asOne?: boolean, areSamples?: boolean): Promise<Site[]> => {
    const skips = options.skipUnreachable === true && !asOne;
    const found = await sitesOf(
      frame,
      text,
      { id, asOne, skips, mayLackId: areSamples, keepsRows: areSamples && !skips },
      others,
    );
    if (found.sites.length === 0) return [];
    answerIn ??= { crs: found.crs, convert: bridge(frame, found.crs, 'places') };
    return snap === undefined
      ? found.sites
      : snapped(snapGroundOn(cells), outlines, found.sites, snap, { solid, lengthUnit }, skips);
  };
  return {
    ...cells,
    units: unitsOf(frame, scales, options),
    frictionKey: frictionKeyOf(scales, options),
    solid,
    surveyed: true,
    scale: scaleOf(frame, options.lengths),
    sites,
    study: {
      samples: (text) => sites(text, false, true),
      zones: (text, field) => zonesOn(frame, text, { field, id }, others),
      people: (text) => peopleOn(frame, text, others),
    },
    position: (cell) => {
      const centre = centreOf(frame, cell);
      const [x, y] = answerIn?.convert(centre) ?? centre;
      return { x, y };
    },
    placement: { transform: frame.transform },
    outputs: rasterOutputs(
      frame,
      () => viewOf(cells),
      () => answerIn?.crs ?? frame.crs,
    ),
  };
}

type Cells = Pick<LoadedMap, 'grid'> | Pick<LargeMap, 'grid' | 'large'>;

function snapGroundOn(cells: Cells): SnapGround {
  if (!('large' in cells)) return snapGroundOf(cells.grid);
  const { raster } = cells.large;
  const { moves, corners, wrap } = movesOf(raster.plan);
  return {
    ...cells.grid,
    wrapsX: wrap.includes('x'),
    wrapsY: wrap.includes('y'),
    squeezes: moves >= 8 && corners === 'squeeze',
    cellSize: raster.plan.cellSize,
    openIn: (window) => raster.openIn(window),
  };
}

/** It keeps nothing else of the plan, so with a whole grid the files' values are free before the search. */
async function readSurface(
  file: string,
  options: ReadOptions,
  others: RasterOptions,
): Promise<{ frame: Frame; cells: Cells; scales: Scales; outlines: Outlines | undefined }> {
  const map = await openMap(file, options, others);
  const allowance = allowanceFor(file, frameOfMap(map), options);
  const source = { file, options, others };
  const [{ frame, scales, barriers }, cells] =
    allowance === null
      ? await readGrid(map, source)
      : await (await import('../large/open.js')).openLarge(map, allowance, source);
  const needsBanks = options.snap !== undefined && barriers.length > 0;
  return { frame, cells, scales, outlines: needsBanks ? new Outlines(frame, barriers) : undefined };
}

async function readGrid(map: Mosaic, { file, options, others }: RasterSource): Promise<[Plan, Cells]> {
  let finishHeights: FinishHeights | undefined;
  const onHeights = (heights: Mosaic): void => {
    if (options.threads !== 1) finishHeights = startHeights(file, options, others, frameOfMap(map), heights);
  };
  const plan = planOf(map, await openLayers(map, options, others, { onHeights }));
  const { width, height } = plan.frame;
  const surface = surfaceOf({
    ...plan,
    heights: plan.heights && (finishHeights?.(plan.heights) ?? plan.heights),
  });
  const grid = await whileReading(() =>
    options.frictionOnly ? new Grid({ width, height, friction: surface.friction() }) : surface.grid(),
  );
  return [plan, { grid }];
}

/** A friction's unit is the user's own, and a speed gives a time only over a known length. */
function unitsOf(
  frame: Frame,
  { timed, metric }: Scales,
  { timeUnit = 's' }: ReadOptions,
): LoadedMap['units'] {
  const metres = metresPerLength(frame);
  const length = metres !== null && metric ? ' m' : '';
  if (metres === null || !timed) return { cost: '', length };
  return { cost: ` ${timeUnit}`, length, friction: ` ${timeUnit}${metres === 1 ? '/m' : ' a map unit'}` };
}

/** A legend gives the speeds or the frictions that the user gave. */
function frictionKeyOf(scales: Scales, { frictionOnly, timeUnit }: ReadOptions): FrictionKey {
  const toLevel = frictionOnly ? 1 : scales.onTheLevel / scales.friction;
  if (!scales.timed) return { title: 'friction', shown: (friction) => friction * toLevel };
  const secondsPerMetre = (toLevel * secondsIn(timeUnit)) / scales.length;
  return { title: 'speed (km/h)', shown: (friction) => 3.6 / (friction * secondsPerMetre) };
}
