// Sets up the search of a raster by blocks.
import { Worker } from 'node:worker_threads';
import type { RasterOptions } from '../../formats/raster/types.js';
import { budgetOf } from '../../large/budget.js';
import { crewOfOne, ThreadCrew } from '../../large/crew.js';
import { Hand, type Shared } from '../../large/hand.js';
import { LargeQueries } from '../../large/queries.js';
import { LargeRaster } from '../../large/raster.js';
import type { Features, Plan } from '../../raster/surface/plan.js';
import { decodedBytes, type SharedDecoded, shareDecoded, useDecoded } from '../maps/decoded.js';
import type { Demand, ReadOptions } from '../maps/loaded-map.js';
import type { Allowance } from './choose.js';
import { checkDisk } from './disk.js';

/** The shares of the memory for the files' decoded blocks, and for walks and bands of rows. Slots get the rest. */
const DECODED = 0.12;
const SPARE = 0.12;

/** A small nursery takes less memory, and lets go of the windows that have been read sooner. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 };

/** What a thread opens the raster by. */
export interface Brief {
  file: string;
  options: ReadOptions;
  others: RasterOptions;
  decoded: SharedDecoded;
  features: Features;
  shared: Shared;
}

/** To be called before any cell is read. */
export function keepDecoded({ bytes }: Allowance): SharedDecoded {
  const decoded = shareDecoded(DECODED * bytes, bytes);
  useDecoded(decoded);
  return decoded;
}

export function openLarge(
  plan: Plan,
  { bytes, threads }: Allowance,
  source: Omit<Brief, 'features' | 'shared'>,
): LargeQueries {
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
    if (threads === 1) return crewOfOne(new Hand(plan, shared));
    // A function cannot be posted, and no option for reading is one.
    const plain = Object.entries(source.options).filter(([, value]) => typeof value !== 'function');
    const workerData = { ...source, options: Object.fromEntries(plain), features, shared };
    // The build puts this module in chunks/, and the worker above that. Its notes would repeat this thread's.
    const script = new URL('../block-worker.js', import.meta.url);
    const hire = (): Worker => new Worker(script, { workerData, stderr: true, resourceLimits });
    return new ThreadCrew(Array.from({ length: threads }, hire));
  });
  return new LargeQueries(raster);
}
