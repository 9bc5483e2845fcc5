/// <reference path="./packages.d.ts" />
import parseWkt, { type ParsedWkt } from 'wkt-parser';
import type { Crs } from '../types.js';
import { datumNamed } from './database.js';
import { projectionTerms } from './methods.js';
import { crsOfCode, crsOfProj, crsOfTerms, crsOnDatum, notDegrees, PLANE } from './systems.js';
import { degreesOf, shapeTerms, type Terms } from './terms.js';

const OWN_CODE = /(?:AUTHORITY|ID)\s*\[\s*"(EPSG|ESRI|IGNF)"\s*,\s*"?(\w+)"?\s*\]\s*\]$/;
const DATUM_NAME = /(?:DATUM|ENSEMBLE)\s*\[\s*"([^"]*)"/i;

/** A system in WKT 1, in GDAL's or Esri's dialect, or in WKT 2. */
export function crsOfWkt(prj: string): Crs {
  if (/^(LOCAL_CS|ENGCRS)/i.test(prj)) return PLANE;
  const name = /"([^"]*)"/.exec(prj)?.[1] ?? 'a system with no name';
  // A compound system adds heights to its first part, which is all that a grid needs.
  const wkt = firstNode(
    prj.slice(/^(COMPD_CS|COMPOUNDCRS)/i.test(prj) ? prj.search(/(PROJ|GEOG|GEOD)CR?S\s*\[/i) : 0),
  );
  const kind = /PROJC(R)?S\s*\[/i.test(wkt) ? 'projected' : 'degrees';
  if (kind === 'degrees' && /UNIT\s*\[\s*"(grad|gon|radian|arc)/i.test(wkt)) throw notDegrees(name);
  const [, authority, code] = OWN_CODE.exec(wkt) ?? [];
  const coded = code === undefined ? undefined : crsOfCode(code, authority);
  const known = coded?.definition === undefined ? spelledOut(wkt, kind) : coded;
  return { ...known, name: coded?.name ?? name, kind, epsg: coded?.epsg, prj };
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

function spelledOut(wkt: string, kind: Crs['kind']): Crs | undefined {
  let parsed: ParsedWkt;
  try {
    // The package heeds the case of a parameter's name, and writers do not.
    const lowered = wkt.replace(/(?<=PARAMETER\s?\[\s?")[^"]*/g, (name) => name.toLowerCase());
    parsed = parseWkt(lowered);
  } catch {
    return undefined;
  }
  if (!parsed?.a) return undefined;
  const datum = datumNamed(DATUM_NAME.exec(wkt)?.[1] ?? '', parsed.a);
  const extension = parsed.EXTENSION?.PROJ4;
  if (typeof extension === 'string') return { datum: datum?.code, ...crsOfProj(extension) };
  const terms: Terms = {
    ...(kind === 'degrees' ? { proj: 'longlat' } : projectedTerms(parsed)),
    pm: degreesOf(parsed.from_greenwich),
    towgs84: Array.isArray(parsed.datum_params) ? parsed.datum_params.join() : undefined,
  };
  if (datum !== undefined) return crsOnDatum(terms, datum);
  return crsOfTerms('R' in terms ? terms : { ...terms, ...shapeTerms(parsed.a, parsed.rf || 0) });
}

function projectedTerms(parsed: ParsedWkt): Terms {
  const terms = projectionTerms(String(parsed.projName), {
    latitude: degreesOf(parsed.lat0),
    longitude: degreesOf(parsed.long0) ?? parsed.longitude_of_origin,
    parallel1: degreesOf(parsed.lat_ts ?? parsed.lat1),
    parallel2: degreesOf(parsed.lat2),
    scale: parsed.k0 ?? parsed.scale_factor_on_initial_line ?? parsed.ellipsoid_scaling_factor,
    azimuth: degreesOf(parsed.alpha ?? parsed.azimuth_of_initial_line),
    gridAngle: degreesOf(parsed.rectified_grid_angle) ?? parsed.xy_plane_rotation,
    height: parsed.h ?? parsed.height,
    easting: parsed.x0,
    northing: parsed.y0,
  });
  // Esri's Krovak counts southward and westward unless it is turned.
  const southWest = parsed.axis === 'swu' || parsed.xy_plane_rotation === 0;
  if (terms.proj === 'krovak' && southWest) terms.axis = 'swu';
  if (terms.proj === 'tmerc' && parsed.axis === 'wsu') terms.axis = 'wsu';
  return { ...terms, to_meter: parsed.to_meter === 1 ? undefined : parsed.to_meter };
}
