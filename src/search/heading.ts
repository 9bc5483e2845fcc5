// Takes needless turns out of a best walk, whichever engine found it. A staircase of two kinds of step costs the same with
// its steps in any order, if each still costs what it did. So its cross runs are joined into one, where they can be.
import type { Board } from '../grid/board.js';
import type { Shape } from '../grid/shape.js';
import { type Job, QUANTUM } from '../job.js';
import type { GridSteps } from '../steps/steps.js';
import { stepsAreUniform } from '../steps/traits.js';

/** The steps of a walk from its cell `start` on that have one heading, in the shape's `across` and `down`, and one cost. */
interface Run {
  start: number;
  count: number;
  across: number;
  down: number;
  cost: number;
  length: number;
}

interface Staircase {
  main: Run;
  cross: Run;
}

/** How many places are tried for a joined cross run. */
const MOST_TRIES = 16;

/** Changes `path` to a walk that is as good, between the same cells and with fewer turns. O(steps log steps). */
export function* keepHeading(board: Board, steps: GridSteps, path: number[]): Job<void> {
  const walk = new Walk(board.shape, steps, path);
  const uniform = stepsAreUniform(board) && board.census.tolled === 0;
  let runs: Run[] = [];
  for (let start = 0; start < path.length - 1; start++) {
    const repeated = uniform && start > 0 && path[start + 1] - path[start] === path[start] - path[start - 1];
    if (repeated) runs[runs.length - 1].count++;
    else append(runs, walk.stepFrom(start));
    if (start % QUANTUM === QUANTUM - 1) yield;
  }
  // Short staircases go first, or else a long one would be moved again for each of its steps.
  for (let shortest = 0, longest = 64; shortest < path.length && runs.length > 2; longest *= 4) {
    const joined: Run[] = [];
    for (const run of runs) {
      append(joined, run);
      for (let size = 3; size <= 5; size += 2) {
        const staircase = staircaseOf(joined, size);
        if (staircase === null) break;
        const count = staircase.main.count + staircase.cross.count;
        if (count <= shortest || count > longest) continue;
        // What comes of a join may be part of another staircase.
        if (yield* walk.join(joined, size, staircase)) size = 1;
      }
      if (walk.isTired()) yield;
    }
    runs = joined;
    shortest = longest;
  }
}

function append(runs: Run[], run: Run): void {
  if (run.count === 0) return;
  if (runs.length > 0 && areAlike(runs[runs.length - 1], run)) runs[runs.length - 1].count += run.count;
  else runs.push(run);
}

function areAlike(a: Run, b: Run): boolean {
  return a.across === b.across && a.down === b.down && a.cost === b.cost && a.length === b.length;
}

/** The last `size` runs, if two kinds take turns in them, as one run of each kind. */
function staircaseOf(runs: readonly Run[], size: number): Staircase | null {
  const first = runs.length - size;
  if (first < 0) return null;
  for (let rank = first + 2; rank < runs.length; rank++)
    if (!areAlike(runs[rank], runs[rank - 2])) return null;
  const [main, cross] = [{ ...runs[first] }, { ...runs[first + 1] }];
  // Where only the cost changes there is no turn to save.
  if (main.across === cross.across && main.down === cross.down) return null;
  for (let rank = 2; rank < size; rank++) (rank % 2 === 0 ? main : cross).count += runs[first + rank].count;
  return { main, cross };
}

class Walk {
  private work = 0;

  constructor(
    private readonly shape: Shape,
    private readonly steps: GridSteps,
    private readonly path: number[],
  ) {}

  stepFrom(start: number): Run {
    const { shape, steps, path } = this;
    const from = shape.point(path[start]);
    const to = shape.point(path[start + 1]);
    const step = steps.find(path[start], path[start + 1]);
    return {
      start,
      count: 1,
      across: shape.across(to.x, to.y) - shape.across(from.x, from.y),
      down: shape.down(to.x, to.y) - shape.down(from.x, from.y),
      cost: steps.costs[step],
      length: steps.lengths[step],
    };
  }

  /** Counts one step of work, and says whether to pause. */
  isTired(): boolean {
    return ++this.work % QUANTUM === 0;
  }

  /** Puts runs with one cross run in place of the last `size`, if there is room for it. */
  *join(runs: Run[], size: number, { main, cross }: Staircase): Job<boolean> {
    // Three runs are fewer only with the cross run at an end.
    const before = yield* this.findCrossing(main, runs[runs.length - size].count, cross, size === 3);
    if (before < 0) return false;
    runs.length -= size;
    for (const run of [
      { ...main, count: before },
      { ...cross, start: main.start + before },
      { ...main, start: main.start + before + cross.count, count: main.count - before },
    ]) {
      for (let at = run.start; at < run.start + run.count; at++) {
        this.path[at + 1] = this.next(this.path[at], run);
        if (this.isTired()) yield;
      }
      append(runs, run);
    }
    return true;
  }

  /** After how many steps of `main` all those of `cross` can come, or -1. The walk takes the first `known` already. */
  private *findCrossing(main: Run, known: number, cross: Run, atAnEnd: boolean): Job<number> {
    const ray = this.path.slice(main.start, main.start + known + 1);
    yield* this.follow(ray[known], main, main.count - known, ray);
    let before = atAnEnd && ray.length <= main.count ? 0 : ray.length - 1;
    for (let tries = 0; tries < MOST_TRIES && before >= 0; tries++, before -= atAnEnd ? main.count : 1) {
      const corner = yield* this.follow(ray[before], cross, cross.count);
      // From any earlier corner, the last run would meet the same obstacle.
      if (corner >= 0) return (yield* this.follow(corner, main, main.count - before)) < 0 ? -1 : before;
    }
    return -1;
  }

  /** Where `count` steps like those of `run` lead from `start`, or -1 if one is not like those. Their cells go on `trail`. */
  private *follow(start: number, run: Run, count: number, trail?: number[]): Job<number> {
    const { steps } = this;
    let cell = start;
    for (let done = 0; done < count; done++) {
      const next = this.next(cell, run);
      const step = steps.find(cell, next);
      if (step < 0 || steps.costs[step] !== run.cost || steps.lengths[step] !== run.length) return -1;
      cell = next;
      trail?.push(cell);
      if (this.isTired()) yield;
    }
    return cell;
  }

  private next(cell: number, run: Run): number {
    const { shape } = this;
    const { x, y } = shape.point(cell);
    const across = shape.across(x, y) + run.across;
    const down = shape.down(x, y) + run.down;
    return shape.cellRound(
      shape.staggersRows ? across >> 1 : across,
      shape.staggersColumns ? down >> 1 : down,
    );
  }
}
