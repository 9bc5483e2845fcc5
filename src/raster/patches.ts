import { InputError } from '../base/checks.js';
import type { Raster, RasterReader, RasterWindow } from '../geo/types.js';
import { asReader, partsOf, wholeOf } from '../geo/window.js';
import type { Region } from '../grid/types.js';

/** The most columns and rows that are read at once. */
const COLUMNS = 2 ** 14;
const ROWS = 2 ** 8;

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
  for (const band of partsOf(wholeOf(raster), raster.width, ROWS)) {
    runsIn(raster, band).forEach((runs, row) => {
      const y = band.y + row;
      for (let at = 0; at < runs.length; at += 3) {
        const id = runs[at];
        const left = runs[at + 1];
        if (!(Number.isInteger(id) && id > 0)) {
          throw new InputError(`a patch's id must be a whole number above 0, got ${id} at cell ${left},${y}`);
        }
        if (!runsById.has(id)) runsById.set(id, []);
        runsById.get(id)?.push(y, left, runs[at + 2]);
      }
    });
  }
  if (runsById.size === 0) throw new InputError('the raster has no patch: every cell is nodata or 0');
  return Array.from(runsById, ([id, runs]) => ({ id, region: { runs: Int32Array.from(runs) } })).sort(
    (a, b) => a.id - b.id,
  );
}

/** For each row of a band, the runs that are not background: each has its value, its first column and the one after its last. */
function runsIn(raster: RasterReader, band: RasterWindow): number[][] {
  const rows = Array.from({ length: band.height }, (): number[] => []);
  for (const window of partsOf(band, COLUMNS, ROWS)) {
    const { values } = raster.read(window);
    const { x, width } = window;
    rows.forEach((runs, row) => {
      const first = row * width;
      for (let left = 0, right = 1; left < width; left = right++) {
        const id = values[first + left];
        while (right < width && values[first + right] === id) right++;
        if (id === 0 || id === Infinity) continue;
        const goesOn = left === 0 && runs.at(-1) === x && runs.at(-3) === id;
        if (goesOn) runs[runs.length - 1] = x + right;
        else runs.push(id, x + left, x + right);
      }
    });
  }
  return rows;
}
