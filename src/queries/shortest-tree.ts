import type { Board } from '../grid/board.js';
import { freeSources, type Sources } from '../grid/places.js';
import type { Shape } from '../grid/shape.js';
import { BestFirst } from '../search/best-first.js';
import { labelsOf } from '../search/memory/labels.js';
import { LINKED, SLOT, SOURCE, STEPPED, TARGET } from '../search/memory/marks.js';
import { withWorkspace } from '../search/memory/workspace.js';
import { Deque } from '../search/queues/deque.js';
import type { Costs, Tree } from '../search/search.js';
import { GridSteps, type Sieve, type Way } from '../steps/steps.js';
import { reachedSpan } from './reached-span.js';

/**
 * For a field with 4 moves and no friction: the way back from each cell with the fewest steps among the cheapest.
 * O(cells reached).
 */
export function shortestTree(board: Board, costs: Costs, sources: Sources, way: Way): Tree {
  const starts = rootsOf(costs, sources);
  if (way === 'forwards' && board.shape.rules.slope === undefined) return fromCosts(board, costs, starts);
  return withWorkspace(board, (workspace) => {
    const all = workspace.steps.going(way);
    const list = (cell: number, sieve?: Sieve): number => {
      const here = costs.at(cell);
      const count = all.list(cell, sieve);
      for (let step = 0; step < count; step++) {
        all.costs[step] = here + all.costs[step] === costs.at(all.cells[step]) ? 1 : Infinity;
      }
      return count;
    };
    const labels = labelsOf(workspace).clear();
    const { cells, indices, slots } = all;
    const search = new BestFirst(
      { cells, indices, slots, costs: all.costs, list },
      null,
      labels,
      new Deque(),
      Infinity,
    );
    search.begin({ sources: freeSources(starts), targets: [] });
    while (!search.advance(2 ** 12));
    return labels.keep().tree as Tree;
  });
}

/** The sources that no other way reaches for less. */
export function rootsOf(costs: Costs, sources: Sources): number[] {
  return sources.cells.filter((cell, index) => costs.at(cell) === sources.costs[index]);
}

/**
 * On level ground a cell costs its toll more than its cheapest neighbour, so the cheapest ways into it are from exactly
 * those neighbours. That needs no grid, so it can wait for first use, whatever has been edited since.
 */
export function fromCosts(board: Board, costs: Costs, starts: number[]): Tree {
  const { shape } = board;
  return lazily(shape, costs, starts, oddStepsOf(board, costs));
}

/** A function of its own, so that the tree keeps no board alive. */
function lazily(shape: Shape, costs: Costs, starts: number[], odd: OddSteps): Tree {
  let tree: Tree | undefined;
  return {
    previous(cell: number): number {
      tree ??= breadthFirst(shape, costs, starts, odd);
      return tree.previous(cell);
    },
  };
}

/** The reached cells that a link or a wrapped step enters, and the cheapest ways into them by the cell that they leave. */
interface OddSteps {
  entered: Set<number>;
  onward: Map<number, number[]>;
}

function oddStepsOf(board: Board, costs: Costs): OddSteps {
  const { shape, links } = board;
  const { width, height } = shape;
  const cells = [...links.entering.keys()];
  for (let y = 0; shape.wrapsX && y < height; y++) cells.push(shape.cell(0, y), shape.cell(width - 1, y));
  for (let x = 0; shape.wrapsY && x < width; x++) cells.push(shape.cell(x, 0), shape.cell(x, height - 1));
  const entered = new Set(cells.filter((cell) => costs.at(cell) < Infinity));
  const onward = new Map<number, number[]>();
  if (entered.size === 0) return { entered, onward };
  const steps = new GridSteps(board, 'backwards');
  for (const cell of entered) {
    for (let step = steps.list(cell) - 1; step >= 0; step--) {
      const from = steps.cells[step];
      if (costs.at(from) + steps.costs[step] !== costs.at(cell)) continue;
      if (!onward.has(from)) onward.set(from, []);
      onward.get(from)?.push(cell);
    }
  }
  return { entered, onward };
}

function breadthFirst(shape: Shape, costs: Costs, starts: number[], { entered, onward }: OddSteps): Tree {
  const { stride, offsets } = shape;
  const span = reachedSpan(costs);
  // With a row to spare at each end, for the neighbours.
  const first = span.first - stride;
  const marks = new Uint8Array(span.length + 2 * stride);
  const linked = new Map<number, number>();
  // These wait for an odd step, and then have their parent in `linked`.
  for (const cell of entered) marks[cell - first] = TARGET;
  let front = starts;
  for (const cell of front) marks[cell - first] = SOURCE;
  while (front.length > 0) {
    const ahead: number[] = [];
    for (const cell of front) {
      const here = costs.at(cell);
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + offsets[direction];
        if (marks[next - first] !== 0) continue;
        const there = costs.at(next);
        if (there < here || there === Infinity) continue;
        if (costs.at(next - 1) < here || costs.at(next + 1) < here) continue;
        if (costs.at(next - stride) < here || costs.at(next + stride) < here) continue;
        marks[next - first] = STEPPED | direction;
        ahead.push(next);
      }
      if (onward.size === 0) continue;
      for (const next of onward.get(cell) ?? []) {
        if (marks[next - first] !== TARGET) continue;
        marks[next - first] = LINKED;
        linked.set(next, cell);
        ahead.push(next);
      }
    }
    front = ahead;
  }
  return {
    previous: (cell) =>
      marks[cell - first] & STEPPED ? cell - offsets[marks[cell - first] & SLOT] : (linked.get(cell) ?? -1),
  };
}
