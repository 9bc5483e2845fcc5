// The threads that do the tasks. This thread deals them out, and does them itself only while no other is ready.
import { setImmediate } from 'node:timers/promises';
import type { MessagePort, Worker } from 'node:worker_threads';
import { InputError } from '../base/checks.js';
import type { Hand, Tasks } from './hand.js';

export interface Crew {
  /** How many tasks it can work on at once. */
  readonly size: number;
  run<Kind extends keyof Tasks>(kind: Kind, task: Tasks[Kind][0]): Promise<Tasks[Kind][1]>;
}

interface Order {
  message: [kind: keyof Tasks, task: Tasks[keyof Tasks][0]];
  resolve(result: unknown): void;
  reject(error: Error): void;
}

export class ThreadCrew implements Crew {
  size = 1;
  private ready = 0;
  private starting = 0;
  private readonly idle: Worker[] = [];
  private readonly queue: Order[] = [];
  private readonly taken = new Map<Worker, Order>();
  private failure: Error | undefined;

  constructor(private readonly own: Hand) {}

  /** Takes on a thread that runs `serve`. While it has no task, it does not keep the process alive. */
  hire(worker: Worker): void {
    this.starting++;
    worker.on('message', (result) => this.receive(worker, result));
    worker.on('error', (error) => this.fail(revived(error)));
    worker.on('exit', () =>
      this.fail(new InputError(['a thread was stopped; try ', { option: 'threads', value: 1 }])),
    );
    if (!process.env.WAIT) worker.unref();
  }

  async run<Kind extends keyof Tasks>(kind: Kind, task: Tasks[Kind][0]): Promise<Tasks[Kind][1]> {
    // This lets in the word that a thread is ready.
    if (this.ready === 0 && this.starting > 0) await setImmediate();
    if (this.failure !== undefined) throw this.failure;
    if (this.ready === 0 && !(process.env.WAIT && this.starting > 0)) return this.own.do(kind, task);
    return new Promise<unknown>((resolve, reject) => {
      this.queue.push({ message: [kind, task], resolve, reject });
      this.deal();
    }) as Promise<Tasks[Kind][1]>;
  }

  private receive(worker: Worker, result: unknown): void {
    const order = this.taken.get(worker);
    if (order === undefined) {
      this.starting--;
      this.size = ++this.ready;
    }
    this.taken.delete(worker);
    worker.unref();
    this.idle.push(worker);
    this.deal();
    order?.resolve(result);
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

/** What a hired thread runs. Its first message says that it is ready. */
export function serve(port: MessagePort, hand: Hand): void {
  port.on('message', ([kind, task]: Order['message']) => {
    const result = hand.do(kind, task);
    port.postMessage(result, 'buffers' in result ? result.buffers : []);
  });
  port.postMessage(null);
}

/** An error from another thread keeps its fields, but not its class. */
export function revived(error: Error): Error {
  return error.name === 'InputError' ? new InputError((error as InputError).wording) : error;
}
