import { type Job, QUANTUM } from '../base/job.js';
import { cellsIn, type ReadPlace } from '../grid/places.js';
import type { View } from '../grid/view.js';

/** The open cells within `reach` steps of a place, counted on an empty grid with no links, where every cell has a climb. */
export function* withinReach(view: View, place: ReadPlace, reach: number): Job<number[]> {
  const { shape } = view;
  let front = cellsIn(view, place);
  const open = front.filter((cell) => view.isOpen(cell));
  // Every step can be taken back, so a cell's neighbours are in the last front, in this one or in the next.
  let behind = new Set<number>();
  let level = new Set(front);
  for (let steps = 0, done = 0; steps < reach && front.length > 0; steps++) {
    const ahead = new Set<number>();
    for (const cell of front) {
      const present = shape.directionsAt(shape.x(cell), shape.y(cell));
      const beside = [cell - shape.floorSize, cell + shape.floorSize];
      for (let direction = 0; direction < shape.directions; direction++)
        if (present & (1 << direction)) beside.push(shape.neighbour(cell, direction));
      for (const next of beside) {
        if (!shape.holds(next) || behind.has(next) || level.has(next) || ahead.has(next)) continue;
        ahead.add(next);
        if (view.isOpen(next)) open.push(next);
      }
      if (++done % (QUANTUM / 4) === 0) yield;
    }
    behind = level;
    level = ahead;
    front = [...ahead];
  }
  return open;
}
