import { InputError } from '../../base/checks.js';
import { metresPerLength } from '../../geo/cell-size.js';
import type { Cells, Frame, RasterHeader, RasterReader } from '../../geo/types.js';
import { type HeightUnit, metresPerHeightOf } from '../units.js';
import { type RasterLayer, tilesOf } from './layer.js';
import { checkedHeights } from './values.js';

/** The metres in a unit of a file's heights. One that has no system of its own is in that of `map`. */
export function metresPerHeightIn(
  heights: RasterHeader,
  map: Frame | undefined,
  given: HeightUnit | undefined,
): number {
  if (heights.unit === 's/m')
    throw new InputError([
      'with speeds, ',
      { option: 'slope' },
      ' needs its heights in ',
      { option: 'elevation' },
    ]);
  return metresPerHeightOf(heights, metresPerLength(heights) ?? (map && metresPerLength(map)) ?? 1, given);
}

/** The tiles of a layer of heights, checked, and all in the unit of the first. */
export function heightTilesOf(
  layer: RasterLayer,
  map: Frame | undefined,
  given: HeightUnit | undefined,
): { tiles: RasterReader[]; metresPerHeight: number } {
  let first: number | undefined;
  const tiles = tilesOf(layer, (tile) => {
    const own = metresPerHeightIn(tile, map, given);
    first ??= own;
    const factor = own / first;
    const checked = checkedHeights(tile, own);
    const inFirstUnit = (cells: Cells): Cells => ({ ...cells, values: scaled(cells.values, factor) });
    return { ...checked, read: (window) => inFirstUnit(checked.read(window)) };
  });
  return { tiles, metresPerHeight: first as number };
}

/** What needs no change is not copied. */
export function scaled(values: Cells['values'], factor: number): Cells['values'] {
  if (factor === 1) return values;
  const products = new Float64Array(values.length);
  for (let index = 0; index < values.length; index++) products[index] = values[index] * factor;
  return products;
}
