import { boardOf, type Grid } from '../grid/grid.js';
import { areaOf, forEachRun } from '../grid/region.js';
import type { Region } from '../grid/types.js';
import type { NamedPlace } from './places.js';

/** A region of up to this many cells is left whole. */
const SMALL = 2 ** 12;

/**
 * The places, each large one cut down to its rim and the cells that it shares with another. No cheapest way between
 * places starts or ends further in, and a search needs memory for each cell of a place.
 */
export function rimsOf(grid: Grid, named: readonly NamedPlace[]): (Region | 'outside')[] {
  const board = boardOf(grid);
  const { shape } = board;
  const { width, reach } = shape;
  const places = named.map(({ place }) => place);
  const isLarge = (place: Region | 'outside'): place is Region =>
    place !== 'outside' && areaOf(place) > SMALL;
  if (board.hasLinks || !places.some(isLarge)) return places;

  // For each cell, how many runs hold it. And whether the region in hand goes on for `reach` cells to both its sides.
  const holders = new Uint8ClampedArray(width * shape.height);
  const flanked = new Uint8Array(holders.length);
  for (const place of places) {
    if (place === 'outside') continue;
    forEachRun(place, (y, left, right) => {
      for (let cell = y * width + left; cell < y * width + right; cell++) holders[cell]++;
    });
  }
  const markFlanked = (region: Region, mark: number): void =>
    forEachRun(region, (y, left, right) =>
      flanked.fill(mark, y * width + left + reach, Math.max(0, y * width + right - reach)),
    );
  const isInner = (cell: number): boolean => {
    for (let rows = -reach; rows <= reach; rows++) if (flanked[cell + rows * width] !== 1) return false;
    return holders[cell] === 1;
  };
  return places.map((place) => {
    if (!isLarge(place)) return place;
    const runs: number[] = [];
    // One open cell is kept, in case the whole rim is solid.
    let keptOpen = false;
    markFlanked(place, 1);
    forEachRun(place, (y, left, right) => {
      for (let x = left; x < right; x++) {
        if (keptOpen && isInner(y * width + x)) continue;
        runs.push(y, x, x + 1);
        keptOpen ||= board.isOpen(shape.cell(x, y));
      }
    });
    markFlanked(place, 0);
    return { runs: Int32Array.from(runs) };
  });
}
