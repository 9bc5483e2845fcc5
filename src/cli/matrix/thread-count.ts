import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { count } from '../../formats/lines.js';
import type { Board } from '../../grid/board.js';
import { tell } from '../console.js';

/** A thread takes about as long to start as a search of half this many cells. */
const CELLS_FOR_A_THREAD = 2 ** 22;
/** The most that a thread's searches and walks keep for each cell. */
const BYTES_PER_CELL = 20;

/** The addresses that a thread's own JavaScript engine reserves, with room for its heap. */
const ADDRESSES_FOR_A_THREAD = 2 ** 30;

/** How many threads to work out so many rows with. A thread that gets no addresses would abort the process. */
export function threadsFor(board: Board, rows: number, asked: number | undefined): number {
  const each = ADDRESSES_FOR_A_THREAD + BYTES_PER_CELL * board.shape.size;
  const most = 1 + Math.floor(freeAddresses() / each);
  if (asked !== undefined && asked > most)
    tell(`the limit on virtual memory leaves room for ${count(most, 'thread')}`);
  return Math.min(asked ?? usualThreads(board, rows), most);
}

/** Whether one more thread can start, with so many bytes for its work. */
export function hasRoomForThread(bytes: number): boolean {
  return freeAddresses() >= ADDRESSES_FOR_A_THREAD + bytes;
}

/** One for each core, if the job is large enough to pay for them and they fit in half of the memory. */
function usualThreads({ census, shape }: Board, rows: number): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const fitting = memory / 2 / (BYTES_PER_CELL * shape.size);
  const paying = (census.open * rows) / CELLS_FOR_A_THREAD;
  return Math.max(1, Math.floor(Math.min(availableParallelism(), fitting, paying)));
}

/** The bytes of address space that `ulimit -v` leaves to the process. Linux enforces it, and tells of it in /proc. */
function freeAddresses(): number {
  const numberIn = (file: string, line: RegExp): number =>
    existsSync(file) ? Number(line.exec(readFileSync(file, 'utf8'))?.[1]) : Number.NaN;
  const limit = numberIn('/proc/self/limits', /^Max address space\s+(\d+)/m);
  if (Number.isNaN(limit)) return Infinity;
  return Math.max(0, limit - 1024 * numberIn('/proc/self/status', /^VmSize:\s+(\d+) kB/m));
}
