import type { Crs } from '../types.js';
import { datumOf } from './database.js';
import { methodOf } from './methods.js';
import { basisOf, ellipsoidOf, type Projection } from './projection.js';
import { sameEllipsoid, shiftsOf } from './shift.js';
import { WGS84_DATUM } from './systems.js';
import { definitionOf, degreesOf, type Terms, termsOf } from './terms.js';

/** Terms that WKT 1 has no parameter for. */
const UNSPELLED = ['R_A', 'guam', 'hyperbolic', 'czech', 'lon_1', 'no_rot', 'h_0', 'nadgrids'];

/** The system as WKT 1, or null if we have no definition of it. */
export function wktOf(crs: Crs): string | null {
  if (crs.kind === 'plane') return 'LOCAL_CS["plain map units",UNIT["metre",1]]';
  if (crs.prj?.includes('[')) return crs.prj;
  if (crs.definition === undefined || crs.definition.startsWith('+proj=unknown')) return null;
  const terms = termsOf(crs.definition);
  const basis = basisOf(crs);
  if (basis === null) return null;
  if (crs.kind === 'degrees') return geographicOf(crs, basis, terms, crs.epsg);
  const unit = basis.to_meter ?? 1;
  const general = generalForm(terms);
  const method = methodOf(general);
  const ownSphere = !sameEllipsoid(ellipsoidOf(crs), { radius: basis.a, eccentricitySquared: basis.es });
  const spelled = method !== undefined && !ownSphere && !UNSPELLED.some((key) => key in terms);
  // GDAL reads any projection from a PROJ4 extension, and then takes the datum from there too.
  const shift = ownSphere ? { nadgrids: '@null' } : { towgs84: shiftsOf(crs)[0]?.helmert || undefined };
  const extension = definitionOf({ ...terms, ...shift });
  const parts = [
    `"${nameOf(crs, terms)}"`,
    geographicOf(crs, basis, terms),
    `PROJECTION["${method?.name ?? 'custom_proj4'}"]`,
    ...(method === undefined ? [] : parametersOf(general, method, unit)),
    `UNIT["${unit === 1 ? 'metre' : 'unknown'}",${unit}]`,
    ...(terms.axis === 'wsu' ? ['AXIS["Westing",WEST]', 'AXIS["Southing",SOUTH]'] : []),
    ...(terms.axis === 'swu' ? ['AXIS["Southing",SOUTH]', 'AXIS["Westing",WEST]'] : []),
    ...(spelled ? [] : [`EXTENSION["PROJ4","${extension}"]`]),
  ];
  // Some polar systems list their northing first, and GDAL swaps the axes of a .prj that gives such a code.
  const code = terms.proj === 'stere' ? undefined : crs.epsg;
  return `PROJCS[${parts}${authorityOf(code)}]`;
}

function authorityOf(code: string | number | undefined): string {
  return /^\d+$/.test(String(code)) ? `,AUTHORITY["EPSG","${code}"]` : '';
}

function nameOf(crs: Crs, terms: Terms): string {
  const base = datumOf(crs.datum)?.geographic;
  if (base && terms.proj === 'utm') return `${base} / UTM zone ${terms.zone}${'south' in terms ? 'S' : 'N'}`;
  return /^\w+:\w+$/.test(crs.name) ? crs.name : 'unknown';
}

/** A GIS finds the datum's shifts by its name. */
function geographicOf(crs: Crs, basis: Projection, { towgs84 }: Terms, epsg?: number): string {
  const datum = datumOf(crs.datum);
  const name = datum?.code === WGS84_DATUM ? 'WGS_1984' : (datum?.name ?? 'unknown');
  const flattening = 1 - Math.sqrt(1 - basis.es);
  const ellipsoid = datum?.ellipsoid ?? {
    name: 'unknown',
    radius: basis.a,
    inverseFlattening: flattening === 0 ? 0 : Number((1 / flattening).toPrecision(12)),
  };
  const spheroid = `SPHEROID["${ellipsoid.name}",${ellipsoid.radius},${ellipsoid.inverseFlattening}]`;
  const shift = towgs84 === undefined ? '' : `,TOWGS84[${`${towgs84},0,0,0,0`.split(',', 7)}]`;
  const meridian = degreesOf(basis.from_greenwich) ?? 0;
  const listed = Math.abs(meridian - (datum?.meridian.longitude ?? 0)) < 1e-6;
  return [
    `GEOGCS["${datum?.geographic ?? 'unknown'}"`,
    `DATUM["${name}",${spheroid}${shift}${authorityOf(datum?.code)}]`,
    `PRIMEM["${listed ? (datum?.meridian.name ?? 'Greenwich') : 'unknown'}",${meridian}]`,
    `UNIT["degree",0.0174532925199433]${authorityOf(epsg)}]`,
  ].join();
}

/** WKT has no method for the projections that PROJ has as special cases of others. */
function generalForm(terms: Terms): Terms {
  if (terms.proj === 'somerc') return { ...terms, proj: 'omerc', alpha: 90, gamma: 90 };
  if (terms.proj !== 'utm') return terms;
  const northing = 'south' in terms ? 1e7 : 0;
  return { proj: 'tmerc', lon_0: 6 * Number(terms.zone) - 183, k: 0.9996, x_0: 500000, y_0: northing };
}

function parametersOf(terms: Terms, method: { name: string; centred: boolean }, unit: number): string[] {
  const polar = method.name === 'Polar_Stereographic';
  const latitude = (polar ? terms.lat_ts : undefined) ?? terms.lat_0 ?? 0;
  const parallel = polar || method.name.endsWith('1SP') ? undefined : (terms.lat_ts ?? terms.lat_1);
  const parameters = {
    [method.centred ? 'latitude_of_center' : 'latitude_of_origin']: latitude,
    [method.centred ? 'longitude_of_center' : 'central_meridian']: terms.lonc ?? terms.lon_0 ?? 0,
    standard_parallel_1: parallel,
    standard_parallel_2: terms.lat_2 ?? (terms.proj === 'lcc' ? parallel : undefined),
    azimuth: terms.alpha ?? terms.azi,
    rectified_grid_angle: terms.proj === 'omerc' ? (terms.gamma ?? terms.alpha) : undefined,
    pseudo_standard_parallel_1: terms.proj === 'krovak' ? 78.5 : undefined,
    Height: terms.h_0,
    scale_factor: terms.k_0 ?? terms.k ?? (/Mercator(?!_2SP)|1SP/.test(method.name) ? 1 : undefined),
    false_easting: Number(terms.x_0 ?? 0) / unit,
    false_northing: Number(terms.y_0 ?? 0) / unit,
  };
  return Object.entries(parameters)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `PARAMETER["${key}",${value}]`);
}
