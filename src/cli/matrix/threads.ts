import { availableParallelism, totalmem } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Board } from '../../grid/board.js';
import { shareBoard } from '../../grid/share.js';
import type { Report } from '../progress.js';
import { type Job, type Row, takeRows } from './job.js';

/** A thread takes about as long to start as a search of half this many cells. */
const CELLS_FOR_A_THREAD = 2 ** 22;
/** The most that a thread's searches and walks keep for each cell. */
const BYTES_PER_CELL = 20;

/** One for each core, if the job is large enough to pay for them and they fit in half of the memory. */
export function usualThreads({ census, shape }: Board, rows: number): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const fitting = memory / 2 / (BYTES_PER_CELL * shape.size);
  const paying = (census.open * rows) / CELLS_FOR_A_THREAD;
  return Math.max(1, Math.floor(Math.min(availableParallelism(), fitting, paying)));
}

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
  try {
    const others = Math.min(threads, total) - 1;
    const workerData = others > 0 ? { board: shareBoard(board), job } : null;
    while (workers.length < others) {
      const worker = new Worker(script, { workerData }).on('message', receive).on('error', (error) => {
        failure ??= error;
        wake();
      });
      workers.push(worker);
    }
    for (const row of takeRows(board, job, tell)) {
      receive(row);
      // This lets the other threads' rows in.
      if (others > 0) await setImmediate();
      if (failure !== undefined) throw failure;
    }
    while (done < total) {
      if (failure !== undefined) throw failure;
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    return rows;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
