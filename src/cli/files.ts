import { type BigIntStats, fstatSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../grid/checks.js';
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
    throw new InputError(`${file === '-' ? 'standard input' : file}: ${causeOf(error)}`);
  }
}

/** The bytes of a file, or of standard input for `-`. Call it within `inFile`. */
export async function readBytes(file: string): Promise<Uint8Array> {
  if (file !== '-') return readFile(file);
  if (fstatSync(0).isFile()) return readFile(0);
  if (process.stdin.isTTY) tell('reading standard input; end it with Ctrl-D (Ctrl-Z, Enter on Windows)');
  const { buffer } = await import('node:stream/consumers');
  return buffer(process.stdin);
}

/** The text of a file, or of standard input for `-`: UTF-8, unless a byte order mark says UTF-16. */
export async function readText(file: string): Promise<string> {
  return legacyHookDecode(await readBytes(file));
}

/** The text of a file that another refers to. */
export function readTextSync(file: string): string {
  return legacyHookDecode(readFile(file));
}

function readFile(file: string | 0): Uint8Array {
  const stats = file === 0 ? fstatSync(0, { bigint: true }) : statSync(file, { bigint: true });
  if (stats.isDirectory()) throw new InputError('this is a folder, not a file');
  inputs.add(identityOf(stats));
  return readFileSync(file);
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

/** Writes a file whole or not at all, and never over an input. */
export async function writeWhole(file: string, content: string | Uint8Array): Promise<void> {
  await checkWritable(file);
  const { default: writeFileAtomic } = await import('write-file-atomic');
  const data =
    typeof content === 'string' ? content : Buffer.from(content.buffer, content.byteOffset, content.length);
  await inFile(file, () => writeFileAtomic(file, data));
}
