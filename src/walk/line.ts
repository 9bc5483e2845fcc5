import { DX, DY, EAST, NORTH, SOUTH, WEST } from '../grid/directions.js';
import { straightLine } from '../grid/lengths.js';
import type { View } from '../grid/view.js';
import { clearsCorner } from '../steps/formula.js';

/** What a straight line comes to. */
export interface Line {
  travel: number;
  length: number;
}

/**
 * The line between the centres of two cells, or null if it may not be drawn. It goes cell by cell, as in Amanatides
 * and Woo (1987), with whole numbers, so that passing exactly through a corner is noticed.
 *
 * `doors` are the cells with a toll that it must enter, in order. It may enter no other.
 */
export function lineBetween(view: View, from: number, to: number, doors: readonly number[]): Line | null {
  const { shape } = view;
  const dx = shape.x(to) - shape.x(from);
  const dy = shape.y(to) - shape.y(from);
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  // Two points then always stand for the link between them, or for the shorter way round.
  if (view.linkCost(from, to) !== undefined) return null;
  if ((shape.wrapsX && 2 * across >= shape.width) || (shape.wrapsY && 2 * down >= shape.height)) return null;
  const stepX = Math.sign(dx);
  const stepY = Math.sign(dy);
  const diagonal = DX.findIndex((x, direction) => x === stepX && DY[direction] === stepY);
  const level = stepX > 0 ? EAST : WEST;
  const plumb = stepY > 0 ? SOUTH : NORTH;
  // The line is this many ticks long, and crosses a column's edge or a row's every so many.
  const ticks = 2 * Math.max(across, 1) * Math.max(down, 1);
  const perColumn = across === 0 ? Infinity : ticks / across;
  const perRow = down === 0 ? Infinity : ticks / down;
  let nextColumn = perColumn / 2;
  let nextRow = perRow / 2;
  let now = 0;
  let sum = 0;
  let opened = 0;
  for (let cell = from; cell !== to; ) {
    const then = Math.min(nextColumn, nextRow);
    const sideways = nextColumn === then;
    const upright = nextRow === then;
    const next = shape.step(cell, sideways && upright ? diagonal : sideways ? level : plumb);
    if (!view.isOpen(next) || view.linkCost(cell, next) !== undefined) return null;
    if (sideways && upright && !clearsCorner(view, cell, next, diagonal)) return null;
    if (view.toll(next) > 0 && next !== doors[opened++]) return null;
    sum += (then - now) * view.friction(cell);
    if (sideways) nextColumn += perColumn;
    if (upright) nextRow += perRow;
    now = then;
    cell = next;
  }
  if (opened < doors.length) return null;
  const length = straightLine(dx * shape.leastWidth, dy * shape.leastHeight);
  return { travel: (length * (sum + (ticks - now) * view.friction(to))) / ticks, length };
}
