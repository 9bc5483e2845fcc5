// The layers of a window, in order: the map, overlays, barriers, tolls for each cell, and heights. Each cell follows from
// that cell of each layer, so it is the same in any window.
import type { RunIndex } from '../../geo/run-index.js';
import type { Cells, RasterWindow } from '../../geo/types.js';
import { indexIn } from '../../geo/window.js';
import { scaled } from '../layers/heights.js';
import type { Paving } from '../layers/overlays.js';
import type { Plan } from './plan.js';

type Values = Cells['values'];

/** A window's layers, as a grid takes them. What no option changes is not copied. */
export interface SurfaceCells {
  friction: number | Values;
  toll: Values | undefined;
  elevation: Values | undefined;
  motorised: Uint8Array | undefined;
  /** 1 for each cell that is solid only because it has no height, if there are any. */
  voids: Uint8Array | undefined;
}

/** The friction is multiplied by `factor`. */
export function cellsIn(plan: Plan, window: RasterWindow, factor: number): SurfaceCells {
  const { scales, fill, overlaid, pavings } = plan;
  const canvas = new Canvas(window, plan.friction?.read(window), plan.isRecoded);
  if (fill !== undefined) canvas.fillNodata(fill);

  // An overlay may be dearer than the map, so all are cleared before the least is taken.
  const rasters = plan.overlayRasters.map((overlay) => overlay.read(window));
  for (const cells of rasters) canvas.forEachValue(cells, (index) => canvas.close(index, index + 1));
  canvas.closeRuns(overlaid);
  for (const cells of rasters)
    canvas.forEachValue(cells, (index) =>
      canvas.pave(index, cells.values[index], cells.motorised?.[index] === 1),
    );
  canvas.paveRuns(overlaid, pavings);

  canvas.closeRuns(plan.solid);
  canvas.paveRuns(plan.paved, pavings);
  for (const { cells, tolls } of plan.crossings)
    canvas.closeRuns(cells, (label) => tolls[label] === Infinity);

  const heights = plan.heights?.read(window).values;
  const elevation = heights && canvas.closeVoids(scaled(heights, scales.height));
  return {
    friction: canvas.scaledBy(factor),
    toll: sumOf(plan.tollRasters.map((tolls) => tolls.read(window))),
    elevation,
    motorised: canvas.motorised,
    voids: canvas.voids,
  };
}

/** The friction of a window. It is the map's own memory, or just 1 where there is no map, until something changes it. */
class Canvas {
  motorised: Uint8Array | undefined;
  voids: Uint8Array | undefined;
  private copy: Float64Array | undefined;

  constructor(
    private readonly window: RasterWindow,
    private readonly map: Cells | undefined,
    isOwn: boolean,
  ) {
    this.motorised = isOwn ? map?.motorised : map?.motorised?.slice();
    if (isOwn) this.copy = map?.values as Float64Array;
  }

  private get values(): Float64Array {
    const { map, window } = this;
    this.copy ??= map ? new Float64Array(map.values) : new Float64Array(window.width * window.height).fill(1);
    return this.copy;
  }

  fillNodata(friction: number): void {
    this.map?.missing?.forEach((missing, index) => {
      if (missing === 1) this.values[index] = friction;
    });
  }

  forEachValue({ values, missing }: Cells, visit: (index: number) => void): void {
    for (let index = 0; index < values.length; index++) if (missing?.[index] !== 1) visit(index);
  }

  close(start: number, end: number): void {
    const { values } = this;
    for (let index = start; index < end; index++) values[index] = Infinity;
  }

  /** Keeps the lesser friction. Of equal ones, that which feels no slope. */
  pave(index: number, friction: number, motorised: boolean): void {
    const { values } = this;
    if (friction > values[index] || (friction === values[index] && !motorised)) return;
    values[index] = friction;
    if (motorised) this.motorised ??= new Uint8Array(values.length);
    if (this.motorised !== undefined) this.motorised[index] = Number(motorised);
  }

  closeRuns(runs: RunIndex, isWanted = (_label: number): boolean => true): void {
    runs.forEachIn(this.window, (y, left, right, label) => {
      if (isWanted(label)) this.close(indexIn(this.window, left, y), indexIn(this.window, right, y));
    });
  }

  paveRuns(runs: RunIndex, pavings: readonly Paving[]): void {
    runs.forEachIn(this.window, (y, left, right, label) => {
      const { friction, motorised } = pavings[label];
      for (let x = left; x < right; x++) this.pave(indexIn(this.window, x, y), friction, motorised);
    });
  }

  /** Makes solid the cells that have no height, and gives the heights with 0 for those. */
  closeVoids(heights: Values): Values {
    let index = 0;
    while (index < heights.length && Number.isFinite(heights[index])) index++;
    if (index === heights.length) return heights;
    const { values } = this;
    const finite = heights.slice();
    for (; index < heights.length; index++) {
      if (Number.isFinite(heights[index])) continue;
      if (values[index] < Infinity) {
        this.voids ??= new Uint8Array(heights.length);
        this.voids[index] = 1;
      }
      values[index] = Infinity;
      finite[index] = 0;
    }
    return finite;
  }

  scaledBy(factor: number): number | Values {
    const { copy, map } = this;
    if (copy === undefined) return map === undefined ? factor : scaled(map.values, factor);
    if (factor !== 1) for (let index = 0; index < copy.length; index++) copy[index] *= factor;
    return copy;
  }
}

/** Nodata is no toll, since rasterised rivers and parcels have it for a background. */
function sumOf(tolls: readonly Cells[]): Values | undefined {
  if (tolls.length < 2 && tolls[0]?.missing === undefined) return tolls[0]?.values;
  const sum = new Float64Array(tolls[0].values.length);
  for (const { values, missing } of tolls) {
    for (let index = 0; index < sum.length; index++) {
      if (!(missing?.[index] && values[index] === Infinity)) sum[index] += values[index];
    }
  }
  return sum;
}
