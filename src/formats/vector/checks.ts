import { InputError, show } from '../../base/checks.js';

/** A caller's file as bytes. Errors call it `name`. */
export function bytesOf(data: Uint8Array | ArrayBuffer, name: string): Uint8Array {
  if (data instanceof Uint8Array) return data;
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  throw new InputError(`${name} must be a Uint8Array or an ArrayBuffer, got ${show(data)}`);
}

/** A view for reading the numbers in a header. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Runs a library's parser, and blames whatever it throws on the part of the file called `name`. */
export function parsing<T>(name: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is damaged: ${error instanceof Error ? error.message : error}`);
  }
}

/** The index of the layer that is wanted, which may go unnamed if it is the only one. */
export function chooseLayer(names: string[], wanted: string | undefined): number {
  if (wanted === undefined && names.length === 1) return 0;
  const list = names.map((name) => JSON.stringify(name)).join(', ');
  if (wanted === undefined)
    throw new InputError([`it has ${names.length} layers; name one of ${list} with `, { option: 'layer' }]);
  if (names.includes(wanted)) return names.indexOf(wanted);
  throw new InputError(`it has no layer ${show(wanted)}, only ${list}`);
}
