import { InputError, show } from '../../base/checks.js';
import { parseCrs } from '../../geo/crs/parse.js';
import type { Crs, Figure } from '../../geo/types.js';
import type { Id } from '../map-lines.js';
import { figuresOf, isObject } from './geometry.js';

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

/** Some features of a file, never none. */
export interface Features {
  features: Feature[];
  /** The system that the file names, if any. */
  crs: Crs | null;
}

/** The features of parsed GeoJSON that `options` choose, in the file's own coordinates. */
export function readFeatures(geoJson: unknown, options: FeatureOptions): Features {
  if (!isObject(geoJson)) throw new InputError(`GeoJSON must be an object, got ${show(geoJson)}`);
  return { features: located(chosen(featuresOf(geoJson), options), options), crs: declaredCrs(geoJson.crs) };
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

/** Each feature's value of `field`. With no field, their names if each has its own, or else their numbers. */
export function idsOf(features: Feature[], field: string | undefined): Id[] {
  if (field === undefined) {
    const labels = features.flatMap(({ label }) => label ?? []);
    return new Set(labels).size === features.length ? labels : features.map(({ number }) => number);
  }
  return features.map((feature) => {
    const id = attributeOf(feature, field, features);
    if (typeof id === 'number' || (typeof id === 'string' && id !== '')) return id;
    throw new InputError(
      `${feature.name} needs a number or text in ${show(field)} for its id, got ${show(id)}`,
    );
  });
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
