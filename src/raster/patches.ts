import { InputError } from '../base/checks.js';
import type { Raster } from '../geo/types.js';
import type { Region } from '../grid/types.js';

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
export function readPatches({ values, width, height }: Raster): Patch[] {
  const runsById = new Map<number, number[]>();
  for (let y = 0; y < height; y++) {
    for (let left = 0, right = 1; left < width; left = right++) {
      const id = values[y * width + left];
      while (right < width && values[y * width + right] === id) right++;
      if (id === 0 || id === Infinity) continue;
      if (!(Number.isInteger(id) && id > 0)) {
        throw new InputError(`a patch's id must be a whole number above 0, got ${id} at cell ${left},${y}`);
      }
      if (!runsById.has(id)) runsById.set(id, []);
      runsById.get(id)?.push(y, left, right);
    }
  }
  if (runsById.size === 0) throw new InputError('the raster has no patch: every cell is nodata or 0');
  return Array.from(runsById, ([id, runs]) => ({ id, region: { runs: Int32Array.from(runs) } })).sort(
    (a, b) => a.id - b.id,
  );
}
