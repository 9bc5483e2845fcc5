// OGC's GeoPackage: an SQLite database whose geometries are WKB behind a short header.
import type { Database, SqlValue } from 'sql.js/dist/sql-wasm-inline.js';
import { InputError } from '../../base/checks.js';
import { checkOptions } from '../../base/options.js';
import { bytesOf, chooseLayer, parsing } from './checks.js';
import {
  type Attributes,
  exactInteger,
  type LayerOptions,
  layerOf,
  type VectorFeature,
  type VectorGeometry,
  type VectorLayer,
} from './features.js';
import { CURVED, geometryOfWkb, isCurvedWkb } from './well-known.js';

const SIGNATURE = 'SQLite format 3\0';

/** The bytes before the WKB, by the kind of bounding box among them. */
const HEADER_LENGTHS = [8, 40, 56, 56, 72];

/** Where SQLite's header says how the file is written, and its word for a write-ahead log. */
const WRITE_VERSION_AT = 18;
const WRITE_AHEAD = 2;

/** The options of `readGeoPackage`. */
export interface GeoPackageOptions extends LayerOptions {
  /** Says that no `-wal` file beside it holds later edits. It is needed only for a file that was left open. */
  checkpointed?: boolean | undefined;
}

type Row = Record<string, Exclude<SqlValue, bigint>>;

/**
 * The features of a GeoPackage, without heights, measures or binary attributes.
 * Of several feature tables, `layer` names one.
 *
 * @example
 * await readGeoPackage(readFileSync('study.gpkg'), { layer: 'clinics' });
 */
export async function readGeoPackage(
  data: Uint8Array | ArrayBuffer,
  options: GeoPackageOptions = {},
): Promise<VectorLayer> {
  checkOptions('readGeoPackage', options, ['layer', 'checkpointed']);
  const bytes = bytesOf(data, 'the GeoPackage');
  if (String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)) !== SIGNATURE) {
    throw new InputError('this is not a GeoPackage');
  }
  if (bytes[WRITE_VERSION_AT] === WRITE_AHEAD && options.checkpointed !== true) {
    throw new InputError([
      'it was left open, so its latest edits may be in a -wal file: close it in QGIS or, if there is no such file, give ',
      { option: 'checkpointed', value: true },
    ]);
  }
  if (typeof WebAssembly === 'undefined') {
    throw new InputError(
      'a GeoPackage is read with WebAssembly, which is switched off here: convert it to GeoJSON with ogr2ogr',
    );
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
  const table = `"${names[index].replaceAll('"', '""')}"`;
  // SQLite stores true and false as 1 and 0.
  const booleans = new Set(
    select(database, `PRAGMA table_info(${table})`)
      .filter(({ type }) => /^boolean$/i.test(String(type)))
      .map(({ name }) => name),
  );
  // SQL's names have no case.
  const isGeometry = (name: string): boolean => name.toLowerCase() === String(column).toLowerCase();
  const [{ columns = [], values = [] } = {}] = database.exec(`SELECT * FROM ${table}`, null, {
    useBigInt: true,
  });
  const geometryAt = columns.findIndex(isGeometry);
  const features = values.map((row, at): VectorFeature => {
    const blob = row[geometryAt];
    const attributes: [string, unknown][] = [];
    row.forEach((stored, column) => {
      if (column === geometryAt || stored instanceof Uint8Array) return;
      const [name, value] = [columns[column], plain(stored)];
      attributes.push([name, booleans.has(name) && typeof value === 'number' ? value !== 0 : value]);
    });
    const name = `feature ${at + 1}`;
    const geometry = blob === null ? null : parsing(name, () => geometryOf(blob, name));
    return { type: 'Feature', properties: Object.fromEntries(attributes) as Attributes, geometry };
  });
  const { code, wkt } = systemOf(database, system);
  return code === undefined ? layerOf(features, wkt) : layerOf(features, code, wkt);
}

function plain(value: SqlValue): Row[string] {
  return typeof value === 'bigint' ? exactInteger(value) : value;
}

function select(database: Database, query: string): Row[] {
  return database
    .exec(query, null, { useBigInt: true })
    .flatMap(({ columns, values }) =>
      values.map((row) => Object.fromEntries(columns.map((name, column) => [name, plain(row[column])]))),
    );
}

/** Neither, if the system is one of those that stand for none. */
function systemOf(database: Database, id: SqlValue): { code?: string; wkt?: string } {
  if (id === 0 || id === -1) return {};
  const system = select(database, 'SELECT * FROM gpkg_spatial_ref_sys').find((row) => row.srs_id === id);
  if (system === undefined) throw new Error(`it does not define its coordinate system ${id}`);
  if (system.srs_name === 'Undefined SRS') return {};
  const isCoded = /^epsg$/i.test(String(system.organization));
  return {
    code: isCoded ? `EPSG:${system.organization_coordsys_id}` : undefined,
    // The second column holds WKT 2, for a system that WKT 1 cannot spell.
    wkt: [system.definition, system.definition_12_063].map(String).find((text) => text.includes('[')),
  };
}

function geometryOf(blob: SqlValue | undefined, name: string): VectorGeometry | null {
  if (!(blob instanceof Uint8Array) || String.fromCharCode(blob[0], blob[1]) !== 'GP') {
    throw new Error('it has no GeoPackage geometry');
  }
  const wkb = blob.subarray(HEADER_LENGTHS[(blob[3] >> 1) & 7] ?? blob.length);
  if (isCurvedWkb(wkb)) throw new InputError(`${name} ${CURVED}`);
  return geometryOfWkb(wkb);
}
