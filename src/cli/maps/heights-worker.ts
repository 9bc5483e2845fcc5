// What the second thread that resamples heights runs.
import { workerData } from 'node:worker_threads';
import { planOf } from '../../raster/surface/plan.js';
import { stopTelling } from '../console.js';
import { type HeightsJob, takeBands } from './heights-job.js';
import { openLayers, openMap } from './raster-layers.js';

stopTelling();
const job = workerData as HeightsJob;
const map = await openMap(job.file, job.options, job.others);
const { heights } = planOf(map, await openLayers(map, job.options, job.others));
if (heights !== undefined) takeBands(heights, job);
