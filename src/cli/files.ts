import {
  type BigIntStats,
  existsSync,
  fstatSync,
  lstatSync,
  promises,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { dirname, extname, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../base/checks.js';
import { awaitedLater } from '../formats/awaited-later.js';
import type { Piece } from '../formats/raster/bytes.js';
import { tell } from './console.js';

/** Every file read so far, by identity, so that no link or other spelling of one gets written over. */
const inputs = new Set<string>();
const identityOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

/** Why the system refused, without its code and call. */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Runs `work`, and puts the name of `file` before what it finds wrong with the input or the system refuses. */
export async function inFile<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { syscall, code = '' } = error as NodeJS.ErrnoException;
    const refused = syscall !== undefined || /^ERR_(FS_FILE_TOO_LARGE|STRING_TOO_LONG)$/.test(code);
    if (!(error instanceof InputError) && !refused) throw error;
    const cause = error instanceof InputError ? error.wording : [causeOf(error)];
    throw new InputError([`${file === '-' ? 'standard input' : file}: `, ...cause]);
  }
}

/** The bytes of a file, or of standard input for `-`. Call it within `inFile`. */
export async function readBytes(file: string): Promise<Uint8Array> {
  if (file !== '-') return readFile(file);
  if (fstatSync(0).isFile()) return readFile(0);
  if (process.stdin.isTTY) tell('reading standard input; end it with Ctrl-D (Ctrl-Z, Enter on Windows)');
  return Buffer.concat(await process.stdin.toArray());
}

/** The text of a file, or of standard input for `-`: UTF-8, unless a byte order mark says UTF-16. */
export async function readText(file: string): Promise<string> {
  return legacyHookDecode(await readBytes(file));
}

/** The text of a file that another refers to. */
export function readTextSync(file: string): string {
  return legacyHookDecode(readFile(file));
}

/** The text of a file that is no input, and so may be written over. */
export function peekText(file: string): string {
  return legacyHookDecode(readFileSync(file));
}

/** Whether `name` is a regular file. It may be any text, such as WKT that is too long for a name. */
export function isFile(name: string): boolean {
  return existsSync(name) && statSync(name).isFile();
}

/** Whether another thread can read it too, as it cannot a pipe. What does not exist is a pattern. */
export function canReopen(name: string): boolean {
  return name !== '-' && (isFile(name) || !existsSync(name));
}

/** A file's path without its extension. */
export function stemOf(file: string): string {
  return file.slice(0, file.length - extname(file).length);
}

function readFile(file: string | 0): Uint8Array {
  const stats = file === 0 ? fstatSync(0, { bigint: true }) : statSync(file, { bigint: true });
  if (stats.isDirectory()) throw new InputError('this is a folder, not a file');
  inputs.add(identityOf(stats));
  return readFileSync(file);
}

/** Counts `name` as an input if it is a file, though it is another program that reads it. */
export function protect(name: string): void {
  if (isFile(name)) inputs.add(identityOf(statSync(name, { bigint: true })));
}

/** Throws if `file` is an input, a folder, or in a folder that does not exist. */
export function checkWritable(file: string): Promise<void> {
  return inFile(file, () => {
    if (!statSync(dirname(file), { throwIfNoEntry: false }))
      throw new InputError('its folder does not exist');
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new InputError('this is a folder, not a file');
    if (stats && inputs.has(identityOf(stats)))
      throw new InputError('this is an input; write to another file');
  });
}

/** What a file will hold, whole or in pieces. */
export type Content = string | Uint8Array | Iterable<string | Uint8Array>;

/** Writes a file whole or not at all, and never over an input. */
export async function writeWhole(file: string, content: Content): Promise<void> {
  await checkWritable(file);
  if (isStream(file)) return inFile(file, () => promises.writeFile(file, content));
  await replace(file, (temporary) => promises.writeFile(temporary, content));
}

/** Whether `file` is a pipe or a device. That cannot be replaced, only written to from start to end. */
export function isStream(file: string): boolean {
  return existsSync(file) && !isFile(file);
}

/** How many bytes are written before the disk is told to take them. */
const FLUSH_BYTES = 2 ** 25;

/** Like `writeWhole`, for a file that is no stream. The disk works on each piece while the next is made. */
export async function writePieces(file: string, pieces: AsyncIterable<Piece>): Promise<void> {
  await checkWritable(file);
  await replace(file, async (temporary) => {
    const handle = await promises.open(temporary, 'r+');
    let writing: Promise<void> | undefined;
    let flushing: Promise<void> | undefined;
    let unflushed = 0;
    try {
      for await (const piece of pieces) {
        // Signals are handled only between turns of the event loop.
        await Promise.all([writing, setImmediate()]);
        if (unflushed >= FLUSH_BYTES) {
          await flushing;
          flushing = awaitedLater(handle.datasync());
          unflushed = 0;
        }
        writing = awaitedLater(writePiece(handle, piece));
        for (const part of piece.parts) unflushed += part.length;
      }
      await Promise.all([writing, flushing]);
    } finally {
      await Promise.allSettled([writing, flushing]);
      await handle.close();
    }
  });
}

/** A disk that fills takes some of the bytes, and tells why only when it is given the rest. */
async function writePiece(handle: FileHandle, { position, parts }: Piece): Promise<void> {
  if (parts.length === 0) return;
  const { bytesWritten } = await handle.writev(parts, position);
  if (bytesWritten === parts.reduce((size, part) => size + part.length, 0)) return;
  const rest = Buffer.concat(parts).subarray(bytesWritten);
  await writePiece(handle, { position: position + bytesWritten, parts: [rest] });
}

/** Puts the temporary file that `fill` has written in the place of `file`, or removes it after an error or a signal. */
async function replace(file: string, fill: (temporary: string) => Promise<void>): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  // The package takes no pieces, and its single write would not notice a disk that fills part way.
  // So we fill its temporary file ourselves, and it adds nothing.
  await inFile(file, () => writeFileAtomic(targetOf(file), '', { tmpfileCreated: fill }));
}

/** Where the symbolic links from `file` end, whether or not a file is there yet. They must not loop. */
function targetOf(file: string): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  return targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file)));
}
