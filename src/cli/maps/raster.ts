import { InputError } from '../../base/checks.js';
import { readClasses } from '../../formats/csv/classes.js';
import type { RasterOptions } from '../../formats/raster/types.js';
import { bridge } from '../../geo/bridge.js';
import { centreOf } from '../../geo/frame.js';
import type { Crs, Frame } from '../../geo/types.js';
import type { Grid } from '../../grid/grid.js';
import { checkAligned, checkTolls, rasterGrid } from '../../raster/grid.js';
import { addObstacles } from '../../raster/obstacles.js';
import { recode } from '../../raster/recode.js';
import { scaleOf } from '../../raster/scale.js';
import { inFile, isFile, readText } from '../files.js';
import { rasterOutputs } from '../outputs/raster.js';
import { type LoadedMap, type ReadOptions, rulesIn, type Site } from './loaded-map.js';
import { readRaster } from './raster-files.js';
import { featuresIn, selectionOf, sitesOf, snapped } from './raster-places.js';
import { isVectorFile } from './vector-files.js';

export async function load(file: string, options: ReadOptions): Promise<LoadedMap> {
  checkTogether(options);
  const { nodata, id, snap } = options;
  const crs = options.crs !== undefined && isFile(options.crs) ? await readText(options.crs) : options.crs;
  // A value of the map's that means no data may be a true toll, height or id, unless it is below 0.
  const others = { crs, nodata: nodata !== undefined && nodata < 0 ? nodata : undefined };
  const { frame, grid } = await readLayers(file, options, others);
  await readObstacles(frame, grid, options);
  // Results use the coordinates of the first place.
  let answerIn: { crs: Crs | null; convert: ReturnType<typeof bridge> } | undefined;
  const sites = async (text: string): Promise<Site[]> => {
    const found = await sitesOf(frame, text, id, others);
    answerIn ??= { crs: found.crs, convert: bridge(frame, found.crs, 'places') };
    return snap === undefined ? found.sites : found.sites.map((site) => snapped(grid, site, snap));
  };
  return {
    grid,
    units: (options.slope ?? options.elevation) ? { cost: ' s', length: ' m' } : { cost: '', length: '' },
    solid: options.barrier === undefined && options.classes === undefined ? 'nodata' : 'nodata or a barrier',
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

function checkTogether({ fill, classes, slope, elevation, toll, tollField, tollBand }: ReadOptions): void {
  if (slope !== undefined && elevation === undefined) {
    if (fill !== undefined) throw new InputError('--fill does not apply to heights, whose nodata is solid');
    if (classes !== undefined)
      throw new InputError('with --classes, --slope needs its heights in --elevation');
  }
  if (tollField === undefined && toll !== undefined && isVectorFile(selectionOf(toll).file)) {
    throw new InputError(`--toll ${toll} has features, so name their attribute of toll with --toll-field`);
  }
  if (tollField !== undefined && (toll === undefined || tollBand !== undefined)) {
    throw new InputError('--toll-field goes with a --toll file of features');
  }
}

/** Nothing that is returned holds the files' values, so their memory is free before the search. */
async function readLayers(
  file: string,
  options: ReadOptions,
  others: RasterOptions,
): Promise<{ frame: Frame; grid: Grid }> {
  const { band, nodata, fill, slope, heightUnit, lengths } = options;
  const given = <T>(
    option: string,
    name: string | undefined,
    read: (name: string) => Promise<T>,
  ): Promise<T> | undefined =>
    name === undefined ? undefined : inFile(`${option} ${name}`, () => read(name));
  const classes = await given('--classes', options.classes, async (name) =>
    readClasses(await readText(name)),
  );
  const stored = await readRaster(file, { band, nodata, fill: classes ? undefined : fill, crs: others.crs });
  const raster = classes
    ? await inFile(`--classes ${options.classes}`, () => recode(stored, classes, fill))
    : stored;
  const { values: _values, missing: _missing, ...frame } = raster;
  const toll = await given(
    '--toll',
    options.tollField === undefined ? options.toll : undefined,
    async (name) => {
      // Rasterised rivers and parcels have nodata for a background.
      const tolls = await readRaster(name, { ...others, band: options.tollBand, fill: 0 });
      checkTolls(tolls, frame);
      return tolls;
    },
  );
  const elevation = await given('--elevation', options.elevation, async (name) => {
    const heights = await readRaster(name, others);
    checkAligned(heights, frame, 'heights');
    return heights;
  });
  return {
    frame,
    grid: rasterGrid(raster, { toll, elevation, slope, heightUnit, lengths, ...rulesIn(options) }),
  };
}

async function readObstacles(
  frame: Frame,
  grid: Grid,
  { barrier = [], toll, tollField }: ReadOptions,
): Promise<void> {
  const add = (option: string, text: string, field?: string): Promise<void> =>
    inFile(`${option} ${text}`, async () => {
      const [geoJson, chosen] = await featuresIn(text);
      addObstacles(frame, grid, geoJson, { ...chosen, tollField: field });
    });
  if (toll !== undefined && tollField !== undefined) await add('--toll', toll, tollField);
  for (const text of barrier) await add('--barrier', text);
}
