import { mkdirSync, readFileSync } from 'node:fs';
import { Grid } from 'breachway';
import { addObstacles, type Raster, readGeoTiff } from 'breachway/raster';
import { timed } from '../support/measure.js';
import { table } from '../support/report.js';
import { scratch } from '../support/scratch.js';
import { here, PYTHON, run } from './tools.js';

interface Case {
  name: string;
  system: string;
  source: string;
  /** The paths of the judge's raster, and of the polygons as GeoJSON in `source`. */
  truth: string;
  polygons: string;
}

/** The judge's values. A barrier may take a cell of shore, to seal land that passes between two centres. */
const [SEA, LAND, SHORE] = [1, 2, 4];

/** The countries of the world, from the GeoPackage that the command line names, as barriers in many systems. */
export async function burn(): Promise<void> {
  const world = process.argv.find((word) => word.endsWith('.gpkg'));
  if (world === undefined) {
    console.log(
      "\nSkipped burn: name a GeoPackage of countries in WGS 84, such as world.gpkg of R's spData.",
    );
    return;
  }
  const folder = scratch('burn');
  mkdirSync(folder);
  const cases: Case[] = JSON.parse(run(PYTHON as string, here('burn.py'), world, folder));
  const rows = [];
  for (const { name, system, source, truth, polygons } of cases) {
    const raster = await readGeoTiff(readFileSync(truth), { crs: system });
    const tally = tallyOf(raster, JSON.parse(readFileSync(polygons, 'utf8')));
    if (tally.missed + tally.stray > 0) process.exitCode = 1;
    rows.push({ raster: name, system: system.split(' ')[0], 'polygons in': source, ...tally });
  }
  table('Cells made solid, against their centres taken to the system of the polygons', rows);
}

function tallyOf(
  raster: Raster,
  polygons: unknown,
): Record<'land' | 'missed' | 'sealing' | 'stray' | 'ms', number> {
  const { width, height, values } = raster;
  const grid = new Grid({ width, height });
  const { ms } = timed(() => addObstacles(raster, grid, polygons));
  const tally = { land: 0, missed: 0, sealing: 0, stray: 0, ms: Math.round(ms) };
  values.forEach((truth, index) => {
    const solid = grid.get({ x: index % width, y: Math.floor(index / width) }).toll === Infinity;
    if (truth === LAND) tally.land++;
    if (truth === LAND && !solid) tally.missed++;
    if (truth === SHORE && solid) tally.sealing++;
    if (truth === SEA && solid) tally.stray++;
  });
  return tally;
}
