// What each thread of a search by blocks runs.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { RunIndex } from '../../geo/run-index.js';
import { serve } from '../../large/threads/executor.js';
import { TaskRunner } from '../../large/threads/tasks.js';
import { planOf } from '../../raster/surface/plan.js';
import { stopTelling } from '../console.js';
import { useDecoded } from '../maps/decoded.js';
import { openLayers, openMap } from '../maps/raster-layers.js';
import type { WorkerData } from './open.js';

const { file, options, others, decoded, features, shared } = workerData as WorkerData;
stopTelling();
useDecoded(decoded);
// Posting keeps an object's fields, but not its class.
for (const index of [
  features.overlaid,
  features.solid,
  features.paved,
  ...features.crossings.map(({ cells }) => cells),
])
  Object.setPrototypeOf(index, RunIndex.prototype);
const map = await openMap(file, options, others);
const layers = await openLayers(map, options, others, { withFeatures: false });
serve(parentPort as MessagePort, new TaskRunner(planOf(map, layers, features), shared));
