// Decoded strips and tiles, for all threads. Each is decoded once and then stays: in shared memory while that lasts,
// and after that in a scratch file, whose much used parts the system keeps in its own cache.
import { InputError } from '../../base/checks.js';
import { dropKeptBlocks } from '../../formats/raster/geotiff/kept-blocks.js';
import { type Need, type Store, sharing } from '../../formats/raster/store.js';
import { openScratch, readScratch, type Scratch, writeScratch } from '../../large/memory/scratch.js';

/** Plain data, to be posted to other threads. */
export interface SharedDecoded {
  memory: SharedArrayBuffer;
  mostBlockBytes: number;
  /** Or why there is none, which matters only once the memory is full. */
  scratch: Scratch | string;
  /** Each is 1 while a thread holds it. */
  locks: Int32Array;
  /** The addresses of `FREE_MEMORY`, `FREE_SCRATCH` and `LAST_TABLE`. */
  marks: Float64Array;
}

const [FREE_MEMORY, FREE_SCRATCH, LAST_TABLE] = [0, 1, 2];

/** One lock guards the free room and one the list of tables. The tables' entries share the rest, a prime number of them. */
const [ROOM_LOCK, TABLES_LOCK, FIRST_ENTRY_LOCK] = [0, 1, 2];
const ENTRY_LOCKS = 1021;

/** Blocks up to this size are decoded under any limit, as a thread's working memory. */
const ORDINARY_BLOCK_BYTES = 2 ** 25;

/**
 * `workingBytes` is what a thread may take for a moment to decode a very large block, such as a file's only strip.
 * Call it in the thread that lives longest: a file that a worker opens is closed when that ends.
 */
export function shareDecoded(memoryBytes: number, workingBytes: number = memoryBytes): SharedDecoded {
  // No address is 0, so the first word is not used.
  const memory = new SharedArrayBuffer(8 * Math.max(1, Math.floor(memoryBytes / 8)));
  const marks = new Float64Array(new SharedArrayBuffer(3 * 8));
  marks[FREE_MEMORY] = 8;
  marks[FREE_SCRATCH] = memory.byteLength;
  const locks = new Int32Array(new SharedArrayBuffer(4 * (FIRST_ENTRY_LOCK + ENTRY_LOCKS)));
  // A block is held both packed and unpacked.
  const mostBlockBytes = Math.max(ORDINARY_BLOCK_BYTES, workingBytes / 2);
  const shared = { memory, mostBlockBytes, locks, marks };
  try {
    return { ...shared, scratch: openScratch() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...shared, scratch: error.message };
  }
}

/** From now on, this thread keeps what it decodes of any raster in `shared`, and nowhere else. */
export function useDecoded(shared: SharedDecoded): void {
  dropKeptBlocks();
  sharing.store = new SharedStore(shared);
}

/** The bytes of memory and scratch together that the rasters which this thread has opened can take, and surely will. */
export function decodedBytes(): Need {
  const needs = [...sharing.needs.values()];
  return {
    most: needs.reduce((sum, { most }) => sum + most, 0),
    least: needs.reduce((largest, { least }) => Math.max(largest, least), 0),
  };
}

class SharedStore implements Store {
  readonly memory: SharedArrayBuffer;
  readonly mostBlockBytes: number;
  /** The tables that this thread has seen in the shared list, and the newest of them. */
  private readonly tables = new Map<string, number>();
  private lastSeen = 0;
  private readonly word = new Float64Array(1);
  private readonly wordBytes = new Uint8Array(this.word.buffer);

  constructor(private readonly shared: SharedDecoded) {
    this.memory = shared.memory;
    this.mostBlockBytes = shared.mostBlockBytes;
  }

  /** A record in the list is the address of the one before, that of its table, and the length and bytes of its name. */
  tableOf(name: string, length: number): number {
    const { tables, shared } = this;
    const findOrAdd = (): number => {
      for (let at = shared.marks[LAST_TABLE]; at !== this.lastSeen; at = this.readWord(at)) {
        const text = Buffer.alloc(this.readWord(at + 16));
        this.read(at + 24, text);
        tables.set(text.toString(), this.readWord(at + 8));
      }
      this.lastSeen = shared.marks[LAST_TABLE];
      if (tables.has(name)) return tables.get(name) as number;
      const table = this.allocate(8 * length);
      // A file reads as zeros up to the last byte that was written.
      this.writeWord(table + 8 * (length - 1), 0);
      const text = Buffer.from(name);
      const head = new Uint8Array(Float64Array.of(this.lastSeen, table, text.length).buffer);
      const record = this.allocate(head.length + text.length);
      this.write(record, Buffer.concat([head, text]));
      shared.marks[LAST_TABLE] = record;
      return table;
    };
    return tables.get(name) ?? this.locked(TABLES_LOCK, true, findOrAdd);
  }

  entryOf(table: number, index: number, make: () => number): number {
    return this.wordOnce(table + 8 * index, true, make);
  }

  tryEntryOf(table: number, index: number, make: () => number): number {
    return this.wordOnce(table + 8 * index, false, make);
  }

  allocate(bytes: number): number {
    const { marks } = this.shared;
    const room = 8 * Math.ceil(bytes / 8);
    return this.locked(ROOM_LOCK, true, () => {
      const free = marks[FREE_MEMORY] + room <= this.memory.byteLength ? FREE_MEMORY : FREE_SCRATCH;
      marks[free] += room;
      return marks[free] - room;
    });
  }

  write(address: number, bytes: Uint8Array): void {
    const { memory } = this;
    if (address < memory.byteLength) new Uint8Array(memory, address, bytes.length).set(bytes);
    else writeScratch(this.scratch, address - memory.byteLength, bytes);
  }

  read(address: number, into: Uint8Array): void {
    const { memory } = this;
    if (address < memory.byteLength) into.set(new Uint8Array(memory, address, into.length));
    else readScratch(this.scratch, address - memory.byteLength, into);
  }

  private get scratch(): Scratch {
    const { scratch } = this.shared;
    if (typeof scratch === 'string') throw new InputError(scratch);
    return scratch;
  }

  private wordOnce(address: number, waits: boolean, make: () => number): number {
    return this.locked(FIRST_ENTRY_LOCK + ((address / 8) % ENTRY_LOCKS), waits, () => {
      const known = this.readWord(address);
      if (known !== 0) return known;
      const made = make();
      this.writeWord(address, made);
      return made;
    });
  }

  private readWord(address: number): number {
    this.read(address, this.wordBytes);
    return this.word[0];
  }

  private writeWord(address: number, value: number): void {
    this.word[0] = value;
    this.write(address, this.wordBytes);
  }

  /** What `work` gives while this thread holds `lock`, or 0 if another has it and this one is not to wait. */
  private locked(lock: number, waits: boolean, work: () => number): number {
    const { locks } = this.shared;
    while (Atomics.compareExchange(locks, lock, 0, 1) !== 0) {
      if (!waits) return 0;
      Atomics.wait(locks, lock, 1);
    }
    try {
      return work();
    } finally {
      Atomics.store(locks, lock, 0);
      Atomics.notify(locks, lock);
    }
  }
}
