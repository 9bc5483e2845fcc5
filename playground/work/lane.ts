import { InputError } from '../../src/base/checks.js';
import type { Jobs, Reply } from './worker.js';

/** A job that a newer one has made pointless gets this long to end by itself. */
const PATIENCE = 400;

type Output<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

interface Task {
  name: keyof Jobs;
  input: unknown;
  resolve(value: never): void;
  reject(error: Error): void;
  interim?(value: never): void;
}

/**
 * A worker that does one job at a time, and of those that wait only the newest. So results come in the
 * order they were asked for. The promise of a job that is dropped never settles.
 */
export class Lane {
  #worker: Worker | null = null;
  #running: Task | null = null;
  #waiting: Task | null = null;
  #started = 0;
  #timer = 0;

  run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    interim?: (value: Output<Name>) => void,
  ): Promise<Output<Name>> {
    return new Promise((resolve, reject) => {
      this.#waiting = { name, input, resolve, reject, interim };
      clearTimeout(this.#timer);
      if (this.#running === null) this.#next();
      else
        this.#timer = window.setTimeout(() => this.#restart(), this.#started + PATIENCE - performance.now());
    });
  }

  #next(): void {
    clearTimeout(this.#timer);
    this.#running = this.#waiting;
    this.#waiting = null;
    if (this.#running === null) return;
    this.#worker ??= this.#spawn();
    this.#started = performance.now();
    this.#worker.postMessage({ name: this.#running.name, input: this.#running.input });
  }

  /** The library is synchronous, so the only way to stop a search is to end its worker. */
  #restart(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#next();
  }

  #spawn(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.#worker) return;
      if (data.kind === 'interim') return this.#running?.interim?.(data.value as never);
      if (data.kind === 'failed') this.#running?.reject(new InputError(data.wording));
      else this.#running?.resolve(data.value as never);
      this.#next();
    };
    worker.onerror = () => {
      if (worker !== this.#worker) return;
      this.#running?.reject(new Error("the page's worker could not start; is its server still running?"));
      this.#restart();
    };
    return worker;
  }
}
