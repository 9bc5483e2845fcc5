// The files that the options name, as the layers of a cost surface.
import { InputError } from '../../base/checks.js';
import { readClasses } from '../../formats/csv/classes.js';
import { readSlopes } from '../../formats/csv/slopes.js';
import { count } from '../../formats/lines.js';
import type { RasterOptions } from '../../formats/raster/types.js';
import type { Frame, RasterReader } from '../../geo/types.js';
import { SLOPES } from '../../grid/rules.js';
import type { Slope } from '../../grid/types.js';
import { metresPerHeightIn } from '../../raster/layers/heights.js';
import { type FeatureLayer, type Mosaic, sheetOf, tilesOf } from '../../raster/layers/layer.js';
import { hasBlankMargin } from '../../raster/layers/margin.js';
import { canBeHeight } from '../../raster/layers/values.js';
import type { ClassTable } from '../../raster/recode.js';
import { checkSurfaceOptions, type RasterGridOptions } from '../../raster/surface/options.js';
import { tell } from '../console.js';
import { inFile, isFile, readText } from '../files.js';
import type { ReadOptions } from './loaded-map.js';
import { isRasterFile, openLayer, openMosaic, openRaster } from './raster-files.js';
import { featuresIn, selectionOf } from './raster-places.js';
import { isVectorFile } from './vector-files.js';

/** A file that an option names: features, perhaps with an attribute, or else a raster, perhaps with a band. */
interface Source {
  flag: string;
  text: string;
  hasFeatures: boolean;
  field?: string | undefined;
  band?: number | undefined;
}

/** What any thread can open a raster's layers by. `others` is how to read every raster but the map. */
export interface RasterSource {
  file: string;
  options: ReadOptions;
  others: RasterOptions;
}

export function openMap(
  file: string,
  { band, nodata }: ReadOptions,
  { crs }: RasterOptions,
): Promise<Mosaic> {
  return openMosaic(file, (name) => openRaster(name, { band, nodata, crs }));
}

export function frameOfMap(map: Mosaic): Frame {
  return sheetOf(tilesOf(map), 'the map');
}

/** How `openLayers` goes about it. */
interface Opening {
  /** Told of the heights as soon as they are open, before the features are read. */
  onHeights?: ((heights: Mosaic) => void) | undefined;
  /** Another thread may have read those. */
  withFeatures?: boolean;
}

/** The options of `costSurface`. */
export async function openLayers(
  map: Mosaic,
  options: ReadOptions,
  others: RasterOptions,
  { onHeights, withFeatures = true }: Opening = {},
): Promise<RasterGridOptions> {
  const { fill, buffer, maxGrade, heightUnit, timeUnit, lengths } = options;
  const { moves, corners, diagonal, charge, wrap } = options;
  const overlays = sourcesOf('--overlay', options.overlay, options.overlayField);
  const barriers = (options.barrier ?? []).map((text) => ({ flag: '--barrier', text, hasFeatures: true }));
  const tolls = tollsIn(options);
  const frame = frameOfMap(map);
  const elevation = await openHeights(frame, options, others);
  if (elevation !== undefined) onHeights?.(elevation);
  const openEach = async (sources: readonly Source[]): Promise<(FeatureLayer | Mosaic)[]> => {
    const layers: (FeatureLayer | Mosaic)[] = [];
    for (const source of sources)
      if (withFeatures || !source.hasFeatures) layers.push(await openSource(source, frame, others));
    return layers;
  };
  const layers: RasterGridOptions = {
    fill,
    classes: await classesIn(options),
    slope: await slopeIn(options),
    overlay: await openEach(overlays),
    barrier: (await openEach(barriers)) as FeatureLayer[],
    buffer,
    toll: await openEach(tolls),
    elevation,
    maxGrade,
    heightUnit,
    timeUnit,
    lengths,
    moves,
    corners,
    diagonal,
    charge,
    wrap,
    onNote: tell,
  };
  if (withFeatures) checkSurfaceOptions('a raster', layers);
  return layers;
}

function sourcesOf(
  flag: string,
  texts: string[] = [],
  fields: string[] = [],
  bands: number[] = [],
): Source[] {
  const sources = texts.map((text): Source => {
    const { file } = selectionOf(text);
    // What has no telling extension, such as a pipe, holds features if an attribute is named.
    return { flag, text, hasFeatures: isVectorFile(file) || (fields.length > 0 && !isRasterFile(file)) };
  });
  const features = sources.filter(({ hasFeatures }) => hasFeatures);
  const rasters = sources.filter(({ hasFeatures }) => !hasFeatures);
  if (features.length > 0 && fields.length === 0) {
    const what = flag === '--toll' ? 'toll' : 'class or friction';
    throw new InputError(
      `${flag} ${features[0].text} has features, so name their attribute of ${what} with ${flag}-field`,
    );
  }
  for (const [rank, field] of oneEach(
    features,
    fields,
    `${flag}-field`,
    `file of features of ${flag}`,
  ).entries())
    features[rank].field = field;
  for (const [rank, band] of oneEach(rasters, bands, `${flag}-band`, `raster of ${flag}`).entries())
    rasters[rank].band = band;
  return sources;
}

/** A value of `flag` for each of some files, from one for all or one for each. */
function oneEach<T>(
  files: readonly Source[],
  values: readonly T[],
  flag: string,
  kind: string,
): readonly T[] {
  if (values.length > 0 && files.length === 0) throw new InputError(`${flag} goes with a ${kind}`);
  if (values.length <= 1) return files.map(() => values[0]);
  if (values.length === files.length) return values;
  throw new InputError(
    `${flag} is given ${values.length} times for ${count(files.length, 'file')}: give it once, or once for each ${kind}`,
  );
}

function tollsIn({ toll, tollField, tollBand, size = 1 }: ReadOptions): Source[] {
  const sources = sourcesOf('--toll', toll, tollField, tollBand);
  const crossed = sources.find(({ hasFeatures }) => hasFeatures);
  if (crossed === undefined || size <= 1) return sources;
  throw new InputError(
    `a unit of --size ${size} would pay to cross a feature of --toll ${crossed.text} for each cell of its width: ` +
      'leave out --size, or give tolls for each cell as a raster',
  );
}

function openSource(source: Source, map: Frame, others: RasterOptions): Promise<FeatureLayer | Mosaic> {
  const { flag, text, hasFeatures, field, band } = source;
  const name = `${flag} ${text}`;
  return inFile(name, async () => {
    if (!hasFeatures)
      return { ...(await openMosaic(text, (file) => openLayer(file, map, { ...others, band }))), name };
    const [features, chosen] = await featuresIn(text);
    return { ...chosen, features, field, name };
  });
}

async function classesIn({ classes: file }: ReadOptions): Promise<ClassTable | undefined> {
  if (file === undefined) return undefined;
  const name = `--classes ${file}`;
  return Object.assign(await inFile(name, async () => readClasses(await readText(file))), { name });
}

async function slopeIn({ slope }: ReadOptions): Promise<Slope | undefined> {
  if (slope === undefined || SLOPES.includes(slope as Slope)) return slope as Slope | undefined;
  if (!/[./\\]/.test(slope) && !isFile(slope))
    throw new InputError(
      `--slope must be ${SLOPES.join(', ')} or a CSV file of grade,factor, got "${slope}"`,
    );
  const table = await inFile(`--slope ${slope}`, async () => readSlopes(await readText(slope)));
  if (table[0][0] >= 0) tell(`--slope ${slope}: it has no grade below 0, so every step downhill is barred`);
  return table;
}

/** A `--nodata` of 0 or more may be a true height, so it holds for them only where they would be refused without it. */
async function openHeights(
  map: Frame,
  options: ReadOptions,
  others: RasterOptions,
): Promise<Mosaic | undefined> {
  const { elevation, nodata, heightUnit } = options;
  if (elevation === undefined) return undefined;
  const open = async (file: string): Promise<RasterReader> => {
    const heights = await openLayer(file, map, others);
    if (typeof nodata !== 'number' || nodata < 0) return heights;
    const metres = metresPerHeightIn(heights, map, heightUnit);
    const holds = nodata === 0 ? hasBlankMargin(heights, metres) : !canBeHeight(nodata, metres);
    return holds ? openLayer(file, map, { ...others, nodata }) : heights;
  };
  const name = `--elevation ${elevation}`;
  return { ...(await inFile(name, () => openMosaic(elevation, open))), name };
}
