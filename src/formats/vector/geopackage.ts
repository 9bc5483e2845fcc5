// OGC's GeoPackage: an SQLite database whose geometries are WKB behind a short header.
import type { Database, SqlValue } from 'sql.js/dist/sql-wasm-inline.js';
import { InputError } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { bytesOf, chooseLayer, parsing, viewOf } from './checks.js';
import {
  type Attributes,
  type LayerOptions,
  layerOf,
  type VectorFeature,
  type VectorGeometry,
  type VectorLayer,
} from './features.js';
import { geometryOfWkb } from './well-known.js';

const SIGNATURE = 'SQLite format 3\0';

/** The bytes before the WKB, by the kind of bounding box among them. */
const HEADER_LENGTHS = [8, 40, 56, 56, 72];

/** WKB's types from CircularString to MultiSurface. */
const CURVES = [8, 9, 10, 11, 12];

type Row = Record<string, SqlValue>;

/**
 * The features of a GeoPackage, without heights, measures or binary attributes.
 * Of several feature tables, `layer` names one.
 *
 * @example
 * await readGeoPackage(readFileSync('study.gpkg'), { layer: 'clinics' });
 */
export async function readGeoPackage(
  data: Uint8Array | ArrayBuffer,
  options: LayerOptions = {},
): Promise<VectorLayer> {
  checkOptions('readGeoPackage', options, ['layer']);
  const bytes = bytesOf(data, 'the GeoPackage');
  if (String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)) !== SIGNATURE) {
    throw new InputError('this is not a GeoPackage');
  }
  const { default: loadSqlite } = await import('sql.js/dist/sql-wasm-inline.js');
  const sqlite = await loadSqlite();
  return parsing('the GeoPackage', () => {
    // A copy, because SQLite may write to what it is given.
    const database = new sqlite.Database(new Uint8Array(bytes));
    try {
      return readLayer(database, options.layer);
    } finally {
      database.close();
    }
  });
}

function readLayer(database: Database, wanted: string | undefined): VectorLayer {
  const listed = select(database, "SELECT name FROM sqlite_master WHERE name = 'gpkg_geometry_columns'");
  const layers =
    listed.length === 0 ? [] : select(database, 'SELECT * FROM gpkg_geometry_columns ORDER BY 1');
  if (layers.length === 0) {
    throw new InputError('it has no layer of features; if it is a raster, convert it with gdal_translate');
  }
  const names = layers.map((layer) => String(layer.table_name));
  const index = chooseLayer(names, wanted);
  const { column_name: column, srs_id: system } = layers[index];
  const rows = select(database, `SELECT * FROM "${names[index].replaceAll('"', '""')}"`);
  // SQL's names have no case.
  const isGeometry = (name: string): boolean => name.toLowerCase() === String(column).toLowerCase();
  const features = rows.map((row, at): VectorFeature => {
    const entries = Object.entries(row);
    const blob = entries.find(([name]) => isGeometry(name))?.[1];
    const attributes = entries.filter(([name, value]) => !isGeometry(name) && !(value instanceof Uint8Array));
    const name = `feature ${at + 1}`;
    const geometry = blob === null ? null : parsing(name, () => geometryOf(blob, name));
    return { type: 'Feature', properties: Object.fromEntries(attributes) as Attributes, geometry };
  });
  return layerOf(features, systemOf(database, system));
}

function select(database: Database, query: string): Row[] {
  return database
    .exec(query)
    .flatMap(({ columns, values }) =>
      values.map((row) => Object.fromEntries(columns.map((name, column) => [name, row[column]]))),
    );
}

/** An EPSG code or WKT, unless the system is one of those that stand for none. */
function systemOf(database: Database, id: SqlValue): string | undefined {
  if (id === 0 || id === -1) return undefined;
  const system = select(database, 'SELECT * FROM gpkg_spatial_ref_sys').find((row) => row.srs_id === id);
  if (system === undefined) throw new Error(`it does not define its coordinate system ${id}`);
  if (/^epsg$/i.test(String(system.organization))) return `EPSG:${system.organization_coordsys_id}`;
  if (system.srs_name === 'Undefined SRS') return undefined;
  // The second column holds WKT 2, for a system that WKT 1 cannot spell.
  return [system.definition, system.definition_12_063].map(String).find((text) => text.includes('['));
}

function geometryOf(blob: SqlValue | undefined, name: string): VectorGeometry | null {
  if (!(blob instanceof Uint8Array) || String.fromCharCode(blob[0], blob[1]) !== 'GP') {
    throw new Error('it has no GeoPackage geometry');
  }
  const wkb = blob.subarray(HEADER_LENGTHS[(blob[3] >> 1) & 7] ?? blob.length);
  // The thousands say whether there are heights and measures.
  const type = viewOf(wkb).getUint32(1, wkb[0] === 1) % 1000;
  if (CURVES.includes(type)) {
    throw new InputError(`${name} is of a curved type: convert the file with ogr2ogr -nlt CONVERT_TO_LINEAR`);
  }
  return geometryOfWkb(wkb);
}
