import { InputError } from '../../base/checks.js';
import { metresPerLength } from '../../geo/cell-size.js';
import type { RasterHeader } from '../../geo/types.js';
import { Grid } from '../../grid/grid.js';
import type { Slope } from '../../grid/types.js';
import { leastCost } from '../../queries/least-cost.js';
import { secondsIn } from '../units.js';
import { mapIsHeights, type RasterGridOptions } from './options.js';

/** What takes the layers' values, and the map's lengths, to those of the grid. They need only the headers. */
export interface Scales {
  /** Whether costs are times, as they are by a table of speeds or by a walking rule alone. */
  timed: boolean;
  /** Whether costs are by the metre, and so lengths are metres. Otherwise both are by the map's unit. */
  metric: boolean;
  length: number;
  friction: number;
  height: number;
  /** What takes the friction instead to the cost of a map unit of level ground. */
  onTheLevel: number;
}

/** `map` has been through any table of classes. */
export function scalesOf(map: RasterHeader, metresPerHeight: number, options: RasterGridOptions): Scales {
  const { slope, elevation, timeUnit } = options;
  const hasSpeeds = map.unit === 's/m';
  const metric = hasSpeeds || mapIsHeights(options);
  // A table's factors may as well be joules as seconds.
  const timed = hasSpeeds || (metric && !Array.isArray(slope));
  if (timeUnit !== undefined && !timed) {
    throw new InputError([
      { option: 'timeUnit' },
      " is for costs that are known to be times, as from a table of speeds; these are in the friction's own unit",
    ]);
  }
  const metres = metresPerLength(map) ?? 1;
  const level = slope === undefined && elevation === undefined ? 1 : levelFactorOf(slope);
  if (elevation !== undefined && !(level > 0 && level < Infinity))
    throw new InputError([
      { option: 'slope' },
      ` must give level ground a finite factor above 0, got ${level}`,
    ]);
  return {
    timed,
    metric,
    length: metric ? metres : 1,
    // A friction is already that of level ground, so the slope may only add its share above or below that.
    friction: 1 / ((elevation === undefined ? 1 : level) * secondsIn(timeUnit)),
    height: metric ? metresPerHeight : metresPerHeight / metres,
    onTheLevel: ((mapIsHeights(options) ? level : 1) * (metric ? metres : 1)) / secondsIn(timeUnit),
  };
}

function levelFactorOf(slope: Slope | undefined): number {
  const flat = new Grid({ width: 2, height: 1, friction: 1, elevation: 0, slope });
  return leastCost(flat, { x: 0, y: 0 }, { x: 1, y: 0 });
}
