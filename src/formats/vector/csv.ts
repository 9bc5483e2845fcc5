import { InputError } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { numberReader } from '../csv/numbers.js';
import { errorIn, type Row, readRaggedTable } from '../csv/table.js';
import { quote } from '../lines.js';
import { type GeometryColumns, geometryColumns, namesGeometry } from './csv-columns.js';
import {
  type Attributes,
  distinctNames,
  layerOf,
  type VectorFeature,
  type VectorGeometry,
  type VectorLayer,
} from './features.js';
import { CURVED, geometryOfText, type SpelledGeometry } from './well-known.js';

/** The options of `readCsv`. */
export interface CsvOptions {
  /** The text of the `.prj` beside the file. Longitude and latitude columns heed it only if it is in degrees. */
  prj?: string | undefined;
}

/** Longitudes may be counted from 0 to 360. */
const MOST_DEGREES = [360, 90];

/** How R, pandas, spreadsheets and databases write a missing value. */
const MISSING = /^(na|nan|<na>|#?n\/a|null|none|\\n)$/i;

/** A system in degrees: WKT with no projection, a PROJ string, or ArcInfo's keywords. */
const GEOGRAPHIC = /^(?!.*PROJC).*GEO[GD]C|\+proj=(longlat|latlong)|^\s*projection\s+geographic/is;

/** The geometry of each of some rows, and the system that they are in. */
interface Geometries {
  geometries: (VectorGeometry | null)[];
  system: string | undefined;
}

/**
 * The rows of a CSV as features, placed by columns such as `x` and `y`, `lon` and `lat`, or `wkt`.
 * Attributes stay text. A row whose coordinates are empty or `NA` has a null geometry.
 *
 * @example
 * readCsv('id;lon;lat\n007;-1,5;53,25').features[0].geometry; // { type: 'Point', coordinates: [-1.5, 53.25] }
 */
export function readCsv(text: string, options: CsvOptions = {}): VectorLayer {
  checkOptions('readCsv', options, ['prj']);
  const table = readRaggedTable(text, namesGeometry);
  if (table === null) {
    throw new InputError(
      'found no header that names the coordinates: x and y, easting and northing, lon and lat, or wkt',
    );
  }
  const [header, ...rows] = table;
  const place = geometryColumns(header);
  if (rows.length === 0) throw new InputError('it has a header and no rows');
  const read = place.kind === 'wkt' ? readWkt : readPoints;
  const { geometries, system } = read(header, rows, place, options.prj);
  const attributesOf = attributeReader(header, place);
  const features = rows.map(
    (row, index): VectorFeature => ({
      type: 'Feature',
      properties: attributesOf(row),
      geometry: geometries[index],
    }),
  );
  return layerOf(features, system);
}

/** Every column that has a name is an attribute, except one of WKT. */
function attributeReader(header: Row, { kind, columns }: GeometryColumns): (row: Row) => Attributes {
  const names = distinctNames(header.cells);
  const isAttribute = (column: number): boolean =>
    header.cells[column] !== '' && (kind !== 'wkt' || column !== columns[0]);
  return ({ cells }) =>
    Object.fromEntries([...cells.keys()].filter(isAttribute).map((column) => [names[column], cells[column]]));
}

function isUnplaced(row: Row, columns: number[]): boolean {
  const cells = columns.map((column) => row.cells[column] ?? '');
  return cells.every((cell) => cell === '') || cells.some((cell) => MISSING.test(cell));
}

function readPoints(header: Row, rows: Row[], { kind, columns }: GeometryColumns, prj = ''): Geometries {
  const most = kind === 'degrees' ? MOST_DEGREES : [Infinity, Infinity];
  const numberIn = numberReader(rows, columns, most[0]);
  const coordinatesOf = (row: Row): number[] =>
    columns.map((column, axis) => {
      const name = header.cells[column];
      const value = numberIn(row, column, name);
      if (Math.abs(value) <= most[axis]) return value;
      throw errorIn(
        row,
        `${name} must be from -${most[axis]} to ${most[axis]} degrees, got ${value}; ` +
          'check the order of the columns, and name them x and y if they are map coordinates',
      );
    });
  return {
    geometries: rows.map((row) =>
      isUnplaced(row, columns) ? null : { type: 'Point', coordinates: coordinatesOf(row) },
    ),
    system: kind === 'degrees' && !GEOGRAPHIC.test(prj) ? 'EPSG:4326' : prj,
  };
}

function readWkt(header: Row, rows: Row[], { columns }: GeometryColumns, prj?: string): Geometries {
  const [column] = columns;
  const name = header.cells[column];
  let first: { srid: number; line: number } | undefined;
  const geometries = rows.map((row) => {
    if (isUnplaced(row, columns)) return null;
    const { geometry, srid } = spelledIn(row, column, name);
    if (geometry === 'curved') throw errorIn(row, `${name} ${CURVED}`);
    if (geometry === null) return null;
    first ??= { srid, line: row.line };
    if (srid === first.srid) return geometry;
    throw errorIn(
      row,
      `its SRID is ${srid}, but ${first.srid} on line ${first.line}; put all in one system with ST_Transform`,
    );
  });
  return { geometries, system: first?.srid ? `EPSG:${first.srid}` : prj };
}

function spelledIn(row: Row, column: number, name: string): SpelledGeometry {
  const cell = row.cells[column];
  try {
    return geometryOfText(cell);
  } catch {
    // The parser's message repeats the whole text, which may be megabytes.
    throw errorIn(row, `${name} must be the WKT of points, lines or polygons, got ${quote(cell)}`);
  }
}
