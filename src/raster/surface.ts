// The cost surface, in two steps. The scales come from the layers' headers alone. With them, each cell's costs follow
// from that cell of each layer, so any part of a raster can be built by itself.
import { InputError, show } from '../base/checks.js';
import { metresPerLength } from '../geo/cell-size.js';
import type { Raster } from '../geo/types.js';
import { Grid } from '../grid/grid.js';
import type { GridOptions, Slope } from '../grid/types.js';
import { leastCost } from '../queries/least-cost.js';
import { type HeightUnit, metresPerHeightOf, secondsIn, type TimeUnit } from './units.js';

type Header = Omit<Raster, 'values' | 'missing'>;
type Cells = Pick<Raster, 'values' | 'missing'>;

/** The layers of a cost surface, all on one grid. With no friction, that is 1. */
export interface Layers<Layer> {
  friction?: Layer | undefined;
  heights?: Layer | undefined;
}

/** What takes the layers' values, and the map's lengths, to those of the grid. */
export interface Scales {
  /** Where costs are times, lengths become metres. Otherwise they stay in the map's unit, as the friction is by that. */
  length: number;
  friction: number;
  height: number;
  metresPerHeight: number;
}

export interface ScaleOptions {
  slope?: Slope | undefined;
  heightUnit?: HeightUnit | undefined;
  timeUnit?: TimeUnit | undefined;
}

/** Whether the costs on a map are times, as they are by a table of speeds or by a walking rule alone. */
export function isTimed({ friction }: Layers<Header>): boolean {
  return friction === undefined || friction.unit === 's/m';
}

export function scalesOf(layers: Layers<Header>, { slope, heightUnit, timeUnit }: ScaleOptions): Scales {
  const { friction, heights } = layers;
  const timed = isTimed(layers);
  if (timeUnit !== undefined && !timed) {
    throw new InputError([
      { option: 'timeUnit' },
      " is for costs that are known to be times, as from a table of speeds; these are in the friction's own unit",
    ]);
  }
  if (heightUnit !== undefined && heights === undefined) {
    throw new InputError([
      { option: 'heightUnit' },
      ' needs a ',
      { option: 'slope' },
      ' or an ',
      { option: 'elevation' },
    ]);
  }
  if (heights !== undefined && friction?.motorised !== undefined) {
    throw new InputError([
      `the mode of class ${show(friction.motorised[0])} is not walking, and a slope would slow it like a walker: ` +
        'leave such classes out of the table, or leave out ',
      { option: 'elevation' },
    ]);
  }
  const metres = metresPerLength((friction ?? heights) as Header) ?? 1;
  const metresPerHeight = heights === undefined ? 1 : metresPerHeightOf(heights, metres, heightUnit);
  // A friction is already that of level ground, so the slope may only add its share above or below that.
  const level = friction === undefined || heights === undefined ? 1 : levelFactorOf(slope);
  return {
    length: timed ? metres : 1,
    friction: 1 / (level * secondsIn(timeUnit)),
    height: timed ? metresPerHeight : metresPerHeight / metres,
    metresPerHeight,
  };
}

function levelFactorOf(slope: Slope | undefined): number {
  const flat = new Grid({ width: 2, height: 1, friction: 1, elevation: 0, slope });
  const factor = leastCost(flat, { x: 0, y: 0 }, { x: 1, y: 0 });
  if (factor > 0 && factor < Infinity) return factor;
  throw new InputError([
    { option: 'slope' },
    ` must give level ground a finite factor above 0, got ${factor}`,
  ]);
}

/** The grid's layers for some cells. Nodata in the heights is solid. What needs no change is not copied. */
export function surfaceOf(
  { friction, heights }: Layers<Cells>,
  tolls: readonly Cells[],
  scales: Scales,
): Pick<GridOptions, 'friction' | 'toll' | 'elevation'> {
  const toll = sumOf(tolls);
  const costs = friction === undefined ? scales.friction : scaled(friction.values, scales.friction);
  if (heights === undefined) return { friction: costs, toll };
  const { values } = heights;
  if (allFinite(values)) return { friction: costs, toll, elevation: scaled(values, scales.height) };
  const elevation = new Float64Array(values.length);
  const passable = new Float64Array(values.length).fill(Infinity);
  for (let index = 0; index < values.length; index++) {
    if (!Number.isFinite(values[index])) continue;
    elevation[index] = values[index] * scales.height;
    passable[index] = typeof costs === 'number' ? costs : costs[index];
  }
  return { friction: passable, toll, elevation };
}

/** Nodata is no toll, since rasterised rivers and parcels have it for a background. */
function sumOf(tolls: readonly Cells[]): Raster['values'] | undefined {
  if (tolls.length < 2 && tolls[0]?.missing === undefined) return tolls[0]?.values;
  const sum = new Float64Array(tolls[0].values.length);
  for (const { values, missing } of tolls) {
    for (let index = 0; index < sum.length; index++) {
      if (!(missing?.[index] && values[index] === Infinity)) sum[index] += values[index];
    }
  }
  return sum;
}

function scaled(values: Raster['values'], factor: number): Raster['values'] {
  if (factor === 1) return values;
  const products = new Float64Array(values.length);
  for (let index = 0; index < values.length; index++) products[index] = values[index] * factor;
  return products;
}

function allFinite(values: Raster['values']): boolean {
  let index = 0;
  while (index < values.length && Number.isFinite(values[index])) index++;
  return index === values.length;
}
