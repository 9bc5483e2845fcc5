import { bridge } from '../../geo/bridge.js';
import { metresPerLength } from '../../geo/cell-size.js';
import { centreOf } from '../../geo/frame.js';
import type { Crs } from '../../geo/types.js';
import { scaleOf } from '../../raster/scale.js';
import { tell } from '../console.js';
import { isFile, readText } from '../files.js';
import { rasterOutputs } from '../outputs/raster.js';
import type { LoadedMap, ReadOptions, Site } from './loaded-map.js';
import { type CostSurface, readSurface } from './raster-layers.js';
import { sitesOf, snapped } from './raster-places.js';

export async function load(file: string, options: ReadOptions): Promise<LoadedMap> {
  const { nodata, id, snap } = options;
  const crs = options.crs !== undefined && isFile(options.crs) ? await readText(options.crs) : options.crs;
  // A value of the map's that means no data may be a true toll, height or id, unless it is below 0.
  const others = { crs, nodata: typeof nodata === 'number' && nodata >= 0 ? undefined : nodata };
  const surface = await readSurface(file, options, others);
  const { frame, grid, timed } = surface;
  const metres = metresPerLength(frame);
  if (timed && metres === null)
    tell(`the unit of ${file} is unknown, so costs are times only if it is the metre: --crs tells`);
  const solid =
    options.barrier === undefined && options.classes === undefined ? 'nodata' : 'nodata or a barrier';
  const lengthUnit = metres === 1 || (timed && metres !== null) ? ' m' : '';
  // Results use the coordinates of the first place.
  let answerIn: { crs: Crs | null; convert: ReturnType<typeof bridge> } | undefined;
  const sites = async (text: string, asOne?: boolean): Promise<Site[]> => {
    const found = await sitesOf(frame, text, { id, asOne }, others);
    answerIn ??= { crs: found.crs, convert: bridge(frame, found.crs, 'places') };
    return snap === undefined ? found.sites : snapped(grid, found.sites, snap, { solid, lengthUnit });
  };
  return {
    grid,
    units: unitsOf(surface, options),
    solid,
    surveyed: true,
    scale: scaleOf(frame, options.lengths),
    sites,
    position: (cell) => {
      const centre = centreOf(frame, cell);
      const [x, y] = answerIn?.convert(centre) ?? centre;
      return { x, y };
    },
    placement: { transform: frame.transform },
    outputs: rasterOutputs(frame, grid, () => answerIn?.crs ?? frame.crs),
  };
}

/** A friction's unit is the user's own, and a speed gives a time only over a known length. */
function unitsOf({ frame, timed }: CostSurface, { timeUnit = 's' }: ReadOptions): LoadedMap['units'] {
  return timed && metresPerLength(frame) !== null
    ? { cost: ` ${timeUnit}`, length: ' m' }
    : { cost: '', length: '' };
}
