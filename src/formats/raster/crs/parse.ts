/// <reference path="./packages.d.ts" />
import { toProj4 } from 'geotiff-geokeys-to-proj4';
import definitions from 'proj4js-definitions';
import { InputError, show } from '../../../grid/checks.js';
import type { Crs, RasterOptions } from '../types.js';
import { inDegrees, projectionOf } from './projection.js';

const EPSG_NAME = /^(?:epsg:+|urn:(?:x-)?ogc:def:crs:epsg:[\d.]*:|https?:\/\/\S+\/epsg\/[\d.]+\/)?(\d+)$/i;
const LONGITUDE_LATITUDE = /^(wgs ?84|(\S+[:/])?crs:?84)$/i;
const WKT = /^([A-Z_]+)\s*\[\s*"([^"]*)"/i;
const ARC_INFO = /^projection\s+(\S+)/i;

/** Krovak systems whose axes the first table leaves out. */
const SOUTH_WEST = [2065, 5513];

/** The system that the caller names, else the file's own, else that of its `.prj`. */
export function chooseCrs({ crs, prj }: RasterOptions, own: () => Crs | null = () => null): Crs | null {
  if (crs === undefined) return own() ?? (prj?.trim() ? parseCrs(prj, 'the .prj') : null);
  const parsed = parseCrs(crs, '`crs`');
  if (parsed.epsg === undefined || parsed.definition !== undefined || parsed.prj !== undefined) return parsed;
  throw new InputError(
    `\`crs\` ${parsed.name} is not a code that we know: give its PROJ string, WKT or .prj`,
  );
}

/** Reads any usual spelling of a coordinate system. Errors call the text `what`. */
export function parseCrs(given: string, what: string): Crs {
  const text = String(given).trim();
  if (/^none$/i.test(text)) return { name: 'plain map units', kind: 'plane' };
  if (LONGITUDE_LATITUDE.test(text)) return crsOfEpsg(4326);
  if (EPSG_NAME.test(text)) return crsOfEpsg(Number(text.replace(EPSG_NAME, '$1')));
  if (WKT.test(text)) return crsOfWkt(text);
  if (ARC_INFO.test(text)) return crsOfArcInfo(text);
  const crs = text.startsWith('+') ? crsOfProj(text) : null;
  if (crs?.definition !== undefined) return crs;
  throw new InputError(
    `${what} must be an EPSG code, a PROJ string that proj4 supports, WKT or "none", got ${show(text.slice(0, 80))}`,
  );
}

/** A code that is in neither table has no definition, and is taken to be projected. */
export function crsOfEpsg(epsg: number): Crs {
  const name = `EPSG:${epsg}`;
  // The first table has datum shifts, and the second the newer codes.
  const listed = definitions.find(([key]) => key === name)?.[1];
  const axes = SOUTH_WEST.includes(epsg) ? ' +axis=swu' : '';
  if (listed !== undefined) return { ...crsOfProj(listed + axes), name, epsg };
  const { proj4: definition, errors } = toProj4({ ProjectedCSTypeGeoKey: epsg });
  const known = errors.CRSNotSupported === undefined && epsg !== 32767;
  return { ...(known ? crsOfProj(definition) : { kind: 'projected' }), name, epsg };
}

export function crsOfProj(text: string): Crs {
  // PROJ itself refuses the two-letter axes that one of the tables has.
  const definition = text.replace(/ \+axis=(ws|sw)\b/, ' +axis=$1u').replace(/ \+axis=\w\w\b/, '');
  const projection = projectionOf(definition);
  if (projection === null) return { name: definition, kind: 'projected' };
  return { name: definition, kind: inDegrees(projection) ? 'degrees' : 'projected', definition };
}

function crsOfWkt(prj: string): Crs {
  const [, keyword, name] = WKT.exec(prj) as RegExpExecArray;
  if (/^(LOCAL_CS|ENGCRS)$/i.test(keyword)) return { name: 'plain map units', kind: 'plane' };
  // A compound system adds heights to its first part, which is all that a grid needs.
  const wkt = firstNode(
    prj.slice(/^(COMPD_CS|COMPOUNDCRS)$/i.test(keyword) ? prj.search(/(PROJ|GEOG)C/i) : 0),
  );
  const kind = /PROJC(R)?S\s*\[/i.test(wkt) ? 'projected' : 'degrees';
  if (kind === 'degrees' && /UNIT\s*\[\s*"(grad|gon|radian|arc)/i.test(wkt)) throw notDegrees(name);
  const code = /(?:AUTHORITY|ID)\s*\[\s*"EPSG"\s*,\s*"?(\d+)"?\s*\]\s*\]$/i.exec(wkt)?.[1];
  const coded = code === undefined ? undefined : crsOfEpsg(Number(code));
  const definition = coded?.definition ?? (projectionOf(wkt) === null ? undefined : wkt);
  return { name: coded?.name ?? name, kind, epsg: coded?.epsg, definition, prj };
}

/** The text up to the bracket that closes its first. */
function firstNode(wkt: string): string {
  let depth = 0;
  for (const { 0: token, index } of wkt.matchAll(/"[^"]*"|[[\]]/g)) {
    if (token === '[') depth++;
    if (token === ']' && --depth === 0) return wkt.slice(0, index + 1);
  }
  return wkt;
}

export function notDegrees(name: string): InputError {
  return new InputError(`the angles of ${name} are not degrees: reproject the raster with gdalwarp`);
}

/** The keyword lines that ArcInfo writes beside an ASCII grid. */
function crsOfArcInfo(prj: string): Crs {
  const word = (key: string): string =>
    new RegExp(`^\\s*${key}\\s+(\\S+)`, 'im').exec(prj)?.[1].toUpperCase() ?? '';
  const [projection, datum, units, zone] = ['projection', 'datum', 'units', 'zone'].map(word);
  const name = [projection, zone, datum].filter(Boolean).join(' ');
  const kind = projection === 'GEOGRAPHIC' ? 'degrees' : 'projected';
  if (kind === 'degrees' && units !== 'DD' && units !== '') throw notDegrees(name);
  const south = zone.startsWith('-') || Number(word('yshift')) === 1e7 ? ' +south' : '';
  const utm =
    projection === 'UTM' && units === 'METERS' && `+proj=utm +zone=${Math.abs(Number(zone))}${south}`;
  const method = kind === 'degrees' ? '+proj=longlat' : utm;
  const known = method && /^(WGS84|NAD83|NAD27)$/.test(datum);
  return { name, kind, definition: known ? `${method} +datum=${datum}` : undefined, prj };
}
