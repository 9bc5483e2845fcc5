// Whole fields, compared cell by cell with those of GRASS and scikit-image.
import { field, Grid, type GridOptions } from 'breachway';
import { seeded } from '../../playground/maps/families.js';
import { table } from '../support/report.js';
import { FAMILIES } from '../weighted/maps.js';
import { FRICTIONS, fieldOf, hillsOf, middleOf } from './frictions.js';
import { Problem, worstDifference } from './tools.js';

const PIXEL = 30;

export function costs(): void {
  const side = 400;
  const random = seeded(2);
  const noise = FRICTIONS['white noise'](side);
  const patchy = (chance: number, value: number): Float32Array =>
    noise.map((friction, index) =>
      index !== (side * side + side) / 2 && random() < chance ? value : friction,
    );
  const cases = {
    'white noise': noise,
    smooth: FRICTIONS.smooth(side),
    '40% nodata': patchy(0.4, Infinity),
    '20% zero': patchy(0.2, 0),
    'eight orders of magnitude': noise.map(() => 10 ** (8 * random() - 4)),
  };
  const rows = Object.entries(cases).map(([name, friction]) => {
    const problem = new Problem(friction, middleOf(side), PIXEL);
    const ours = fieldOf(friction, PIXEL).toArray();
    return {
      friction: name,
      'r.cost': worstDifference(name, ours, problem.rCost().costs).toExponential(0),
      MCP_Geometric: worstDifference(name, ours, problem.skimage().costs).toExponential(0),
    };
  });
  table(`Worst relative difference over a ${side} x ${side} field`, rows);
}

export function walks(): void {
  const side = 300;
  const random = seeded(4);
  const holed = (values: Float32Array): Float32Array =>
    values.map((value, index) => (index !== (side * side + side) / 2 && random() < 0.05 ? Infinity : value));
  const shape = { width: side, height: side, cellSize: PIXEL, corners: 'squeeze' } as const;
  const rows = [false, true].flatMap((holes) => {
    const [heights, friction] = [hillsOf(side), FAMILIES.white(side)].map((values) =>
      holes ? holed(values) : values,
    );
    const hills = {
      elevation: heights.map((height) => (height < Infinity ? height : 0)),
      friction: heights.map((height) => (height < Infinity ? 1 : Infinity)),
      slope: 'langmuir',
    } as const;
    const compare = (name: string, layers: Partial<GridOptions>, theirs: Float64Array) => ({
      GRASS: name,
      nodata: holes ? '5%' : 'none',
      'worst difference': worstDifference(
        name,
        field(new Grid({ ...shape, ...layers }), middleOf(side)).toArray(),
        theirs,
      ).toExponential(0),
    });
    const problem = new Problem(heights, middleOf(side), PIXEL);
    return [
      compare('r.walk', { ...hills, moves: 8 }, problem.rWalk().costs),
      compare('r.walk -k', { ...hills, moves: 16 }, problem.rWalk('-k').costs),
      compare(
        'r.cost -k',
        { friction, moves: 16 },
        new Problem(friction, middleOf(side), PIXEL).rCost('-k').costs,
      ),
    ];
  });
  table(`Fields of ${side} x ${side}, as a relative difference`, rows);
}
