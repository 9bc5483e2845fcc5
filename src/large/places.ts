// Places on a raster that is cut into blocks.
import { listIn } from '../base/lists.js';
import type { Size } from '../geo/window.js';
import { forEachRun } from '../grid/region.js';
import type { Region } from '../grid/types.js';
import type { Blocks, Cutting } from './blocks.js';

export type RasterPlace = Region | 'outside';

/** For `'outside'`, the border, row by row. An edge that wraps is none. */
export function cellsOf(place: RasterPlace, raster: Size & Pick<Cutting, 'wrapsX' | 'wrapsY'>): Region {
  if (place !== 'outside') return place;
  const { width, height, wrapsX, wrapsY } = raster;
  const runs: number[] = [];
  for (let y = 0; y < height; y++) {
    if (!wrapsY && (y === 0 || y === height - 1)) runs.push(y, 0, width);
    else if (!wrapsX) runs.push(y, 0, 1, y, width - 1, width);
  }
  return { runs: Int32Array.from(runs) };
}

/** The runs of the places in each block that owns any of their cells, as a visit takes them. */
export function runsByBlock(blocks: Blocks, places: readonly RasterPlace[]): Map<number, number[]> {
  const { width, height, cutting } = blocks;
  const { reach } = cutting;
  const byBlock = new Map<number, number[]>();
  places.forEach((place, index) => {
    forEachRun(cellsOf(place, cutting), (y, left, right) => {
      for (let x = left; x < right; ) {
        const column = x % width;
        const count = Math.min(right - x, width - column);
        const block = blocks.ownerOf(x, y);
        listIn(byBlock, block).push((y % height) + reach, column + reach, column + reach + count, index);
        x += count;
      }
    });
  });
  return byBlock;
}
