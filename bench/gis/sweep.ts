import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { InputError } from 'breachway';
import {
  type Position,
  type Raster,
  readAsciiGrid,
  readGeoTiff,
  readPlaces,
  writeAsciiGrid,
  writeGeoTiff,
  writePrj,
} from 'breachway/raster';
import { table } from '../support/report.js';
import { scratch } from '../support/scratch.js';
import { here, PYTHON, run } from './tools.js';

/** Three longitudes and latitudes in a system's area, and where GDAL puts them. The files lie on the first. */
interface Case {
  code: string;
  spots: Position[];
  positions: Position[];
}

/** Metres from GDAL, or null for a refusal. */
type Gap = number | null;

const TOLERANCE = 15;
const gdal = <T>(...words: unknown[]): T => JSON.parse(run(PYTHON as string, here('sweep.py'), ...words));

/** Every projected EPSG system that GDAL can convert, read and written in both formats. EVERY=10 takes a tenth. */
export async function sweep(): Promise<void> {
  const [given, written] = [scratch('given'), scratch('written')];
  for (const folder of [given, written]) mkdirSync(folder);
  const cases = gdal<Case[]>('make', given, process.env.EVERY ?? 1);
  const gaps: Record<string, Map<string, Gap>> = {};
  const note = (trial: string, code: string, gap: Gap): void => {
    gaps[trial] ??= new Map();
    gaps[trial].set(code, gap);
  };
  for (const each of cases) {
    const { code } = each;
    const textOf = (extension: string): string | undefined =>
      existsSync(`${given}/${code}.${extension}`)
        ? readFileSync(`${given}/${code}.${extension}`, 'utf8')
        : undefined;
    const tiff = await readGeoTiff(readFileSync(`${given}/${code}.tif`), { auxXml: textOf('tif.aux.xml') });
    const ascii = readAsciiGrid(textOf('asc') ?? '', { prj: textOf('prj') });
    note('GeoTIFF read', code, worstGap(tiff, each));
    note('GeoTIFF read, with lines for places', code, worstGap(tiff, each, 'LineString'));
    note('ASCII read', code, ascii.crs && worstGap(ascii, each));
    note(
      "ASCII read, with a place in the system's own code",
      code,
      gapOf(ascii, each.positions[0], each.positions[0], code),
    );
    // Each is written in the other format, so that nothing is just copied.
    if (ascii.crs !== null)
      writeFileSync(`${written}/${code}.tif`, Buffer.concat([...writeGeoTiff(ascii, [1])]));
    const prj = writePrj(tiff);
    if (prj === null) continue;
    writeFileSync(`${written}/${code}.asc`, [...writeAsciiGrid(tiff, [1])].join(''));
    writeFileSync(`${written}/${code}.prj`, prj);
  }
  const centres = gdal<Record<string, Position | null>>('centres', written);
  for (const { code, spots } of cases) {
    for (const [trial, extension] of [
      ['GeoTIFF written', 'tif'],
      ['ASCII written', 'asc'],
    ]) {
      const centre = centres[`${code}.${extension}`];
      note(trial, code, centre ? metresBetween(centre, spots[0]) : null);
    }
  }
  table(`${cases.length} projected EPSG systems against GDAL`, Object.entries(gaps).map(rowOf));
}

function rowOf([trial, gaps]: [string, Map<string, Gap>]): Record<string, string | number> {
  const refused = [...gaps.values()].filter((gap) => gap === null).length;
  const far = [...gaps].filter(([, gap]) => gap !== null && gap > TOLERANCE).map(([code]) => code);
  return {
    trial,
    [`within ${TOLERANCE} m`]: gaps.size - refused - far.length,
    'refused or unplaced': refused,
    further: far.length,
    which: far.join(' '),
  };
}

function worstGap(raster: Raster, { spots, positions }: Case, type = 'Point'): Gap {
  const gaps = spots
    .map((spot, index) => gapOf(raster, spot, positions[index], '4326', type))
    .filter((gap) => gap !== null);
  return gaps.length === 0 ? null : Math.max(...gaps);
}

/** Reads a place on a raster of cells of one unit, centred where GDAL puts it. */
function gapOf({ crs }: Raster, place: Position, [x, y]: Position, code = '4326', type = 'Point'): Gap {
  const reach = 1000;
  const side = 2 * reach + 1;
  const frame = {
    width: side,
    height: side,
    transform: [x - side / 2, 1, 0, y + side / 2, 0, -1] as const,
    crs,
  };
  const member = { type: 'name', properties: { name: `EPSG:${code}` } };
  const coordinates = type === 'Point' ? place : [place, [place[0] + 1e-7, place[1]]];
  try {
    const [cell] = readPlaces(frame, { type, coordinates, crs: member })[0].cells;
    const metres = Number(/to_meter=(\S+)/.exec(crs?.definition ?? '')?.[1] ?? 1);
    return metres * Math.hypot(cell.x - reach, cell.y - reach);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.includes('is off the raster') ? Infinity : null;
  }
}

function metresBetween([x, y]: Position, [longitude, latitude]: Position): number {
  return 111_320 * Math.hypot((x - longitude) * Math.cos((latitude * Math.PI) / 180), y - latitude);
}
