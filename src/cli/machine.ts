// What the machine lets the command use.
import { existsSync, readFileSync } from 'node:fs';
import { totalmem } from 'node:os';

/** The addresses that a thread's own JavaScript engine reserves, with room for its heap. */
export const ADDRESSES_FOR_A_THREAD: number = 2 ** 30;

/** The machine's memory or, in a container or a cluster's job, its limit. */
export function allowedMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

/** The bytes of address space that `ulimit -v` leaves to the process. Linux enforces it, and tells of it in /proc. */
export function freeAddresses(): number {
  const numberIn = (file: string, line: RegExp): number =>
    existsSync(file) ? Number(line.exec(readFileSync(file, 'utf8'))?.[1]) : Number.NaN;
  const limit = numberIn('/proc/self/limits', /^Max address space\s+(\d+)/m);
  if (Number.isNaN(limit)) return Infinity;
  return Math.max(0, limit - 1024 * numberIn('/proc/self/status', /^VmSize:\s+(\d+) kB/m));
}

/** As `--memory` takes it. */
export function showBytes(bytes: number): string {
  const power = Math.max(0, Math.min(4, Math.floor(Math.log2(bytes) / 10)));
  return `${Number((bytes / 1024 ** power).toPrecision(3))}${['B', 'kB', 'MB', 'GB', 'TB'][power]}`;
}
