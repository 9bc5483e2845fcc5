import type { Board } from '../grid/board.js';
import { InputError, show } from '../grid/checks.js';
import { allCellsOf } from '../grid/places.js';
import type { Place } from '../grid/types.js';

/** The open cells within `reach` steps of a place, counted on an empty grid with no links. */
export function withinReach(board: Board, place: Place, reach: number | undefined = 0): number[] {
  if (!(Number.isInteger(reach) && reach >= 0)) {
    throw new InputError(`reach must be a whole number, 0 or more, got ${show(reach)}`);
  }
  const { shape } = board;
  let cells = allCellsOf(board, place, 'to');
  if (reach > 0) {
    const seen = new Set(cells);
    for (let steps = 0, front = cells; steps < reach && front.length > 0; steps++) {
      const ahead: number[] = [];
      for (const cell of front) {
        const present = shape.directionsAt(shape.x(cell), shape.y(cell));
        for (let direction = 0; direction < shape.directions; direction++) {
          const next = shape.neighbour(cell, direction);
          if ((present & (1 << direction)) === 0 || seen.has(next) || !shape.holds(next)) continue;
          seen.add(next);
          ahead.push(next);
        }
      }
      front = ahead;
    }
    cells = [...seen];
  }
  return cells.filter((cell) => board.isOpen(cell));
}
