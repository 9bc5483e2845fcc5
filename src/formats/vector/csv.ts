import { InputError } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { numberReader } from '../csv/numbers.js';
import { errorIn, type Row, readTable } from '../csv/table.js';
import { quote } from '../lines.js';
import { type GeometryColumns, geometryColumns, namesGeometry } from './csv-columns.js';
import { layerOf, type VectorFeature, type VectorGeometry, type VectorLayer } from './features.js';
import { geometryOfWkt } from './well-known.js';

/** The options of `readCsv`. */
export interface CsvOptions {
  /** The text of the `.prj` beside the file. Longitude and latitude columns are EPSG:4326 whatever it says. */
  prj?: string;
}

/** Longitudes may be counted from 0 to 360. */
const MOST_DEGREES = [360, 90];

/**
 * The rows of a CSV as features, placed by columns such as `x` and `y`, `lon` and `lat`, or `wkt`.
 * Attributes stay text. A row whose coordinates are empty has a null geometry.
 *
 * @example
 * readCsv('id;lon;lat\n007;-1,5;53,25').features[0].geometry; // { type: 'Point', coordinates: [-1.5, 53.25] }
 */
export function readCsv(text: string, options: CsvOptions = {}): VectorLayer {
  checkOptions('readCsv', options, ['prj']);
  const table = readTable(text, namesGeometry);
  if (table === null) {
    throw new InputError(
      'found no header that names the coordinates: x and y, easting and northing, lon and lat, or wkt',
    );
  }
  const [header, ...rows] = table;
  const place = geometryColumns(header);
  if (rows.length === 0) throw new InputError('it has a header and no rows');
  const attributes = attributeColumns(header, place);
  const geometryOf = place.kind === 'wkt' ? wktReader(header, place) : pointReader(header, rows, place);
  const features = rows.map(
    (row): VectorFeature => ({
      type: 'Feature',
      properties: Object.fromEntries(attributes.map((column) => [header.cells[column], row.cells[column]])),
      geometry: place.columns.every((column) => row.cells[column] === '') ? null : geometryOf(row),
    }),
  );
  return layerOf(features, place.kind === 'degrees' ? 'EPSG:4326' : options.prj);
}

/** Every column that has a name, except one of WKT. */
function attributeColumns(header: Row, { kind, columns }: GeometryColumns): number[] {
  const names = header.cells;
  const repeated = names.find((name, column) => name !== '' && names.indexOf(name) < column);
  if (repeated !== undefined) throw errorIn(header, `two columns are named ${quote(repeated)}`);
  return [...names.keys()].filter(
    (column) => names[column] !== '' && (kind !== 'wkt' || column !== columns[0]),
  );
}

type GeometryReader = (row: Row) => VectorGeometry | null;

function pointReader(header: Row, rows: Row[], { kind, columns }: GeometryColumns): GeometryReader {
  const most = kind === 'degrees' ? MOST_DEGREES : [Infinity, Infinity];
  const numberIn = numberReader(rows, columns, most[0]);
  return (row) => {
    const coordinates = columns.map((column, axis) => {
      const name = header.cells[column];
      const value = numberIn(row, column, name);
      if (Math.abs(value) <= most[axis]) return value;
      throw errorIn(
        row,
        `${name} must be from -${most[axis]} to ${most[axis]} degrees, got ${value}; ` +
          'check the order of the columns, and name them x and y if they are map coordinates',
      );
    });
    return { type: 'Point', coordinates };
  };
}

function wktReader(header: Row, { columns: [column] }: GeometryColumns): GeometryReader {
  return (row) => {
    const cell = row.cells[column];
    try {
      return geometryOfWkt(cell);
    } catch {
      // The parser's message repeats the whole text, which may be megabytes.
      throw errorIn(
        row,
        `${header.cells[column]} must be the WKT of points, lines or polygons, got ${quote(cell)}`,
      );
    }
  };
}
