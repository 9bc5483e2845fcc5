import { existsSync, rmSync } from 'node:fs';
import { InputError, MAX_CELLS } from '../../base/checks.js';
import type { Heat } from '../../draw/scene.js';
import { csvRow } from '../../formats/csv/write.js';
import { writeAreas } from '../../formats/geojson/areas.js';
import { writeLines } from '../../formats/geojson/write.js';
import { checkUpright, writeAsciiGrid, writePrj } from '../../formats/raster/ascii/write.js';
import { writeGeoTiff } from '../../formats/raster/geotiff/write.js';
import { isTiled, squaresOfRows, writeTiled } from '../../formats/raster/geotiff/write-tiled.js';
import { applyIds } from '../../formats/raster/surface.js';
import type { Surface } from '../../formats/raster/types.js';
import type { Crs, Frame } from '../../geo/types.js';
import type { View } from '../../grid/view.js';
import type { Values } from '../../queries/rows.js';
import type { Answer, Output, Result } from '../answer.js';
import { tell } from '../console.js';
import {
  type Content,
  checkWritable,
  inFile,
  isFile,
  isStream,
  peekText,
  stemOf,
  writePieces,
  writeWhole,
} from '../files.js';
import { withProgress } from '../progress.js';
import { areasOf } from './areas.js';

const SURFACES = ['field', 'corridor', 'allocation', 'density', 'surface'] as const;

/** What a GIS keeps beside a raster, and would show in place of the new one. GDAL removes these too. */
const DERIVED = ['.aux.xml', '.ovr', '.msk'];
const ID_TABLE = '.ids.csv';

/** The files that results on a raster can go to. `system` gives the coordinates for lines. */
export function rasterOutputs(frame: Frame, view: () => View, system: () => Crs | null): Output[] {
  const geoTiff: Output = {
    extensions: ['.tif', '.tiff'],
    kinds: SURFACES,
    check: (file) => inFile(file, () => checkSeekable(file, frame)),
    write: (file, answer) =>
      writeSurface(file, answer, frame, isTiled(frame) && !isStream(file) ? inTiles : byRows(writeGeoTiff)),
    beside: tablesOf,
  };
  const geoJson: Output = {
    extensions: ['.geojson'],
    kinds: ['route', 'alternatives', 'trade-offs', 'connect', 'matrix', 'seal', 'field', 'allocation'],
    write: (file, { result, lines }) =>
      lines
        ? withProgress((report) => writeWhole(file, writeLines(frame, view(), lines(report), system())))
        : withProgress((report) =>
            writeWhole(file, writeAreas(frame, areasOf(result, frame, report), system())),
          ),
  };
  return [geoTiff, asciiOutput(frame), geoJson];
}

/** An allocation's ids as numbers that its cells can hold. Null for any other result, or if one is not whole. */
function wholeIdsOf(result: Result): number[] | null {
  const whole = result.kind === 'allocation' && result.ids.every((id) => /^(0|[1-9]\d{0,14})$/.test(`${id}`));
  return whole ? result.ids.map(Number) : null;
}

/** An allocation that cannot hold its ids comes with a table of them. */
function tablesOf(file: string, { result }: Answer): string[] {
  return result.kind === 'allocation' && wholeIdsOf(result) === null ? [file + ID_TABLE] : [];
}

function asciiOutput(frame: Frame): Output {
  const prjOf = (file: string): string => `${stemOf(file)}.prj`;
  /** Null when there is none to write, or it is there already, as when it is the map's own. */
  const newPrj = (file: string): string | null => {
    const prj = writePrj(frame);
    return isFile(prjOf(file)) && peekText(prjOf(file)).trim() === prj ? null : prj;
  };
  return {
    extensions: ['.asc'],
    kinds: SURFACES,
    beside: tablesOf,
    check: async (file) => {
      await inFile(file, () => checkUpright(frame));
      if (newPrj(file) !== null) await checkWritable(prjOf(file));
    },
    write: async (file, answer) => {
      await writeSurface(file, answer, frame, byRows(writeAsciiGrid));
      const prj = newPrj(file);
      if (prj !== null) await writeWhole(prjOf(file), prj);
      if (writePrj(frame) !== null) return;
      if (existsSync(prjOf(file))) tell(`${prjOf(file)} was there before, and may not fit ${file}`);
      else if (frame.crs !== null) tell(`${file} has no .prj, since ${frame.crs.name} is unknown to us`);
    },
  };
}

/** The start of a tiled file is written last. A pipe gets strips instead, which hold only so much. */
function checkSeekable(file: string, { width, height }: Frame): void {
  if (width * height > MAX_CELLS && isStream(file))
    throw new InputError('a GeoTIFF this large cannot go to a pipe or a device: write it to a file');
}

/** Writes the values of `heat`, or the `ids` that they stand for. */
type Writer = (
  file: string,
  frame: Frame,
  heat: Heat,
  ids: number[] | null,
  report: (share: number) => void,
) => Promise<void>;

const inTiles: Writer = (file, frame, heat, ids, onProgress) =>
  writePieces(
    file,
    writeTiled(frame, heat.squares ?? squaresOfRows(frame, heat.readRow), {
      ids,
      onProgress,
      plain: heat.title === 'cost' && heat.cells > (frame.width * frame.height) / 2,
    }),
  );

function byRows(encode: (frame: Frame, surface: Surface) => Content): Writer {
  return (file, frame, heat, ids, report) => {
    let rows = 0;
    const surface: Values = { at: heat.at };
    surface.rowReader = () => (y, row) => {
      report(Math.min(1, rows++ / frame.height));
      heat.readRow(y, row);
      applyIds(row.subarray(0, frame.width), ids);
    };
    return writeWhole(file, encode(frame, surface));
  };
}

async function writeSurface(file: string, { result }: Answer, frame: Frame, write: Writer): Promise<void> {
  const { heat } = result as { heat: Heat };
  const ids = wholeIdsOf(result);
  const replaces = isFile(file);
  await withProgress((report) => write(file, frame, heat, ids, (share) => report(share, 'writing')));
  for (const extension of replaces ? [...DERIVED, ID_TABLE] : []) {
    await inFile(file + extension, () => rmSync(file + extension, { force: true }));
  }
  if (result.kind !== 'allocation' || ids !== null) return;
  await writeWhole(
    file + ID_TABLE,
    [['value', 'id'], ...result.ids.map((id, index) => [index + 1, id])].map(csvRow),
  );
}
