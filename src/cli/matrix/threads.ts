import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../base/checks.js';
import type { Board } from '../../grid/board.js';
import { shareBoard } from '../../grid/share.js';
import { revived } from '../../large/threads/executor.js';
import type { Report } from '../progress.js';
import { type Job, type Row, takeRows } from './job.js';

/**
 * All the rows of a job, in order. This thread is one of the `threads`, and the others run `script`.
 * A row does not depend on the thread that takes it.
 */
export async function allRows(
  board: Board,
  job: Job,
  threads: number,
  script: URL,
  report: Report,
): Promise<Row[]> {
  const total = job.sources.length;
  const rows: Row[] = new Array(total);
  let done = 0;
  let failure: Error | undefined;
  let wake = (): void => {};
  const tell = (share: number): void => report((done + share) / total, `${done} of ${total} places`);
  const receive = (row: Row): void => {
    rows[row.from] = row;
    done++;
    tell(0);
    wake();
  };
  const workers: Worker[] = [];
  let running = 0;
  try {
    const others = Math.min(threads, total) - 1;
    const workerData = others > 0 ? { board: shareBoard(board), job } : null;
    for (; running < others; running++) {
      const worker = new Worker(script, { workerData });
      workers.push(worker);
      worker.on('message', receive);
      worker.on('error', (error) => {
        failure ??= revived(error);
      });
      // This follows a thread's last message, and any error.
      worker.on('exit', () => {
        running--;
        wake();
      });
    }
    for (const row of takeRows(board, job, tell)) {
      receive(row);
      // This lets the other threads' rows in.
      if (others > 0) await setImmediate();
      if (failure !== undefined) throw failure;
    }
    while (done < total) {
      if (failure !== undefined) throw failure;
      if (running === 0)
        throw new InputError('a thread was stopped before its work was done; try --threads 1');
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    return rows;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
