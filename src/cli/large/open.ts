// Sets up the search of a raster by blocks.
import { Worker } from 'node:worker_threads';
import { budgetOf } from '../../large/memory/budget.js';
import { LargeQueries } from '../../large/queries.js';
import { LargeRaster } from '../../large/raster.js';
import { inlineExecutor, ThreadPool } from '../../large/threads/executor.js';
import { type Shared, TaskRunner } from '../../large/threads/tasks.js';
import type { Mosaic } from '../../raster/layers/layer.js';
import { type Features, type Plan, planOf } from '../../raster/surface/plan.js';
import { decodedBytes, type SharedDecoded, shareDecoded, useDecoded } from '../maps/decoded.js';
import type { Demand, LargeMap } from '../maps/loaded-map.js';
import { openLayers, type RasterSource } from '../maps/raster-layers.js';
import type { Allowance } from './choose.js';
import { checkDisk } from './disk.js';

/** The shares of the memory for the files' decoded blocks, and for bands of rows and tiles on their way out. Slots get the rest. */
const DECODED = 0.12;
const SPARE = 0.12;

/** A small nursery takes less memory, and lets go of the windows that have been read sooner. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 };

export interface WorkerData extends RasterSource {
  decoded: SharedDecoded;
  features: Features;
  shared: Shared;
}

export async function openLarge(
  map: Mosaic,
  { bytes, threads }: Allowance,
  source: RasterSource,
): Promise<[Plan, Pick<LargeMap, 'grid' | 'large'>]> {
  // Opening the layers may read some cells.
  const decoded = shareDecoded(DECODED * bytes, bytes);
  useDecoded(decoded);
  const plan = planOf(map, await openLayers(map, source.options, source.others));
  const demand = source.options.demand as Demand;
  const slotBytes = (1 - SPARE) * bytes - Math.min(DECODED * bytes, decodedBytes().most);
  const budget = budgetOf(plan, demand, slotBytes, threads);
  if (demand.searchesAll) {
    const files = demand.costFiles.filter((file) => /\.tiff?$/i.test(file));
    checkDisk(plan, {
      stores: Math.min(demand.stores, 2),
      keptBytes: slotBytes,
      decodedBytes: Math.max(0, decodedBytes().least - DECODED * bytes),
      files,
    });
  }
  const { overlaid, pavings, solid, paved, crossings } = plan;
  const features = { overlaid, pavings, solid, paved, crossings, barriers: [] };
  const raster = new LargeRaster(plan, budget, demand, { spare: SPARE * bytes, walk: bytes }, (shared) => {
    if (threads === 1) return inlineExecutor(new TaskRunner(plan, shared));
    // A function cannot be posted, and no option for reading is one.
    const plain = Object.entries(source.options).filter(([, value]) => typeof value !== 'function');
    const workerData = { ...source, options: Object.fromEntries(plain), decoded, features, shared };
    // The build puts this module in chunks/, and the worker above that.
    const script = new URL('../block-worker.js', import.meta.url);
    const hire = (): Worker => new Worker(script, { workerData, resourceLimits });
    return new ThreadPool(Array.from({ length: threads }, hire));
  });
  const { width, height } = plan.frame;
  return [plan, { grid: { width, height }, large: new LargeQueries(raster) }];
}
