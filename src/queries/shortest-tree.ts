import { complete, type Job, QUANTUM } from '../base/job.js';
import type { Board } from '../grid/board.js';
import { freeSources, type Sources } from '../grid/places.js';
import type { Shape } from '../grid/shape.js';
import { BestFirst } from '../search/best-first.js';
import { LINKED, SLOT, SOURCE, STEPPED, TARGET } from '../search/memory/marks.js';
import { labelsOf } from '../search/memory/shared-labels.js';
import { inWorkspace, type Workspace } from '../search/memory/workspace.js';
import { Deque } from '../search/queues/deque.js';
import type { Costs, Tree } from '../search/search.js';
import { GridSteps, type Sieve, type Way } from '../steps/steps.js';
import { tollsAreByCell } from '../steps/traits.js';
import { reachedSpan } from './reached-span.js';

/**
 * For a field with 4 moves and no friction: the way back from each cell with the fewest steps among the cheapest.
 * O(cells reached). With `lazy`, it may leave that work until it is first used.
 */
export function shortestTree(
  board: Board,
  costs: Costs,
  sources: Sources,
  way: Way,
  lazy: boolean,
): Job<Tree> {
  const starts = rootsOf(costs, sources);
  if (way === 'forwards' && board.shape.rules.slope === undefined && tollsAreByCell(board))
    return fromCosts(board, costs, starts, lazy);
  return inWorkspace(board, (workspace) => overTightSteps(workspace, costs, starts, way));
}

function* overTightSteps(workspace: Workspace, costs: Costs, starts: number[], way: Way): Job<Tree> {
  const all = workspace.steps.going(way);
  const list = (cell: number, sieve?: Sieve): number => {
    const here = costs.at(cell);
    const count = all.list(cell, sieve);
    for (let step = 0; step < count; step++) {
      all.costs[step] = here + all.costs[step] === costs.at(all.cells[step]) ? 1 : Infinity;
    }
    return count;
  };
  yield* labelsOf(workspace).clearMost();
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
  while (!search.advance(QUANTUM)) yield;
  return (yield* labels.keep()).tree as Tree;
}

/** The sources that no other way reaches for less. */
export function rootsOf(costs: Costs, sources: Sources): number[] {
  return sources.cells.filter((cell, index) => costs.at(cell) === sources.costs[index]);
}

/**
 * On level ground a cell costs its toll more than its cheapest neighbour, so the cheapest ways into it are from exactly
 * those neighbours. That needs no grid, so it can wait for first use, whatever has been edited since.
 */
export function* fromCosts(board: Board, costs: Costs, starts: number[], lazy: boolean): Job<Tree> {
  const job = breadthFirst(board.shape, costs, starts, yield* oddStepsOf(board, costs));
  return lazy ? lazily(job) : yield* job;
}

/** A function of its own, so that the tree keeps no board alive. */
function lazily(job: Job<Tree>): Tree {
  let tree: Tree | undefined;
  return {
    previous(cell: number): number {
      tree ??= complete(job);
      return tree.previous(cell);
    },
  };
}

/** The reached cells that a link or a wrapped step enters, and the cheapest ways into them by the cell that they leave. */
interface OddSteps {
  entered: Set<number>;
  onward: Map<number, number[]>;
}

function* oddStepsOf(board: Board, costs: Costs): Job<OddSteps> {
  const { shape, links } = board;
  const { width, height } = shape;
  const cells = [...links.entering.keys()];
  for (let y = 0; shape.wrapsX && y < height; y++) cells.push(shape.cell(0, y), shape.cell(width - 1, y));
  for (let x = 0; shape.wrapsY && x < width; x++) cells.push(shape.cell(x, 0), shape.cell(x, height - 1));
  const entered = new Set(cells.filter((cell) => costs.at(cell) < Infinity));
  const onward = new Map<number, number[]>();
  if (entered.size === 0) return { entered, onward };
  const steps = new GridSteps(board, 'backwards');
  let done = 0;
  for (const cell of entered) {
    if (++done % (QUANTUM / 2) === 0) yield;
    for (let step = steps.list(cell) - 1; step >= 0; step--) {
      const from = steps.cells[step];
      if (costs.at(from) + steps.costs[step] !== costs.at(cell)) continue;
      if (!onward.has(from)) onward.set(from, []);
      onward.get(from)?.push(cell);
    }
  }
  return { entered, onward };
}

function* breadthFirst(
  shape: Shape,
  costs: Costs,
  starts: number[],
  { entered, onward }: OddSteps,
): Job<Tree> {
  const { stride, offsets } = shape;
  const span = yield* reachedSpan(costs);
  // With a row to spare at each end, for the neighbours.
  const first = span.first - stride;
  const marks = new Uint8Array(span.length + 2 * stride);
  const linked = new Map<number, number>();
  const expand = (cell: number, ahead: number[]): void => {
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
    if (onward.size === 0) return;
    for (const next of onward.get(cell) ?? []) {
      if (marks[next - first] !== TARGET) continue;
      marks[next - first] = LINKED;
      linked.set(next, cell);
      ahead.push(next);
    }
  };
  // These wait for an odd step, and then have their parent in `linked`.
  for (const cell of entered) marks[cell - first] = TARGET;
  for (const cell of starts) marks[cell - first] = SOURCE;
  for (let front = starts, done = 0; front.length > 0; ) {
    const ahead: number[] = [];
    for (const cell of front) {
      expand(cell, ahead);
      if (++done % QUANTUM === 0) yield;
    }
    front = ahead;
  }
  return {
    previous: (cell) =>
      marks[cell - first] & STEPPED ? cell - offsets[marks[cell - first] & SLOT] : (linked.get(cell) ?? -1),
  };
}
