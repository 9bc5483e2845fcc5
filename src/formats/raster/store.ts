// Where a thread keeps what it has decoded, once it is told to share that with others and to keep to a limit.
import type { ByteReader } from './types.js';

/** Room that all threads share, in memory and then on disk. What is put there stays. No address is 0. */
export interface Store {
  /** A larger block could not be decoded within the limit. */
  mostBlockBytes: number;
  /** The table of `length` entries that all threads know by `name`. */
  tableOf(name: string, length: number): number;
  /** An entry of a table. The first thread to ask has `make` give it, which must not be 0, and others wait for that. */
  entryOf(table: number, index: number, make: () => number): number;
  /** The same, but 0 in place of waiting. */
  tryEntryOf(table: number, index: number, make: () => number): number;
  /** The address of new room, a multiple of 8. */
  allocate(bytes: number): number;
  write(address: number, bytes: Uint8Array): void;
  read(address: number, into: Uint8Array): void;
  /** The memory whose offsets are the first addresses. What is allocated lies wholly within it or wholly beyond. */
  memory: SharedArrayBuffer;
}

/** A file that several threads may have open. */
export interface SharedFile extends ByteReader {
  /** What the messages call it. */
  name?: string;
  /** The same in every thread, and for no other file. */
  identity?: string;
  /** Like `read`, to memory that is used again. */
  readInto?(offset: number, into: Uint8Array): void;
}

/** The room in a store that a band of a file takes. */
export interface Need {
  /** When all of it has been read. */
  most: number;
  /** When any of it has. */
  least: number;
}

/** This thread's store, if any, and the needs of the bands that it has opened, by the names of their tables. */
export const sharing: { store: Store | undefined; needs: Map<string, Need> } = {
  store: undefined,
  needs: new Map(),
};

/** More than a table takes besides its entries. */
const TABLE_BYTES = 256;

/** A part of a file, such as a band, that decodes to `count` blocks. Returns a function that finds its table. */
export function declareBlocks(
  { identity }: SharedFile,
  part: string,
  count: number,
  blockBytes: number,
): (store: Store) => number {
  const name = `${identity} ${part}`;
  const tableBytes = TABLE_BYTES + 8 * count;
  const room = 8 * Math.ceil(blockBytes / 8);
  if (identity !== undefined)
    sharing.needs.set(name, { most: tableBytes + count * room, least: tableBytes + room });
  return (store) => store.tableOf(name, count);
}

/** The store for the blocks of `file`. Without an identity, they could not be told from another file's. */
export function storeFor({ identity }: SharedFile): Store | undefined {
  return identity === undefined ? undefined : sharing.store;
}
