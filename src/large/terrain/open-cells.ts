import type { RasterWindow } from '../../geo/types.js';
import { valueAt } from '../../grid/layers.js';
import { cellsIn } from '../../raster/surface/cells.js';
import type { Plan } from '../../raster/surface/plan.js';

/** Row-major, 1 for each cell of a window that is not solid. */
export function openCellsIn(plan: Plan, window: RasterWindow): Uint8Array {
  const { friction, toll = 0 } = cellsIn(plan, window, 1);
  const open = new Uint8Array(window.width * window.height);
  for (let index = 0; index < open.length; index++)
    open[index] = Number(valueAt(friction, index) + valueAt(toll, index) < Infinity);
  return open;
}
