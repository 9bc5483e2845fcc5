// Takes needless turns out of the first walk. A staircase of two types of step costs the same with
// its steps in any order, if each still costs what it did. So its cross runs are joined into one, where they can be.

import { type Job, QUANTUM } from '../base/job.js';
import type { GridSteps } from '../steps/steps.js';
import { type StepType, StepTypes } from './step-types.js';

/** Steps of one type, from the walk's cell `start` on. */
interface Run {
  type: StepType;
  start: number;
  count: number;
}

/** How many places are tried for a joined cross run. */
const MOST_TRIES = 8;

/** Changes `path` to a walk that is as good, between the same cells and with fewer turns. O(steps log steps). */
export function* keepHeading(steps: GridSteps, path: number[]): Job<number[]> {
  const staircases = new Staircases(new StepTypes(steps), path);
  while (!staircases.advance(2 * QUANTUM)) yield;
  return path;
}

/** It goes over the walk in passes. Short staircases go first, or else a long one would be moved again for each of its steps. */
class Staircases {
  /** This pass joins the staircases of over `shortest` steps and up to `longest`. And whether it has met a longer one. */
  private shortest = 0;
  private longest = 128;
  private unfinished = false;
  /** The runs up to the cell `end`. */
  private runs: Run[] = [];
  private end = 0;
  /** The steps looked at in this `advance`. */
  private done = 0;

  constructor(
    private readonly types: StepTypes,
    private readonly path: number[],
  ) {}

  /** Goes on for about `work` steps. True once it has ended. */
  advance(work: number): boolean {
    const { types, path } = this;
    for (this.done = 0; this.done < work; ) {
      const start = this.end;
      const type = start + 1 < path.length ? types.of(path[start], path[start + 1]) : null;
      // The last run is complete when another begins.
      if (this.runs.length > 2 && type !== this.runs[this.runs.length - 1].type)
        while (this.join(3) || this.join(5));
      if (type !== null) {
        const count = types.alike(path, start, type, work);
        this.append(type, start, count);
        this.end += count;
        this.done += count;
      } else if (this.unfinished) this.beginPass();
      else return true;
    }
    return false;
  }

  private beginPass(): void {
    this.shortest = this.longest;
    this.longest *= 4;
    this.unfinished = false;
    this.runs = [];
    this.end = 0;
  }

  private append(type: StepType, start: number, count: number): void {
    const { runs } = this;
    if (runs.length > 0 && runs[runs.length - 1].type === type) runs[runs.length - 1].count += count;
    else if (count > 0) runs.push({ type, start, count });
  }

  /** If the last `size` runs are a staircase, puts runs with one cross run in their place, where there is room for it. */
  private join(size: number): boolean {
    const { runs } = this;
    const first = runs.length - size;
    if (first < 0) return false;
    const main = runs[first];
    const cross = runs[first + 1].type;
    let ahead = main.count;
    let sideways = 0;
    for (let rank = first + 1; rank < runs.length; rank += 2) {
      if (runs[rank].type !== cross || runs[rank + 1].type !== main.type) return false;
      sideways += runs[rank].count;
      ahead += runs[rank + 1].count;
    }
    if (ahead + sideways > this.longest) this.unfinished = true;
    if (ahead + sideways <= this.shortest || ahead + sideways > this.longest) return false;

    // Three runs are fewer only with the cross run at an end.
    const before = this.findCrossing(main, ahead, cross, sideways, size === 3);
    if (before < 0) return false;
    for (let rank = 0; rank < size; rank++) runs.pop();
    this.write(main.type, main.start, before);
    this.write(cross, main.start + before, sideways);
    this.write(main.type, main.start + before + sideways, ahead - before);
    return true;
  }

  /** After how many of the `ahead` steps like those of `main` all the `sideways` steps of `cross` can come, or -1. */
  private findCrossing(
    main: Run,
    ahead: number,
    cross: StepType,
    sideways: number,
    atAnEnd: boolean,
  ): number {
    const { types, path } = this;
    let before = main.count;
    let corner = path[main.start + before];
    for (; before < ahead && types.follow(corner, main.type, 1) >= 0; before++)
      corner = types.next(corner, main.type);
    this.done += before - main.count;
    for (let tries = 0; tries < MOST_TRIES && before >= 0; tries++) {
      if (atAnEnd && before < ahead) {
        before = 0;
        corner = path[main.start];
      }
      const across = this.follow(corner, cross, sideways);
      // From any earlier corner, the last run would meet the same obstacle.
      if (across >= 0) return this.follow(across, main.type, ahead - before) < 0 ? -1 : before;
      before--;
      corner = types.previous(corner, main.type);
    }
    return -1;
  }

  private follow(start: number, type: StepType, count: number): number {
    this.done += count;
    return this.types.follow(start, type, count);
  }

  private write(type: StepType, start: number, count: number): void {
    const { types, path } = this;
    for (let at = start; at < start + count; at++) path[at + 1] = types.next(path[at], type);
    this.append(type, start, count);
  }
}
