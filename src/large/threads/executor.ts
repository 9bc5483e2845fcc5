import type { MessagePort, Worker } from 'node:worker_threads';
import { InputError } from '../../base/checks.js';
import type { BlockTasks, TaskRunner } from './tasks.js';

export interface Executor {
  /** How many tasks it can work on at once. */
  readonly size: number;
  run<Kind extends keyof BlockTasks>(kind: Kind, task: BlockTasks[Kind][0]): Promise<BlockTasks[Kind][1]>;
}

export function inlineExecutor(runner: TaskRunner): Executor {
  return { size: 1, run: async (kind, task) => runner.do(kind, task) };
}

interface Order {
  message: [kind: keyof BlockTasks, task: BlockTasks[keyof BlockTasks][0]];
  resolve(result: unknown): void;
  reject(error: Error): void;
}

export class ThreadPool implements Executor {
  private readonly idle: Worker[] = [];
  private readonly queue: Order[] = [];
  private readonly taken = new Map<Worker, Order>();
  private failure: Error | undefined;

  /** Each of the `workers` must run `serve`. One that has no task does not keep the process alive. */
  constructor(private readonly workers: readonly Worker[]) {
    for (const worker of workers) {
      worker.on('message', (result) => this.receive(worker, result));
      worker.on('error', (error) => this.fail(revived(error)));
      worker.on('exit', () =>
        this.fail(new InputError(['a thread was stopped; try ', { option: 'threads', value: 1 }])),
      );
      worker.unref();
      this.idle.push(worker);
    }
  }

  get size(): number {
    return this.workers.length;
  }

  run<Kind extends keyof BlockTasks>(kind: Kind, task: BlockTasks[Kind][0]): Promise<BlockTasks[Kind][1]> {
    if (this.failure !== undefined) return Promise.reject(this.failure);
    return new Promise<unknown>((resolve, reject) => {
      this.queue.push({ message: [kind, task], resolve, reject });
      this.deal();
    }) as Promise<BlockTasks[Kind][1]>;
  }

  private receive(worker: Worker, result: unknown): void {
    const order = this.taken.get(worker) as Order;
    this.taken.delete(worker);
    worker.unref();
    this.idle.push(worker);
    this.deal();
    order.resolve(result);
  }

  private deal(): void {
    while (this.idle.length > 0 && this.queue.length > 0) {
      const worker = this.idle.pop() as Worker;
      const order = this.queue.shift() as Order;
      this.taken.set(worker, order);
      worker.ref();
      worker.postMessage(order.message);
    }
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const order of [...this.taken.values(), ...this.queue.splice(0)]) order.reject(this.failure);
  }
}

/** What each of a pool's threads runs. Tasks that came before this wait for it. */
export function serve(port: MessagePort, runner: TaskRunner): void {
  port.on('message', ([kind, task]: Order['message']) => {
    const result = runner.do(kind, task);
    port.postMessage(result, 'buffers' in result ? result.buffers : []);
  });
}

/** An error from another thread keeps its fields, but not its class. */
export function revived(error: Error): Error {
  return error.name === 'InputError' ? new InputError((error as InputError).wording) : error;
}
