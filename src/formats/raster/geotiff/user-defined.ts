import { type GeoKeys, toProj4 } from 'geotiff-geokeys-to-proj4';
import { crsOfEpsg, crsOfProj } from '../crs/parse.js';
import type { Crs } from '../types.js';

export const USER_DEFINED = 32767;

export function isCode(code: number | undefined): code is number {
  return code !== undefined && code > 0 && code < USER_DEFINED;
}

const [MERCATOR, CONIC_ONE_PARALLEL, POLAR_STEREOGRAPHIC] = [7, 9, 15];
/** Oblique and south-oriented Mercator, whose keys the package misreads. */
const MISREAD = [3, 27];

/** A system that is spelled out key by key, as PROJ would read it. */
export function userDefinedCrs(keys: GeoKeys): Crs {
  const { proj4: text, conversionParameters, isGCS, errors } = toProj4(keys);
  const unsupported = errors.conversionNotSupported ?? errors.coordinateTransformationNotSupported;
  if (unsupported || MISREAD.includes(keys.ProjCoordTransGeoKey ?? 0))
    return { name: text, kind: 'projected' };
  const base = isCode(keys.GeographicTypeGeoKey) ? crsOfEpsg(keys.GeographicTypeGeoKey).definition : '';
  const datum = text.includes('+towgs84') ? '' : (/ \+(towgs84|datum)=\S+/.exec(base ?? '')?.[0] ?? '');
  const scaled = !isGCS && conversionParameters.x !== 1;
  return crsOfProj(
    withTerms(text + datum, { ...missedTerms(keys), ...(scaled && { to_meter: conversionParameters.x }) }),
  );
}

/** The terms that the package leaves out or misplaces. */
function missedTerms(keys: GeoKeys): Record<string, number> {
  const { ProjCoordTransGeoKey: method, ProjNatOriginLatGeoKey: latitude = 0 } = keys;
  if (method === MERCATOR) return { lat_ts: keys.ProjStdParallel1GeoKey ?? latitude };
  if (method === CONIC_ONE_PARALLEL) return { lat_1: latitude };
  if (method !== POLAR_STEREOGRAPHIC) return {};
  const longitude = keys.ProjStraightVertPoleLongGeoKey ?? keys.ProjNatOriginLongGeoKey ?? 0;
  return { lat_0: 90 * Math.sign(latitude), lat_ts: latitude, lon_0: longitude };
}

/** A PROJ string with some terms replaced or added. */
function withTerms(definition: string, terms: Record<string, number>): string {
  const kept = definition.split(' ').filter((term) => !(term.slice(1).split('=')[0] in terms));
  return [...kept, ...Object.entries(terms).map(([key, value]) => `+${key}=${value}`)].join(' ');
}
