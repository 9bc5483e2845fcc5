// What proj4 does for us: the formulas of the projections, and Helmert's shift.
import proj4 from 'proj4';
import type { Crs, Position } from '../types.js';
import { datumOf } from './database.js';
import { definitionOf, termsOf } from './terms.js';

/** The fields that we read of a system as proj4 has parsed it. Angles are in radians and lengths in metres. */
export interface Projection {
  a: number;
  es: number;
  x0: number;
  y0: number;
  to_meter?: number;
  from_greenwich?: number;
  long0?: number;
  lat0?: number;
}

/** Takes a position to another system, or to NaN where that has no answer. */
export type Convert = (position: Position) => Position;

/** A conversion in both directions. */
export interface Conversion {
  forward: Convert;
  inverse: Convert;
}

export interface Spheroid {
  radius: number;
  eccentricitySquared: number;
}

/** Along the equator, for estimates. */
export const METRES_PER_DEGREE = 111_320;

export const WGS84: Spheroid = { radius: 6378137, eccentricitySquared: 0.0066943799901413165 };

/** Null if proj4 cannot use the definition. The datum is left out, since shifting is a step of its own. */
export function projectionOf(definition: string | undefined): Projection | null {
  if (definition === undefined) return null;
  const { towgs84: _shift, nadgrids: _grids, axis, ...terms } = termsOf(definition);
  try {
    // Files hold x first whatever order their system lists, but a system may count westward and southward.
    const kept = axis === 'wsu' || axis === 'swu' ? axis : undefined;
    return new proj4.Proj(definitionOf({ ...terms, axis: kept })) as unknown as Projection;
  } catch {
    return null;
  }
}

/** The ellipsoid, meridian and unit of a system, which can be read even where its projection cannot. */
export function basisOf({ definition }: Crs): Projection | null {
  return projectionOf(definition && definitionOf({ ...termsOf(definition), proj: 'longlat' }));
}

export function metresPerUnitOf(crs: Crs): number {
  return basisOf(crs)?.to_meter ?? 1;
}

/** These spread the point that is opposite their centre all round the map. */
const AZIMUTHAL = ['laea', 'aeqd', 'stere', 'sterea'];

/** The longitude in the middle of a system's map, east of Greenwich, and any point but a pole where the map tears. */
export function centreOfProjection({ definition = '' }: Crs): {
  longitude: number;
  antipode: Position | null;
} {
  const { long0 = 0, lat0 = 0, from_greenwich: meridian = 0 } = projectionOf(definition) ?? {};
  const [longitude, latitude] = [long0 + meridian, lat0].map((radians) => (radians * 180) / Math.PI);
  const oblique = AZIMUTHAL.includes(String(termsOf(definition).proj)) && Math.abs(latitude) < 89.999;
  return { longitude, antipode: oblique ? [longitude + 180, -latitude] : null };
}

/** From longitude east of Greenwich and latitude, on the system's own datum, to its coordinates. */
export function projectorOf({ definition }: Crs): Conversion | null {
  const projection = projectionOf(definition);
  return projection && conversionOf('+proj=longlat', projection);
}

/** From longitude and latitude on an ellipsoid to those of WGS 84, by the value of a `+towgs84`. */
export function helmertOf({ radius, eccentricitySquared }: Spheroid, towgs84: string): Conversion {
  const b = radius * Math.sqrt(1 - eccentricitySquared);
  return conversionOf(definitionOf({ proj: 'longlat', a: radius, b, towgs84 }), 'WGS84');
}

function conversionOf(source: string, target: Projection | string): Conversion {
  const both = proj4(source, target as string);
  const guarded =
    (direction: 'forward' | 'inverse'): Convert =>
    ([x, y]) => {
      try {
        const [east, north] = both[direction]([x, y], true);
        return [east ?? Number.NaN, north ?? Number.NaN];
      } catch {
        return [Number.NaN, Number.NaN];
      }
    };
  return { forward: guarded('forward'), inverse: guarded('inverse') };
}

/** The ellipsoid of the system's datum, or that of WGS 84 if it names none that we know. */
export function ellipsoidOf(crs: Crs): Spheroid {
  const listed = datumOf(crs.datum)?.ellipsoid;
  if (listed !== undefined) {
    const flattening = listed.inverseFlattening === 0 ? 0 : 1 / listed.inverseFlattening;
    return { radius: listed.radius, eccentricitySquared: flattening * (2 - flattening) };
  }
  const basis = basisOf(crs);
  return basis === null ? WGS84 : { radius: basis.a, eccentricitySquared: basis.es };
}
