import { Cover } from '../geo/cover.js';
import { areaOf, forEachRun } from '../grid/region.js';
import type { Region } from '../grid/types.js';
import { isOpenOn, type LargeMap, type LoadedMap, viewOf } from './maps/loaded-map.js';
import type { NamedPlace } from './places.js';

/** A region of up to this many cells is left whole. */
const SMALL = 2 ** 12;

type Place = Region | 'outside';

/** What a rim depends on. `reach` is the most rows or columns that a step crosses. */
interface Steps {
  reach: number;
  isOpen(x: number, y: number): boolean;
}

/** `rimsOn` for a map. A link may leave a place from any of its cells. */
export function rimsOf(map: Pick<LoadedMap, 'grid'> | LargeMap, named: readonly NamedPlace[]): Place[] {
  const view = viewOf(map);
  const places = named.map(({ place }) => place);
  return view.hasLinks ? places : rimsOn({ reach: view.shape.reach, isOpen: isOpenOn(map) }, places);
}

/**
 * The places, each large one cut down to its rim and the cells that it shares with another. No cheapest way between
 * places starts or ends further in, and a search needs memory for each cell of a place.
 */
export function rimsOn(steps: Steps, places: readonly Place[]): Place[] {
  let all: Cover | undefined;
  return places.map((place) => {
    if (place === 'outside' || areaOf(place) <= SMALL) return place;
    all ??= new Cover(places.filter((other) => other !== 'outside'));
    return rimOf(place, all, steps);
  });
}

function rimOf(region: Region, all: Cover, { reach, isOpen }: Steps): Region {
  const flanked = new Cover([trimmed(region, reach)]);
  const runs: number[] = [];
  // One open cell is kept, in case the whole rim is solid.
  let keptOpen = false;
  forEachRun(region, (y, left, right) => {
    let kept = left;
    for (; !keptOpen && kept < right; kept++) keptOpen = isOpen(kept, y);
    let start = left;
    const leaveOut = (from: number, to: number, _first: number, holders: number): void => {
      if (holders > 1) return;
      if (start < from) runs.push(y, start, from);
      start = to;
    };
    // A cell is inner if its column is flanked in every row within reach.
    const narrow = (row: number, from: number, to: number): void => {
      if (row > y + reach) all.forEachIn(y, from, to, leaveOut);
      else flanked.forEachIn(row, from, to, (first, end) => narrow(row + 1, first, end));
    };
    if (kept < right) narrow(y - reach, kept, right);
    if (start < right) runs.push(y, start, right);
  });
  return { runs: Int32Array.from(runs) };
}

/** The cells of a region that are flanked by so many more of their run on both sides. */
function trimmed(region: Region, cells: number): Region {
  const runs: number[] = [];
  forEachRun(region, (y, left, right) => {
    if (right - left > 2 * cells) runs.push(y, left + cells, right - cells);
  });
  return { runs: Int32Array.from(runs) };
}
