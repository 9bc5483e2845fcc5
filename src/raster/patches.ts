import { InputError } from '../base/checks.js';
import { listIn } from '../base/lists.js';
import type { Raster, RasterReader } from '../geo/types.js';
import { asReader } from '../geo/window.js';
import type { Region } from '../grid/types.js';
import { forEachRowOfRuns, type ReadValues } from './runs.js';

/** The cells of a raster that hold one id. */
export interface Patch {
  id: number;
  region: Region;
}

/**
 * The patches of a raster of whole ids, in their order. Nodata and 0 are the background.
 *
 * @example
 * connect(grid, readPatches(habitat).map((patch) => patch.region));
 */
export function readPatches(raster: Raster): Patch[] {
  return patchesIn(asReader(raster));
}

/** `readPatches` for a raster of any size, in memory by the runs of its patches. */
export function patchesIn(raster: RasterReader): Patch[] {
  const runsById = new Map<number, number[]>();
  const read: ReadValues = (window) => raster.read(window).values;
  forEachRowOfRuns(raster, read, (y, runs) => {
    for (let at = 0; at < runs.length; at += 3) {
      const id = runs[at];
      const left = runs[at + 1];
      if (!(Number.isInteger(id) && id > 0)) {
        throw new InputError(`a patch's id must be a whole number above 0, got ${id} at cell ${left},${y}`);
      }
      listIn(runsById, id).push(y, left, runs[at + 2]);
    }
  });
  if (runsById.size === 0) throw new InputError('the raster has no patch: every cell is nodata or 0');
  return Array.from(runsById, ([id, runs]) => ({ id, region: { runs: Int32Array.from(runs) } })).sort(
    (a, b) => a.id - b.id,
  );
}
