import type { Board } from '../grid/board.js';
import { forEachLink } from '../grid/links.js';
import type { Shape } from '../grid/shape.js';
import type { Point } from '../grid/types.js';
import type { View } from '../grid/view.js';

/** Two cells that a link joins. */
export type Ends = readonly [Point, Point];

/** Whether two consecutive points of a path stand for a link that has no line on the map. */
export function isJump(view: View, from: Point, to: Point): boolean {
  const { shape } = view;
  const [first, second] = [shape.cell(from.x, from.y), shape.cell(to.x, to.y)];
  const cost = Math.min(view.linkCost(first, second) ?? Infinity, view.linkCost(second, first) ?? Infinity);
  return cost < Infinity && !shape.areNeighbours(first, second);
}

/** Where `to` lies by the shorter way from `from`: off the grid, if that way crosses an edge. */
export function unwrapped(shape: Shape, from: Point, to: Point): Point {
  const nearest = (start: number, end: number, period: number): number =>
    2 * Math.abs(end - start) > period ? end - Math.sign(end - start) * period : end;
  return {
    x: shape.wrapsX ? nearest(from.x, to.x, shape.width) : to.x,
    y: shape.wrapsY ? nearest(from.y, to.y, shape.height) : to.y,
  };
}

/** A grid's links, each pair of cells once. */
export interface SortedLinks {
  /** Between cells that are not neighbours: those that the paths take, in that order, and the rest. */
  taken: Ends[];
  untaken: Ends[];
  /** Between neighbours: barred both ways, open only from the first end to the second, and open both ways. */
  walls: Ends[];
  oneWays: Ends[];
  gates: Ends[];
}

export function sortLinks(board: Board, paths: readonly (readonly Point[])[]): SortedLinks {
  const { shape } = board;
  const sorted: SortedLinks = { taken: [], untaken: [], walls: [], oneWays: [], gates: [] };
  const seen = new Set<string>();
  const isNew = (ends: Ends): boolean => {
    const cells = ends.map(({ x, y }) => shape.cell(x, y));
    const name = `${Math.min(...cells)} ${Math.max(...cells)}`;
    if (seen.has(name)) return false;
    seen.add(name);
    return true;
  };
  for (const path of !board.hasLinks ? [] : paths) {
    for (let index = 1; index < path.length; index++) {
      const ends: Ends = [path[index - 1], path[index]];
      if (isJump(board, ...ends) && isNew(ends)) sorted.taken.push(ends);
    }
  }
  forEachLink(board, (from, to, cost) => {
    const ends: Ends = [shape.point(from), shape.point(to)];
    if (!isNew(ends)) return;
    const barredBack = board.linkCost(to, from) === Infinity;
    if (isJump(board, ...ends)) sorted.untaken.push(ends);
    else if (!shape.areNeighbours(from, to)) return;
    else if (cost < Infinity) (barredBack ? sorted.oneWays : sorted.gates).push(ends);
    else if (barredBack) sorted.walls.push(ends);
    else sorted.oneWays.push([ends[1], ends[0]]);
  });
  return sorted;
}
