import { checkChoice, InputError } from '../base/checks.js';
import type { Raster } from '../geo/types.js';
import { valueAt } from '../grid/layers.js';
import type { CellSize, GridOptions, Layer } from '../grid/types.js';

const METRES = { m: 1, ft: 0.3048, 'us-ft': 1200 / 3937 } as const;

/** Metres, international feet, or US survey feet. */
export type HeightUnit = keyof typeof METRES;

export const HEIGHT_UNITS = Object.keys(METRES) as HeightUnit[];

/**
 * The layers and cell size of a walk over an elevation model, all in metres. Nodata in the heights is solid.
 * `metresPerLength` is that of `cellSize`; where it is unknown, the metre is taken.
 */
export function reliefOf(
  heights: Raster,
  friction: Layer,
  cellSize: CellSize,
  metresPerLength: number | null,
  heightUnit: HeightUnit | undefined,
): Pick<GridOptions, 'elevation' | 'friction' | 'cellSize'> {
  const perLength = metresPerLength ?? 1;
  if (heightUnit === undefined && perLength !== 1) {
    throw new InputError([
      `the map's unit is ${Number(perLength.toPrecision(7))} m, so its heights could be in feet or in metres: say which with `,
      { option: 'heightUnit', value: 'ft' },
      ', ',
      { option: 'heightUnit', value: 'us-ft' },
      ' or ',
      { option: 'heightUnit', value: 'm' },
    ]);
  }
  const perHeight = METRES[checkChoice<HeightUnit>('heightUnit', heightUnit ?? 'm', HEIGHT_UNITS)];
  const { values } = heights;
  const scaled = (sizes: Layer): Layer =>
    typeof sizes === 'number' ? sizes * perLength : Array.from(sizes, (size) => size * perLength);
  const size =
    typeof cellSize === 'number' ? cellSize * perLength : { x: scaled(cellSize.x), y: scaled(cellSize.y) };
  if (perHeight === 1 && allFinite(values)) return { elevation: values, friction, cellSize: size };
  const elevation = new Float64Array(values.length);
  const passable = new Float64Array(values.length);
  for (let index = 0; index < values.length; index++) {
    const known = Number.isFinite(values[index]);
    elevation[index] = known ? values[index] * perHeight : 0;
    passable[index] = known ? valueAt(friction, index) : Infinity;
  }
  return { elevation, friction: passable, cellSize: size };
}

function allFinite(values: Raster['values']): boolean {
  let index = 0;
  while (index < values.length && Number.isFinite(values[index])) index++;
  return index === values.length;
}
