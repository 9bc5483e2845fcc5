import { fromBase64 } from '@exodus/bytes/base64.js';
import { InputError, show } from '../../base/checks.js';
import type { Area } from './area.js';
import { COMPRESSIONS, decompress } from './decompress.js';
import { causeOf, type Fields, toNumber } from './fields.js';

/** A chunk of an infinite layer, or the whole of a finite one, not yet decoded. */
export interface Chunk extends Area {
  fields: Fields;
}

/** The global tile ids of a chunk of `layer`, row-major and with their flags. */
export function tileIdsOf(chunk: Chunk, layer: Fields): Uint32Array {
  const { data } = chunk.fields.values;
  const encoding = layer.text('encoding') || 'csv';
  if (Array.isArray(data)) return fromList(chunk, data);
  if (typeof data !== 'string') throw chunk.fields.error(`data must be a list or text, got ${show(data)}`);
  if (encoding === 'csv') return fromList(chunk, wordsOf(data));
  if (encoding === 'base64') return fromBytes(chunk, data, layer.text('compression'));
  throw layer.error(`encoding must be "csv" or "base64", got ${show(encoding)}`);
}

function* wordsOf(text: string): Iterable<string> {
  for (const [word] of text.matchAll(/[^\s,]+/g)) yield word;
}

function fromList(chunk: Chunk, values: Iterable<unknown>): Uint32Array {
  const ids = new Uint32Array(chunk.width * chunk.height);
  let count = 0;
  for (const value of values) {
    const id = toNumber(value);
    // Some exporters write the ids of flipped tiles as signed numbers.
    if (id !== id >>> 0 && id !== (id | 0)) {
      const at = `${chunk.x + (count % chunk.width)},${chunk.y + Math.floor(count / chunk.width)}`;
      throw chunk.fields.error(`the tile at ${at} must be a 32-bit whole number, got ${show(value)}`);
    }
    if (count === ids.length) throw wrongCount(chunk, 'more');
    ids[count++] = id;
  }
  if (count < ids.length) throw wrongCount(chunk, count);
  return ids;
}

function fromBytes(chunk: Chunk, base64: string, compression: string): Uint32Array {
  if (compression !== '' && !COMPRESSIONS.includes(compression)) {
    throw chunk.fields.error(
      `compression must be one of ${COMPRESSIONS.join(', ')}, got ${show(compression)}`,
    );
  }
  const size = 4 * chunk.width * chunk.height;
  let bytes: Uint8Array | null;
  try {
    bytes = fromBase64(base64.replace(/\s+/g, ''));
    if (compression !== '') bytes = decompress(bytes, compression, size);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw chunk.fields.error(`its ${compression || 'base64'} data is damaged: ${causeOf(error)}`);
  }
  if (bytes?.length !== size) throw wrongCount(chunk, bytes === null ? 'more' : bytes.length / 4);
  const view = new DataView(bytes.buffer, bytes.byteOffset, size);
  const ids = new Uint32Array(size / 4);
  for (let index = 0; index < ids.length; index++) ids[index] = view.getUint32(4 * index, true);
  return ids;
}

function wrongCount({ fields, width, height }: Chunk, found: number | 'more'): InputError {
  return fields.error(
    `its declared size is ${width} x ${height}, ${width * height} tiles, but its data holds ${found}`,
  );
}
