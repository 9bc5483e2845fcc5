// Resampling a large map's heights takes about as long as reading its roads, so a second thread starts on them meanwhile.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { MAX_CELLS } from '../../base/checks.js';
import type { RasterOptions } from '../../formats/raster/types.js';
import { offsetIn } from '../../geo/alignment.js';
import type { Frame, RasterReader } from '../../geo/types.js';
import { asReader, frameOf } from '../../geo/window.js';
import type { Mosaic } from '../../raster/layers/layer.js';
import { canReopen } from '../files.js';
import { hasRoomForThread } from '../matrix/thread-count.js';
import { BAND_ROWS, type HeightsJob, readBand, takeBands } from './heights-job.js';
import type { ReadOptions } from './loaded-map.js';

/** A thread takes about as long to start as resampling this many cells. */
const LEAST_CELLS = 2 ** 22;

/** From this thread's own reader of the heights, one that first joins in with the other thread. */
export type FinishHeights = (heights: RasterReader) => RasterReader;

/** Starts the thread, if it would pay. */
export function startHeights(
  file: string,
  { band, nodata, elevation = '', heightUnit, lengths }: ReadOptions,
  others: RasterOptions,
  map: Frame,
  { tiles }: Mosaic,
): FinishHeights | undefined {
  const cells = map.width * map.height;
  const pays =
    cells >= LEAST_CELLS && cells <= MAX_CELLS && tiles.some((tile) => offsetIn(map, tile) === null);
  if (
    !pays ||
    ![file, elevation].every(canReopen) ||
    availableParallelism() < 2 ||
    !hasRoomForThread(8 * cells)
  )
    return undefined;
  const job: HeightsJob = {
    file,
    options: { band, nodata, elevation, heightUnit, lengths, places: [] },
    others,
    values: new Float64Array(new SharedArrayBuffer(8 * cells)),
    taken: new Int32Array(new SharedArrayBuffer(4)),
    done: new Uint8Array(new SharedArrayBuffer(Math.ceil(map.height / BAND_ROWS))),
  };
  // The build puts this module in chunks/, and the worker above that.
  const worker = new Worker(new URL('../heights-worker.js', import.meta.url), { workerData: job });
  // Whatever it fails to read, this thread reads after it, and then tells of the fault in its usual words.
  worker.on('error', () => {}).unref();
  const whole = asReader({ ...frameOf(map), values: job.values });
  return (heights) => ({
    ...heights,
    read: (window) => {
      takeBands(heights, job);
      void worker.terminate();
      // Reading the band that it has in hand takes no longer than waiting for it, and writes the same bits.
      for (const rank of job.done.keys())
        if (Atomics.load(job.done, rank) === 0) readBand(heights, job, rank);
      return whole.read(window);
    },
  });
}
