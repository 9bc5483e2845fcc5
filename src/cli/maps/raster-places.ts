import { InputError, show } from '../../base/checks.js';
import { formatNumber } from '../../draw/numbers.js';
import { ENCODING_ADVICE } from '../../formats/geojson/attributes.js';
import { type FeatureOptions, hasAttribute, hasGarbledName } from '../../formats/geojson/features.js';
import type { RasterOptions } from '../../formats/raster/types.js';
import { cellAt, findPixel } from '../../geo/frame.js';
import type { Crs, Frame, RasterReader } from '../../geo/types.js';
import { regionOf } from '../../grid/region.js';
import { onGridOf, tilesOf } from '../../raster/layers/layer.js';
import { patchesIn } from '../../raster/patches.js';
import { type PlacesOptions, readPlaces, readRows } from '../../raster/places.js';
import type { Outlines } from '../../raster/roads/outlines.js';
import { type SnapGround, snapper } from '../../raster/snap.js';
import { tell } from '../console.js';
import { isFile } from '../files.js';
import { coordinatesOf } from '../places.js';
import type { Site } from './loaded-map.js';
import { isRasterFile, openLayer, openMosaic } from './raster-files.js';
import { isVectorFile, readVector } from './vector-files.js';

/** Some sites, and the system that they were given in. */
export interface PlacedSites {
  sites: Site[];
  crs: Crs | null;
}

/** What `FILE#LAYER#FIELD=VALUE` says. Either part after the file may be left out. */
interface Selection {
  file: string;
  layer?: string;
  where?: Record<string, string>;
}

export function selectionOf(text: string): Selection {
  // A name may have a # of its own.
  const cuts = [text.length, ...Array.from(text.matchAll(/#/g), ({ index }) => index)];
  const cut = cuts.find((end) => isFile(text.slice(0, end))) ?? cuts[1] ?? text.length;
  const [, layer, field, value] = /^(?:#([^#=]*)(?=#|$))?(?:#([^=]*)=(.*))?/s.exec(
    text.slice(cut),
  ) as RegExpExecArray;
  return { file: text.slice(0, cut), layer, where: field === undefined ? undefined : { [field]: value } };
}

/** The file that `text` names as parsed GeoJSON, and the options that take the features it asks for. */
export async function featuresIn(text: string): Promise<[geoJson: unknown, options: FeatureOptions]> {
  const { file, layer, where } = selectionOf(text);
  if (isRasterFile(file)) throw new InputError('this is a raster, and features are needed here');
  const onSkip = (name: string): void => tell(`skipped ${name} of ${file}, which has no coordinates`);
  const geoJson = await readVector(file, layer);
  if (hasGarbledName(geoJson)) tell(`${file}: names in an unknown encoding are not used; ${ENCODING_ADVICE}`);
  return [geoJson, { where, onSkip }];
}

interface SiteOptions extends Pick<PlacesOptions, 'id' | 'asOne'> {
  /** Whether a site that is off the map is left out. */
  skips: boolean;
  /** Whether a file without the attribute `id` has its usual ids, and is no error. */
  mayLackId?: boolean | undefined;
  /** Whether a feature with no coordinates is a site with no cells, and is not left out. */
  keepsRows?: boolean | undefined;
}

/** The sites that a place names on a raster. */
export async function sitesOf(
  frame: Frame,
  text: string,
  { id, asOne, skips, mayLackId, keepsRows }: SiteOptions,
  options: RasterOptions,
): Promise<PlacedSites> {
  const point = coordinatesOf(text);
  const onOffMap = skips ? (name: string): void => tell(`skipped ${name}, which is off the map`) : undefined;
  if (point !== null && onOffMap !== undefined && findPixel(frame, [point.x, point.y]) === undefined) {
    onOffMap(text);
    return { sites: [], crs: frame.crs };
  }
  if (point !== null) {
    const region = regionOf([cellAt(frame, [point.x, point.y])]);
    const pixel = findPixel(frame, [point.x, point.y]);
    return { sites: [{ name: text, region, pixel }], crs: frame.crs };
  }
  const selection = selectionOf(text);
  const { file } = selection;
  if (isRasterFile(file)) return { sites: await patchesOf(frame, selection, options), crs: frame.crs };
  if (file !== '-' && !isFile(file) && !isVectorFile(file) && !file.startsWith('/dev/')) {
    throw new InputError(
      'on a raster, a place is x,y in map coordinates, a file of features or patches, or outside',
    );
  }
  const [geoJson, chosen] = await featuresIn(text);
  const places = (keepsRows ? readRows : readPlaces)(frame, geoJson, {
    ...chosen,
    ...(keepsRows && {
      onSkip: (name: string) => tell(`${name} of ${file} has no coordinates, and so no cost`),
    }),
    id: mayLackId && id !== undefined && !hasAttribute(geoJson, id) ? undefined : id,
    asOne,
    onOffMap: onOffMap && ((name) => onOffMap(`${name} of ${file}`)),
  });
  return {
    sites: places.map(({ name, id, region, pixel, attributes }) => ({
      name: `${name} of ${file}`,
      id,
      region,
      pixel,
      attributes,
    })),
    crs: places[0]?.crs ?? null,
  };
}

async function patchesOf(
  frame: Frame,
  { file, layer, where = {} }: Selection,
  options: RasterOptions,
): Promise<Site[]> {
  const [[field, wanted] = []] = Object.entries(where);
  if (layer !== undefined || (field !== undefined && !/^(id|value)$/i.test(field))) {
    throw new InputError(`a patch is picked by its id, as in ${file}#id=3`);
  }
  const isWanted = (id: number): boolean => wanted === undefined || id === Number(wanted);
  // Resampling can miss a patch that is smaller than the map's cells, so the ids that are read are noted.
  const seen = new Set<number>();
  const noting = (tile: RasterReader): RasterReader => ({
    ...tile,
    read: (window) => {
      const cells = tile.read(window);
      const { values } = cells;
      for (let index = 0; index < values.length; index++)
        if (values[index] !== values[index - 1]) seen.add(values[index]);
      return cells;
    },
  });
  const tiles = tilesOf(await openMosaic(file, (name) => openLayer(name, frame, options)), noting);
  const all = patchesIn(onGridOf(frame, tiles, 'nearest', (note) => tell(`${file}: ${note}`)));
  for (const { id } of all) seen.delete(id);
  for (const id of seen) {
    if (id > 0 && id < Infinity && isWanted(id))
      tell(`skipped patch ${id} of ${file}, which holds the centre of no cell of the map`);
  }
  const patches = all.filter(({ id }) => isWanted(id));
  if (patches.length === 0) throw new InputError(`no patch has the id ${show(wanted)}`);
  return patches.map(({ id, region }) => ({ name: `patch ${id} of ${file}`, id, region }));
}

/** Moves the sites that have no open cell to the largest open area within `distance`, and says how far. One that has none near is an error, unless it `skips` later. */
export function snapped(
  ground: SnapGround,
  outlines: Outlines | undefined,
  sites: Site[],
  distance: number,
  words: { solid: string; lengthUnit: string },
  skips: boolean,
): Site[] {
  const snap = snapper(ground, distance);
  return sites.map((site) => {
    const { pixel } = site;
    if (site.region.runs.length === 0) return site;
    // From inside a lake, every way to the shore meets its edge.
    const hasBank = pixel !== undefined && outlines !== undefined && !outlines.cover(pixel);
    const region = snap(
      site.region,
      hasBank ? ({ x, y }) => !outlines.separate(pixel, [x + 0.5, y + 0.5]) : undefined,
    );
    if (region === null && skips) return site;
    if (region === null) {
      throw new InputError(
        `${site.name} is on ${words.solid}, and no open cell is within --snap ${formatNumber(distance)}`,
      );
    }
    if (region.distance === undefined) return site;
    tell(
      `moved ${site.name} by ${formatNumber(region.distance)}${words.lengthUnit}, to the largest open area within reach`,
    );
    return { ...site, region };
  });
}
