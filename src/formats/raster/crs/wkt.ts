import type { Crs } from '../types.js';
import { type Projection, projectionOf } from './projection.js';

/** WKT's names for the projections that most rasters use, and for their origin's latitude and longitude. */
const METHODS: Record<string, [string, string, string]> = {
  tmerc: ['Transverse_Mercator', 'latitude_of_origin', 'central_meridian'],
  lcc: ['Lambert_Conformal_Conic_2SP', 'latitude_of_origin', 'central_meridian'],
  aea: ['Albers_Conic_Equal_Area', 'latitude_of_center', 'longitude_of_center'],
  laea: ['Lambert_Azimuthal_Equal_Area', 'latitude_of_center', 'longitude_of_center'],
  sterea: ['Oblique_Stereographic', 'latitude_of_origin', 'central_meridian'],
};

/** The names of a geographic system, its datum and its ellipsoid, by which a GIS recognises them. */
const DATUMS: Record<string, [string, string, string]> = {
  WGS84: ['WGS 84', 'WGS_1984', 'WGS 84'],
  NAD83: ['NAD83', 'North_American_Datum_1983', 'GRS 1980'],
  NAD27: ['NAD27', 'North_American_Datum_1927', 'Clarke 1866'],
};

/** The system as WKT 1, or null if we have no definition of it. */
export function wktOf(crs: Crs): string | null {
  if (crs.kind === 'plane') return 'LOCAL_CS["plain map units",UNIT["metre",1]]';
  if (crs.prj?.includes('[')) return crs.prj;
  const { definition } = crs;
  const projection = projectionOf(definition);
  if (definition === undefined || projection === null) return null;
  const authority = crs.epsg === undefined ? '' : `,AUTHORITY["EPSG","${crs.epsg}"]`;
  if (crs.kind === 'degrees') return geographicOf(projection, authority);
  const unit = projection.to_meter ?? 1;
  // GDAL reads any projection from a PROJ4 extension.
  const [method, extension] = methodOf(definition, unit) ?? [
    'PROJECTION["custom_proj4"]',
    `,EXTENSION["PROJ4","${definition}"]`,
  ];
  const [, zone, south] = /\+zone=(\d+)( \+south)?/.exec(definition) ?? [];
  const base = DATUMS[projection.datumCode?.toUpperCase() ?? '']?.[0];
  const name =
    base && zone ? `${base} / UTM zone ${zone}${south ? 'S' : 'N'}` : crs.epsg ? crs.name : 'unknown';
  const units = `UNIT["${unit === 1 ? 'metre' : 'unknown'}",${unit}]`;
  return `PROJCS["${name}",${geographicOf(projection, '')},${method},${units}${extension}${authority}]`;
}

function geographicOf(projection: Projection, authority: string): string {
  const { a, es, datumCode = '', datum_params: shift, from_greenwich: meridian = 0 } = projection;
  const named = DATUMS[datumCode.toUpperCase()];
  const [name, datum, ellipsoid] = named ?? ['unknown', 'unknown', 'unknown'];
  const inverseFlattening = es === 0 ? 0 : Number((1 / (1 - Math.sqrt(1 - es))).toPrecision(12));
  const toWgs84 = shift && !named ? `,TOWGS84[${[...shift, 0, 0, 0, 0].slice(0, 7)}]` : '';
  return [
    `GEOGCS["${name}"`,
    `DATUM["${datum}",SPHEROID["${ellipsoid}",${a},${inverseFlattening}]${toWgs84}]`,
    `PRIMEM["${meridian === 0 ? 'Greenwich' : 'unknown'}",${(meridian * 180) / Math.PI}]`,
    `UNIT["degree",0.0174532925199433]${authority}]`,
  ].join();
}

function methodOf(definition: string, unit: number): [method: string, extension: ''] | null {
  const given = Object.fromEntries(definition.split(/\s+/).map((term) => term.slice(1).split('=')));
  const south = 'south' in given ? 1e7 : 0;
  const utm = { proj: 'tmerc', lon_0: 6 * given.zone - 183, k: 0.9996, x_0: 500000, y_0: south };
  const terms = given.proj === 'utm' ? utm : given;
  const scale = terms.k_0 ?? terms.k;
  const tangentCone = terms.proj === 'lcc' && terms.lat_2 === undefined;
  if (!(terms.proj in METHODS) || terms.axis === 'wsu' || tangentCone) return null;
  const [name, latitude, longitude] = METHODS[terms.proj];
  const parameters = Object.entries({
    [latitude]: terms.lat_0 ?? 0,
    [longitude]: terms.lon_0 ?? 0,
    standard_parallel_1: terms.lat_1,
    standard_parallel_2: terms.lat_2,
    scale_factor: scale,
    false_easting: (terms.x_0 ?? 0) / unit,
    false_northing: (terms.y_0 ?? 0) / unit,
  }).flatMap(([key, value]) => (value === undefined ? [] : `PARAMETER["${key}",${value}]`));
  return [`PROJECTION["${name}"],${parameters}`, ''];
}
