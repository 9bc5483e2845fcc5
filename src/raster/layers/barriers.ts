import { checkCost, InputError } from '../../base/checks.js';
import { cellSidesIn, runsNear } from '../../geo/buffer.js';
import { merged, type Run, rasterise } from '../../geo/rasterise.js';
import type { Figure, Frame } from '../../geo/types.js';
import { frameIn, grown, wholeOf } from '../../geo/window.js';
import { forEachRun } from '../../grid/region.js';
import type { CellSize, Region } from '../../grid/types.js';
import { offTheRaster, vectorLayerOf } from '../vector-layer.js';
import { type FeatureLayer, naming } from './layer.js';

/** Every barrier on a map. */
export interface Barriers {
  /** Their cells, each once, in reading order. */
  solid: Region;
  /** Their true courses, without any buffer, in columns and rows. */
  figures: Figure[];
}

/** `buffer` is in the unit of `cellSize`. Throws for a layer that leaves no mark on the map. */
export function barriersOf(
  frame: Frame,
  layers: readonly FeatureLayer[],
  cellSize: CellSize,
  buffer = 0,
): Barriers {
  if (checkCost('buffer', buffer) === Infinity)
    throw new InputError([{ option: 'buffer' }, ' must be finite']);
  const runs: Run[] = [];
  const figures: Figure[] = [];
  const surroundings = surroundingsOf(frame, cellSize, buffer);
  for (const layer of layers) {
    naming(layer.name, () => {
      const { features, crs, inPixels } = vectorLayerOf(frame, layer.features, layer, surroundings);
      const before = runs.length;
      for (const feature of features) {
        const parts = inPixels(feature);
        forEachRun(rasterise(frame, parts, 'sealed'), (...run) => runs.push(run));
        for (const figure of parts.flat()) {
          figures.push(figure);
          if (buffer > 0) for (const run of runsNear(frame, cellSize, figure, buffer)) runs.push(run);
        }
      }
      if (runs.length === before) throw offTheRaster(frame, features[0], crs);
    });
  }
  return { solid: merged(runs), figures };
}

/** The map and all that is within `buffer` of it, since a barrier beyond its edge may reach in. */
function surroundingsOf(frame: Frame, cellSize: CellSize, buffer: number): Frame {
  const [across, down] = cellSidesIn(frame, cellSize, frame.height / 2);
  return frameIn(frame, grown(wholeOf(frame), Math.ceil(buffer / across), Math.ceil(buffer / down)));
}
