import { linkedCells } from '../grid/links.js';
import { cellsOf } from '../grid/places.js';
import type { Place, Point } from '../grid/types.js';
import type { View } from '../grid/view.js';
import { GridSteps, type Way } from '../steps/steps.js';

/** A step between two open cells that only a link forbids. */
export interface BarredStep {
  from: Point;
  to: Point;
  /** Whether the two cells are joined in one direction. If not, a thin wall stands between them. */
  oneWay: boolean;
}

/** Where a flood begins, and the barred step by which an earlier flood came there. */
interface Entry {
  cells: readonly number[];
  crossing?: { step: BarredStep; before: Entry };
}

/**
 * The fewest barred steps on a way from `start` to a goal that it does not reach; none if there is no such way. O(cells).
 *
 * It floods from `start`, and then from beyond each barred step at the edge of a flood, in the order that they were met. That
 * is a breadth-first search by the number of barred steps. A goal that needs none is joined, and leads on from all its cells.
 */
export function fewestBarred(view: View, way: Way, start: Place, goals: readonly Place[]): BarredStep[] {
  if (!view.hasLinks) return [];
  const steps = new GridSteps(view, way);
  const forwards = new GridSteps(view, 'forwards');
  const waiting = new Set(goals.map((goal) => new Set(cellsOf(view, goal, 'a place'))));
  const isGoal = new Uint8Array(view.shape.size);
  for (const cells of waiting) for (const cell of cells) isGoal[cell] = 1;
  const seen = new Uint8Array(view.shape.size);
  const stack: number[] = [];
  const enter = (cell: number): void => {
    if (seen[cell] === 0) stack.push(cell);
    seen[cell] = 1;
  };

  const entries: Entry[] = [{ cells: cellsOf(view, start, 'a place') }];
  for (const entry of entries) {
    entry.cells.forEach(enter);
    while (stack.length > 0) {
      const cell = stack.pop() as number;
      for (const goal of isGoal[cell] ? waiting : []) {
        if (!goal.has(cell)) continue;
        if (entry.crossing) return stepsTo(entry);
        waiting.delete(goal);
        goal.forEach(enter);
      }
      const count = steps.list(cell);
      for (let step = 0; step < count; step++) enter(steps.cells[step]);
      for (const links of [view.linksFrom(cell), view.linksInto(cell)]) {
        for (const other of links ? linkedCells(links) : []) {
          const step = seen[other] ? null : barredStep(forwards, cell, other);
          if (step) entries.push({ cells: [other], crossing: { step, before: entry } });
        }
      }
    }
  }
  return [];
}

/** For two linked cells that a flood has not passed between. Null if it would not without the link either. */
function barredStep(steps: GridSteps, cell: number, other: number): BarredStep | null {
  const { view } = steps;
  if (!view.isOpen(other)) return null;
  const ends = { from: view.shape.point(cell), to: view.shape.point(other) };
  if (steps.find(cell, other) >= 0 || steps.find(other, cell) >= 0) return { ...ends, oneWay: true };
  return view.shape.areNeighbours(cell, other) ? { ...ends, oneWay: false } : null;
}

function stepsTo(last: Entry): BarredStep[] {
  const steps: BarredStep[] = [];
  for (let { crossing } = last; crossing; { crossing } = crossing.before) steps.push(crossing.step);
  return steps.reverse();
}
