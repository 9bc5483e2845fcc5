import { InputError, show } from '../../grid/checks.js';
import { checkOptions } from '../../grid/options.js';
import type { Point } from '../../grid/types.js';
import { parseCrs } from '../raster/crs/parse.js';
import { crsOfCode } from '../raster/crs/systems.js';
import { describeExtent, toPixel, turnsOf } from '../raster/frame.js';
import type { Crs, Frame, Position } from '../raster/types.js';
import { type Figure, figuresOf, isObject } from './geometry.js';
import { rasterise } from './rasterise.js';
import { bridge } from './systems.js';

/** One feature of a GeoJSON file, on a raster. */
export interface GeoPlace {
  /** Its number in the file, from 1, and its `name` property if it has one: `feature 2 ("Mill Pond")`. */
  name: string;
  /** Never empty. */
  cells: Point[];
  /** The system that its coordinates were in, if that is known. */
  crs: Crs | null;
}

/** The options of `readPlaces`. */
export interface PlacesOptions {
  /** Told the name of each feature whose geometry is null or empty, which is left out. Without it, one is an error. */
  onSkip?(name: string): void;
}

/**
 * The features of parsed GeoJSON as places on a raster, reprojected where the systems differ.
 * Throws for a feature that is wholly off the raster.
 *
 * @example
 * const sites = readPlaces(raster, JSON.parse(text));
 * connect(grid, sites.map((site) => site.cells));
 */
export function readPlaces(frame: Frame, geoJson: unknown, options: PlacesOptions = {}): GeoPlace[] {
  checkOptions('readPlaces', options, ['onSkip']);
  if (!isObject(geoJson)) throw new InputError(`GeoJSON must be an object, got ${show(geoJson)}`);
  const features = located(featuresOf(geoJson), options);
  const crs =
    declaredCrs(geoJson.crs) ??
    impliedCrs(
      frame,
      features.flatMap(({ figures }) => figures),
    );
  if (frame.crs === null && crs?.kind === 'degrees') {
    throw new InputError(
      `the places are in ${crs.name}, and the raster's system is unknown: give it with \`crs\``,
    );
  }
  const convert = bridge(frame, crs, 'raster');
  return features.map(({ name, figures }) => {
    const placed = figures.flatMap((figure) => inPixels(frame, figure, convert));
    const cells = rasterise(frame, placed);
    if (cells.length > 0) return { name, cells, crs };
    const at = `${figures[0].lines[0][0]}${crs === null ? '' : ` in ${crs.name}`}`;
    const cure = frame.crs === null ? "; to have it reprojected, give the raster's system with `crs`" : '';
    throw new InputError(`${name}, at ${at}, is off the raster, which ${describeExtent(frame)}${cure}`);
  });
}

interface Feature {
  name: string;
  figures: Figure[];
}

function located(features: Feature[], { onSkip }: PlacesOptions): Feature[] {
  const kept = features.filter(({ figures }) => figures.length > 0);
  for (const { name } of features.filter(({ figures }) => figures.length === 0)) {
    if (kept.length === 0) throw new InputError(`${name} has no coordinates`);
    if (onSkip === undefined) throw new InputError(`${name} has no coordinates: to skip it, give \`onSkip\``);
    onSkip(name);
  }
  return kept;
}

function featuresOf(geoJson: Record<string, unknown>): Feature[] {
  const features = geoJson.type === 'FeatureCollection' ? geoJson.features : [geoJson];
  if (!Array.isArray(features) || features.length === 0) throw new InputError('the GeoJSON has no features');
  return features.map((feature, index) => {
    const label = feature?.properties?.name ?? feature?.properties?.Name ?? feature?.properties?.NAME;
    const name = `feature ${index + 1}${label ? ` (${show(label)})` : ''}`;
    const geometry = feature?.type === 'Feature' ? feature.geometry : feature;
    return { name, figures: geometry === null ? [] : figuresOf(geometry, name) };
  });
}

/** The `crs` member of GeoJSON's 2008 specification, which GDAL and QGIS still write. */
function declaredCrs(member: unknown): Crs | null {
  if (member === undefined || member === null) return null;
  const properties = isObject(member) && isObject(member.properties) ? member.properties : {};
  const name = properties.name ?? properties.code ?? properties.href ?? member;
  return parseCrs(typeof name === 'string' ? name : show(name), "the GeoJSON's crs");
}

/** RFC 7946 says WGS 84. But what cannot be degrees, or has no earth to lie on, is in the raster's system. */
function impliedCrs({ crs }: Frame, figures: Figure[]): Crs | null {
  if (crs === null || crs.kind === 'plane') return crs;
  const degrees = ([x, y]: Position): boolean => Math.abs(x) <= 360 && Math.abs(y) <= 90;
  return figures.every(({ lines }) => lines.every((line) => line.every(degrees))) ? crsOfCode(4326) : crs;
}

/** The figure in columns and rows, once for each turn of longitude. None if it is beyond the projection. */
function inPixels(frame: Frame, { filled, lines }: Figure, convert: (at: Position) => Position): Figure[] {
  const converted = lines.map((line) => line.map(convert));
  if (!converted.every((line) => line.every(([x, y]) => Number.isFinite(x + y)))) return [];
  return turnsOf(frame).map((turn) => ({
    filled,
    lines: converted.map((line) => line.map(([x, y]) => toPixel(frame, [x + turn, y]))),
  }));
}
