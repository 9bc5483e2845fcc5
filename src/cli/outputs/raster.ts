import { existsSync, rmSync } from 'node:fs';
import type { Heat } from '../../draw/scene.js';
import { writeGeoJson } from '../../formats/geojson/write.js';
import { checkUpright, writeAsciiGrid, writePrj } from '../../formats/raster/ascii/write.js';
import { writeGeoTiff } from '../../formats/raster/geotiff/write.js';
import type { Crs, Frame, Surface } from '../../formats/raster/types.js';
import type { Grid } from '../../grid/grid.js';
import type { Answer, Output } from '../answer.js';
import { tell } from '../console.js';
import { type Content, checkWritable, inFile, isFile, peekText, stemOf, writeWhole } from '../files.js';
import { routesOutput } from '../matrix/geojson.js';
import { withProgress } from '../progress.js';

const SURFACES = ['field', 'corridor', 'allocation', 'density'] as const;

/** What a GIS keeps beside a raster, and would show in place of the new one. GDAL removes these too. */
const DERIVED = ['.aux.xml', '.ovr', '.msk'];

/** The files that results on a raster can go to. `system` gives the coordinates for lines. */
export function rasterOutputs(frame: Frame, grid: Grid, system: () => Crs | null): Output[] {
  const geoTiff: Output = {
    extensions: ['.tif', '.tiff'],
    kinds: SURFACES,
    write: (file, answer) => writeSurface(file, answer, frame, writeGeoTiff),
  };
  const geoJson: Output = {
    extensions: ['.geojson'],
    kinds: ['route', 'trade-offs', 'connect'],
    write: (file, { result, scene }) => {
      const lines = 'route' in result ? result.route : 'routes' in result ? result.routes : [];
      return writeWhole(
        file,
        writeGeoJson(frame, grid, 'network' in result ? result.network : lines, system(), {
          straighten: scene.lines !== undefined,
        }),
      );
    },
  };
  return [geoTiff, asciiOutput(frame), geoJson, routesOutput(frame, grid, system)];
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
    check: async (file) => {
      await inFile(file, () => checkUpright(frame));
      if (newPrj(file) !== null) await checkWritable(prjOf(file));
    },
    write: async (file, answer) => {
      await writeSurface(file, answer, frame, writeAsciiGrid);
      const prj = newPrj(file);
      if (prj !== null) await writeWhole(prjOf(file), prj);
      if (writePrj(frame) !== null) return;
      if (existsSync(prjOf(file))) tell(`${prjOf(file)} was there before, and may not fit ${file}`);
      else if (frame.crs !== null) tell(`${file} has no .prj, since ${frame.crs.name} is unknown to us`);
    },
  };
}

async function writeSurface(
  file: string,
  { scene }: Answer,
  frame: Frame,
  encode: (frame: Frame, surface: Surface) => Content,
): Promise<void> {
  const heat = scene.heat as Heat;
  const replaces = isFile(file);
  await withProgress((report) => {
    let rows = 0;
    const at: Heat['at'] = (point) => {
      if (point.x === 0) report(Math.min(1, rows++ / frame.height), 'writing');
      return heat.at(point);
    };
    return writeWhole(file, encode(frame, { at }));
  });
  for (const extension of replaces ? DERIVED : []) {
    await inFile(file + extension, () => rmSync(file + extension, { force: true }));
  }
}
