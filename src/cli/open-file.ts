// Files that are read piece by piece. A mosaic may have more of them than a process can hold open.
import { type BigIntStats, closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InputError } from '../base/checks.js';
import type { SharedFile } from '../formats/raster/store.js';
import { causeOf, protect } from './files.js';

/** For each thread. */
const MOST_OPEN = 32;

/** The descriptors that are open, by their files' identities, oldest first. */
const descriptors = new Map<string, number>();

const identityOf = ({ dev, ino, size, mtimeNs }: BigIntStats): string => `${dev}:${ino}:${size}:${mtimeNs}`;

export function openFile(name: string): SharedFile {
  const { identity, size } = open(name);
  protect(name);
  const reopen = (): number => {
    try {
      if (open(name).identity === identity) return descriptors.get(identity) as number;
    } catch (error) {
      throw new InputError(`${name} cannot be opened again: ${causeOf(error)}`);
    }
    throw new InputError(`${name} changed while it was read`);
  };
  const readInto = (offset: number, into: Uint8Array): void => {
    const descriptor = descriptors.get(identity) ?? reopen();
    for (let done = 0; done < into.length; ) {
      const count = readSync(descriptor, into, done, Math.min(into.length - done, 2 ** 30), offset + done);
      if (count === 0) throw new InputError('it got shorter while it was read');
      done += count;
    }
  };
  const read = (offset: number, length: number): Uint8Array => {
    const bytes = new Uint8Array(length);
    readInto(offset, bytes);
    return bytes;
  };
  return { name, identity, size, read, readInto };
}

function open(name: string): { identity: string; size: number } {
  const descriptor = openSync(name, 'r');
  const stats = fstatSync(descriptor, { bigint: true });
  const identity = identityOf(stats);
  close(descriptors.has(identity) || descriptors.size < MOST_OPEN ? identity : [...descriptors.keys()][0]);
  descriptors.set(identity, descriptor);
  return { identity, size: Number(stats.size) };
}

function close(identity: string): void {
  const descriptor = descriptors.get(identity);
  if (descriptor !== undefined) closeSync(descriptor);
  descriptors.delete(identity);
}
