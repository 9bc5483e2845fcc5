import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Lane } from '../../playground/work/lane.js';

/** A worker that answers only when told to. */
class SlowWorker {
  static made = [];
  inputs = [];
  ended = false;

  constructor() {
    SlowWorker.made.push(this);
  }

  postMessage({ input }) {
    this.inputs.push(input);
  }

  terminate() {
    this.ended = true;
  }

  answer() {
    this.onmessage({ data: { kind: 'done', value: this.inputs.at(-1) } });
    return vi.advanceTimersByTimeAsync(0);
  }
}

function ask(...questions) {
  const lane = new Lane();
  const answers = [];
  for (const question of questions) lane.run('solve', question).then((answer) => answers.push(answer));
  return answers;
}

beforeEach(() => {
  SlowWorker.made = [];
  vi.useFakeTimers();
  vi.stubGlobal('Worker', SlowWorker);
  vi.stubGlobal('window', globalThis);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('of the questions that wait, only the newest is asked', async () => {
  const answers = ask('first', 'second', 'third');
  const [worker] = SlowWorker.made;
  await worker.answer();
  await worker.answer();
  await vi.advanceTimersByTimeAsync(5000);
  expect([answers, worker.ended]).toEqual([['first', 'third'], false]);
});

test('a long search is ended for a newer one, and its late answer never comes', async () => {
  const answers = ask('slow', 'newer');
  await vi.advanceTimersByTimeAsync(500);
  const [old, fresh] = SlowWorker.made;
  await old.answer();
  await fresh.answer();
  await old.answer();
  expect([answers, old.ended]).toEqual([['newer'], true]);
});
