import { InputError, show } from '../../base/checks.js';
import { parseCrs } from '../../geo/crs/parse.js';
import type { Crs, Figure } from '../../geo/types.js';
import type { Id } from '../map-lines.js';
import {
  fieldsOf,
  garbled,
  isGarbled,
  isRounded,
  matches,
  rounded,
  storedValue,
  type Wanted,
} from './attributes.js';
import { figuresOf, isObject } from './geometry.js';

export interface Feature {
  /** For messages. */
  name: string;
  /** In its file, from 1. */
  number: number;
  /** Its `name` attribute, if that can be read. */
  label: string | undefined;
  properties: Record<string, unknown>;
  figures: Figure[];
}

/** Which features of a file to take. */
export interface FeatureOptions {
  /** Only those whose attributes have these values. A number matches its text, and `true` matches 1. */
  where?: Record<string, Wanted> | undefined;
  /** Told the name of each feature whose geometry is null or empty, which is left out. Without it, one is an error. */
  onSkip?: ((name: string) => void) | undefined;
}

/** Some features of a file, never none. */
export interface Features {
  features: Feature[];
  /** Those that were left out for having no coordinates. */
  skipped: Feature[];
  /** The system that the file names, if any. */
  crs: Crs | null;
}

/** The features of parsed GeoJSON that `options` choose, in the file's own coordinates. */
export function readFeatures(geoJson: unknown, options: FeatureOptions): Features {
  if (!isObject(geoJson)) throw new InputError(`GeoJSON must be an object, got ${show(geoJson)}`);
  return { ...located(chosen(featuresOf(geoJson), options), options), crs: declaredCrs(geoJson.crs) };
}

/** A feature's value of `field`, whose case counts only if it must. Throws if none of `all` has that attribute. */
export function attributeOf(feature: Feature, field: string, all: Feature[]): unknown {
  const value = storedValue(feature, field, all);
  if (isGarbled(value)) throw garbled(feature, field);
  return value;
}

/** Each feature's value of `field`. With no field, their names if each has its own, or else their numbers. */
export function idsOf(features: Feature[], field: string | undefined): Id[] {
  if (field === undefined) {
    const labels = features.flatMap(({ label }) => label ?? []);
    return new Set(labels).size === features.length ? labels : features.map(({ number }) => number);
  }
  return features.map((feature) => {
    const id = attributeOf(feature, field, features);
    if (isRounded(id)) throw rounded(`the ${show(field)} of ${feature.name}`);
    if (typeof id === 'number' || (typeof id === 'string' && id !== '')) return id;
    throw new InputError([
      `${feature.name} needs a number or text in ${show(field)} for `,
      { option: 'id' },
      `, got ${show(id)}`,
    ]);
  });
}

/** The id of a feature that was skipped, of the kind that `idsOf` gives the `others`. It is empty where it has none. */
export function idOfSkipped(
  feature: Feature,
  field: string | undefined,
  others: Feature[],
  areNumbered: boolean,
): Id {
  if (field === undefined) return areNumbered ? feature.number : (feature.label ?? '');
  const id = storedValue(feature, field, others);
  return typeof id === 'number' || typeof id === 'string' ? id : '';
}

function chosen(all: Feature[], { where = {} }: FeatureOptions): Feature[] {
  return Object.entries(where).reduce((features, [field, wanted]) => {
    if (isRounded(wanted)) throw rounded(`the ${show(field)} that is wanted`);
    // Whatever garbled text stands for, it is not plain ASCII.
    const isAscii = /^[ -~]*$/.test(`${wanted}`);
    const kept = features.filter((feature) => {
      const value = storedValue(feature, field, all);
      if (!isAscii && isGarbled(value)) throw garbled(feature, field);
      if (!matches(value, wanted)) return false;
      if (isRounded(value)) throw rounded(`the ${show(field)} of ${feature.name}`);
      return true;
    });
    if (kept.length > 0) return kept;
    throw new InputError(`no feature has ${show(wanted)} for its ${show(field)}`);
  }, all);
}

function located(features: Feature[], { onSkip }: FeatureOptions): Omit<Features, 'crs'> {
  const kept = features.filter(({ figures }) => figures.length > 0);
  const skipped = features.filter(({ figures }) => figures.length === 0);
  for (const { name } of skipped) {
    if (kept.length === 0) throw new InputError(`${name} has no coordinates`);
    if (onSkip === undefined)
      throw new InputError([`${name} has no coordinates: to skip it, give `, { option: 'onSkip' }]);
    onSkip(name);
  }
  return { features: kept, skipped };
}

function featuresOf(geoJson: Record<string, unknown>): Feature[] {
  const members = geoJson.type === 'FeatureCollection' ? geoJson.features : [geoJson];
  if (!Array.isArray(members) || members.length === 0) throw new InputError('the GeoJSON has no features');
  const features = members.map((member, index): Feature => {
    const properties: Feature['properties'] = isObject(member?.properties) ? member.properties : {};
    const given = nameIn(properties);
    const label =
      given && typeof given !== 'object' && !isGarbled(given) && !isRounded(given) ? `${given}` : undefined;
    const name = `feature ${index + 1}${label ? ` (${show(label)})` : ''}`;
    const geometry = member?.type === 'Feature' ? member.geometry : member;
    return {
      name,
      number: index + 1,
      label,
      properties,
      figures: geometry === null ? [] : figuresOf(geometry, name),
    };
  });
  // A Feature's own id serves as the attribute `id`, unless the file has one.
  if (members.every((member) => member?.id === undefined) || fieldsOf(features).has('id')) return features;
  return features.map((feature, index) => ({
    ...feature,
    properties: { id: members[index]?.id ?? null, ...feature.properties },
  }));
}

/** Whether any feature of parsed GeoJSON has the attribute `field`, in any case. */
export function hasAttribute(geoJson: unknown, field: string): boolean {
  return isObject(geoJson) && fieldsOf(featuresOf(geoJson)).has(field.toLowerCase());
}

/** Whether parsed GeoJSON has a name that cannot be read, so that its features go by their numbers. */
export function hasGarbledName(geoJson: unknown): boolean {
  const members = isObject(geoJson) && Array.isArray(geoJson.features) ? geoJson.features : [];
  return members.some((member) => isObject(member?.properties) && isGarbled(nameIn(member.properties)));
}

function nameIn(properties: Feature['properties']): unknown {
  return properties.name ?? properties.Name ?? properties.NAME;
}

/** The `crs` member of GeoJSON's 2008 specification, which GDAL and QGIS still write. */
function declaredCrs(member: unknown): Crs | null {
  if (member === undefined || member === null) return null;
  const properties = isObject(member) && isObject(member.properties) ? member.properties : {};
  const name = properties.name ?? properties.code ?? properties.href ?? member;
  const crs = parseCrs(
    typeof name === 'string' || typeof name === 'number' ? `${name}` : show(name),
    "the GeoJSON's crs",
  );
  if (crs.definition !== undefined || typeof properties.wkt !== 'string') return crs;
  // We lack this code, and the file that it came from defines it.
  return { ...parseCrs(properties.wkt, "the file's system"), name: crs.name, epsg: crs.epsg };
}
