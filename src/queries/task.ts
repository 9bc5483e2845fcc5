import { InputError, show } from '../base/checks.js';
import type { Job } from '../base/job.js';
import { borrowWorkspace, giveBack } from '../search/memory/workspace.js';
import { answer, type Call } from './call.js';

/**
 * A query that works in slices. It answers for the grid as it was at `start`, whatever is edited or asked between
 * steps. Any number may be under way. To cancel one, drop it.
 */
export interface Task<T> {
  /** Works for about that long, and a little even for 0. True once it has ended. */
  step(milliseconds: number): boolean;
  /** The answer. It throws until `step` has returned true. */
  readonly result: T;
}

/** A query that answers at once when it is called, and gives a task when it is started. */
export interface Startable<Arguments extends unknown[], T> {
  (...given: Arguments): T;
  /** The same query as a task. It checks and copies its arguments, and leaves all other work to `step`. */
  start(...given: Arguments): Task<T>;
}

/** `check` is told whether its call is for a task, and must then read a snapshot. */
export function withStart<Arguments extends unknown[], T>(
  check: (isTask: boolean, ...given: Arguments) => Call<T>,
): Startable<Arguments, T> {
  return Object.assign((...given: Arguments) => answer(check(false, ...given)), {
    start: (...given: Arguments) => startTask(check(true, ...given)),
  });
}

function startTask<T>(call: Call<T>): Task<T> {
  const { onProgress } = call;
  /** Null once it has ended, after which it keeps nothing of the grid. */
  let job: Job<T> | null = inWorkspace(call);
  let outcome: { result: T } | { error: unknown } | null = null;
  // A plain object, which works from behind a reactive store's proxy too.
  return {
    step(milliseconds: number): boolean {
      if (!(typeof milliseconds === 'number' && !Number.isNaN(milliseconds)))
        throw new InputError(`step needs a number of milliseconds, got ${show(milliseconds)}`);
      const deadline = performance.now() + milliseconds;
      try {
        while (job !== null && outcome === null) {
          const next = job.next();
          if (next.done) outcome = { result: next.value };
          else if (next.value !== undefined) onProgress(next.value);
          if (performance.now() >= deadline) break;
        }
      } catch (error) {
        outcome = { error };
      }
      if (outcome === null) return false;
      // If `onProgress` threw, this has the job give back its workspace.
      job?.return(undefined as T);
      job = null;
      if ('error' in outcome) throw outcome.error;
      return true;
    },
    get result(): T {
      if (outcome === null)
        throw new InputError('the task has no result yet: call step until it returns true');
      if ('error' in outcome) throw outcome.error;
      return outcome.result;
    },
  };
}

function* inWorkspace<T>({ view, run }: Call<T>): Job<T> {
  const workspace = borrowWorkspace(view);
  try {
    return yield* run(workspace);
  } finally {
    giveBack(workspace);
  }
}
