import { availableParallelism } from 'node:os';
import { count } from '../../formats/lines.js';
import type { Board } from '../../grid/board.js';
import { tell } from '../console.js';
import { ADDRESSES_FOR_A_THREAD, allowedMemory, freeAddresses } from '../machine.js';

/** A thread takes about as long to start as a search of half this many cells. */
const CELLS_FOR_A_THREAD = 2 ** 22;
/** The most that a thread's searches and walks keep for each cell. */
const BYTES_PER_CELL = 20;

/** How many threads to work out so many rows with. A thread that gets no addresses would abort the process. */
export function threadsFor(
  board: Board,
  rows: number,
  { threads: asked, memory }: { threads?: number; memory?: number },
): number {
  const each = ADDRESSES_FOR_A_THREAD + BYTES_PER_CELL * board.shape.size;
  const most = 1 + Math.floor(freeAddresses() / each);
  if (asked !== undefined && asked > most)
    tell(`the limit on virtual memory leaves room for ${count(most, 'thread')}`);
  return Math.min(
    asked ??
      usualThreads(
        board,
        rows,
        memory === undefined ? allowedMemory() / 2 : memory - process.memoryUsage.rss(),
      ),
    most,
  );
}

/** Whether one more thread can start, with so many bytes for its work. */
export function hasRoomForThread(bytes: number): boolean {
  return freeAddresses() >= ADDRESSES_FOR_A_THREAD + bytes;
}

/** One for each core, if the job is large enough to pay for them and they fit in the memory. */
function usualThreads({ census, shape }: Board, rows: number, memory: number): number {
  const fitting = memory / (BYTES_PER_CELL * shape.size);
  const paying = (census.open * rows) / CELLS_FOR_A_THREAD;
  return Math.max(1, Math.floor(Math.min(availableParallelism(), fitting, paying)));
}
