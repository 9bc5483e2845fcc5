// Zstandard's own decoder, in WebAssembly. The zstddec package, where it comes from, can only start it
// asynchronously and does not tell of errors, so it is called here directly.
import { InputError } from '../../base/checks.js';
import { BINARY } from './binary.js';

interface Decoder {
  memory: WebAssembly.Memory;
  /** 0 when there is no room. */
  malloc(bytes: number): number;
  free(address: number): void;
  /** The length of the output, or an error's code negated. */
  ZSTD_decompress(output: number, room: number, input: number, length: number): number;
}

const OUTPUT_TOO_SMALL = -70;

/** WebAssembly's memory never shrinks, so a decoder that has grown past this is let go. */
const MOST_KEPT_BYTES = 2 ** 26;

let compiled: WebAssembly.Module | undefined;
let kept: Decoder | undefined;

/** Unpacks `packed`, or returns null as soon as it outgrows `most` bytes. Throws if it is damaged. */
export function decodeZstd(packed: Uint8Array, most: number): Uint8Array | null {
  const decoder = kept ?? newDecoder();
  kept = undefined;
  const room = packed.length + most;
  const input = room < 2 ** 31 ? decoder.malloc(room) : 0;
  if (input === 0) throw new RangeError('Array buffer allocation failed');
  const output = input + packed.length;
  new Uint8Array(decoder.memory.buffer).set(packed, input);
  const length = decoder.ZSTD_decompress(output, most, input, packed.length);
  const bytes = length < 0 ? null : new Uint8Array(decoder.memory.buffer, output, length).slice();
  decoder.free(input);
  if (decoder.memory.buffer.byteLength <= MOST_KEPT_BYTES) kept = decoder;
  if (length < 0 && length !== OUTPUT_TOO_SMALL) throw new Error('invalid zstd data');
  return bytes;
}

function newDecoder(): Decoder {
  if (typeof WebAssembly === 'undefined') {
    throw new InputError(
      'zstd is read with WebAssembly, which is switched off here: save the file with another compression',
    );
  }
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(BINARY), (letter) => letter.charCodeAt(0)));
  const env = { emscripten_notify_memory_growth: (): void => {} };
  return new WebAssembly.Instance(compiled, { env }).exports as unknown as Decoder;
}
