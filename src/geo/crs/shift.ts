// Changes of datum, by way of WGS 84. The shift is chosen for each position, as PROJ chooses it without grid files.
import { InputError } from '../../base/checks.js';
import type { Crs, Position } from '../types.js';
import { datumOf, type Shift } from './database.js';
import { type Conversion, ellipsoidOf, helmertOf, type Spheroid, WGS84 } from './projection.js';
import { termsOf } from './terms.js';

const WORLD: Shift['area'] = [-180, -90, 180, 90];

/** In metres: a shift so small that it does not matter whether it applies. */
const NEGLIGIBLE = 5;

export function sameEllipsoid(first: Spheroid, second: Spheroid): boolean {
  const eccentricities = Math.abs(first.eccentricitySquared - second.eccentricitySquared);
  return Math.abs(first.radius - second.radius) < 0.01 && eccentricities < 1e-8;
}

/** Best first. None if we do not know where the system lies on WGS 84. */
export function shiftsOf(crs: Crs): Shift[] {
  const { towgs84, nadgrids = '@null' } = termsOf(crs.definition ?? '');
  if (towgs84 !== undefined) return [{ area: WORLD, helmert: String(towgs84) }];
  if (nadgrids !== '@null') return [];
  const listed = datumOf(crs.datum)?.shifts ?? [];
  if (listed.length > 0) return listed;
  // With no shift published, GDAL applies none. That is hundreds of metres out on an old ellipsoid.
  const ellipsoid = ellipsoidOf(crs);
  const modern = sameEllipsoid(ellipsoid, WGS84) || ellipsoid.eccentricitySquared === 0;
  return modern ? [{ area: WORLD, helmert: '0,0,0' }] : [];
}

/**
 * From longitude and latitude on the system's datum to those of WGS 84. Where no shift holds it takes one that holds at
 * any of `lenders`, so that an outline can run on past a national grid's coast. Failing that, it throws.
 */
export function shifterOf(crs: Crs, lenders: readonly Position[] = []): Conversion | null {
  const shifts = shiftsOf(crs);
  if (shifts.length === 0) return null;
  const ellipsoid = ellipsoidOf(crs);
  const ways = shifts.map(({ helmert }) => {
    const sphere = ellipsoid.eccentricitySquared === 0 && /^[0.,]+$/.test(helmert);
    return helmert === '' ? undefined : helmertOf(sphere ? WGS84 : ellipsoid, helmert);
  });
  const anywhere = sameEllipsoid(ellipsoid, WGS84) && shifts.every(isNegligible);
  const lent = anywhere ? 0 : shifts.findIndex(({ area }) => lenders.some((lender) => holds(area, lender)));
  const wayAt = (position: Position): Conversion => {
    const index = shifts.findIndex(({ area }) => holds(area, position));
    const way = ways[index < 0 ? lent : index];
    if (way !== undefined) return way;
    const longitude = position[0] - 360 * Math.round(position[0] / 360);
    throw new InputError([
      `${crs.name} has no known shift to WGS 84 at longitude ${longitude.toFixed(2)}, latitude ` +
        `${position[1].toFixed(2)}: give the places in the raster's system, or a PROJ string with +towgs84 to `,
      { option: 'crs' },
    ]);
  };
  return {
    forward: (position) => (Number.isNaN(position[0]) ? position : wayAt(position).forward(position)),
    inverse: (position) => (Number.isNaN(position[0]) ? position : wayAt(position).inverse(position)),
  };
}

function isNegligible({ helmert }: Shift): boolean {
  return helmert !== '' && Math.hypot(...helmert.split(',').map(Number)) < NEGLIGIBLE;
}

function holds([west, south, east, north]: Shift['area'], [longitude, latitude]: Position): boolean {
  const eastOfEdge = (((longitude - west) % 360) + 360) % 360;
  return latitude >= south && latitude <= north && eastOfEdge <= (east < west ? east + 360 : east) - west;
}
