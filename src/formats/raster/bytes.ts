import { InputError, show } from '../../base/checks.js';
import type { ByteReader, Bytes } from './types.js';

/** Bytes to write, one after another, from a position in a file. */
export interface Piece {
  position: number;
  parts: Uint8Array[];
}

/** A caller's file as a reader. */
export function readerOf(data: Bytes): ByteReader {
  const bytes = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
  if (bytes instanceof Uint8Array) {
    // The constructor copies, which `slice` on a Node Buffer does not.
    return { size: bytes.length, read: (at, length) => new Uint8Array(bytes.subarray(at, at + length)) };
  }
  if (typeof bytes?.read === 'function') return bytes;
  throw new InputError(`the file must be a Uint8Array, an ArrayBuffer or { size, read }, got ${show(data)}`);
}

/** Up to `length` bytes from `offset`: fewer at the end of the file. */
export function readUpTo(file: ByteReader, offset: number, length: number): Uint8Array {
  return offset < file.size ? file.read(offset, Math.min(length, file.size - offset)) : new Uint8Array(0);
}

/** The bytes as a buffer that holds nothing else. */
export function own(bytes: Uint8Array): ArrayBuffer {
  return (bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes)).buffer as ArrayBuffer;
}
