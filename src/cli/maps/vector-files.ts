import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { InputError } from '../../base/checks.js';
import { quoted } from '../../formats/quoted.js';
import { isFile, readBytes, readText, stemOf } from '../files.js';

type Reader = (file: string, layer: string | undefined) => Promise<unknown>;

const READERS = new Map<string, Reader>([
  ['.geojson', geoJson],
  ['.json', geoJson],
  ['.csv', csv],
  ['.tsv', csv],
  ['.txt', csv],
  ['.shp', shapefile],
  ['.zip', zippedShapefile],
  ['.gpkg', geoPackage],
]);

const LAYERED = ['.zip', '.gpkg'];

/** Vector formats that GDAL reads and we do not. */
const FOREIGN =
  /^\.(kml|kmz|gpx|gml|gdb|fgb|dxf|dgn|tab|mif|sqlite|osm|pbf|parquet|topojson|geojsonl|geojsons)$/;
const SPREADSHEET = /^\.(xlsx|xls|ods)$/;

const LONG_INTEGER = /:\s*(-?\d{16,})(?=\s*[,}])/;
const STRING_OR_LONG_INTEGER = new RegExp(String.raw`"[^"\\]*(?:\\.[^"\\]*)*"|${LONG_INTEGER.source}`, 'g');

const extensionOf = (name: string): string => extname(name).toLowerCase();

/** Whether the extension is that of vector features, in a format that `readVector` reads or explains. */
export function isVectorFile(name: string): boolean {
  const extension = extensionOf(name);
  return READERS.has(extension) || FOREIGN.test(extension) || SPREADSHEET.test(extension);
}

/** A vector file as GeoJSON, which is also what any other name is taken for. Call it within `inFile`. */
export async function readVector(file: string, layer?: string): Promise<unknown> {
  const extension = extensionOf(file);
  if (FOREIGN.test(extension) || SPREADSHEET.test(extension)) {
    // A sheet has columns and no geometry, and a CSV keeps them.
    const converted = stemOf(file.replace(/[/\\]+$/, '')) + (SPREADSHEET.test(extension) ? '.csv' : '.gpkg');
    throw new InputError(
      'of vector files we read GeoJSON, CSV, shapefiles and GeoPackages: ' +
        `convert it with ogr2ogr ${quoted(converted)} ${quoted(file)}`,
    );
  }
  if (layer !== undefined && !LAYERED.includes(extension)) {
    throw new InputError('only a GeoPackage or a .zip has layers to choose from');
  }
  return (READERS.get(extension) ?? geoJson)(file, layer);
}

async function geoJson(file: string): Promise<unknown> {
  const text = await readText(file);
  const parsed = parseJson(text);
  return LONG_INTEGER.test(text) ? JSON.parse(withExactIntegers(text)) : parsed;
}

/** Valid JSON, in which each member that is a whole number beyond 2^53 has become text. `JSON.parse` would round it. */
function withExactIntegers(json: string): string {
  return json.replace(STRING_OR_LONG_INTEGER, (token, digits?: string) =>
    digits === undefined || Number.isSafeInteger(Number(digits)) ? token : `:"${digits}"`,
  );
}

async function csv(file: string): Promise<unknown> {
  const text = await readText(file);
  const { readCsv } = await import('../../formats/vector/csv.js');
  return readCsv(text, { prj: await beside(file, '.prj', readText) });
}

async function shapefile(file: string): Promise<unknown> {
  const shp = await readBytes(file);
  const { readShapefile } = await import('../../formats/vector/shapefile.js');
  return readShapefile(shp, {
    dbf: await beside(file, '.dbf', readBytes),
    prj: await beside(file, '.prj', readText),
    cpg: await beside(file, '.cpg', readText),
  });
}

async function zippedShapefile(file: string, layer: string | undefined): Promise<unknown> {
  const zip = await readBytes(file);
  const { readZippedShapefile } = await import('../../formats/vector/shapefile-zip.js');
  return readZippedShapefile(zip, { layer });
}

async function geoPackage(file: string, layer: string | undefined): Promise<unknown> {
  const bytes = await readBytes(file);
  // SQLite keeps recent edits in this log, and without them the features would be out of date.
  const log = `${realpathSync(file)}-wal`;
  if (isFile(log) && statSync(log).size > 0) {
    throw new InputError(
      `its latest edits may still be in ${log}: close it in QGIS, or copy it with ogr2ogr`,
    );
  }
  const { readGeoPackage } = await import('../../formats/vector/geopackage.js');
  return readGeoPackage(bytes, { layer, checkpointed: true });
}

/** Reads the file of the same stem with this extension in any case, if there is one. */
async function beside<T>(
  file: string,
  extension: string,
  read: (name: string) => Promise<T>,
): Promise<T | undefined> {
  const exact = stemOf(file) + extension;
  if (isFile(exact)) return read(exact);
  const stem = basename(stemOf(file));
  const name = readdirSync(dirname(file)).find(
    (entry) => stemOf(entry) === stem && extensionOf(entry) === extension,
  );
  return name === undefined ? undefined : read(join(dirname(file), name));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.trim() === '') throw new InputError('the file is empty');
    if (!/^\s*[{[]/.test(text)) throw new InputError('this is not GeoJSON: convert it with ogr2ogr');
    const cause = (error as Error).message.replace(/ in JSON at position (\d+).*/s, (_, position) => {
      const before = text.slice(0, Number(position)).split(/\r\n?|\n/);
      return ` at line ${before.length}, column ${before[before.length - 1].length + 1}`;
    });
    throw new InputError(`this is not valid JSON: ${cause}`);
  }
}
