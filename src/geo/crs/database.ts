// Look-ups in the tables made from PROJ's database. They stay text, so a row costs nothing until it is asked for.
import { HEIGHTS } from './heights.js';
import { COMPOUNDS, DATUMS, ELLIPSOIDS, SYSTEMS, UNITS } from './tables.js';
import { type Terms, termsOf } from './terms.js';

export interface Ellipsoid {
  name: string;
  radius: number;
  /** 0 for a sphere. */
  inverseFlattening: number;
}

/** A published way from a datum to WGS 84. */
export interface Shift {
  /** Where it holds, in degrees. West is greater than east across the 180th meridian. */
  area: [west: number, south: number, east: number, north: number];
  /** The value of PROJ's `+towgs84`. Empty for a shift of another kind. */
  helmert: string;
}

export interface Datum {
  code: string;
  name: string;
  /** The name of the system of longitudes and latitudes on it. */
  geographic: string;
  ellipsoid: Ellipsoid;
  /** The longitude is in degrees east of Greenwich. */
  meridian: { name: string; longitude: number };
  /** The most accurate first. */
  shifts: Shift[];
}

/** A projection, and the datum and unit that a system uses it with. */
export interface Listing {
  terms: Terms;
  datum: Datum | undefined;
  metresPerUnit: number;
}

/** The fields of each row that holds `text`. */
function* rowsWith(table: string, text: string): Generator<string[], undefined> {
  for (let at = table.indexOf(text); at >= 0; at = table.indexOf(text, at + 1)) {
    yield table.slice(table.lastIndexOf('\n', at) + 1, table.indexOf('\n', at + 1)).split('|');
  }
}

function rowOf(table: string, code: string | number | undefined): string[] | undefined {
  return rowsWith(table, `\n${code}|`).next().value;
}

/** `code` is a number of EPSG's, or like `ESRI_102003`, or like `conversion_16017` for a projection alone. */
export function listingOf(code: string | number): Listing | undefined {
  const row = rowsWith(SYSTEMS, ` ${code}:`).next().value;
  const entry = row?.[1].split(' ').find((user) => user.startsWith(`${code}:`));
  if (row === undefined || entry === undefined) return undefined;
  const [, datum, unit] = entry.split(':');
  return { terms: termsOf(row[0]), datum: datumOf(datum), metresPerUnit: metresIn(unit) ?? 1 };
}

/** A compound system adds heights to another, which is all that a grid needs. */
export function horizontalPartOf(epsg: number): number {
  return Number(rowOf(COMPOUNDS, epsg)?.[1] ?? epsg);
}

/** The metres in the unit of height of one of EPSG's vertical or compound systems. */
export function metresPerHeightOf(epsg: string | number | undefined): number | undefined {
  return metresIn(rowsWith(HEIGHTS, ` ${epsg} `).next().value?.[0]);
}

export function metresIn(unit: string | number | undefined): number | undefined {
  const row = rowOf(UNITS, unit);
  return row && Number(row[1]);
}

export function listedEllipsoid(code: string | number | undefined): Ellipsoid | undefined {
  const row = rowOf(ELLIPSOIDS, code);
  return row && { name: row[1], radius: Number(row[2]), inverseFlattening: Number(row[3]) };
}

export function datumOf(code: string | number | undefined): Datum | undefined {
  const row = rowOf(DATUMS, code);
  return row && datumOfRow(row);
}

/** The datum that EPSG, Esri, GDAL or PROJ calls `name`. If a radius is given, its ellipsoid must have it. */
export function datumNamed(name: string, radius?: number): Datum | undefined {
  const plain = ` ${plainName(name)} `;
  return Array.from(rowsWith(DATUMS, plain))
    .filter((row) => row[5].includes(plain))
    .map(datumOfRow)
    .find(({ ellipsoid }) => radius === undefined || Math.abs(ellipsoid.radius - radius) < 1);
}

/** A name without what its spellings differ in: case, punctuation and Esri's prefix for a datum. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/^d_| ensemble$|[^a-z0-9]/g, '');
}

function datumOfRow(row: string[]): Datum {
  const [code, name, geographic, ellipsoid, longitude, , shifts, meridian] = row;
  return {
    code,
    name,
    geographic,
    ellipsoid: listedEllipsoid(ellipsoid) as Ellipsoid,
    meridian: { name: meridian, longitude: Number(longitude) },
    shifts: shifts.split(' ').filter(Boolean).map(shiftOf),
  };
}

function shiftOf(text: string): Shift {
  const [area, helmert] = text.split(':');
  return { area: area.split(',').map(Number) as Shift['area'], helmert };
}
