// Why a query has no answer. The command and the playground both tell their users from this.
import { type BarredStep, fewestBarred } from '../connect/barred-steps.js';
import { cutOffPlace } from '../connect/cut-off.js';
import { boardOf, type Grid } from '../grid/grid.js';
import { cellsOf } from '../grid/places.js';
import { hasOpenCell } from '../grid/region.js';
import type { Place, Point } from '../grid/types.js';

/** What keeps some places apart. */
export interface Cause {
  /** The index of the place that is buried, or else of one that is cut off. */
  place: number;
  /** Whether it has only solid cells. */
  buried: boolean;
  /** The fewest steps that would lead from it to another place, were they allowed. Empty if links are not the cause. */
  barred: BarredStep[];
}

/** Whether a place has no open cell. For `'outside'`, that is a solid border. */
export function isBuried(grid: Grid, place: Place): boolean {
  const board = boardOf(grid);
  if (place !== 'outside' && 'runs' in place) return !hasOpenCell(board, place);
  return cellsOf(board, place, 'a place').length === 0;
}

/** For two places that no route joins: `from` is place 0. It searches, in O(cells), only a grid that has links. */
export function whyNoRoute(grid: Grid, from: Place, to: Place): Cause {
  const place = [from, to].findIndex((end) => isBuried(grid, end));
  if (place >= 0) return { place, buried: true, barred: [] };
  return { place: 0, buried: false, barred: fewestBarred(boardOf(grid), 'forwards', from, [to]) };
}

/** Null if `connect` can join the places. O(cells). */
export function whyNoNetwork(grid: Grid, places: readonly Place[]): Cause | null {
  const place = cutOffPlace(grid, places);
  if (place < 0) return null;
  if (isBuried(grid, places[place])) return { place, buried: true, barred: [] };
  const others = places.filter((_, index) => index !== place);
  return { place, buried: false, barred: fewestBarred(boardOf(grid), 'both', places[place], others) };
}

/** `a thin wall between 1,0 and 2,0`. Of a longer list it counts all, and says where the first is. */
export function describeBarred(barred: readonly BarredStep[], show: (cell: Point) => string): string {
  const kinds = [...new Set(barred.map(({ oneWay }) => (oneWay ? 'one-way link' : 'thin wall')))];
  const where = `between ${show(barred[0].from)} and ${show(barred[0].to)}`;
  if (barred.length === 1) return `a ${kinds[0]} ${where}`;
  return `${barred.length} ${kinds.map((kind) => `${kind}s`).join(' and ')}, the first ${where}`;
}
