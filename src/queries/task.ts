import { InputError, show } from '../base/checks.js';
import { inSlices, type Job, QUANTUM } from '../base/job.js';
import type { History } from '../grid/history.js';
import { Snapshot } from '../grid/snapshot.js';
import { Inquiry, isPast } from './inquiry.js';
import type { Question } from './question.js';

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

export function withStart<Arguments extends unknown[], T>(
  ask: (...given: Arguments) => Question<T>,
): Startable<Arguments, T> {
  return Object.assign((...given: Arguments) => answer(ask(...given)), {
    start: (...given: Arguments) => startTask(ask(...given)),
  });
}

/** Answers a question at once. */
export function answer<T>(question: Question<T>): T {
  const inquiry = new Inquiry(question, false);
  const began = inquiry.guide === null ? 0 : performance.now();
  try {
    while (inquiry.ended === null) inquiry.advance(Infinity);
  } finally {
    inquiry.abandon();
  }
  inquiry.guide?.repay(performance.now() - began, Infinity);
  return inquiry.ended.result;
}

export function startTask<T>(question: Question<T>): Task<T> {
  const work = new Work(question);
  // A plain object, which works from behind a reactive store's proxy too.
  return {
    step: (milliseconds) => work.step(milliseconds),
    get result(): T {
      return work.result();
    },
  };
}

/** The most cells that are changed and changed back at each step, which takes about a millisecond. */
const MOST_SWAPPED = 4096;
/** An avoided cell takes a fraction of the time of an edited one. */
const AVOIDED_PER_SWAPPED = 16;

class Work<T> {
  /** All that it needs until it ends, after which it keeps nothing of the grid. */
  private state: { question: Question<T>; snapshot: Snapshot | null } | null;
  private readonly history: History;
  private inquiry: Inquiry<T> | null = null;
  /** Under way once the grid differs too much from the snapshot. The task then starts again, on a board of its own. */
  private copying: Job<Question<T>> | null = null;
  private outcome: { result: T } | { error: unknown } | null = null;
  private spent = 0;

  constructor(question: Question<T>) {
    this.history = question.ground.history;
    this.history.readers++;
    this.state = { question, snapshot: new Snapshot(question.ground) };
  }

  step(milliseconds: number): boolean {
    if (!(typeof milliseconds === 'number' && !Number.isNaN(milliseconds)))
      throw new InputError(`step needs a number of milliseconds, got ${show(milliseconds)}`);
    const began = performance.now();
    const deadline = began + milliseconds;
    try {
      while (this.state !== null) {
        this.advance(this.state, deadline);
        const { inquiry } = this;
        if (inquiry?.ended) {
          this.end(inquiry.ended);
          inquiry.guide?.repay(this.spent + performance.now() - began, deadline);
        }
        if (isPast(deadline)) break;
      }
    } catch (error) {
      this.end({ error });
    }
    this.spent += performance.now() - began;
    if (this.outcome !== null && 'error' in this.outcome) throw this.outcome.error;
    return this.outcome !== null;
  }

  result(): T {
    const { outcome } = this;
    if (outcome === null) throw new InputError('the task has no result yet: call step until it returns true');
    if ('error' in outcome) throw outcome.error;
    return outcome.result;
  }

  private advance(state: NonNullable<Work<T>['state']>, deadline: number): void {
    const { question, snapshot } = state;
    const room = MOST_SWAPPED / question.size ** 2 - question.avoided.length / AVOIDED_PER_SWAPPED;
    if (this.copying === null && snapshot?.catchUp(Math.max(room, -1)) === false) {
      this.inquiry?.abandon();
      this.inquiry = null;
      this.copying = onCopy(question, snapshot);
    }
    if (this.copying === null) {
      this.inquiry ??= new Inquiry(question, true, snapshot);
      this.inquiry.advance(deadline);
      return;
    }
    const next = this.copying.next();
    if (!next.done) return;
    this.copying = null;
    this.state = { question: next.value, snapshot: null };
  }

  private end(outcome: { result: T } | { error: unknown }): void {
    this.inquiry?.abandon();
    if (this.state !== null) this.history.readers--;
    this.state = null;
    this.inquiry = null;
    this.copying = null;
    this.outcome = outcome;
  }
}

/** The same question of a copy of the snapshot, where what it avoids can stay solid. */
function* onCopy<T>(question: Question<T>, snapshot: Snapshot): Job<Question<T>> {
  const ground = yield* snapshot.copy();
  const { avoided } = question;
  yield* inSlices(avoided.length, 8 * QUANTUM, (from, to) => ground.cover(avoided.slice(from, to)));
  return { ...question, ground, avoided: [] };
}
