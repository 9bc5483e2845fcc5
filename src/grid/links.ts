// A link is kept, for each direction, in the pages of its two ends. A cell's mark counts the ends of links and the
// wrapped edges that are within a step of it, so the fast loops keep to the cells whose mark is 0.
import type { Board } from './board.js';
import { IN_PAGE, LINK_END } from './codes.js';
import type { LinkCosts } from './page.js';
import type { View } from './view.js';

export function markWrappedEdges(board: Board): void {
  const { shape } = board;
  const { width, height, wrapsX, wrapsY, reach } = shape;
  for (let line = 0; (wrapsX || wrapsY) && line < shape.lines; line++) {
    const y = line % height;
    const whole = wrapsY && (y < reach || y >= height - reach);
    for (let x = 0; (whole || wrapsX) && x < width; x++) {
      if (!whole && x === reach) x = Math.max(x, width - reach);
      addMark(board, shape.cellOnLine(x, line), 1);
    }
  }
}

/** Adds or changes the link in one direction, in constant time. A `cost` of undefined removes it. */
export function setLink(board: Board, from: number, to: number, cost: number | undefined): void {
  const { census } = board;
  const old = board.linkCost(from, to);
  const back = board.linkCost(to, from);
  if (cost === old) return;
  census.links += Number(cost !== undefined) - Number(old !== undefined);
  census.fractionalLeaps += Number(isFractional(cost)) - Number(isFractional(old));
  census.lopsided += Number(cost !== back) - Number(old !== back);
  const start = board.writable(from).ownLinks();
  start.leaving = withCost(start.leaving, from, to, cost);
  const end = board.writable(to).ownLinks();
  end.entering = withCost(end.entering, to, from, cost);
  markEnd(board, from);
  markEnd(board, to);
  census.linksVersion = board.version;
}

/** The other ends of a cell's links, in an order that does not depend on when they were made. */
export function linkedCells(costs: Map<number, number>): Iterable<number> {
  return costs.size === 1 ? costs.keys() : Int32Array.from(costs.keys()).sort();
}

/** In such an order too. O(pages + links). */
export function forEachLink(view: View, visit: (from: number, to: number, cost: number) => void): void {
  for (let page = 0; page < view.shape.pages; page++) {
    const { leaving } = view.ground.page(page);
    if (leaving === null) continue;
    for (const [from, costs] of [...leaving].sort(([first], [second]) => first - second)) {
      for (const to of linkedCells(costs)) visit(from, to, costs.get(to) as number);
    }
  }
}

/** Brings the marks around a cell up to date with whether it is an end of a link. */
function markEnd(board: Board, cell: number): void {
  const { shape, census } = board;
  const links = (board.linksFrom(cell)?.size ?? 0) + (board.linksInto(cell)?.size ?? 0);
  census.mostLinks = Math.max(census.mostLinks, links);
  const change = Number(links > 0) - Number(board.mark(cell) >= LINK_END);
  if (change === 0) return;
  addMark(board, cell, change * LINK_END);
  for (let direction = 0; direction < Math.max(8, shape.directions); direction++)
    addMark(board, shape.neighbour(cell, direction), change);
}

function addMark(board: Board, cell: number, change: number): void {
  board.writable(cell).ownLinks().marks[cell & IN_PAGE] += change;
}

function isFractional(cost: number | undefined): boolean {
  return cost !== undefined && cost !== Math.floor(cost);
}

function withCost(given: LinkCosts | null, cell: number, other: number, cost: number | undefined): LinkCosts {
  const costs = given ?? new Map();
  const others = costs.get(cell) ?? new Map<number, number>();
  if (cost === undefined) others.delete(other);
  else others.set(other, cost);
  if (others.size > 0) costs.set(cell, others);
  else costs.delete(cell);
  return costs;
}
