// Room on disk for what does not fit in memory.
import { randomUUID } from 'node:crypto';
import { openSync, readSync, statfsSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../base/checks.js';

/** An open file's descriptor, which every thread of the process may use. */
export type Scratch = number;

export const SCRATCH_ADVICE = 'set TMPDIR to a folder with more room, or raise --memory';

/** A file that has no name. The system takes its room back when the process ends, in whatever way. */
export function openScratch(): Scratch {
  return explained(() => {
    const name = join(tmpdir(), `breachway-${randomUUID()}`);
    const scratch = openSync(name, 'wx+', 0o600);
    unlinkSync(name);
    return scratch;
  });
}

export function freeScratchBytes(): number {
  const { bavail, bsize } = explained(() => statfsSync(tmpdir()));
  return bavail * bsize;
}

export function writeScratch(scratch: Scratch, position: number, from: NodeJS.ArrayBufferView): void {
  explained(() => {
    for (let done = 0; done < from.byteLength; )
      done += writeSync(scratch, from, done, from.byteLength - done, position + done);
  });
}

/** Fills `into` with bytes that have been written. */
export function readScratch(scratch: Scratch, position: number, into: NodeJS.ArrayBufferView): void {
  for (let done = 0; done < into.byteLength; ) {
    const count = readSync(scratch, into, done, into.byteLength - done, position + done);
    if (count === 0) throw new Error(`the scratch file ends before byte ${position + done}`);
    done += count;
  }
}

function explained<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (cause === undefined) throw error;
    throw new InputError(`the scratch file in ${tmpdir()}: ${cause}; ${SCRATCH_ADVICE}`);
  }
}
