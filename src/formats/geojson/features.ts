import { InputError, show } from '../../base/checks.js';
import { parseCrs } from '../raster/crs/parse.js';
import { crsOfCode } from '../raster/crs/systems.js';
import { describeExtent, toPixel, turnsOf } from '../raster/frame.js';
import type { Crs, Frame, Position } from '../raster/types.js';
import { type Figure, figuresOf, isObject } from './geometry.js';
import { bridge } from './systems.js';

export interface Feature {
  /** For messages. */
  name: string;
  /** In its file, from 1. */
  number: number;
  /** Its `name` attribute. */
  label: string | undefined;
  properties: Record<string, unknown>;
  figures: Figure[];
}

/** Which features of a file to take. */
export interface FeatureOptions {
  /** Only those whose attributes have these values. A number matches its text. */
  where?: Record<string, string | number>;
  /** Told the name of each feature whose geometry is null or empty, which is left out. Without it, one is an error. */
  onSkip?(name: string): void;
}

/** Some features, never none. */
export interface Features {
  features: Feature[];
  /** The system that their coordinates are in, if that is known. */
  crs: Crs | null;
  /** The figures of one, in the raster's columns and rows. */
  inPixels(feature: Feature): Figure[];
}

export function readFeatures(frame: Frame, geoJson: unknown, options: FeatureOptions): Features {
  if (!isObject(geoJson)) throw new InputError(`GeoJSON must be an object, got ${show(geoJson)}`);
  const features = located(chosen(featuresOf(geoJson), options), options);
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
  return {
    features,
    crs,
    inPixels: ({ figures }) => figures.flatMap((figure) => inPixels(frame, figure, convert)),
  };
}

export function offTheRaster(frame: Frame, { name, figures }: Feature, crs: Crs | null): InputError {
  const at = `${figures[0].lines[0][0]}${crs === null ? '' : ` in ${crs.name}`}`;
  const cure = frame.crs === null ? "; to have it reprojected, give the raster's system with `crs`" : '';
  return new InputError(`${name}, at ${at}, is off the raster, which ${describeExtent(frame)}${cure}`);
}

/** A feature's value of `field`, whose case counts only if it must. Throws if none of `all` has that attribute. */
export function attributeOf({ properties }: Feature, field: string, all: Feature[]): unknown {
  const keyIn = (row: object): string | undefined =>
    Object.hasOwn(row, field)
      ? field
      : Object.keys(row).find((key) => key.toLowerCase() === field.toLowerCase());
  const key = keyIn(properties);
  if (key !== undefined) return properties[key];
  if (all.some((other) => keyIn(other.properties) !== undefined)) return null;
  const known = [...new Set(all.flatMap((other) => Object.keys(other.properties)))];
  throw new InputError(
    `no feature has the attribute ${show(field)}; they have ${known.map(show).join(', ') || 'none'}`,
  );
}

function chosen(all: Feature[], { where = {} }: FeatureOptions): Feature[] {
  return Object.entries(where).reduce((features, [field, wanted]) => {
    const kept = features.filter((feature) => {
      const value = attributeOf(feature, field, all);
      return typeof value === 'number' && wanted !== ''
        ? value === Number(wanted)
        : `${value ?? ''}` === `${wanted}`;
    });
    if (kept.length > 0) return kept;
    throw new InputError(`no feature has ${show(wanted)} for its ${show(field)}`);
  }, all);
}

function located(features: Feature[], { onSkip }: FeatureOptions): Feature[] {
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
    const properties: Feature['properties'] = isObject(feature?.properties) ? feature.properties : {};
    const given = properties.name ?? properties.Name ?? properties.NAME;
    const label = given && typeof given !== 'object' ? `${given}` : undefined;
    const name = `feature ${index + 1}${label ? ` (${show(label)})` : ''}`;
    const geometry = feature?.type === 'Feature' ? feature.geometry : feature;
    return {
      name,
      number: index + 1,
      label,
      properties,
      figures: geometry === null ? [] : figuresOf(geometry, name),
    };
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
