import {
  type Datum,
  datumNamed,
  datumOf,
  listedEllipsoid,
  listingOf,
  metresIn,
} from '../../../geo/crs/database.js';
import { projectionTerms } from '../../../geo/crs/methods.js';
import { crsOfTerms, crsOnDatum } from '../../../geo/crs/systems.js';
import { shapeTerms, type Terms } from '../../../geo/crs/terms.js';
import type { Crs } from '../../../geo/types.js';

/** Geo keys by their names in the GeoTIFF specification. All but these are numbers. */
export type GeoKeys = Record<string, number | undefined> & {
  GTCitationGeoKey?: string;
  PCSCitationGeoKey?: string;
  GeogCitationGeoKey?: string;
  GeogTOWGS84GeoKey?: ArrayLike<number>;
};

export const USER_DEFINED = 32767;

export function isCode(code: number | undefined): code is number {
  return code !== undefined && code > 0 && code < USER_DEFINED;
}

/** The metres in a projected unit, if the keys say. */
export function metresPerUnitOf(keys: GeoKeys): number | undefined {
  return metresIn(keys.ProjLinearUnitsGeoKey) ?? keys.ProjLinearUnitSizeGeoKey;
}

/** A system that is spelled out key by key. Undefined if the keys leave out its projection or its ellipsoid. */
export function userDefinedCrs(keys: GeoKeys, kind: Crs['kind']): Crs | undefined {
  const projection = kind === 'degrees' ? { proj: 'longlat' } : projectionOfKeys(keys);
  if (projection === undefined) return undefined;
  const terms = {
    ...projection,
    pm: keys.GeogPrimeMeridianLongGeoKey || undefined,
    towgs84: keys.GeogTOWGS84GeoKey && Array.from(keys.GeogTOWGS84GeoKey).join(),
  };
  const datum = datumOfKeys(keys);
  if (datum !== undefined) return crsOnDatum(terms, datum);
  const listed = listedEllipsoid(keys.GeogEllipsoidGeoKey);
  const { GeogSemiMajorAxisGeoKey: radius = listed?.radius, GeogSemiMinorAxisGeoKey: minor } = keys;
  if (radius === undefined) return undefined;
  const fromAxes = minor === undefined || minor === radius ? 0 : radius / (radius - minor);
  const inverseFlattening = keys.GeogInvFlatteningGeoKey ?? listed?.inverseFlattening ?? fromAxes;
  return crsOfTerms({ ...terms, ...shapeTerms(radius, inverseFlattening) });
}

function datumOfKeys(keys: GeoKeys): Datum | undefined {
  // GDAL keeps the name of a datum that has no code in the citation.
  const name = /Datum = ([^|]+)/.exec(keys.GeogCitationGeoKey ?? '')?.[1];
  return (
    listingOf(keys.GeographicTypeGeoKey ?? USER_DEFINED)?.datum ??
    datumOf(keys.GeogGeodeticDatumGeoKey) ??
    (name === undefined ? undefined : datumNamed(name, keys.GeogSemiMajorAxisGeoKey))
  );
}

function projectionOfKeys(keys: GeoKeys): Terms | undefined {
  const unit = metresPerUnitOf(keys) ?? 1;
  const inUnit = { to_meter: unit === 1 ? undefined : unit };
  const listed = listingOf(`conversion_${keys.ProjectionGeoKey}`);
  if (listed !== undefined) return { ...listed.terms, ...inUnit };
  if (keys.ProjCoordTransGeoKey === undefined) return undefined;
  // Writers differ in which of the like keys they use, so readers take any.
  const first = (...names: string[]): number | undefined =>
    names.map((name) => keys[`Proj${name}GeoKey`]).find((value) => value !== undefined);
  const terms = projectionTerms(keys.ProjCoordTransGeoKey, {
    latitude: first('NatOriginLat', 'FalseOriginLat', 'CenterLat'),
    longitude: first('StraightVertPoleLong', 'NatOriginLong', 'FalseOriginLong', 'CenterLong'),
    parallel1: first('StdParallel1'),
    parallel2: first('StdParallel2'),
    scale: first('ScaleAtNatOrigin', 'ScaleAtCenter'),
    azimuth: first('AzimuthAngle'),
    gridAngle: first('RectifiedGridAngle'),
    easting: unit * (first('FalseEasting', 'FalseOriginEasting', 'CenterEasting') ?? 0),
    northing: unit * (first('FalseNorthing', 'FalseOriginNorthing', 'CenterNorthing') ?? 0),
  });
  return { ...terms, ...inUnit };
}
