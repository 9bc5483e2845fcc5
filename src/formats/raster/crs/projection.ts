import proj4 from 'proj4';
import type { Crs, Position } from '../types.js';

/** The fields that we read of a system as proj4 has parsed it. Angles are in radians and lengths in metres. */
export interface Projection {
  names: string[];
  init(): void;
  lat1?: number;
  lat_ts?: number;
  axis: string;
  a: number;
  es: number;
  x0: number;
  y0: number;
  to_meter?: number;
  from_greenwich?: number;
  datumCode?: string;
  datum: { datum_type: number };
  datum_params?: (string | number)[];
}

/** proj4's codes for a datum that needs a grid file, and for one whose relation to WGS 84 is not stated. */
const GRID_SHIFT = 3;
const NO_DATUM = 5;

/** Projections on which proj4 and GDAL are kilometres apart. */
const DISPUTED = ['eqc', 'labrd'];

/** The same for two spellings: Krovak that counts southward and westward, and ESRI's New Zealand Map Grid. */
function isMisread(definition: string): boolean {
  if (/New_Zealand_Map_Grid/i.test(definition)) return /Longitude_Of_Origin/i.test(definition);
  return (
    /krovak/i.test(definition) && /\+axis=[sw]|,\s*(south|west)\b|"XY_Plane_Rotation",\s*0/i.test(definition)
  );
}

const WGS84 = { radius: 6378137, eccentricitySquared: 0.0066943799901413165 };

/** Null if proj4 cannot use the definition. */
export function projectionOf(definition: string | undefined): Projection | null {
  if (definition === undefined) return null;
  try {
    // proj4 lacks ESRI's northern name, and tells the pole by the standard parallel in any case.
    const text = definition.replace('Stereographic_North_Pole', 'Stereographic_South_Pole');
    const projection = new proj4.Proj(text) as unknown as Projection;
    // It also passes over the standard parallel of a Mercator in WKT.
    if (projection.names.includes('merc') && /standard_parallel_1/i.test(text)) {
      projection.lat_ts = projection.lat1;
      projection.init();
    }
    return projection;
  } catch {
    return null;
  }
}

export function inDegrees(projection: Projection): boolean {
  return projection.names.includes('longlat');
}

/** The system's ellipsoid, or that of WGS 84 if it names none that we know. */
export function ellipsoidOf(crs: Crs): typeof WGS84 {
  const projection = projectionOf(crs.definition);
  return projection === null ? WGS84 : { radius: projection.a, eccentricitySquared: projection.es };
}

/**
 * Whether we know where the system lies on WGS 84. proj4 takes an unknown datum for WGS 84, which is
 * hundreds of metres out for old ones. Those on the same ellipsoid, and spheres, need no shift.
 */
export function isAnchored(crs: Crs): boolean {
  const projection = eastFirst(crs.definition);
  if (projection === null || projection.datum.datum_type === GRID_SHIFT) return false;
  if (projection.datum.datum_type !== NO_DATUM || projection.es === 0) return true;
  // The Greek and Vietnamese datums have the modern ellipsoid, but lie 200 m or more off.
  if (/ggrs|greek|vietnam|vn.?2000/.test(projection.datumCode ?? '')) return false;
  return projection.a === WGS84.radius && Math.abs(projection.es - WGS84.eccentricitySquared) < 1e-9;
}

/** Converts positions between two systems, to NaN where that has no answer. Null if we do not know how. */
export function converter(from: Crs, to: Crs): ((position: Position) => Position) | null {
  const same = (key: 'epsg' | 'definition' | 'prj'): boolean =>
    from[key] !== undefined && from[key] === to[key];
  if (from === to || same('epsg') || same('definition') || same('prj')) return (position) => position;
  const [source, target] = [from, to].map(({ definition }) => eastFirst(definition));
  if (source === null || target === null) return null;
  if (isAnchored(from) && isAnchored(to)) return between(source, target);
  if (source.a !== target.a || Math.abs(source.es - target.es) > 1e-9) return null;
  // On one ellipsoid, two systems with no known shift are taken to share their datum.
  source.datum.datum_type = target.datum.datum_type = NO_DATUM;
  const convert = between(source, target);
  if (!isAnchored(from) && !isAnchored(to)) return convert;
  // So are two spellings of one projection, such as a code and a .prj that leaves out its shift.
  const probe: Position = [source.x0 + 1e5, source.y0 + 1e5];
  return convert(probe).every((value, axis) => Math.abs(value - probe[axis]) < 0.01) ? convert : null;
}

function between(source: Projection, target: Projection): (position: Position) => Position {
  const { forward } = proj4(source as never, target as never);
  return ([x, y]) => {
    try {
      const [east, north] = forward([x, y], true);
      return [east ?? Number.NaN, north ?? Number.NaN];
    } catch {
      return [Number.NaN, Number.NaN];
    }
  };
}

/** Files hold x first whatever order their system lists, but a system may count westward and southward. */
function eastFirst(definition: string | undefined): Projection | null {
  const projection = projectionOf(definition);
  if (projection === null || projection.names.some((name) => DISPUTED.includes(name))) return null;
  if (isMisread(definition as string)) return null;
  if (projection.axis !== 'wsu') projection.axis = 'enu';
  return projection;
}
