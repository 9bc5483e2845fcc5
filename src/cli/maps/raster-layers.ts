// The files that the options name, built into a cost surface: the map, classes, barriers, tolls and slope.
import { InputError } from '../../base/checks.js';
import { readClasses } from '../../formats/csv/classes.js';
import { count } from '../../formats/lines.js';
import type { RasterOptions } from '../../formats/raster/types.js';
import { checkAligned } from '../../geo/alignment.js';
import type { Frame, Raster } from '../../geo/types.js';
import type { Grid } from '../../grid/grid.js';
import { checkTolls, layersOf, rasterGrid } from '../../raster/grid.js';
import { addObstacles } from '../../raster/obstacles.js';
import { recode } from '../../raster/recode.js';
import { isTimed, scalesOf } from '../../raster/surface.js';
import { suspectHeight } from '../../raster/values.js';
import { inFile, readText } from '../files.js';
import { type ReadOptions, rulesIn } from './loaded-map.js';
import { isRasterFile, readRaster } from './raster-files.js';
import { featuresIn, selectionOf } from './raster-places.js';
import { isVectorFile } from './vector-files.js';

/** None of it holds the files' values, so their memory is free before the search. */
export interface CostSurface {
  frame: Frame;
  grid: Grid;
  /** Whether costs are times. */
  timed: boolean;
}

/** The files of `--toll`, each with its attribute or its band. */
interface Tolls {
  features: { text: string; tollField: string }[];
  rasters: { file: string; band: number | undefined }[];
}

/** `others` is how to read every raster but the map. */
export async function readSurface(
  file: string,
  options: ReadOptions,
  others: RasterOptions,
): Promise<CostSurface> {
  checkTogether(options);
  const tolls = tollsIn(options);
  const surface = await readRasters(file, options, tolls, others);
  const add = (option: string, text: string, tollField?: string): Promise<void> =>
    inFile(`${option} ${text}`, async () => {
      const [geoJson, chosen] = await featuresIn(text);
      addObstacles(surface.frame, surface.grid, geoJson, { ...chosen, tollField });
    });
  for (const text of options.barrier ?? []) await add('--barrier', text);
  for (const { text, tollField } of tolls.features) await add('--toll', text, tollField);
  return surface;
}

function checkTogether({ fill, classes, slope, elevation }: ReadOptions): void {
  if (slope === undefined || elevation !== undefined) return;
  if (fill !== undefined) throw new InputError('--fill does not apply to heights, whose nodata is solid');
  if (classes !== undefined) throw new InputError('with --classes, --slope needs its heights in --elevation');
}

function tollsIn({ toll = [], tollField = [], tollBand = [], size = 1 }: ReadOptions): Tolls {
  // What has no telling extension, such as a pipe, holds features if an attribute is named.
  const hasFeatures = (text: string): boolean => {
    const { file } = selectionOf(text);
    return isVectorFile(file) || (tollField.length > 0 && !isRasterFile(file));
  };
  const [features, rasters] = [toll.filter(hasFeatures), toll.filter((text) => !hasFeatures(text))];
  if (features.length > 0 && tollField.length === 0) {
    throw new InputError(
      `--toll ${features[0]} has features, so name their attribute of toll with --toll-field`,
    );
  }
  if (features.length > 0 && size > 1) {
    throw new InputError(
      `a unit of --size ${size} would pay to cross a feature of --toll ${features[0]} for each cell of its width: ` +
        'leave out --size, or give tolls for each cell as a raster',
    );
  }
  const fields = forEach(features, tollField, '--toll-field', 'file of features');
  const bands = forEach(rasters, tollBand, '--toll-band', 'raster');
  return {
    features: features.map((text, rank) => ({ text, tollField: fields[rank] })),
    rasters: rasters.map((file, rank) => ({ file, band: bands[rank] })),
  };
}

/** A value of `flag` for each of some files, from one for all or one for each. */
function forEach<T>(
  files: readonly string[],
  values: readonly T[],
  flag: string,
  kind: string,
): readonly T[] {
  if (values.length > 0 && files.length === 0) throw new InputError(`${flag} goes with a --toll ${kind}`);
  if (values.length <= 1) return files.map(() => values[0]);
  if (values.length === files.length) return values;
  throw new InputError(
    `${flag} is given ${values.length} times for ${count(files.length, 'file')}: give it once, or once for each --toll ${kind}`,
  );
}

async function readRasters(
  file: string,
  options: ReadOptions,
  tolls: Tolls,
  others: RasterOptions,
): Promise<CostSurface> {
  const { slope, heightUnit, timeUnit, lengths } = options;
  const raster = await readMap(file, options, others.crs);
  const { width, height, transform, crs } = raster;
  const toll: Raster[] = [];
  for (const { file: name, band } of tolls.rasters) {
    await inFile(`--toll ${name}`, async () => {
      toll.push(await readRaster(name, { ...others, band, fill: 0 }));
      checkTolls(toll[toll.length - 1], raster);
    });
  }
  const elevation = await readHeights(raster, options, others);
  const settings = { toll, elevation, slope, heightUnit, timeUnit, lengths, ...rulesIn(options) };
  return {
    frame: { width, height, transform, crs },
    grid: rasterGrid(raster, settings),
    timed: isTimed(layersOf(raster, settings)),
  };
}

async function readMap(
  file: string,
  { band, nodata, fill, classes }: ReadOptions,
  crs?: string,
): Promise<Raster> {
  if (classes === undefined) return readRaster(file, { band, nodata, fill, crs });
  const table = await inFile(`--classes ${classes}`, async () => readClasses(await readText(classes)));
  const stored = await readRaster(file, { band, nodata, crs });
  return inFile(`--classes ${classes}`, () => recode(stored, table, fill));
}

/** A `--nodata` of 0 or more may be a true height, so it holds for them only where they would be refused without it. */
async function readHeights(
  map: Raster,
  options: ReadOptions,
  others: RasterOptions,
): Promise<Raster | undefined> {
  const { elevation: file, nodata } = options;
  if (file === undefined) return undefined;
  return inFile(`--elevation ${file}`, async () => {
    const heights = await readRaster(file, others);
    checkAligned(heights, map, 'heights');
    const suspect = suspectHeight(heights, scalesOf({ friction: map, heights }, options).metresPerHeight);
    if (suspect === null) return heights;
    if (suspect.value === nodata) return readRaster(file, { ...others, nodata });
    throw new InputError(suspect.wording);
  });
}
