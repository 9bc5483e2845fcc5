import { readFileSync } from 'node:fs';
import { encodeDirectory, type Tag } from '../../src/formats/raster/geotiff/directory.js';
import { type Raster, type RasterOptions, readAsciiGrid } from '../../src/raster/index.js';

export const fixture = (name: string) => readFileSync(new URL(`../fixtures/raster/${name}`, import.meta.url));

/** An ASCII grid from rows like `1 1 X/1 X 1`, where X is nodata. */
export function asciiOf(rows: string, { size = 1, west = 500000, south = 4000000 } = {}): string {
  const lines = rows.replaceAll('X', '-9999').split('/');
  const header = `ncols ${lines[0].split(' ').length}\nnrows ${lines.length}\nxllcorner ${west}\nyllcorner ${south}`;
  return `${header}\ncellsize ${size}\nNODATA_value -9999\n${lines.join('\n')}\n`;
}

export function rasterOf(rows: string, options: RasterOptions & Parameters<typeof asciiOf>[1] = {}): Raster {
  const { size, west, south, ...reading } = options;
  return readAsciiGrid(asciiOf(rows, { size, west, south }), reading);
}

/** A TIFF of one row of 32-bit floats, with tags that add to or replace the needed ones. */
export function tiffOf(values: number[], tags: Record<number, Tag[1]> = {}): Buffer {
  const directory = (start: number) =>
    encodeDirectory(
      Object.entries({
        256: Uint32Array.of(values.length),
        257: Uint32Array.of(1),
        258: Uint16Array.of(32),
        273: Uint32Array.of(start),
        279: Uint32Array.of(4 * values.length),
        339: Uint16Array.of(3),
        ...tags,
      }).map(([number, value]) => [Number(number), value]),
    );
  return Buffer.concat([directory(directory(0).length), new Uint8Array(Float32Array.from(values).buffer)]);
}

/** The geo tags for keys whose values are codes, or else numbers given as `[number]`. */
export function geoKeys(keys: Record<number, number | [number]>): Record<number, Tag[1]> {
  const doubles: number[] = [];
  const entries = Object.entries(keys).flatMap(([key, value]) =>
    Array.isArray(value) ? [+key, 34736, 1, doubles.push(value[0]) - 1] : [+key, 0, 1, value],
  );
  return {
    34735: Uint16Array.of(1, 1, 0, entries.length / 4, ...entries),
    34736: Float64Array.of(...doubles, 0),
  };
}

export function placedAt(west: number, north: number, size: number): Record<number, Tag[1]> {
  return { 33550: Float64Array.of(size, size, 0), 33922: Float64Array.of(0, 0, 0, west, north, 0) };
}

export const UTM_PRJ =
  'PROJCS["WGS_1984_UTM_Zone_17N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],' +
  'PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],' +
  'PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",-81.0],PARAMETER["Scale_Factor",0.9996],' +
  'PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]';

export const feature = (properties, type, coordinates) => ({
  type: 'Feature',
  properties,
  geometry: { type, coordinates },
});

export const collection = (...features) => ({ type: 'FeatureCollection', features });

/** A raster of one value, whose map coordinates are its columns and rows. */
export function evenSheet(width: number, height: number, value: number): Raster {
  const values = new Float64Array(width * height).fill(value);
  return { width, height, transform: [0, 1, 0, 0, 0, 1], crs: null, values };
}
