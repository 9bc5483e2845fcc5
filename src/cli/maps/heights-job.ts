import { SQUARE } from '../../geo/resample/positions.js';
import type { RasterReader } from '../../geo/types.js';
import type { RasterSource } from './raster-layers.js';

/** Heights that two threads resample, a band of rows at a time. A cell does not depend on which takes it. */
export interface HeightsJob extends RasterSource {
  /** These three are in shared memory: the heights, how many bands have been taken, and 1 for each that is done. */
  values: Float64Array;
  taken: Int32Array;
  done: Uint8Array;
}

export const BAND_ROWS: number = SQUARE;

export function takeBands(heights: RasterReader, job: HeightsJob): void {
  for (let band = Atomics.add(job.taken, 0, 1); band < job.done.length; band = Atomics.add(job.taken, 0, 1)) {
    readBand(heights, job, band);
  }
}

export function readBand(heights: RasterReader, { values, done }: HeightsJob, band: number): void {
  const { width, height } = heights;
  const y = band * BAND_ROWS;
  values.set(heights.read({ x: 0, y, width, height: Math.min(BAND_ROWS, height - y) }).values, y * width);
  Atomics.store(done, band, 1);
}
