// What serves rasters past memory, checked against GDAL: windows of shared blocks, and tiled outputs.
import { rmSync, statSync } from 'node:fs';
import { writePieces } from '../../src/cli/files.js';
import { shareDecoded, useDecoded } from '../../src/cli/maps/decoded.js';
import { openRaster } from '../../src/cli/maps/raster-files.js';
import { encodeSquare } from '../../src/formats/raster/geotiff/tiled.js';
import { writeTiled } from '../../src/formats/raster/geotiff/write-tiled.js';
import { sharing } from '../../src/formats/raster/store.js';
import { parseCrs } from '../../src/geo/crs/parse.js';
import type { Frame, RasterWindow } from '../../src/geo/types.js';
import { cropped, partsOf, wholeOf } from '../../src/geo/window.js';
import { table } from '../support/report.js';
import { scratch } from '../support/scratch.js';
import { gdal, type Variant } from './formats.js';
import { readDoubles } from './tools.js';

/** Every kind of GeoTIFF that GDAL writes must give GDAL's values by windows, from shared memory and from scratch. */
export async function windows(): Promise<void> {
  const cases = gdal<Variant[]>('make', scratch(''));
  const wrong = new Set<string>();
  for (const memory of [0, 2 ** 30]) {
    useDecoded(shareDecoded(memory));
    for (const { path, name, band } of cases) {
      const raster = await openRaster(path, { band });
      const expected = readDoubles(`${path}.raw`);
      for (const window of [...partsOf(wholeOf(raster), 37, 23), ...partsOf(wholeOf(raster), 61, 1)]) {
        const { values } = raster.read(window);
        if (cropped(expected, raster, window).some((value, index) => value !== values[index]))
          wrong.add(name);
      }
    }
  }
  sharing.store = undefined;
  table('GeoTIFF variants written by GDAL, read by windows', [
    { files: cases.length, 'read as GDAL reads them': cases.length - wrong.size },
  ]);
  if (wrong.size > 0) throw new Error(`misread: ${[...wrong].join('\n')}`);
}

/** A size, and the side of the square at its far corner that has values. */
const OUTPUTS = [
  [5001, 4099, 3000],
  [21_000, 21_000, 21_000],
  [2 ** 18, 2 ** 18, 3000],
];

/** GDAL must find every value of a tiled output, and the nearest in each overview. gdal_cases.py knows the values too. */
export async function tiledOutputs(): Promise<void> {
  const rows: Record<string, string | number>[] = [];
  for (const [width, height, side] of OUTPUTS) {
    const frame: Frame = {
      width,
      height,
      transform: [4e5, 1, 0, 4e6, 0, -1],
      crs: parseCrs('EPSG:32617', 'crs'),
    };
    const valueAt = (x: number, y: number): number =>
      x < width - side || y < height - side ? Infinity : x > width - 700 ? 5 : x + y * width;
    const encode = async (square: RasterWindow) => {
      if (valueAt(square.x + square.width - 1, square.y + square.height - 1) === Infinity) return null;
      const values = new Float64Array(square.width * square.height);
      for (let y = 0, index = 0; y < square.height; y++)
        for (let x = 0; x < square.width; x++) values[index++] = valueAt(square.x + x, square.y + y);
      return encodeSquare(frame, square, values);
    };
    const file = scratch('tiled.tif');
    await writePieces(file, writeTiled(frame, { atOnce: 2, encode }));
    const found = gdal<{ overviews: number; 'wrong cells': number }>('check_tiled', file, side);
    const [last] = (await openRaster(file, {})).read({
      x: width - 701,
      y: height - 1,
      width: 1,
      height: 1,
    }).values;
    rows.push({ size: `${width} x ${height}`, MB: Math.round(statSync(file).size / 1e6), ...found });
    rmSync(file);
    if (found['wrong cells'] > 0 || last !== valueAt(width - 701, height - 1))
      throw new Error(`a tiled output of ${width} x ${height} is misread`);
  }
  table('Tiled outputs, read by GDAL', rows);
}
