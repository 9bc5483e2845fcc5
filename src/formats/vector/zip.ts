// A zip archive, as PKWARE's APPNOTE describes it. fflate unpacks one but checks nothing, and keeps the
// checksums to itself. So they are read here, from the central directory.
import CRC32 from 'crc-32';
import { unzipSync } from 'fflate';
import { InputError } from '../../base/checks.js';
import { parsing, viewOf } from './checks.js';

/** DEFLATE cannot shrink anything by more than this. */
const BEST_RATIO = 1032;

/** The bytes before a file's name, in the directory and above the file's own data. */
const ENTRY_BYTES = 46;
const LOCAL_BYTES = 30;

/** The signature and the least length of the record that ends the directory. */
const END = 0x06054b50;
const END_BYTES = 22;

/** An offset that stands for one of 64 bits, kept elsewhere. */
const IN_ZIP64 = 0xffffffff;

interface Entry {
  checksum: number;
  encrypted: boolean;
}

export class Zip {
  /** In the order of the directory. */
  readonly paths: string[];
  readonly #entries: Entry[];

  constructor(private readonly bytes: Uint8Array) {
    this.paths = parsing('the .zip', () => pathsIn(bytes));
    this.#entries = parsing('the .zip', () => entriesIn(bytes, this.paths.length));
  }

  /** One of the files. Throws if it is not what was packed. */
  read(path: string): Uint8Array {
    const { checksum, encrypted } = this.#entries[this.paths.lastIndexOf(path)];
    if (encrypted) throw new InputError('the .zip needs a password: unpack it first');
    return parsing('the .zip', () => {
      const file = unzipSync(this.bytes, { filter: ({ name }) => name === path })[path];
      if (CRC32.buf(file) !== checksum) throw new Error(`${path} does not match its checksum`);
      return file;
    });
  }
}

/** The paths in an archive, whose counts and sizes are checked before any memory is given to them. */
function pathsIn(zip: Uint8Array): string[] {
  const paths: string[] = [];
  unzipSync(zip, {
    filter: ({ name, size, originalSize }) => {
      paths.push(name);
      if (paths.length * ENTRY_BYTES > zip.length || size > zip.length || originalSize > size * BEST_RATIO) {
        throw new Error('it lists more than it can hold');
      }
      return false;
    },
  });
  return paths;
}

/** No checksum covers the directory, and a .prj that is lost from it would move every place. So it is checked too. */
function entriesIn(zip: Uint8Array, count: number): Entry[] {
  const view = viewOf(zip);
  const { start, length } = directoryOf(view);
  const entries: Entry[] = [];
  let at = start;
  while (entries.length < count) {
    const nameLength = view.getUint16(at + 28, true);
    const name = zip.subarray(at + ENTRY_BYTES, at + ENTRY_BYTES + nameLength);
    const local = view.getUint32(at + 42, true);
    if (local !== IN_ZIP64 && name.some((byte, index) => byte !== zip[local + LOCAL_BYTES + index])) {
      throw new Error(`its directory has another name for file ${entries.length + 1}`);
    }
    entries.push({
      checksum: view.getInt32(at + 16, true),
      encrypted: (view.getUint16(at + 8, true) & 1) === 1,
    });
    // An extra field and a comment follow the name.
    at += ENTRY_BYTES + nameLength + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);
  }
  if (at !== start + length) throw new Error('its directory does not list every file');
  return entries;
}

function directoryOf(view: DataView): { start: number; length: number } {
  let end = view.byteLength - END_BYTES;
  while (view.getUint32(end, true) !== END) end--;
  const [length, start] = [view.getUint32(end + 12, true), view.getUint32(end + 16, true)];
  if (length !== IN_ZIP64 && start !== IN_ZIP64) return { start, length };
  const long = (at: number): number => Number(view.getBigUint64(at, true));
  const end64 = long(end - 12);
  return { start: long(end64 + 48), length: long(end64 + 40) };
}
