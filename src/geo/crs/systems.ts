// Every spelling of a system ends here, as a PROJ string and the code of its datum.
import { InputError } from '../../base/checks.js';
import type { Crs } from '../types.js';
import { type Datum, datumNamed, horizontalPartOf, listingOf, metresPerHeightOf } from './database.js';
import { definitionOf, shapeTerms, type Terms, termsOf } from './terms.js';

export const WGS84_DATUM = '6326';

export const PLANE: Crs = { name: 'plain map units', kind: 'plane' };

/** A code that is not listed has no definition, and is taken to be projected. */
export function crsOfCode(code: string | number, authority = 'EPSG'): Crs {
  const epsg = authority === 'EPSG' ? horizontalPartOf(Number(code)) : undefined;
  const name = `${authority}:${epsg ?? code}`;
  const listing = listingOf(epsg ?? `${authority}_${code}`);
  if (listing?.datum === undefined) {
    // Esri's codes are often given as EPSG's, and GDAL takes them so.
    const esri = epsg !== undefined && epsg > 32767 && listingOf(`ESRI_${code}`) !== undefined;
    return esri ? crsOfCode(code, 'ESRI') : { name, kind: 'projected', epsg };
  }
  const { terms, datum, metresPerUnit } = listing;
  const unit = metresPerUnit === 1 ? undefined : metresPerUnit;
  const crs = { ...crsOnDatum({ ...terms, to_meter: unit }, datum), name, epsg };
  return authority === 'EPSG' ? withHeights(crs, metresPerHeightOf(code)) : crs;
}

export function withHeights(crs: Crs, metresPerHeight: number | undefined): Crs {
  return metresPerHeight === undefined ? crs : { ...crs, metresPerHeight };
}

/** A projection on a listed datum, which gives it its ellipsoid unless it has a sphere of its own. */
export function crsOnDatum(terms: Terms, { code, ellipsoid, meridian }: Datum): Crs {
  const shape = terms.R === undefined ? shapeTerms(ellipsoid.radius, ellipsoid.inverseFlattening) : {};
  return {
    ...crsOfTerms({ ...terms, ...shape, pm: terms.pm ?? (meridian.longitude || undefined) }),
    datum: code,
  };
}

export function crsOfTerms(terms: Terms): Crs {
  const definition = definitionOf(terms);
  const degrees = /^(longlat|latlong|lonlat|latlon)$/.test(String(terms.proj));
  return { name: definition, kind: degrees ? 'degrees' : 'projected', definition };
}

export function crsOfProj(text: string): Crs {
  const { datum: name, ...terms } = termsOf(text);
  // The null grid says that the latitudes and longitudes are those of WGS 84, whatever the ellipsoid.
  if (terms.nadgrids === '@null') return { ...crsOfTerms(terms), name: text, datum: WGS84_DATUM };
  const datum = name === undefined ? undefined : datumNamed(String(name));
  return { ...(datum === undefined ? crsOfTerms(termsOf(text)) : crsOnDatum(terms, datum)), name: text };
}

/** Whether a system is the longitude and latitude of RFC 7946, however it was spelled. */
export function isWgs84(crs: Crs | null): boolean {
  return crs?.kind === 'degrees' && crs.datum === WGS84_DATUM && !crs.definition?.includes('+pm');
}

export function notDegrees(name: string): InputError {
  return new InputError(`the angles of ${name} are not degrees: reproject the raster with gdalwarp`);
}
