import { type GeoPlace, readPlaces } from '../../formats/geojson/places.js';
import { bridge } from '../../formats/geojson/systems.js';
import { cellAt, centreOf } from '../../formats/raster/frame.js';
import { checkAligned, checkTolls, rasterGrid } from '../../formats/raster/grid.js';
import type { Crs, Frame, Raster } from '../../formats/raster/types.js';
import { InputError } from '../../grid/checks.js';
import type { Grid } from '../../grid/grid.js';
import { tell } from '../console.js';
import { inFile, isFile, readText } from '../files.js';
import { rasterOutputs } from '../outputs/raster.js';
import { coordinatesOf } from '../places.js';
import { type LoadedMap, type ReadOptions, rulesIn, type Site } from './loaded-map.js';
import { readRaster } from './raster-files.js';

export async function load(file: string, options: ReadOptions): Promise<LoadedMap> {
  const { frame, grid } = await readLayers(file, options);
  // Results use the coordinates of the first place.
  let answerIn: { crs: Crs | null; convert: ReturnType<typeof bridge> } | undefined;
  const sites = async (text: string): Promise<Site[]> => {
    const places = await placesOf(frame, text);
    answerIn ??= { crs: places[0].crs, convert: bridge(frame, places[0].crs, 'places') };
    return places;
  };
  return {
    grid,
    units: (options.slope ?? options.elevation) ? { cost: ' s', length: ' m' } : { cost: '', length: '' },
    solid: 'nodata',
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

/** Nothing that is returned holds the files' values, so their memory is free before the search. */
async function readLayers(file: string, options: ReadOptions): Promise<{ frame: Frame; grid: Grid }> {
  const { band, nodata, fill, slope, heightUnit, lengths } = options;
  if (fill !== undefined && slope !== undefined && options.elevation === undefined) {
    throw new InputError('--fill does not apply to heights, whose nodata is solid');
  }
  const crs = options.crs !== undefined && isFile(options.crs) ? await readText(options.crs) : options.crs;
  const raster = await readRaster(file, { band, nodata, fill, crs });
  const { values: _values, missing: _missing, ...frame } = raster;
  // A value of the map's that means no data may be a true toll or height, unless it is below 0.
  const missing = nodata !== undefined && nodata < 0 ? nodata : undefined;
  const layer = (option: string, name: string | undefined, read: (name: string) => Promise<Raster>) =>
    name === undefined ? undefined : inFile(`${option} ${name}`, () => read(name));
  const toll = await layer('--toll', options.toll, async (name) => {
    // Rasterised rivers and parcels have nodata for a background.
    const tolls = await readRaster(name, { band: options.tollBand, nodata: missing, fill: 0, crs });
    checkTolls(tolls, frame);
    return tolls;
  });
  const elevation = await layer('--elevation', options.elevation, async (name) => {
    const heights = await readRaster(name, { nodata: missing, crs });
    checkAligned(heights, frame, 'heights');
    return heights;
  });
  return {
    frame,
    grid: rasterGrid(raster, { toll, elevation, slope, heightUnit, lengths, ...rulesIn(options) }),
  };
}

async function placesOf(frame: Frame, text: string): Promise<GeoPlace[]> {
  const point = coordinatesOf(text);
  if (point !== null) return [{ name: text, cells: [cellAt(frame, [point.x, point.y])], crs: frame.crs }];
  if (text !== '-' && !isFile(text) && !/\.(geo)?json$|^\/dev\//i.test(text)) {
    throw new InputError('on a raster, a place is x,y in map coordinates, a GeoJSON file or outside');
  }
  const onSkip = (name: string): void => tell(`skipped ${name} of ${text}, which has no coordinates`);
  const places = readPlaces(frame, parseJson(await readText(text)), { onSkip });
  return places.map((place) => ({ ...place, name: `${place.name} of ${text}` }));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.trim() === '') throw new InputError('the file is empty');
    if (!/^\s*[{[]/.test(text)) throw new InputError('this is not GeoJSON: convert it with ogr2ogr');
    const cause = (error as Error).message.replace(/ in JSON at position (\d+).*/s, (_, position) => {
      const before = text.slice(0, Number(position)).split(/\r\n?|\n/);
      return ` at line ${before.length}, column ${before[before.length - 1].length + 1}`;
    });
    throw new InputError(`this is not valid JSON: ${cause}`);
  }
}
