// Layers as they are delivered, each in its own system, cell size and tiles, and how they are brought to the map's grid.
import { checkChoice, InputError, show } from '../../base/checks.js';
import type { FeatureOptions } from '../../formats/geojson/features.js';
import { offsetIn } from '../../geo/alignment.js';
import { describeExtent, tidy } from '../../geo/frame.js';
import { mappingOf, mayOverlap } from '../../geo/resample/mapping.js';
import { mosaicOn, sheetsOf } from '../../geo/resample/mosaic.js';
import { sampler } from '../../geo/resample/sample.js';
import { summer } from '../../geo/resample/sum.js';
import type { Frame, Raster, RasterReader } from '../../geo/types.js';
import { asReader, frameOf, readWhole } from '../../geo/window.js';

/** What messages call a layer or a tile. */
export interface Named {
  name?: string | undefined;
}

export type Tile = (Raster | RasterReader) & Named;

/** Tiles that make one raster. Where they overlap, the last that has a value holds. */
export interface Mosaic extends Named {
  tiles: readonly Tile[];
}

/** A raster in memory, one that is read by windows, or a mosaic of either. */
export type RasterLayer = Tile | Mosaic;

/** Parsed GeoJSON, as a layer of a cost surface. */
export interface FeatureLayer extends FeatureOptions, Named {
  features: unknown;
  /** The attribute that holds each feature's class, friction or toll. */
  field?: string | undefined;
}

/** `'bilinear'` is for heights, `'nearest'` for classes and tolls, and `'sum'` for counts such as of people. */
export type Resampling = 'nearest' | 'bilinear' | 'sum';

/** Told what was done to a layer, in a line. */
export type OnNote = (note: string) => void;

const HOW: Record<Resampling, string> = {
  nearest: 'by the nearest cell',
  bilinear: 'by bilinear interpolation',
  sum: 'by summing',
};

/** Runs `work`, and puts `name` before what it finds wrong with the input. */
export function naming<T>(name: string | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (name === undefined || !(error instanceof InputError)) throw error;
    throw new InputError([`${name}: `, ...error.wording]);
  }
}

/** The reader, with `name` before its errors. */
export function namedReader(reader: RasterReader, name: string | undefined): RasterReader {
  return {
    ...reader,
    read: (window) => naming(name, () => reader.read(window)),
    findBlankCorners: () => naming(name, reader.findBlankCorners),
  };
}

/** The tiles of a layer, each as `prepare` makes it. The errors of each say which it is. */
export function tilesOf(
  layer: RasterLayer,
  prepare = (tile: RasterReader): RasterReader => tile,
): RasterReader[] {
  const tiles = typeof layer === 'object' && layer !== null && 'tiles' in layer ? layer.tiles : [layer];
  if (tiles.length === 0) throw new InputError('a mosaic needs a tile');
  return tiles.map((tile, rank) => {
    if (tile?.transform === undefined)
      throw new InputError(`expected a raster or { tiles }, got ${show(tile)}`);
    const name = tiles.length > 1 ? (tile.name ?? `tile ${rank + 1}`) : undefined;
    return namedReader(
      naming(name, () => prepare(asReader(tile))),
      name,
    );
  });
}

/** Tiles as one raster on a grid of their own. */
export function sheetOf(tiles: readonly RasterReader[], needer: string): RasterReader {
  const sheets = sheetsOf(tiles);
  if (sheets.length === 1) return sheets[0];
  throw new InputError(
    `the tiles of ${needer} must have cells that line up, and some of these (${describeCells(sheets[0])}) ` +
      `do not with others (${describeCells(sheets[1])}): join them with gdalwarp`,
  );
}

/** Tiles on the grid of `map`. What they do not cover is nodata. Throws if that is everything. */
export function onGridOf(
  map: Frame,
  tiles: readonly RasterReader[],
  method: Resampling,
  onNote?: OnNote,
): RasterReader {
  const all = method === 'sum' ? [sheetOf(tiles, 'counts')] : sheetsOf(tiles);
  const sheets = all.filter((sheet) => mayOverlap(map, sheet, mappingOf(map, sheet)));
  if (sheets.length === 0) throw offTheMap(map, all[0]);
  const mosaic = tiles.length > 1 ? `a mosaic of ${tiles.length} tiles, ` : '';
  if (sheets.length === 1 && offsetIn(map, sheets[0]) !== null) {
    if (mosaic) onNote?.(`${mosaic}whose cells line up with the map's`);
    return mosaicOn(map, sheets);
  }
  const sources = [...new Set(sheets.map(describeCells))].join(' and ');
  onNote?.(`${mosaic}resampled to the map's grid ${HOW[method]}, from ${sources}`);
  const read = method === 'sum' ? summer(map, sheets[0]) : sampler(map, sheets, method);
  return { ...frameOf(map), unit: tiles[0].unit, read, findBlankCorners: () => [] };
}

function offTheMap(map: Frame, layer: Frame): InputError {
  const fault = `it ${describeExtent(layer)}, and is off the map, which ${describeExtent(map)}`;
  if (map.crs !== null && layer.crs === null)
    return new InputError(`${fault}; declare its system with gdal_edit.py -a_srs`);
  if (map.crs !== null || layer.crs === null) return new InputError(fault);
  return new InputError([`${fault}; give the map's system with `, { option: 'crs' }]);
}

function describeCells({ transform: t, crs }: Frame): string {
  const sides = [Math.hypot(t[1], t[4]), Math.hypot(t[2], t[5])].map((side) =>
    tidy(Number(side.toPrecision(4))),
  );
  const size = `cells of ${sides.join(' x ')}${crs?.kind === 'degrees' ? ' degrees' : ''}`;
  return crs === null ? `${size} with no stated system` : `${size} in ${crs.name}`;
}

/**
 * A raster or a mosaic on the grid of `frame`. Only the part of it that `frame` covers is read.
 *
 * @example
 * const people = resample(landCover, await openGeoTiff(bytes), 'sum');
 */
export function resample(frame: Frame, layer: RasterLayer, method: Resampling): Raster {
  checkChoice('method', method, Object.keys(HOW));
  return readWhole(onGridOf(frame, tilesOf(layer), method));
}
