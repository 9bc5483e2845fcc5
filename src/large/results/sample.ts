// A picture has fewer pixels than a large raster has cells, so it is drawn from every so many of them.
import type { Heat } from '../../draw/scene.js';
import { heatOfArray } from '../../draw/scene.js';
import { partsOf, wholeOf } from '../../geo/window.js';
import { Grid } from '../../grid/grid.js';
import { valueAt } from '../../grid/layers.js';
import type { Plan } from '../../raster/surface/plan.js';
import { layersIn, movesOf, surfaceOf } from '../../raster/surface/surface.js';

/** The longest side of a sample, and that of the windows in which it is read. */
const MOST_SIDE = 2048;
const WINDOW = 512;

/** From this stride on, it is quicker to read the cells singly. */
const SPARSE = 32;

/** The first cell of each square of `stride` x `stride`. */
export class Sample {
  readonly stride: number;
  readonly grid: Grid;

  constructor(private readonly plan: Plan) {
    const { width, height } = plan.frame;
    this.stride = Math.ceil(Math.max(width, height) / MOST_SIDE);
    this.grid = this.stride === 1 ? surfaceOf(plan).grid(wholeOf(plan.frame)) : this.read();
  }

  heatOf(heat: Heat): Heat {
    const { stride } = this;
    const { width, height } = this.grid;
    const values = new Float64Array(width * height).fill(Infinity);
    heat.forEachStretch?.((y, left, row) => {
      for (let x = Math.ceil(left / stride); y % stride === 0 && x * stride < left + row.length; x++)
        values[(y / stride) * width + x] = row[x * stride - left];
    });
    const { at, readRow } = heatOfArray(this.grid, values);
    const { title, unit, least, most, cells } = heat;
    return { title, unit, least, most, cells, at, readRow };
  }

  private read(): Grid {
    const { plan, stride } = this;
    const [width, height] = [plan.frame.width, plan.frame.height].map((side) => Math.ceil(side / stride));
    const layerOf = (): Float64Array => new Float64Array(width * height);
    const sample = { friction: layerOf(), toll: layerOf(), elevation: plan.heights && layerOf() };
    for (const part of partsOf(
      { x: 0, y: 0, width, height },
      stride < SPARSE ? Math.ceil(WINDOW / stride) : 1,
    )) {
      const window = {
        x: part.x * stride,
        y: part.y * stride,
        width: (part.width - 1) * stride + 1,
        height: (part.height - 1) * stride + 1,
      };
      const layers = layersIn(plan, window);
      for (const name of ['friction', 'toll', 'elevation'] as const) {
        const [from, into] = [layers[name], sample[name]];
        for (let y = 0; from !== undefined && into !== undefined && y < part.height; y++) {
          for (let x = 0; x < part.width; x++)
            into[(part.y + y) * width + part.x + x] = valueAt(from, (y * window.width + x) * stride);
        }
      }
    }
    return new Grid({ width, height, ...sample, moves: 8, wrap: movesOf(plan).wrap });
  }
}
